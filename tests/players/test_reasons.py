"""Each player gives the right reason, word for word, in positions with a plain answer."""

import re
from random import Random

import pytest

from five_hundred.players import player
from tests.engine.test_other_tables import WON, five
from tests.players.test_judgement import holding
from tests.tables import dealt, playing


def choice(level, deal):
    return str(player(level).choose(deal.seen_by(deal.to_act), Random(0)))


def test_club_has_no_more_to_say_of_a_forced_card():
    assert choice("club", playing("7S", "AS, 8S, 6S")) == "5S: That is your only card."


def test_club_gives_a_principle_for_a_card():
    assert choice("club", playing("7S")).startswith("JK: Draw trumps: lead the joker.")


def test_a_called_card_is_the_best_that_may_be_called():
    assert re.fullmatch(
        r"partner (\w+): Call (\S+)\. It is the highest \w+ that you may call\. "
        r"Whoever holds \2 will play on your side\.",
        choice("club", five(f"10H, {WON}")),
    )


def test_club_says_which_suit_a_discard_empties():
    deal = holding("JK JH JD AH KH AS KS AD KD QD", 0, "8H, pass, pass, pass", kitty="7C 6C 5C")
    assert choice("club", deal) == (
        "discard 7C 6C 5C: Empty a short suit: throw 7♣, 6♣ and 5♣. "
        "That leaves you no clubs, so you can trump the first one that is led."
    )


def test_expert_says_when_a_bid_is_enough_for_the_game():
    deal = holding("JK JH JD AH KH QH 10H AS KS 5C", 0, totals={"NS": 100})
    assert choice("expert", deal).startswith("9H: Do just enough to win: bid 9♥.")


def test_club_leaves_the_joker_free_when_every_suit_is_stopped():
    assert choice("club", playing("8NT")) == (
        "joker is none: Give the joker no suit. "
        "It can then win a trick in any suit that you have run out of."
    )


def test_novice_gives_a_beginners_reasons():
    assert choice("novice", dealt()) == "6S: Bid your longest suit, spades, as cheaply as you can."
    assert choice("novice", playing("7S")) == "JK: Lead your highest card, and hope that it wins."


@pytest.mark.parametrize("level", ["novice", "club", "expert"])
def test_a_partner_is_called_by_an_ace_or_a_trump(level):
    deal = five(f"10H, {WON}")
    called = player(level)(deal.seen_by("1"), Random(0)).card
    assert called.name.startswith("ace") or called.name.endswith("hearts")
    assert called not in deal.hands["1"]
