"""Endings in which one card decides the contract."""

from random import Random

import pytest

from five_hundred import Card, Deal, Rules
from five_hundred.players import player
from five_hundred.solver import card_values


def ending(bid, hands, cards):
    """North plays `bid` and throws the kitty back, and these `cards` have been played."""
    deal = Deal.from_hands(
        Rules(misere="any time"), dict(zip("NESW", hands, strict=True)), dealer="W"
    )
    for action in [bid, "pass", "pass", "pass", f"discard {deal.kitty}", *cards.split()]:
        deal = deal.apply(action)
    return deal


def last_trump():
    hands = (
        "JK JC JS KC 5C AH QH 5S 6S 4D",
        "QC 10C 9C 8C KH 7S 8S 5D 6D 7D",
        "AC 7C 9S 10S 8D 9D 10D 8H 9H 10H",
        "6C AS KS AD KD QD 4H 5H 6H 7H",
    )
    cards = """JK 8C 7C 6C  JC 9C AC 4H  JS 10C 8H 5H  AH KH 9H 6H
               5S 7S 9S AS  KS 6S 8S 10S  AD 4D 5D 8D  KD 5C 6D 9D"""
    return ending("7C", hands, cards)


def overtrump():
    hands = (
        "JK JD JH AD 5D 9H 5S 6S 7S 5C",
        "QD 10D 9D JS KC JC 10C 9C 6H 7H",
        "4D AC QC 8S 9S 10S AH KH QH 10H",
        "KD 8D 7D 6D AS KS QS 6C 4H 5H",
    )
    cards = """JK 9D 4D 6D  JD 10D 10H 7D  JH QD QH 8D  5S JS 8S AS
               KS 6S 9C 9S  QS 7S 10C 10S  6C 5C JC AC  QC KD"""
    return ending("7D", hands, cards)


def low_club(bid="open misere"):
    hands = (
        "KH 8H 4H 7C 5S 6S 4D 5D 6D 7D",
        "AS 7S AC 5C KS QS AD KD QD JD",
        "AH QH JH 10H 9H KC QC JC 10C 9C",
        "8S 9S 8D 9D 10D 6C 8C 5H 6H 7H",
    )
    return ending(bid, hands, "5S KS 8S  QS 9S 6S  AD 8D 7D  KD 9D 6D  QD 10D 5D  JD 8C 4D")


@pytest.mark.parametrize("level", ["club", "expert"])
@pytest.mark.parametrize(
    ("position", "right", "wrong"),
    [(last_trump, "KC", "QH"), (overtrump, "AD", "9H"), (low_club, "5C", "AC")],
)
def test_the_card_that_decides_the_contract_is_found(level, position, right, wrong):
    deal = position()
    values = card_values(deal)
    assert values[Card.parse(right)] > values[Card.parse(wrong)]
    assert player(level)(deal.seen_by(deal.to_act), Random(0)) == Card.parse(right)
