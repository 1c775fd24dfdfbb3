"""The level, the principle to work on, and the page Improve."""

import json
import subprocess
import sys
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from five_hundred import Bid, Deal, Rules
from five_hundred.players.judge.ranking import Ranking
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.serialise import Unreadable
from five_hundred.table import decisions
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.improve import Improve
from five_hundred.table.history.level import Level, level_of, weakest
from five_hundred.table.history.losses import DealPart, Losses
from five_hundred.table.history.measure import Habit, Measure
from five_hundred.table.history.measuring import measured
from five_hundred.teaching.course import LADDER
from five_hundred.teaching.study.climbing import goal_of
from tests.table.past_games import at_the_table, game_of, measured_at, settled, someone
from tools.sitting import Sitting


def gaining(*points):
    return [Measure(own, novice=-30) for own in points]


@pytest.mark.parametrize(("own", "place"), [(-200, 0), (-30, 0), (-6, 0.8), (0, 1), (200, 2)])
def test_the_place_is_between_the_players_who_gain_less_and_more(own, place):
    assert level_of(gaining(*[own] * 20)).place == pytest.approx(place)


def test_fewer_or_more_uneven_deals_widen_the_band_and_it_never_closes():
    runs = ([-12] * 20, [-12] * 8, [-37, 13] * 4)
    even, few, uneven = (level_of(gaining(*run)) for run in runs)
    assert uneven.low < few.low < even.low < even.place < even.high < few.high < uneven.high


def test_the_band_holds_the_truth_about_nine_times_in_ten():
    random = Random(0)
    levels = [level_of(gaining(*(random.gauss(-14, 25) for _ in range(20)))) for _ in range(500)]
    assert 0.85 < fmean(level.low < 1 - 14 / 30 < level.high for level in levels) < 0.95


@pytest.mark.parametrize(
    ("place", "low", "high", "words"),
    [
        (0.2, 0, 0.45, "About a novice’s level"),
        (0.4, 0, 0.9, "On the way to club level"),
        (0.6, 0, 1.2, "Too soon to tell"),
        (0.7, 0.3, 1.1, "Better than a novice"),
        (0.8, 0.6, 0.95, "Nearly a club player"),
        (1.1, 0.8, 2, "About a club player"),
        (2, 0.99, 2, "A club player, or better"),
        (2, 1.1, 2, "Better than a club player"),
        (2, 1.6, 2, "Close to an expert"),
    ],
)
def test_the_words_claim_only_what_the_whole_band_supports(place, low, high, words):
    assert str(Level(place, low, high)) == words


def test_the_principle_that_is_always_broken_comes_before_one_that_is_broken_with_it():
    habits = {"take-winners": Habit(6, 2, 50), "draw-trumps": Habit(2, 2, 30)}
    principle, habit = weakest([Measure(habits=habits)] * 2)
    assert (principle.id, habit) == ("draw-trumps", (4, 4, 60))


@pytest.mark.parametrize(
    "habits",
    [{"draw-trumps": Habit(9, 1, 25)}, {"draw-trumps": Habit(3, 3, -40)}, {"new": Habit(3, 3, 70)}],
)
def test_a_rare_slip_a_harmless_one_or_an_unknown_principle_is_not_named(habits):
    assert weakest([Measure(habits=habits)]) is None


def test_a_rare_principle_is_judged_on_earlier_deals_too_and_a_mended_one_is_not():
    kept = Measure(habits={"draw-trumps": Habit(1, 0, 0)})
    earlier = Measure(habits={"draw-trumps": Habit(1, 1, 25), "finesse": Habit(1, 1, 5)})
    principle, habit = weakest([kept] * 20 + [earlier] * 40)
    assert (principle.id, habit) == ("finesse", (3, 3, 15))
    assert weakest([kept] * 60 + [earlier] * 40) is None


def test_a_side_card_in_place_of_a_top_trump_is_a_lapse_that_costs_points():
    hands = {
        "S": "JK JH JD AH 9H AS KS QS AC 5C",
        "W": "KH QH 4H 5S 6C 7C 8C 4D 5D 6D",
        "N": "5H 6H 8S 9S 10S 9C 10C 7D 8D 9D",
        "E": "10H 8H 7H JS JC QC KC 10D QD KD",
    }
    deal = Deal.from_hands(Rules(), hands, dealer="E")
    for action in ("9H", "pass", "pass", "pass", "discard 5C 6S 7S"):
        deal = deal.apply(action)
    ranking = Ranking(deal.seen_by("S"), Random(0))
    cards = {str(card): card for card in deal.legal_actions()}
    wrong, right = measured(ranking, cards["AS"]), measured(ranking, cards["JK"])
    chances, lapses, points = wrong.habits["draw-trumps"]
    assert (chances, lapses) == (1, 1)
    assert wrong.own < 0 < points
    assert (right.own, right.habits["draw-trumps"]) == (0, (1, 0, 0))


@pytest.mark.parametrize(
    "damage",
    [{"own": "1"}, {"novice": 10**400}, {"habits": {"a": [1, 2, 0]}}, {"habits": {"a": [1]}}],
)
def test_a_damaged_measure_is_refused(damage):
    with pytest.raises(Unreadable):
        Measure.read(Measure().written() | damage)


def test_a_newcomer_is_told_what_to_play_and_starts_at_the_foot():
    frame = Improve(someone()).frame()
    assert (frame.title, frame.level, frame.wait) == ("Play 8 deals to find out", None, 0)
    assert [(link.label, link.href) for link in frame.links] == [
        ("Work on: Making your contract", "11-making-your-contract.ipynb"),
        ("Play a deal", "play.ipynb"),
    ]
    assert [step.progress for step in frame.ladder] == ["Lesson 11", "Lesson 12", *["6 deals"] * 7]


def test_a_rung_shows_its_deals_and_stars():
    learner = someone(rules=Rules.preset("american"))
    for deal in "123":
        learner.progress.add(Attempt(True, False), skill=LADDER, goal=goal_of("count", "a", deal))
    count = Improve(learner).frame().ladder[3]
    assert (count.title, count.progress, count.stars) == ("Count", "3 of 6 deals", 1)


def test_only_unaided_deals_are_gone_over_and_each_only_once(monkeypatch):
    learner = at_the_table(replace(game_of("pass", "pass"), aided=frozenset({1}))).learner
    page, archive = Sitting(Improve(learner)), Archive(learner.progress)
    assert page.frame().title == "Going over 1 deal…"
    assert settled(page).title == "Play 7 more deals to find out"
    unaided, aided = map(archive.losses, archive.deals())
    # To pass with ten sure tricks costs far more than the limit.
    assert (unaided.measure.own, unaided.mistakes, aided) == (-25, (3,), None)
    monkeypatch.delattr(decisions, "Ranking")
    assert not Improve(someone(learner.progress.unsaved)).frame().wait


def test_a_finding_from_an_earlier_releases_tab_is_made_again():
    learner = at_the_table(game_of("pass")).learner
    archive = Archive(learner.progress)
    archive.keep_losses(archive.deals()[0], Losses({DealPart.BIDDING: 60}))
    assert settled(Sitting(Improve(learner))).title == "Play 7 more deals to find out"


@pytest.mark.parametrize("players", [3, 5, 6])
def test_a_hopeless_bid_costs_the_limit_at_any_table(players):
    view = Deal.shuffled(Rules(players=players), 1, dealer=str(players)).seen_by("1")
    assert measured(Ranking(view, Random(0), effort=0.1), Bid.parse("10NT")).own == -25


def test_the_latest_twenty_give_the_level_and_the_work():
    slack = Measure(-6, -30, {"draw-trumps": Habit(2, 1, 20)})
    frame = Improve(measured_at(*gaining(*[-35] * 10), *[slack] * 20)).frame()
    assert frame.facts == ("From your last 20 unaided deals",)
    assert frame.title == "Nearly a club player"
    assert frame.links[0].label == "Work on: Draw trumps"
    assert frame.links[0].href.startswith("rung-1-plan-the-hand.ipynb")
    assert "moved up" in frame.note.lines[0]
    assert frame.note.lines[1] == "It came up 40 times, and you went against it 20 times."
    assert "moved up" not in Improve(measured_at(*[slack] * 30)).frame().note.lines[0]


def test_it_opens_without_the_network():
    code = """
import json, sys
from five_hundred import Rules
from five_hundred.progress.learner import Learner
from five_hundred.table.history.improve import Improve
learner = Learner(Rules())
learner.progress.open(json.load(sys.stdin))
print(Improve(learner).frame().title, [name for name in sys.modules if ".network" in name])
"""
    stored = json.dumps(measured_at(*gaining(*[0] * 8)).progress.unsaved)
    run = subprocess.run([sys.executable, "-c", code], input=stored, capture_output=True, text=True)
    assert run.stdout == "About a club player []\n"


def test_work_on_a_principle_of_an_earlier_lesson_leads_there_and_names_its_rung():
    slack = Measure(-6, -30, {"shed-highest": Habit(2, 2, 20)})
    frame = Improve(measured_at(*[slack] * 20)).frame()
    assert frame.links[0].href.startswith("10-misere.ipynb#")
    assert frame.note.lines[1].endswith("then climb “No trumps and misère”.")
