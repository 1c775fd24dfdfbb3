"""Two people are never taken for one, and somebody who has lost their browser gets back in."""

import json
import time

import pytest

from five_hundred.classroom.membership import Membership
from five_hundred.progress.attempt import Attempt
from five_hundred_widgets import Page
from five_hundred_widgets.app.command import main
from tests.classroom.simulated_class import (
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
    sharers_on,
    stored_by,
    teacher_of,
    with_answers,
    words_in,
)
from tests.widgets.shared_browser import plain

MEMBERSHIP = "v1/saved/class"
ADD_A_LEARNER = "00-home.ipynb#keeping/add+a+learner"
RIGHT = {"skill": "pack", "at": 1, "right": True}


def released_file(nickname, *answers):
    """As the last release wrote it, with the one id that a browser had."""
    file = {"format": "five-hundred-hand-in", "version": 1, "id": Membership("abc", "").id}
    return json.dumps(
        file | {"nickname": nickname, "rules": {}, "answers": dict.fromkeys(answers, RIGHT)}
    ).encode()


def answers_in(page):
    return {key: text for key, text in stored_by(page).items() if "/answer/" in key}


def links_on(page):
    return {plain(link["label"]): link["href"] for link in page.scene["links"]}


@pytest.fixture(params=["files alone", "on a server"])
def teacher(request):
    if request.param == "on a server":
        return teacher_of(request.getfixturevalue("file"))
    return opened(Page.classroom)


@pytest.mark.parametrize("second", ["cde", "abcde"], ids=["started again", "carried on"])
def test_two_nicknames_with_one_id_are_kept_apart_until_the_teacher_says(teacher, second):
    files = [released_file("Emu", *"ab"), released_file("Galah", *second)]
    for data in files * 2:
        drop(teacher, "a.json", data)
    assert seen_by(teacher) == {"Emu": 2, "Galah": len(second)}
    (sharers,) = sharers_on(teacher)
    assert sharers.startswith("Emu and Galah used the same browser")
    click(teacher, "They are one person", "Yes, they are one")
    drop(teacher, "a.json", released_file("Galah", *second, "f"))
    assert (seen_by(teacher), sharers_on(teacher)) == ({"Emu": 6}, [])


def test_the_report_keeps_them_apart_and_says_so(tmp_path, capsys):
    (tmp_path / "a.json").write_bytes(released_file("Emu", "a"))
    (tmp_path / "b.json").write_bytes(released_file("Galah", "b", "c"))
    main(["report", str(tmp_path), "--csv"])
    out, err = capsys.readouterr()
    assert [line.split(",")[:2] for line in out.splitlines()[1:]] == [["Emu", "1"], ["Galah", "2"]]
    assert "Emu and Galah used the same browser" in err


def started_again():
    """Two hand-ins as Emu, with different ids, of one answer and then of two."""
    answer = Attempt(True, False, skill="pack")
    return [file_of(with_answers(*[answer] * count), "Emu") for count in (1, 2)]


def test_two_ids_with_one_nickname_are_kept_apart_until_the_teacher_says(teacher):
    files = started_again()
    for data in (*files, file_of(with_answers(), "Emu 7")):
        drop(teacher, "a.json", data)
    assert seen_by(teacher) == {"Emu": 1, "Emu 2": 2, "Emu 7": 0}
    (sharers,) = sharers_on(teacher)
    assert sharers.startswith("Emu and Emu 2 came with the same nickname")
    click(teacher, "They are one person", "Yes, they are one")
    drop(teacher, "a.json", files[1])
    assert (seen_by(teacher), sharers_on(teacher)) == ({"Emu": 3, "Emu 7": 0}, [])


def test_renaming_a_namesake_settles_that_they_are_two(teacher):
    for data in started_again():
        drop(teacher, "a.json", data)
    click(go_back(teacher), "Emu 2", "Rename", nickname="Emu B")
    assert (seen_by(teacher), sharers_on(teacher)) == ({"Emu": 1, "Emu B": 2}, [])


def test_the_report_on_a_nickname_shows_all_who_came_with_it(tmp_path, capsys):
    for number, data in enumerate(started_again()):
        (tmp_path / f"{number}.json").write_bytes(data)
    main(["report", str(tmp_path), "--learner", "emu"])
    out, err = capsys.readouterr()
    assert out == "Emu: 1 of 1 answers right\n\nEmu 2: 2 of 2 answers right\n"
    assert "Emu and Emu 2 came with the same nickname" in err


def test_a_learner_who_changed_nickname_or_was_renamed_stays_one_and_it_is_said(teacher):
    learner = with_answers(Attempt(True, False, skill="pack"))
    drop(teacher, "a.json", file_of(learner, "Emu"))
    click(go_back(teacher), "Emu", "Rename", nickname="Kim")
    drop(teacher, "a.json", file_of(learner, "emu"))
    drop(teacher, "a.json", file_of(learner, "Wombat"))
    assert "Wombat’s file was added to Kim’s" in plain(teacher.scene["said"][-1])
    assert (seen_by(teacher), sharers_on(teacher)) == ({"Kim": 1}, [])


def test_handing_in_under_another_nickname_asks_who_it_is(monkeypatch):
    page, files = opened(Page.my_class), []
    monkeypatch.setattr(page.visit, "download", lambda file: files.append(json.loads(file.text)))
    press(page, "hand in", nickname="Emu")
    stored = stored_by(page)
    press(page, "hand in", nickname="Galah")
    assert "Are Emu and Galah the same person?" in page.describe()
    assert links_on(page) == {"No, I am somebody else": ADD_A_LEARNER}
    assert (len(files), stored_by(page)) == (1, stored)
    press(page, "back")
    press(page, "hand in", nickname="Galah")
    press(page, "yes")
    assert [(f["id"], f["nickname"], f["earlier"]) for f in files[1:]] == [
        (files[0]["id"], "Galah", ["Emu"])
    ]


@pytest.mark.parametrize(("answer", "seen"), [("yes", {"Emu": 2}), ("no", {"Emu": 1, "Galah": 1})])
def test_a_browser_with_a_members_id_and_another_nickname_is_asked(file, answer, seen):
    teacher = teacher_of(file)
    drop(teacher, "a.json", released_file("Emu", "a"))
    page = answering({MEMBERSHIP: json.dumps({"secret": "abc", "nickname": "Galah"})}, "AH")
    assert (seen_by(teacher), len(answers_in(page))) == ({"Emu": 1}, 1)
    assert "not going to your teacher" in page.visit.notices[0]
    page = joined("Galah", stored_by(page))
    press(page, answer)
    assert (seen_by(teacher), page.visit.notices) == (seen, [])


def test_typing_the_members_own_nickname_in_such_a_browser_is_asked_about_too(file):
    drop(teacher_of(file), "a.json", released_file("Emu", "a"))
    page = joined("Emu", {MEMBERSHIP: json.dumps({"secret": "abc", "nickname": "Galah"})})
    assert "Are Galah and Emu the same person?" in page.describe()


def test_a_refused_join_saves_nothing_and_says_how_to_get_back_in(file):
    joined("Emu")
    page = joined("emu")
    assert stored_by(page) == {}
    assert "saved copy from the menu on Home, or ask your teacher for a code" in page.describe()


def test_whoever_has_the_secret_gets_the_answers_that_the_class_holds(file):
    first = answering(stored_by(joined("Emu")), "AH")
    second = opened(Page.my_class, {MEMBERSHIP: stored_by(first)[MEMBERSHIP]})
    assert answers_in(second) == answers_in(first) != {}
    # Both browsers go on being used.
    for page in (first, second, first, second):
        page.visit.learner.progress.add(Attempt(True, False, skill="pack"))
        page.visit.tell_class()
        assert seen_by(teacher_of(file)) == {"Emu": len(answers_in(page))}
    assert len(answers_in(second)) == 5


def code_from(teacher):
    (nickname,) = seen_by(teacher)
    assert not blocks_on(click(teacher, nickname), "code")
    (code,) = blocks_on(click(teacher, "Make a code to let them back in"), "code")
    return words_in(code)


def coming_back(code):
    page = opened(Page.my_class)
    (box,) = press(page, "i have a code")["rows"][0]["tiles"]
    # A box without this takes only a number.
    assert box["words"] == ""
    press(page, "come back", code=code)
    return page


def test_a_code_lets_somebody_back_in_once_with_their_answers(file):
    lost = answering(stored_by(joined("Emu")), "AH")
    code = code_from(teacher_of(file))
    page = coming_back(code.lower())
    assert "You are in the class, Emu." in page.describe()
    assert answers_in(page) == answers_in(lost)
    assert stored_by(coming_back(code)) == {}
    page.visit.learner.progress.add(Attempt(True, False, skill="pack"))
    page.visit.tell_class()
    teacher = teacher_of(file)
    assert (seen_by(teacher), sharers_on(teacher)) == ({"Emu": 2}, [])
    # A saved copy that turns up later still works.
    assert len(answers_in(opened(Page.contents, stored_by(lost)))) == 2


def tablet_of(name, answers):
    """The class page of a learner who has not joined."""
    page = opened(Page.my_class)
    page.visit.learner.name = name
    with_answers(*[Attempt(True, False, skill="pack")] * answers, learner=page.visit.learner)
    return page


@pytest.mark.parametrize(
    ("name", "answers", "question"),
    [
        ("Emu", 2, "Are Emu and Koala the same person?"),
        ("Emu", 0, "Are Emu and Koala the same person?"),
        ("", 2, "Did Koala give the answers here?"),
        ("Koala", 2, "Did Koala give the answers here?"),
    ],
)
def test_a_code_takes_nobody_elses_answers_unasked(file, name, answers, question):
    answering(stored_by(joined("Koala")), "AH")
    teacher, page = teacher_of(file), tablet_of(name, answers)
    code, stored = code_from(teacher_of(file)), stored_by(page)
    for choice in ("back", "yes"):
        press(page, "i have a code")
        assert plain(press(page, "come back", code=code)["title"]) == question
        assert list(links_on(page).values()) == [ADD_A_LEARNER]
        assert (seen_by(teacher), stored_by(page)) == ({"Koala": 1}, stored)
        press(page, choice)
    assert seen_by(teacher) == {"Koala": 1 + answers}
    assert "did not work" in coming_back(code).describe()


def test_joining_with_answers_that_are_under_another_name_is_asked_about(file):
    teacher, page = teacher_of(file), tablet_of("Emu", 2)
    press(page, "join", nickname="Koala")
    assert (seen_by(teacher), links_on(page)) == ({}, {"No, I am somebody else": ADD_A_LEARNER})
    press(page, "yes")
    assert seen_by(teacher) == {"Koala": 2}
    assert links_on(page)["Not Koala?"] == ADD_A_LEARNER


def test_a_code_stops_working_after_ten_wrong_tries_or_an_hour(file, monkeypatch):
    joined("Emu")
    code, guesser = code_from(teacher_of(file)), coming_back("")
    for _ in range(9):
        press(guesser, "come back", code="BBBB BBBB")
    assert "did not work" in coming_back(code).describe()
    code, later = code_from(teacher_of(file)), time.time() + 3601
    monkeypatch.setattr(time, "time", lambda: later)
    assert "did not work" in coming_back(code).describe()
