"""ipywidgets swallows exceptions in callbacks, so these assert on the scene that results."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from five_hundred import Rules, SetupError
from five_hundred.engine.rules import switches
from five_hundred.teaching import examples, explorers, rulebook
from five_hundred_widgets import Page
from tests.tables import QUICK


def send(panel, content):
    panel._handle_msg(
        {"content": {"data": {"method": "custom", "content": content}}, "buffers": []}
    )
    return panel.scene


def press(panel, key, **more):
    return send(panel, {"press": key, "turn": panel.scene["turn"], **more})


@pytest.fixture
def page(monkeypatch):
    monkeypatch.delenv("FIVE_HUNDRED_RULES", raising=False)
    return Page()


def test_a_double_press_counts_once(page):
    board = page.show(examples.trick, "8C QC AH 10C")
    for _ in range(2):
        send(board, {"press": "on", "turn": 0})
    assert board.scene["note"]["headline"] == "North plays Q♣."


def test_quick_marks_all_count(page):
    board = page.practise("pack")
    for card in ("2S", "2C", "2D"):
        send(board, {"press": card, "turn": 0})
    assert "**50** cards left" in board.scene["facts"]


@pytest.mark.parametrize(
    "message",
    [
        None,
        7,
        [],
        {},
        {"press": ["x"], "turn": 0},
        {"press": "next", "turn": 0},
        {"press": "NS", "turn": 0},
        {"press": "<b>", "turn": 0},
    ],
)
def test_a_made_up_message_changes_nothing(page, message):
    board = page.practise("scoring")
    before = board.scene
    assert send(board, message) | {"fault": ""} == {
        **before,
        "heard": 1,
        "unsaved": "",
        "fault": "",
    }


@pytest.mark.parametrize(
    "typed", [None, "x", {"NS": 1, "EW": []}, {"NS": "9" * 10**6, "EW": "<b>"}]
)
def test_made_up_typing_is_not_graded(page, typed):
    scene = press(page.practise("scoring"), "check", typed=typed)
    assert not scene["settled"]
    assert "whole number" in scene["note"]["lines"][0]


def test_the_browser_cannot_set_a_trait(page):
    board = page.practise("scoring")
    board.set_state({"scene": {"kind": "prose"}, "_esm": "alert(1)"})
    assert board.scene["kind"] == "board"


def test_a_fault_is_logged_and_told_to_the_learner(page, caplog):
    board = page.show(explorers.Dealers)
    board.activity.press = lambda *_: 1 / 0
    assert "Sorry" in press(board, "E")["fault"]
    assert "ZeroDivisionError" in caplog.text


def test_everything_follows_the_picker(page):
    prose, ladder = page.say(rulebook.values), page.show(explorers.Ladder)
    assert send(page._bar, {"preset": "quick-guide"})["preset"] == "quick-guide"
    assert page.rules == QUICK
    assert "**40** in clubs" in prose.scene["text"]
    assert ladder.scene["note"]["lines"] == ("The next bid up is 6♠.",)


def test_an_example_that_the_new_rules_forbid_says_why(page):
    board = page.show(examples.score, "misere", tricks=0)
    page.rules = QUICK
    assert "no misère" in board.scene["fault"]


def test_a_drill_on_what_the_rules_lack_offers_to_switch(page):
    page.rules = QUICK
    board = page.practise("misere-play")
    assert board.scene["title"] == "Your rules have no misère."
    assert press(board, "switch")["title"] == "Mark everybody who plays to a trick."
    assert page.rules == replace(QUICK, misere="over seven")


def test_the_picker_asks_about_every_switch_that_arises(page):
    picker = page.house_rules()
    asked = {question["switch"]: question["answers"] for question in picker.scene["questions"]}
    assert {name: len(a) for name, a in asked.items()} == {n: len(v) for n, v in switches().items()}
    scene = send(picker, {"misere": 2, "values": 9, "winning": "x"})
    assert (page.rules, scene["label"]) == (Rules(misere="never"), "House rules")
    assert "misere_rank" not in [question["switch"] for question in scene["questions"]]


def test_a_wrong_skill_gets_a_suggestion(page):
    with pytest.raises(SetupError, match="Did you mean 'scoring'"):
        page.practise("scorring")


def test_a_scene_is_plain_json(page):
    scene = json.loads(json.dumps(page.show(explorers.PlayACard, "9D", hand="AD").scene))
    assert scene["rows"][1]["tiles"] == [
        {"key": "AD", "card": "AD", "name": "ace of diamonds", "starts_line": False}
    ]


def test_the_engine_needs_only_the_standard_library():
    code = "import sys; old = set(sys.modules); import five_hundred; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"five_hundred"}
    assert not [name for name in loaded if ".art" in name or ".teaching" in name]
