"""The page Your games, and the mistakes that come back in Review."""

import json
import subprocess
import sys
from random import Random

import pytest

from five_hundred import Deal, Rules
from five_hundred.players.coach.advising import hint
from five_hundred.players.coach.verdicts import Verdict
from five_hundred.progress.attempt import Attempt
from five_hundred.records.deals import GameRecord
from five_hundred.table import decisions
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.losses import DealPart, Losses
from five_hundred.table.history.review import Review
from five_hundred.table.history.trend import losses_panel
from five_hundred.table.history.your_games import YourGames
from five_hundred.table.saved import SavedGame
from tests.table.past_games import at_the_table, fill, game_of, played_out, settled, someone
from tests.table.playing import press
from tools.sitting import Sitting

# To pass with ten sure tricks is a mistake by any coach's standard.
PASSED = game_of("pass")
HOUR = 3600


def first_game(page):
    return page.frame().rows[0].tiles[0].key


def test_with_no_deal_finished_it_leads_to_play():
    assert [link.href for link in Sitting(YourGames(someone())).frame().links] == ["play.ipynb"]


def test_deals_of_the_game_in_progress_are_judged_once(monkeypatch):
    learner = at_the_table(PASSED).learner
    _, row = settled(Sitting(YourGames(learner))).panels[0].table
    assert int(row[1]) > 100
    assert row[2:] == ("0", "0")
    monkeypatch.delattr(decisions, "Ranking")
    assert settled(Sitting(YourGames(someone(learner.progress.unsaved)))).panels[0].table[1] == row


def test_the_figures_are_means_over_the_deals_that_were_judged():
    costly = Losses({DealPart.BIDDING: 60, DealPart.DISCARD: 0, DealPart.PLAY: 90})
    clean = Losses(dict.fromkeys(DealPart, 0))
    bids_only = Losses({DealPart.BIDDING: 30})
    panel = losses_panel([costly, clean, bids_only, clean, bids_only, None])
    assert panel.table[1:] == (
        ("1–2", "30", "0", "45"),
        ("3–4", "15", "0", "0"),
        ("5–6", "30", "–", "–"),
        ("All", "24", "0", "30"),
    )
    assert panel.chart.lines[2].values == (45, 0, None)
    assert "only your bidding" in panel.lines[-1]


def test_cards_at_a_table_of_three_are_judged_too():
    deal = played_out(Deal.shuffled(Rules(players=3), 1, dealer="3"), "6S")
    learner = at_the_table(SavedGame(GameRecord((deal,)), "a", "1")).learner
    assert all(map(str.isdigit, settled(Sitting(YourGames(learner))).panels[0].table[1][1:4]))


@pytest.mark.parametrize("way", ["look back", "analyse"])
def test_a_deal_can_be_studied_and_left_again(way):
    page = Sitting(YourGames(fill(someone(), 1, game_of("pass", "10H"))))
    assert press(page, first_game(page)).title == "Won, 500 to 0."
    assert press(page, "deal 2").title == "You made 10♥."
    assert press(page, way).title != "You made 10♥."
    assert press(page, "done").title == "You made 10♥."
    assert press(page, "back", "back").title == "Your games"


def test_every_game_can_be_reached_and_one_deleted_with_its_findings():
    learner = fill(someone(), 4, PASSED)
    page = Sitting(YourGames(learner))
    settled(page)
    assert [tile.shows for tile in press(page, "older").rows[0].tiles] == [
        "30 Jan: Unfinished, 0 to 0"
    ]
    press(page, first_game(page), "delete", "no", "back")
    for left in (3, 2, 1, 0):
        assert len(learner.progress.sizes("v1/judged/")) == 1
        press(page, first_game(page), "delete", "yes")
        assert len(page.archive.games()) == left
    assert learner.progress.sizes("v1/judged/") == {}


def test_a_deal_whose_record_is_damaged_says_so():
    stored = fill(someone(), 1).progress.unsaved
    learner = someone({key: text.replace("Trick 2", "Truck") for key, text in stored.items()})
    page = Sitting(YourGames(learner))
    assert settled(page).panels[0].table[1] == ("1", "–", "–", "–")
    assert "damaged" in press(page, first_game(page), "deal 1").note.lines[0]
    assert settled(Sitting(Review(learner))).note.headline == "That is all for now."


def asks(learner):
    review = Sitting(Review(learner))
    settled(review)
    return review if review.question else None


def test_a_mistake_comes_back_until_it_is_answered_right():
    learner = at_the_table(PASSED).learner
    clock = learner.progress.clock
    review = asks(learner)
    assert review.question.turn.view == PASSED.record.last.start.seen_by("S")
    wrong = press(review, "call pass")
    assert (wrong.note.tone, set(wrong.actions)) == ("wrong", {"next"})
    assert press(review, "next").note.headline == "That is all for now."
    assert not asks(learner)
    clock.now += 2 * HOUR
    press(asks(learner), "show me")
    clock.now += 2 * HOUR
    review = asks(learner)
    right = press(review, f"call {hint(review.question.turn.view, Random(0)).action}")
    assert right.note.tone == "right"
    assert right.note.lines[0] == "In the game, your choice was a pass."
    assert right.note.lines[1]
    clock.now += 2 * HOUR
    assert not asks(learner)


def test_any_choice_that_the_coach_does_not_flag_is_right(monkeypatch):
    review = asks(at_the_table(PASSED).learner)
    monkeypatch.setattr(decisions, "judge", lambda *_, **__: Verdict())
    # The coach judges it once the press has been answered, and no other choice can replace it.
    assert press(review, "call 6S").settled
    assert not review.question.attempt
    assert settled(review).note.headline.startswith("6♠ is fine.")
    assert review.question.attempt.right


def test_a_mistake_that_the_coach_no_longer_sees_is_dropped(monkeypatch):
    monkeypatch.setattr(decisions, "judge", lambda *_, **__: Verdict())
    learner = at_the_table(game_of("10H")).learner
    archive = Archive(learner.progress)
    (deal,) = archive.deals()
    archive.keep_losses(deal, Losses({DealPart.BIDDING: 60}, (0, 1, 999)))
    assert (asks(learner), archive.losses(deal).mistakes) == (None, ())


@pytest.mark.slow
def test_review_asks_three_mistakes_and_then_its_quiz():
    learner = at_the_table(game_of(*["pass"] * 4)).learner
    learner.progress.add(Attempt(True, False, skill="pack"))
    review = asks(learner)
    for number in (1, 2, 3):
        assert settled(review).count == f"{number} of 3"
        press(review, "show me", "next")
    assert review.frame() == review.quiz.frame()
    assert review.quiz.place.tickets
    assert not asks(learner)


def test_review_loads_no_player_when_it_has_no_work_for_one():
    learner = at_the_table(game_of("10H")).learner
    archive = Archive(learner.progress)
    archive.keep_losses(archive.deals()[0], Losses({DealPart.BIDDING: 0}))
    code = """
import json, sys
from five_hundred import Rules
from five_hundred.progress.learner import Learner
from five_hundred.teaching.study import quiz_plans
before = set(sys.modules)
from five_hundred.table.history.review import Review
learner = Learner(Rules())
learner.progress.open(json.load(sys.stdin))
print(Review(learner).frame().note.headline)
print([name for name in set(sys.modules) - before if "players" in name or "solver" in name])
"""
    stored = json.dumps(learner.progress.unsaved)
    run = subprocess.run([sys.executable, "-c", code], input=stored, capture_output=True, text=True)
    assert run.stdout.splitlines() == ["That is all for now.", "[]"]
