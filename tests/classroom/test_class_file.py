"""A class on a server: who can see and change it, and what survives."""

import json
import socket
import subprocess
from types import SimpleNamespace

import psutil
import pytest

from five_hundred import Rules, SetupError
from five_hundred.classroom import member
from five_hundred_widgets import Page
from five_hundred_widgets.app import class_hosting
from five_hundred_widgets.classroom import class_file
from five_hundred_widgets.classroom.class_format import open_class
from five_hundred_widgets.classroom.invitation import join_link
from tests.classroom.simulated_class import (
    after_lessons,
    answering,
    blocks_on,
    click,
    drop,
    file_of,
    go_back,
    joined,
    opened,
    press,
    seen_by,
    set_work,
    stored_by,
    teacher_of,
)
from tests.event_loop import run_in_own_loop
from tests.widgets.shared_browser import plain
from tools.servers import FIVE_HUNDRED, running, survivors
from tools.visitor import Visitor

ANSWER = '{"skill":"pack","at":1,"right":true}'


def test_nothing_is_kept_until_a_learner_joins_and_then_earlier_answers_come_once(file):
    teacher = teacher_of(file)
    before = stored_by(answering({}, "AH"))
    assert (seen_by(teacher), file.latest_number()) == ({}, 0)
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
    (id,) = file.claims().values()
    stranger = opened(Page.classroom, link=link)
    for address in (f"/learner+{id}", f"/learner+{id}/remove/yes", "/show+it+large", "/new+link"):
        stranger.hear({"address": address})
        assert ("Emu" in json.dumps(stranger.scene), stranger.scene["address"]) == (False, "")
    for key in (f"learner {id}", "rename", "remove", "delete everything", "csv", "new link", "yes"):
        stranger.hear({"press": key, "turn": stranger.scene["turn"], "typed": {"nickname": "x"}})
        assert ("Emu" in json.dumps(stranger.scene), "fault" in stranger.scene) == (False, True)
    set_work(stranger, "deals", deals="1")
    drop(stranger, "a.json", file_of(after_lessons(1), "Fake"))
    assert (seen_by(teacher_of(file)), file.work()) == ({"Emu": 1}, {})


def test_knowing_somebodys_id_or_nickname_gives_no_way_to_their_results(file):
    joined("Emu")
    (id,) = file.claims().values()
    stolen = {"v1/saved/class": json.dumps({"secret": id, "nickname": "Emu"})}
    answering(stolen, "AH")
    assert "has that nickname" in joined("emu", stolen).describe()
    assert seen_by(teacher_of(file)) == {"Emu": 0}


def test_the_teacher_renames_removes_and_deletes_and_nothing_is_left_in_the_file(file):
    emu, galah = (stored_by(answering(stored_by(joined(n)), "AH")) for n in ("Emu", "Galah"))
    teacher = teacher_of(file)
    click(teacher, "Emu", "Rename", nickname="galah")
    assert "has that nickname" in teacher.scene["said"][0]
    click(teacher, "Rename", nickname="Wombat")
    assert "Wombat" in opened(Page.my_class, emu).describe()
    assert click(teacher, "Remove", "Yes, remove them")["screen"] == "overview"
    assert opened(Page.my_class, emu).scene["title"] == "Join your class"
    assert seen_by(teacher) == {"Galah": 1}
    click(teacher, "Delete everything", "Yes, delete it all")
    opened(Page.contents, galah)
    assert seen_by(teacher) == {}
    on_disk = b"".join(path.read_bytes() for path in file.path.parent.iterdir())
    assert not any(word in on_disk for word in (b"Wombat", b"Galah", b"own-question"))


def test_work_reaches_the_learner_and_can_be_withdrawn_and_a_learner_can_leave(file):
    learner, teacher = joined("Emu"), teacher_of(file)
    set_work(teacher, "quiz", lessons="2 1")
    assert press(learner, "go")["buttons"][0]["label"] == "Quiz on lessons 1 and 2"
    (tile,) = opened(Page.contents, stored_by(learner)).scene["from_teacher"]
    assert tile["blurb"] == "Quiz on lessons 1 and 2"
    click(teacher, "Stop offering it")
    assert [button["key"] for button in press(learner, "go")["buttons"]] == ["leave the class"]
    press(learner, "leave the class")
    press(learner, "yes")
    assert seen_by(teacher) == {}


def test_files_join_the_servers_class_and_a_bad_one_is_named(file):
    teacher, data = teacher_of(file), file_of(after_lessons(1), "Bilby")
    drop(teacher, "a.json", data, first=True)
    drop(teacher, "notes.txt", b"hello")
    drop(teacher, "a (1).json", data)
    assert plain(teacher.scene["said"][1]).startswith("notes.txt was skipped, because")
    assert seen_by(teacher_of(file)) == {"Bilby": len(json.loads(data)["answers"])}


def test_the_limits_refuse_with_a_reason_and_keep_what_was_there(file, monkeypatch):
    monkeypatch.setattr(class_file, "LARGEST_CLASS", 1)
    monkeypatch.setattr(member, "FILE_LIMIT", 2 * len(ANSWER))
    file.add_learner("a", "Emu", Rules())
    assert "class is full" in joined("Galah").describe()
    for _ in range(3):
        file.add_answers("a", {"1": ANSWER})
    with pytest.raises(SetupError, match="at most"):
        file.add_answers("a", {"2": ANSWER, "3": ANSWER})
    assert file.answers("a") == {"1": ANSWER}


def test_a_double_press_sets_work_once_and_the_same_can_be_set_again(file):
    teacher, form = teacher_of(file), {"kind": "quiz", "lessons": "2"}
    for times in (1, 2):
        turn = click(go_back(teacher), "Set work")["turn"]
        for _ in range(2):
            teacher.hear({"press": "set it", "turn": turn, "typed": form})
        assert len(file.work()) == times


def test_a_new_key_shuts_out_the_old_link_and_the_tabs_that_used_it(file):
    joined("Emu")
    old, teacher, other_tab = file.setting("teacher"), teacher_of(file), teacher_of(file)
    click(other_tab, "Delete everything")
    (share,) = blocks_on(click(teacher, "Change the teacher’s link", "Yes, change it"), "share")
    assert share["details"]["share"] == f"class?teacher={file.setting('teacher')}"
    assert file.setting("teacher") not in teacher.scene["address"]
    click(other_tab, "Yes, delete it all")
    assert seen_by(other_tab) == seen_by(opened(Page.classroom, link=f"teacher={old}")) == {}
    assert seen_by(teacher) == {"Emu": 0}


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
    own = join_link(served_at, "http://localhost:8870", Rules.preset("american"))
    assert own == "http://192.168.1.20:8870/500/join?rules=american"
    assert join_link(served_at, "https://club.example", Rules()) == "https://club.example/500/join"


@pytest.mark.slow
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
    kept = open_class(tmp_path / "class.db")
    (emu,) = kept.claims().values()
    assert [json.loads(text)["skill"] for text in kept.answers(emu).values()] == ["trick-winner"]
