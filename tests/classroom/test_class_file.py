"""A class on a server: who can see and change it, and what survives."""

import json
import socket
import sqlite3
import subprocess
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest

from five_hundred import Rules, SetupError
from five_hundred.teaching import questions
from five_hundred_widgets import Page
from five_hundred_widgets.app import class_hosting
from five_hundred_widgets.classroom import CLASS_SETTING, class_file
from five_hundred_widgets.classroom.class_file import ClassFile
from five_hundred_widgets.classroom.invitation import invitation
from tests.classroom.simulated_class import after_lessons, drop, file_of, opened, press, stored_by
from tests.event_loop import run_in_own_loop
from tools.servers import FIVE_HUNDRED, running, survivors
from tools.visitor import Visitor

ANSWER = {"skill": "pack", "at": 1, "right": True}


@pytest.fixture
def file(tmp_path, monkeypatch):
    path = tmp_path / "Thursday club.db"
    monkeypatch.setenv(CLASS_SETTING, str(path))
    with closing(ClassFile.checked(path)) as opened_file:
        opened_file.keep_setting("address", "http://127.0.0.1:8866/")
        yield opened_file


def teacher_of(file):
    return opened(Page.classroom, link=f"teacher={file.setting('teacher')}")


def joined(nickname, stored=None):
    page = opened(Page.my_class, stored)
    press(page, "join", nickname=nickname)
    return page


def answering(stored, card):
    page = opened(lambda p: p.question(questions.who_wins, "9H AH JD KH", trumps="H"), stored)
    press(page, card)
    return page


def seen_by(teacher):
    teacher.hear({"do": "look"})
    return {row["nickname"]: row["answers"] for row in teacher.scene["learners"]}


def test_nothing_is_kept_until_a_learner_joins_and_then_earlier_answers_come_once(file):
    teacher = teacher_of(file)
    before = stored_by(answering({}, "AH"))
    assert (seen_by(teacher), list(file.answers_after(0))) == ({}, [])
    assert "will see" in opened(Page.my_class, before).describe()
    stored = stored_by(joined("Emu", before))
    assert seen_by(teacher) == {"Emu": 1}
    away = after_lessons(1).progress.unsaved
    answers = sum("/answer/" in key for key in away)
    for _ in range(2):
        opened(Page.contents, stored | away)
    assert seen_by(teacher) == {"Emu": 1 + answers}


@pytest.mark.parametrize("link", ["", "teacher=", "teacher=wrong", "teacher=%F0%9F%82%A1"])
def test_without_the_key_the_page_neither_shows_nor_changes_the_class(file, link):
    answering(stored_by(joined("Emu")), "AH")
    ((id, _, _),) = file.learners()
    stranger = opened(Page.classroom, link=link)
    for deed in ("show", "rename", "remove", "clear", "csv"):
        stranger.hear({"do": deed, "id": id, "screen": "learner", "nickname": "x"})
        assert "Emu" not in json.dumps(stranger.scene)
    stranger.hear({"do": "set work", "id": "deals", "numbers": [1]})
    drop(stranger, "a.json", file_of(after_lessons(1), "Fake"))
    assert (seen_by(teacher_of(file)), file.work()) == ({"Emu": 1}, [])


def test_knowing_somebodys_id_or_nickname_gives_no_way_to_their_results(file):
    joined("Emu")
    ((id, _, _),) = file.learners()
    stolen = {"v1/saved/class": json.dumps({"secret": id, "nickname": "Emu"})}
    answering(stolen, "AH")
    assert "has that nickname" in joined("emu", stolen).describe()
    assert seen_by(teacher_of(file)) == {"Emu": 0}


def test_the_teacher_renames_removes_and_deletes_and_nothing_is_left_in_the_file(file):
    emu, galah = (stored_by(answering(stored_by(joined(n)), "AH")) for n in ("Emu", "Galah"))
    teacher = teacher_of(file)
    id = teacher.scene["learners"][0]["id"]
    teacher.hear({"do": "rename", "id": id, "nickname": "galah"})
    assert "has that nickname" in teacher.scene["said"][0]
    teacher.hear({"do": "rename", "id": id, "nickname": "Wombat"})
    assert "Wombat" in opened(Page.my_class, emu).describe()
    teacher.hear({"do": "remove", "id": id})
    assert opened(Page.my_class, emu).scene["title"] == "Join your class"
    assert seen_by(teacher) == {"Galah": 1}
    teacher.hear({"do": "clear"})
    opened(Page.contents, galah)
    assert seen_by(teacher) == {}
    on_disk = b"".join(path.read_bytes() for path in file.path.parent.iterdir())
    assert not any(word in on_disk for word in (b"Wombat", b"Galah", b"own-question"))


def test_work_reaches_the_learner_and_can_be_withdrawn_and_a_learner_can_leave(file):
    learner, teacher = joined("Emu"), teacher_of(file)
    teacher.hear({"do": "set work", "id": "quiz", "numbers": [2, 1]})
    assert press(learner, "go")["buttons"][0]["label"] == "Quiz on lessons 1 and 2"
    (tile,) = opened(Page.contents, stored_by(learner)).scene["from_teacher"]
    assert tile["blurb"] == "Quiz on lessons 1 and 2"
    teacher.hear({"do": "withdraw", "id": teacher.scene["name"]})
    assert [button["key"] for button in press(learner, "go")["buttons"]] == ["leave"]
    press(learner, "leave")
    press(learner, "yes")
    assert seen_by(teacher) == {}


def test_files_join_the_servers_class_and_a_bad_one_is_named(file):
    teacher, data = teacher_of(file), file_of(after_lessons(1), "Bilby")
    drop(teacher, "a.json", data, first=True)
    drop(teacher, "notes.txt", b"hello")
    drop(teacher, "a (1).json", data)
    assert teacher.scene["said"][1].startswith("notes.txt was skipped, because")
    assert seen_by(teacher_of(file)) == {"Bilby": len(json.loads(data)["answers"])}


def test_the_limits_refuse_with_a_reason_and_keep_what_was_there(file, monkeypatch):
    monkeypatch.setattr(class_file, "MOST_LEARNERS", 1)
    monkeypatch.setattr(class_file, "MOST_ANSWERS", 2)
    file.join("a", "Emu", Rules())
    assert "class is full" in joined("Galah").describe()
    file.add_answers("a", Rules(), {"1": ANSWER | {"missed": {"title": "x" * 9000}}})
    with pytest.raises(SetupError, match="at most"):
        file.add_answers("a", Rules(), {"2": ANSWER, "3": ANSWER})
    assert [record for *_, record in file.answers_after(0)] == [ANSWER]


def test_a_busy_file_delays_an_answer_and_loses_none(file, monkeypatch):
    monkeypatch.setattr(class_file, "WAIT_SECONDS", 0)
    stored = stored_by(joined("Emu"))
    with file._change():
        page = answering(stored, "AH")
    assert "have not reached your teacher" in page.visit.notices[0]
    press(page, "next")
    assert (seen_by(teacher_of(file)), page.visit.notices) == ({"Emu": 1}, [])


def with_sql(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(statement)

    return change


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (with_sql("PRAGMA user_version = 2"), "newer course"),
        (with_sql("PRAGMA application_id = 7"), "not a class file"),
        (with_sql("DROP TABLE work"), "damaged"),
        (with_sql("INSERT INTO answers VALUES (1, 'a', 'b', '{}')"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
        (lambda path: path.write_text("nickname,score\n" * 50), "not a class file"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_untouched(tmp_path, harm, cause):
    path = tmp_path / "class.db"
    ClassFile.checked(path).close()
    harm(path)
    before = path.read_bytes()
    with pytest.raises(SetupError, match=cause):
        ClassFile.checked(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_the_learners_link_has_an_address_that_phones_can_reach(file, monkeypatch):
    networks = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in networks.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: dict.fromkeys(networks, SimpleNamespace(isup=True))
    )
    words = class_hosting.HostedClass(file.path).announce("0.0.0.0", 8870, "/500/")
    assert "Learners' link: http://192.168.1.20:8870/500/join\n" in words
    served_at = file.setting("address")
    own = invitation(served_at, "http://localhost:8870", Rules.preset("american"))
    assert own["link"] == "http://192.168.1.20:8870/500/join?rules=american"
    assert (
        invitation(served_at, "https://club.example", Rules())["link"]
        == "https://club.example/500/join"
    )


def test_a_killed_server_keeps_every_marked_answer_its_port_and_its_key(tmp_path):
    command = [FIVE_HUNDRED, "serve", "--class", str(tmp_path / "class.db")]

    async def study(server):
        visitor = await Visitor(server.url).open("/voila/render/my-class.ipynb")
        await visitor.press("my-class", "join", {"nickname": "Emu"})
        await visitor.leave()
        await visitor.open("/voila/render/01-win-a-trick.ipynb")
        await visitor.press(
            "trick-winner", visitor.scene("trick-winner")["rows"][0]["tiles"][0]["key"]
        )
        family = [*server.kernels(), psutil.Process(server.process.pid)]
        for process in family:
            process.kill()
        visitor.socket.close()
        return family

    with running(command) as server:
        link = server.teachers_link()
        assert survivors(run_in_own_loop(study(server))) == []
    with subprocess.Popen([*command, "--no-browser"], stdout=subprocess.PIPE, text=True) as again:
        try:
            assert again.stdout.readline().endswith(f"{link}\n")
        finally:
            again.terminate()
    with closing(ClassFile.checked(tmp_path / "class.db")) as kept:
        assert [record["skill"] for *_, record in kept.answers_after(0)] == ["trick-winner"]
