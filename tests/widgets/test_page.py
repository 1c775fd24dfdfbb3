"""ipywidgets swallows exceptions in callbacks, so these assert on the scene that results."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from five_hundred import Deal, Rules, SetupError
from five_hundred.engine.rules import switches
from five_hundred.progress.attempt import Attempt
from five_hundred.records.links import deal_query
from five_hundred.screens.frame import Button, Frame
from five_hundred.screens.stack import Still
from five_hundred.teaching import examples, explorers, rulebook
from five_hundred_widgets import Page
from tests.tables import QUICK
from tools.simulated import knowing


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
        send(board, {"press": "next card", "turn": 0})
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
        "answered": "",
        "unsaved": "",
        "fault": "",
    }


@pytest.mark.parametrize("typed", [None, "x", {"NS": 1, "EW": []}, {"NS": "9" * 1000, "EW": "<b>"}])
def test_made_up_typing_is_not_graded(page, typed):
    scene = press(page.practise("scoring"), "check", typed=typed)
    assert not scene["settled"]
    assert "whole number" in scene["note"]["lines"][0]


def test_typing_that_is_too_long_is_refused_whole(page):
    scene = press(page.practise("scoring"), "check", typed={"NS": "1" + " " * 10**6, "EW": "0"})
    assert not scene["settled"]
    assert "1,000 characters at most" in scene["fault"]


def test_the_browser_cannot_set_a_trait(page):
    board = page.practise("scoring")
    board.set_state({"scene": {"kind": "prose"}, "_esm": "alert(1)"})
    assert board.scene["kind"] == "board"


def test_a_fault_is_logged_and_told_to_the_learner(page, caplog):
    board = page.show(lambda rules: Still(Frame("", buttons=(Button("Divide", lambda: 1 / 0),))))
    assert "Sorry" in press(board, "divide")["fault"]
    assert "ZeroDivisionError" in caplog.text


def test_everything_follows_the_picker(page):
    prose, ladder = page.say(rulebook.values), page.show(explorers.Ladder)
    assert send(page, {"preset": "quick-guide"})["preset"] == "quick-guide"
    assert page.rules == QUICK
    assert "**40** in clubs" in prose.scene["text"]
    assert ladder.scene["note"]["lines"] == ["The next bid up is 6♠."]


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


def test_another_number_of_players_is_not_called_a_house_rule(page):
    page.visit.choose(Rules(players=6))
    assert page.house_rules().scene["label"] == "Six players"


def test_the_picker_shows_five_questions_and_folds_the_rest(page):
    questions = page.house_rules().scene["questions"]
    shown = [question["switch"] for question in questions if not question["folded_under"]]
    assert shown == ["players", "pack_size", "lowest_bid", "misere", "misere_value"]


def test_an_answer_that_clashes_changes_the_other_and_says_so(page):
    picker = page.house_rules()
    said = [question["also"] for question in send(picker, {"pack_size": 2})["questions"]]
    assert page.rules == Rules(pack_size=46, joker_suit="never")
    assert list(filter(None, said)) == [
        "With two jokers, neither can be given a suit. “Give the joker a suit” is now “No”."
    ]
    assert not any(question["also"] for question in send(picker, {"misere": 2})["questions"])


def test_each_answer_that_gives_way_has_its_own_reason(page):
    page.rules = Rules.preset("minnesota")
    questions = send(page.house_rules(), {"players": 2})["questions"]
    (said,) = filter(None, (question["also"] for question in questions))
    assert said == (
        "Grand nullo is played by two partners, so it needs four players. "
        "So that rule is now off. "
        "An inkle is a message to a partner. With three or five players, you bid without one. "
        "“Bids of six” is now “Yes”."
    )


def arrive(page, link="", stored=None):
    page.visit.hear({"stored": stored or {}, "link": link})
    return page.visit.learner.progress


@pytest.mark.parametrize("own", [None, Rules(pack_size=45)], ids=["newcomer", "chosen"])
def test_a_links_rules_are_only_borrowed_even_when_they_are_changed(page, own):
    stored = {"v1/rules": json.dumps(own.changes)} if own else {}
    progress = arrive(page, "players=5&seed=room4", stored)
    assert page.scene["from_link"] == "Using the rules and questions from your link."
    send(page, {"misere": 2})
    assert page.rules == Rules(players=5, misere="never")
    send(page, {"leave": True})
    assert (page.rules, progress.rules) == (own or Rules(), own)


def test_a_links_rules_can_be_kept_on_purpose(page):
    progress = arrive(page, "players=5")
    assert page.scene["questions"][0]["answers"][1] == "Yes, keep them"
    assert send(page, {"keep_link": 1})["from_link"] == ""
    assert progress.rules == page.rules == Rules(players=5)


def test_a_shared_deal_sets_no_rules(page):
    board = page.play()
    progress = arrive(page, deal_query(Deal.shuffled(Rules(players=5), 1)))
    assert len(board.scene["felt"]["places"]) == 5
    assert (page.rules, progress.rules) == (Rules(), None)
    for key in ("more", "my own game", "deal"):
        press(board, key)
    assert (len(board.scene["felt"]["places"]), page.scene["from_link"]) == (4, "")


def test_home_suggests_a_copy_once_there_is_enough_to_lose(page):
    home, progress = page.contents(), arrive(page)
    reminders = []
    for _ in range(20):
        progress.add(Attempt(True, False, skill="pack"))
        reminders.append(send(home, {})["reminder"])
    assert reminders == [""] * 19 + ["20 answers are only in this browser."]
    send(page.keeping(), {"export": True})
    assert home.scene["reminder"] == ""


def test_a_wrong_skill_gets_a_suggestion(page):
    with pytest.raises(SetupError, match="Did you mean 'scoring'"):
        page.practise("scorring")


def test_a_scene_is_plain_json(page):
    scene = json.loads(json.dumps(page.show(explorers.PlayACard, "9D", hand="AD").scene))
    assert scene["rows"][1]["tiles"] == [{"key": "AD", "card": "AD", "name": "ace of diamonds"}]


def test_the_engine_needs_only_the_standard_library():
    code = "import sys; old = set(sys.modules); import five_hundred; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"five_hundred"}
    assert not [name for name in loaded if ".art" in name or ".teaching" in name]


def test_home_counts_the_skills_that_are_due(page):
    home, progress = page.contents(), arrive(page)
    today = progress.clock()
    progress.clock = lambda: today - 30 * 86_400
    for skill in ("pack", "scoring"):
        progress.add(Attempt(True, False, skill=skill))
    progress.clock = lambda: today
    labels = {link["href"]: link["label"] for link in send(home, {})["also"]}
    assert labels["review.ipynb"] == "Review: 2 skills due"


def test_a_lessons_card_follows_the_answers_in_its_round(page):
    board, card = page.round("winner"), page.ending(1)
    arrive(page)
    assert card.scene["links"][0]["href"] == "01-win-a-trick.ipynb"
    while board.scene["unfinished"]:
        (key,) = (
            ("next",) if board.scene["settled"] else knowing(board.screens.first.session.question)
        )
        press(board, key)
    assert card.scene["links"][0]["href"] == "02-trumps-and-bowers.ipynb"
