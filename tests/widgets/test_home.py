"""Home's trick, its one next step, and the rules that it suggests."""

import pytest

from five_hundred import Rules
from five_hundred.engine.rules import PRESETS
from five_hundred.progress.attempt import Attempt
from five_hundred.teaching.course import IMPROVE, LADDER, LESSONS, PLAY, TODAY
from five_hundred_widgets import Page
from tests.teaching.walking import do_rounds
from tests.widgets.test_page import arrive, press, send

DAY = 86_400


@pytest.fixture
def page(monkeypatch):
    monkeypatch.delenv("FIVE_HUNDRED_RULES", raising=False)
    return Page()


def cards_on(panel):
    return [tile.get("card") for tile in panel.scene["rows"][0]["tiles"]]


@pytest.mark.parametrize("preset", PRESETS)
def test_the_trick_is_the_first_lessons_and_its_rule_finds_the_winner(page, preset):
    home, round = page.contents(), page.round("winner")
    arrive(page)
    page.rules = Rules.preset(preset)
    cards = cards_on(home)
    assert cards == cards_on(round)
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    followed = [card for card in cards if card[-1] == cards[0][-1]]
    press(home, max(followed, key=lambda card: ranks.index(card[:-1])))
    assert home.scene["note"]["tone"] == "right"


@pytest.mark.parametrize(("card", "done"), [("QS", 1), ("AC", 0)])
def test_its_answer_counts_in_the_lesson_which_is_still_read_from_the_top(page, card, done):
    home, progress = page.contents(), arrive(page)
    trick = cards_on(home)
    press(home, card)
    assert [(a.goal, a.right) for a in progress.history()] == [("winner/0", card == "QS")]
    assert (cards_on(home), home.scene["next"]["href"]) == (trick, LESSONS[0].file)
    round = page.round("winner")
    assert (round.scene["meter"]["label"], round.scene["settled"]) == (f"{done} of 2 right", False)
    assert cards_on(round) != trick
    assert page.contents().scene["rows"] == []


def test_a_late_press_on_the_trick_is_not_a_returning_learners_answer(page):
    home, progress = page.contents(), arrive(page)
    progress.add(Attempt(True, False, skill="pack"))
    send(home, {})
    send(home, {"press": "QS", "turn": home.scene["turn"]})
    assert len(progress.history()) == 1


def test_the_next_step_follows_what_was_done_last(page):
    home, progress = page.contents(), arrive(page)
    now = progress.clock()
    progress.clock = lambda: now

    def step_after(seconds=60):
        nonlocal now
        now += seconds
        link = send(home, {})["next"]
        return link["href"], link["label"]

    press(page.todays_deal(), "deal")
    assert step_after(0) == (PLAY, "Play a game")
    assert home.scene["rows"] == []
    assert step_after(DAY) == (TODAY, "Play today’s deal")
    do_rounds(page.visit.learner, "winner")
    assert step_after() == (LESSONS[1].file, "Continue: Trumps and bowers")
    press(page.play(), "deal")
    assert step_after() == (PLAY, "Back to your game")
    progress.add(Attempt(True, False, skill="pack"))
    assert step_after() == (PLAY, "Back to your game")
    progress.add(Attempt(True, False, skill=LADDER))
    assert step_after() == (IMPROVE, "Keep improving")


@pytest.mark.parametrize("at", ["soon", None, -5, 10**30])
def test_a_game_with_a_damaged_time_does_not_stop_home(page, at):
    home, progress = page.contents(), arrive(page)
    progress.save("game/today", {"at": at})
    assert "fault" not in send(home, {})


def test_a_finished_lesson_shows_its_stars(page):
    home, _ = page.contents(), arrive(page)
    do_rounds(page.visit.learner, "winner")
    assert [row["stars"] for row in send(home, {})["parts"][0]["rows"][:2]] == [3, 0]


def test_a_region_is_offered_until_rules_are_chosen_and_never_chosen_unasked(page):
    home, progress = page.contents(), arrive(page)
    offers = {region["language"]: region["preset"] for region in home.scene["regions"]}
    assert offers == {"en-nz": "new-zealand", "en-us": "american", "fr-ca": "quebec"}
    assert (page.rules, progress.rules) == (Rules(), None)
    assert send(home, {"preset": "quebec"})["regions"] == []
    assert progress.rules == Rules.preset("quebec")


@pytest.mark.parametrize(
    ("panel", "place"),
    [("contents", "00-home"), ("play", "play"), ("improve", "improve"), ("score_pad", "score-pad")],
)
def test_the_bar_knows_which_place_it_is_on(page, panel, place):
    getattr(page, panel)()
    arrive(page)
    assert page.scene["here"] == f"{place}.ipynb"
