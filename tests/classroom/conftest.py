import pytest

from five_hundred_widgets.classroom import CLASS_SETTING
from five_hundred_widgets.classroom.class_format import open_class
from five_hundred_widgets.classroom.noticeboard import noticeboard


@pytest.fixture
def file(tmp_path, monkeypatch):
    """A server's class, which every page that the test makes is part of."""
    path = tmp_path / "Thursday club.db"
    monkeypatch.setenv(CLASS_SETTING, str(path))
    opened_file = open_class(path)
    opened_file.keep_setting("address", "http://127.0.0.1:8866/")
    return opened_file


@pytest.fixture
def board():
    """The server's noticeboard."""
    with noticeboard():
        yield
