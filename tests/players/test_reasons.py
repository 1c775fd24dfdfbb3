"""Each player gives the right reason, word for word, in positions with a plain answer."""

from random import Random

import pytest

from five_hundred import Card
from five_hundred.players import player
from five_hundred.players.coach.club_reasons import reason_for
from tests.engine.test_other_tables import WON, five
from tests.players.test_judgement import holding
from tests.tables import dealt, playing


def choice(level, deal):
    return str(player(level).choose(deal.seen_by(deal.to_act), Random(0)))


@pytest.mark.parametrize(
    ("bid", "played", "card", "reason"),
    [
        ("7S", "", "AH", "Lead A♥, the highest heart left."),
        ("7S", "AH", "10H", "You cannot win this trick, so play low."),
        ("7S", "AH, 10H", "7H", "Partner is winning, so play low."),
        ("7S", "AS, 8S, 6S", "5S", "It is your only legal card."),
        ("7H", "AD, QD, 9D", "6D", "You cannot win this trick, so play low."),
        ("7H", "AH, 10H", "JD", "Go over partner's card, and try to win the trick yourself."),
        ("misere", "AH", "QH", "Get under the contractor's card, so that it wins the trick."),
    ],
)
def test_the_reason_for_a_card(bid, played, card, reason):
    deal = playing(bid, swap="JK 5S" if bid == "misere" else "")
    for action in filter(None, played.split(", ")):
        deal = deal.apply(action)
    assert reason_for(deal.seen_by(deal.to_act), Card.parse(card)) == reason


def test_a_fellow_defender_is_not_called_partner_where_scores_are_separate():
    deal = five(f"7H, {WON}, partner none, 2S, AS, 4S")
    view = deal.seen_by(deal.to_act)
    lowest = min(view.legal_actions(), key=lambda card: card.rank)
    assert reason_for(view, lowest).startswith("Another defender is winning")


def test_club_says_which_suit_a_discard_empties():
    deal = holding("JK JH JD AH KH AS KS AD KD QD", 0, "8H, pass, pass, pass", kitty="7C 6C 5C")
    assert choice("club", deal) == (
        "discard 7C 6C 5C: Throw 7♣, 6♣ and 5♣. With no clubs, you can trump them."
    )


def test_expert_says_when_a_bid_is_enough_for_the_game():
    deal = holding("JK JH JD AH KH QH 10H AS KS 5C", 0, totals={"NS": 100})
    assert choice("expert", deal).startswith("9H: 9♥ is")


def test_club_leaves_the_joker_free_when_every_suit_is_stopped():
    assert choice("club", playing("8NT")) == (
        "joker is none: "
        "Leave the joker without a suit: it can then win a trick in any suit that you lack."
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
