import re
from random import Random

import pytest

from five_hundred import Card, Deal, Hand, Rules
from five_hundred.engine.actions import Discard, parse_action
from five_hundred.players.bidding import about_tricks
from five_hundred.players.coach import hint, judge
from five_hundred.players.faults import Fault
from five_hundred.players.knowledge import Knowledge
from five_hundred.players.play_reasons import purpose
from tests.players.test_judgement import holding
from tests.tables import after, dealt

WON = "8H, pass, pass, pass"


def drawing(seed=0):
    """North has the top trumps and two side aces, and has discarded down to them."""
    deal = holding("JK JH JD AH KH AS KS AC 6D 5D", seed, WON, kitty="5S 6S 5C")
    return deal.apply("discard 5S 6S 5C")


def test_a_hint_has_the_players_words_and_a_number():
    choice = hint(drawing().seen_by("N"), Random(0))
    assert str(choice.action) == "JK"
    assert choice.reason.startswith("Draw trumps from the top")
    assert "eight are still out" in choice.reason
    assert re.search(r"times in 10|\d½? tricks", choice.reason)


def test_a_defender_with_the_top_trump_is_not_told_to_draw_trumps():
    hands = {
        "N": "JK AS KS QS 9C 8C 7C 6C 6D 5D",
        "E": "JH JD AH KH QH 10H 9H 8H 7H 5S",
        "S": "JS 10S 9S AC KC AD KD QD 6H 5H",
        "W": "8S 7S QC JC 10C 10D 9D 8D 7D 4H",
    }
    deal = Deal.from_hands(Rules(), hands, dealer="N")
    deal = after(deal, "7H, pass, pass, pass, discard 6S 5C 4D, 5S, 9S, 7S, AS")
    words = purpose(Knowledge(deal.seen_by("N")), Card.parse("JK"))
    assert words == "Take a trick with the joker, the highest trump left."


def test_few_tricks_are_put_in_plain_words():
    words = [about_tricks(tricks) for tricks in (0.1, 0.5, 1.1, 1.5, 7.8)]
    assert words == [
        "no tricks",
        "a trick at most",
        "about 1 trick",
        "about 1½ tricks",
        "about 8 tricks",
    ]


def test_the_verdict_is_the_same_wherever_the_hidden_cards_lie():
    verdicts = {judge(drawing(seed).seen_by("N"), Card.parse("5D"), Random(1)) for seed in range(3)}
    assert len(verdicts) == 1


def test_equal_cards_get_the_same_verdict():
    view = drawing().seen_by("N")
    for equals in ("JK JH JD AH KH", "AS KS", "6D 5D"):
        assert len({judge(view, card, Random(2)) for card in Hand.parse(equals)}) == 1


def test_trumping_with_the_joker_when_last_to_play_is_named():
    # East has bid hearts. West has no spades, and holds the joker and three small hearts.
    deal = dealt("pass, 7H, pass, pass", swap="JK 5S")
    deal = after(deal, "discard 10S 9S 8S, QD, 9D, 6D, AD, AS, 5C, 6S")
    verdict = judge(deal.seen_by("W"), Card.parse("JK"), Random(0))
    assert verdict.fault is Fault.WINS_DEARLY
    assert str(verdict.better.action)[-1] == "H"
    assert not judge(deal.seen_by("W"), verdict.better.action, Random(0)).better


@pytest.mark.parametrize(("call", "mistake"), [("pass", True), ("6H", True), ("9H", False)])
def test_bids_are_judged_by_what_the_hand_is_worth(call, mistake):
    view = holding("JK JH JD AH KH QH 10H AS KS 5C", 0, totals={"NS": -200}).seen_by("N")
    view = holding("JK JH JD AH KH QH AS KS 6C 5C", 0).seen_by("N") if not mistake else view
    assert bool(judge(view, parse_action(call, bidding=True), Random(0)).better) == mistake


def test_discarding_the_left_bower_is_named():
    view = holding("JK JH JD AH KH AS KS AC 6D 5D", 0, WON, kitty="5S 6S 5C").seen_by("N")
    verdict = judge(view, Discard(Hand.parse("JD 6D 5D")), Random(0))
    assert verdict.fault is Fault.DISCARDS_A_WINNER
    assert Card.parse("JD") not in verdict.better.action.cards
