"""The class file is whole by itself, and whatever goes wrong with it is told truly."""

import errno
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from five_hundred import SetupError
from five_hundred.progress.attempt import Attempt
from five_hundred_widgets import Page
from five_hundred_widgets.app.class_hosting import HostedClass
from five_hundred_widgets.classroom import database
from five_hundred_widgets.classroom.class_file import ClassFile
from five_hundred_widgets.classroom.class_format import open_class
from five_hundred_widgets.classroom.stored_roster import StoredRoster
from tests.classroom.simulated_class import (
    answering,
    joined,
    opened,
    press,
    seen_by,
    stored_by,
    teacher_of,
)
from tools.servers import FIVE_HUNDRED, running

RELEASED = Path(__file__).parents[1] / "formats" / "v2" / "class.db"
# It needs pages of its own in the file.
LONG = Attempt(False, False, skill="pack", missed={"title": "x" * 20_000})
# Makes a change too big for SQLite's cache, and is killed before it is done.
KILLED_MID_CHANGE = """
import os, sqlite3, sys
file = sqlite3.connect(sys.argv[1], isolation_level=None)
file.executescript("PRAGMA cache_size = 1; BEGIN")
file.execute("REPLACE INTO settings VALUES ('x', zeroblob(99999))")
os._exit(0)
"""


def nicknames(path):
    return [member.nickname for member in StoredRoster(open_class(path)).in_order()]


@contextmanager
def with_pragma(pragma):
    """SQLite itself then refuses, with the error that it has for the real thing."""

    def connect(*arguments, connect=sqlite3.connect, **keywords):
        connection = connect(*arguments, **keywords)
        connection.execute(f"PRAGMA {pragma}")
        return connection

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect)
        yield


def full(path):
    return with_pragma("max_page_count = 1")


def read_only(path):
    return with_pragma("query_only = ON")


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def moved(path):
    away = path.rename(path.with_name("elsewhere"))
    yield
    away.rename(path)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [(full, "disk is full"), (read_only, "read-only"), (locked, "locked"), (moved, "moved")],
)
def test_a_failed_write_is_told_to_both_and_the_answers_follow(
    file, board, monkeypatch, harm, cause
):
    monkeypatch.setattr(database, "WAIT_SECONDS", 0)
    page, teacher = joined("Emu"), teacher_of(file)
    bar = page.visit.panels[0]
    with harm(file.path):
        page.visit.learner.progress.add(LONG)
        press(page, "go")
        assert cause in bar.scene["notices"][0]
        assert cause in opened(Page.contents, stored_by(page)).visit.panels[0].scene["notices"][0]
        assert seen_by(teacher) == {"Emu": 0}
        assert teacher.scene["troubles"][-1].startswith("Emu gave answers that are not in the")
        assert all(cause in words for words in teacher.scene["troubles"])
    press(page, "go")
    assert (seen_by(teacher), teacher.scene["troubles"], bar.scene["notices"]) == (
        {"Emu": 1},
        [],
        [],
    )


def test_a_failed_join_is_told_to_both_and_saves_nothing(file, board):
    teacher = teacher_of(file)
    with read_only(file.path):
        page = joined("Emu")
    assert ("read-only" in page.describe(), stored_by(page), seen_by(teacher)) == (True, {}, {})
    assert teacher.scene["troubles"][0].startswith("Emu tried to join")
    press(page, "join", nickname="Emu")
    assert (seen_by(teacher), teacher.scene["troubles"]) == ({"Emu": 0}, [])


def test_a_server_starts_with_a_file_that_cannot_be_written_and_says_so(file):
    with read_only(file.path):
        words = HostedClass(file.path).announce("127.0.0.1", 8870, "/")
    assert "cannot be written, because it is read-only" in words


@pytest.mark.parametrize(("harm", "cause"), [(full, "disk is full"), (locked, "locked")])
def test_a_healthy_file_that_cannot_be_updated_is_not_called_damaged(
    tmp_path, monkeypatch, harm, cause
):
    monkeypatch.setattr(database, "WAIT_SECONDS", 0)
    path = Path(shutil.copy(RELEASED, tmp_path))
    with harm(path), pytest.raises(SetupError, match=cause):
        open_class(path)
    assert nicknames(path) == ["Emu"]


def test_a_vague_error_is_given_the_systems_own_cause(file, monkeypatch):
    def over_quota(**_):
        raise OSError(errno.EDQUOT, "Disk quota exceeded")

    monkeypatch.setattr(database.tempfile, "TemporaryFile", over_quota)
    with pytest.raises(SetupError, match="disk is full"), file.transaction(changing=True):
        raise sqlite3.OperationalError("disk I/O error")


def test_a_path_that_cannot_be_a_file_says_why(tmp_path):
    for path, cause in (
        (tmp_path, "it is a folder"),
        (tmp_path / "no" / "a.db", "folder is missing"),
    ):
        with pytest.raises(SetupError, match=cause):
            open_class(path)


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PureWindowsPath(r"\\school\staff\Year 5.db"), "file:////school/staff/Year%205.db"),
        (PureWindowsPath(r"C:\Club\#1?.db"), "file:///C:/Club/%231%3F.db"),
        (PurePosixPath("/home/é/100%.db"), "file:///home/%C3%A9/100%25.db"),
    ],
)
def test_no_path_is_taken_for_a_host_or_a_query(path, address):
    assert database.address_of(path) == f"{address}?mode=rw"


def with_sql(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(statement)

    return change


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (with_sql("PRAGMA user_version = 3"), "newer course"),
        (with_sql("PRAGMA application_id = 7"), "not a class file"),
        (with_sql("DROP TABLE work"), "damaged"),
        (with_sql("INSERT INTO learners VALUES ('a', 'b', 'b', '{}', 0, 0, '{}')"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
        (lambda path: path.write_text("nickname,score\n" * 50), "not a class file"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_untouched(tmp_path, harm, cause):
    path = open_class(tmp_path / "class.db").path
    harm(path)
    before = path.read_bytes()
    with pytest.raises(SetupError, match=cause):
        open_class(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_a_copy_taken_while_pages_are_open_is_the_whole_class(file, tmp_path):
    pages = [answering(stored_by(joined("Emu")), "AH"), teacher_of(file)]
    assert list(tmp_path.iterdir()) == [file.path]
    (emu,) = StoredRoster(open_class(Path(shutil.copy(file.path, tmp_path / "copy.db")))).in_order()
    assert (emu.nickname, emu.standing.answers, len(pages)) == ("Emu", 1, 2)


@pytest.fixture
def left_by_a_released_server(tmp_path):
    """Galah joined last, and is only in the log beside the file."""
    live, path = shutil.copy(RELEASED, tmp_path / "live.db"), tmp_path / "class.db"
    with closing(sqlite3.connect(live, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("INSERT INTO learners VALUES ('g', 'Galah', 'galah', '{}')")
        shutil.copy(live, path)
        shutil.copy(f"{live}-wal", f"{path}-wal")
    assert b"Galah" not in path.read_bytes()
    return path


def test_a_released_file_opens_whole_with_its_log_and_then_needs_none(left_by_a_released_server):
    path = left_by_a_released_server
    assert nicknames(path) == ["Emu", "Galah"]
    assert list(path.parent.glob("class.db*")) == [path]


@pytest.mark.parametrize("replaced", [False, True], ids=["deleted", "replaced"])
def test_an_old_log_brings_nothing_into_a_new_file(left_by_a_released_server, tmp_path, replaced):
    path = left_by_a_released_server
    path.unlink()
    if replaced:
        open_class(tmp_path / "new.db").path.rename(path)
    assert nicknames(path) == []
    assert open_class(path).setting("teacher") != "sample-key"
    (kept,) = tmp_path.glob("class.db-wal.*")
    assert b"Galah" in kept.read_bytes()


def test_an_update_that_is_cut_off_at_any_point_loses_nothing(tmp_path):
    def contents(path):
        with closing(sqlite3.connect(path)) as connection:
            return list(connection.iterdump())

    def connect(*arguments, connect=sqlite3.connect, **keywords):
        connection = connect(*arguments, **keywords)
        connection.execute("PRAGMA cache_size = 1")
        connection.set_trace_callback(as_a_kill_would_leave_it)
        return connection

    def as_a_kill_would_leave_it(statement):
        left.add(tuple((each.name, each.read_bytes()) for each in sorted(live.iterdir())))

    left, live = set(), tmp_path / "live"
    live.mkdir()
    path = Path(shutil.copy(RELEASED, live))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect)
        open_class(path)
    assert sum("class.db-journal" in dict(files) for files in left) > 3
    for number, files in enumerate(left):
        (folder := tmp_path / str(number)).mkdir()
        for name, data in files:
            (folder / name).write_bytes(data)
        assert contents(open_class(folder / "class.db").path) == contents(path)


def test_one_damaged_answer_does_not_shut_a_class_out(tmp_path):
    path = Path(shutil.copy(RELEASED, tmp_path))
    with_sql("INSERT INTO answers SELECT 99, id, 'bad', '{' FROM learners")(path)
    (emu,) = StoredRoster(open_class(path)).in_order()
    assert ClassFile(path).answers(emu.id)["bad"] == "{"
    assert emu.standing.answers == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGHUP")
@pytest.mark.slow
def test_closing_the_terminal_leaves_one_whole_file_even_after_a_change_was_cut_off(tmp_path):
    path = Path(shutil.copy(RELEASED, tmp_path))
    with running([FIVE_HUNDRED, "serve", "--class", str(path)]) as server:
        server.teachers_link()
        subprocess.run([sys.executable, "-c", KILLED_MID_CHANGE, path], check=True)
        assert Path(f"{path}-journal").exists()
        server.process.send_signal(signal.SIGHUP)
        server.process.wait(30)
    assert list(tmp_path.iterdir()) == [path]
    assert (nicknames(path), ClassFile(path).setting("x")) == (["Emu"], "")
