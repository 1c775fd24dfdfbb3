"""Moving about the teacher's page, and the names and words on it."""

import json
import re

import pytest

from five_hundred import Rules
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import literal
from five_hundred.teaching.course import LESSONS
from five_hundred_widgets import Page
from tests.classroom.simulated_class import (
    blocks_on,
    click,
    drop,
    file_of,
    go_back,
    joined,
    opened,
    practised,
    press,
    seen_by,
    set_work,
    teacher_of,
    with_answers,
    words_in,
)
from tests.widgets.shared_browser import buttons_on, found, said_on
from tools.simulated import falling

MINNESOTA = Rules.preset("minnesota")
FALL = Attempt(False, False, (), (Belief.KITTY_CARDS_ARE_KEPT,), "misere-play")


def shown(teacher):
    return [teacher.scene[part] for part in ("title", "buttons", "body", "address")]


@pytest.mark.parametrize(
    "labels",
    [
        ["Emu"],
        ["Emu", "Older"],
        ["Emu", "Show", "Show the answer", "Another", "Show the answer"],
        ["Show"],
        ["Set work"],
        ["Set work", "Set it"],
        ["Play 2 deals"],
        ["Worksheet"],
        ["Blank score sheet"],
        ["Show it large"],
    ],
    ids=" > ".join,
)
def test_a_reload_comes_back_to_each_screen_and_back_leaves_it(file, labels):
    teacher = teacher_of(file)
    drop(teacher, "a.json", file_of(with_answers(*[FALL] * 13), "Emu"))
    set_work(teacher, "deals", deals="2")
    address = click(go_back(teacher), *labels, kind="quiz", lessons="2")["address"]
    assert not re.search(f"emu|{re.escape(file.setting('teacher'))}", address, re.IGNORECASE)
    reloaded = teacher_of(file)
    reloaded.hear({"address": address})
    assert (shown(reloaded), bool(address)) == (shown(teacher), True)
    assert shown(go_back(teacher)) == shown(teacher_of(file))


def test_a_reload_keeps_the_worksheet_that_was_chosen_even_for_an_empty_class(file):
    teacher = teacher_of(file)
    turn = click(teacher, "See the class", "Worksheet")["turn"]
    # The second change is made before the first has been answered.
    for key, seed in (("lesson", "1"), ("seed", "week 2/a;b")):
        teacher.hear({"press": key, "turn": turn, "typed": {"lesson": "3", "seed": seed}})
    reloaded = teacher_of(file)
    reloaded.hear({"address": teacher.scene["address"]})
    assert shown(reloaded) == shown(teacher)
    assert [box["value"] for box in found(reloaded.scene, "options")] == ["3", "week 2/a;b"]


def test_no_address_changes_the_class(file):
    joined("Emu")
    teacher = teacher_of(file)
    work, (id,) = set_work(teacher, "deals", deals="2"), file.claims().values()
    before = file.path.read_bytes()
    for address in (
        "/delete+everything/yes",
        "/new+link/yes",
        "/set+work/set+it",
        "/set+work;deals-1-k000000",
        f"/{work}/stop+offering+it",
        f"/learner+{id};-1/remove/yes",
        f"/learner+{id};x/make+a+code+to+let+them+back+in",
        f"/worksheet;99+{'x' * 500}",
    ):
        teacher.hear({"address": address})
        assert "fault" not in teacher.scene
    assert file.path.read_bytes() == before


def test_dropped_files_outlast_every_screen_and_can_be_dropped_on_any():
    teacher = opened(Page.classroom)
    drop(teacher, "a.json", file_of(with_answers(FALL), "Emu"), first=True)
    click(teacher, "Emu", "Remove")
    drop(teacher, "b.json", file_of(with_answers(), "Galah"), first=True)
    drop(teacher, "c.json", b"")
    assert said_on(teacher.scene).startswith("Read 1 file. c.json was skipped, because")
    teacher.visit.choose(MINNESOTA)
    assert seen_by(teacher) == {"Emu": 1, "Galah": 0}


def test_a_learners_screen_closes_when_they_leave(file):
    learner, teacher = joined("Emu"), teacher_of(file)
    click(teacher, "Emu")
    click(learner, "Leave the class", "Yes, leave")
    assert (press(teacher, "go")["screen"], teacher.scene["address"]) == ("overview", "")


def test_work_that_cannot_be_set_says_why_and_leaves_the_form():
    scene = click(opened(Page.classroom), "Set work", "Set it", kind="lessons")
    assert (said_on(scene), scene["screen"]) == ("Choose at least one lesson.", "setting")


def ours(scene):
    """All of a scene but what somebody typed, and the keys, which nobody sees."""
    text = json.dumps(scene, ensure_ascii=False)
    return re.sub('\ue000.*?\ue001|"(key|value|address)": ".*?"', "", text)


@pytest.mark.parametrize("name", ["Kitty", "**Misère** A♥"])
def test_a_name_is_left_as_typed_and_our_words_are_the_tables(name):
    teacher = opened(Page.classroom, link="rules=minnesota")
    # The second has the same nickname, and says "kitty" at home.
    for learner in (practised(Learner(MINNESOTA), "discarding", falling), Learner(Rules())):
        drop(teacher, f"{name}.json", file_of(with_answers(*[FALL] * 3, learner=learner), name))
    drop(teacher, f"{name}.txt", b"")
    assert "Playing a nullo" in words_in(teacher.scene["body"])
    scenes = [teacher.scene, click(teacher, "They are one person"), click(teacher, "No", name)]
    assert teacher.scene["title"] == literal(name)
    assert [box["value"] for box in found(teacher.scene, "options")] == [name]
    scenes += [click(teacher, "Remove"), click(teacher, "No", "Show", "Show the answer")]
    scenes += [click(go_back(teacher), label) for label in ("Set work", "Blank score sheet")]
    assert name in buttons_on(go_back(teacher).scene)
    for scene in scenes:
        assert not re.findall("(?i).{20}(?:kitty|misère).{20}", ours(scene))


@pytest.mark.parametrize("number", [4, 7, 10, len(LESSONS)])
def test_a_worksheet_and_its_key_are_in_the_tables_words(number):
    teacher = opened(Page.classroom, link="rules=minnesota")
    click(teacher, "Worksheet")
    (sheet,) = blocks_on(press(teacher, "lesson", lesson=str(number)), "worksheet")
    assert f"Answers. 500, lesson {number}:" in words_in(sheet)
    assert not re.findall("(?i).{20}(?:kitty|misère).{20}", ours(teacher.scene))
