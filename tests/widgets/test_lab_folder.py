"""What `five-hundred lab` does to a folder of lessons."""

import json
import sys

import nbformat
import pytest

from five_hundred.teaching.course import HOME, PLAY
from five_hundred_widgets.app import LESSONS_FOLDER, lab
from five_hundred_widgets.app.editions import fingerprint, known_editions
from tests.widgets.test_notebooks import NOTEBOOKS


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Home is an older edition that has been run and saved. Play has been edited."""
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))
    (folder := tmp_path / "lessons").mkdir()
    old = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("print('Welcome')")])
    nbformat.write(old, folder / HOME)
    editions = known_editions() | {HOME: [fingerprint(folder / HOME)]}
    monkeypatch.setattr(lab, "known_editions", lambda: editions)
    old.cells[0].outputs.append(nbformat.v4.new_output("stream", text="Welcome"))
    old.cells.append(nbformat.v4.new_code_cell(""))
    nbformat.write(old, folder / HOME)
    play = nbformat.read(LESSONS_FOLDER / PLAY, as_version=4)
    play.cells.append(nbformat.v4.new_markdown_cell("My notes"))
    nbformat.write(play, folder / PLAY)
    return folder


def is_fresh(folder, name):
    return (folder / name).read_bytes() == (LESSONS_FOLDER / name).read_bytes()


@pytest.mark.parametrize(("answer", "refreshed"), [("", True), ("Yes", True), ("n", False)])
def test_an_old_unedited_copy_is_refreshed_only_with_consent(
    folder, monkeypatch, answer, refreshed
):
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda question: answer)
    lab.prepare_folder(folder, refresh=False)
    assert is_fresh(folder, HOME) == refreshed
    assert "My notes" in (folder / PLAY).read_text(encoding="utf-8")
    assert sorted(path.name for path in folder.iterdir()) == NOTEBOOKS


def test_with_nobody_to_ask_it_names_the_flag(folder, capsys):
    lab.prepare_folder(folder, refresh=False)
    assert not is_fresh(folder, HOME)
    said = capsys.readouterr().out
    assert "--refresh" in said
    assert f"Keeping your own {PLAY}." in said
    lab.prepare_folder(folder, refresh=True)
    assert is_fresh(folder, HOME)
    assert not is_fresh(folder, PLAY)


@pytest.mark.parametrize("text", ["my notes", "", "[]", json.dumps({"nbformat": 4})])
def test_a_file_that_is_not_a_notebook_is_kept(folder, text):
    (folder / HOME).write_text(text)
    lab.prepare_folder(folder, refresh=True)
    assert (folder / HOME).read_text() == text


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_each_lesson_is_a_known_edition(name):
    """If this fails, run tools.refresh_lessons."""
    assert fingerprint(LESSONS_FOLDER / name) in known_editions()[name]
