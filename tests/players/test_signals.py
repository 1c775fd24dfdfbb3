"""The signals that `benchmarks.signals` measures are really given and read, and scored fairly."""

from random import Random

import pytest

from benchmarks import signals
from benchmarks.signals import Position, Trial, played
from five_hundred import Card, Deal, Rules, Suit
from five_hundred.players import player

# East has the ace of spades, and no winner in clubs or diamonds.
DISCARDING = (
    "JK JH JD AH KH QH 5S 6S 5C 5D",
    "4H AS 9S 7S 6C 7C 8C 4D 6D 7D",
    "5H 6H 7H 8S 10S 9C 10C 8D 9D 10D",
    "8H 9H 10H JS QS JC QC QD KD AD",
)
# South has the king of spades behind North's ace, and two clubs under North's ace and king.
FOLLOWING = (
    "JK JH JD AH AS 6S AC KC 6C 5D",
    "4H KH 7S 8S 7C 8C 10C 4D 6D 7D",
    "5H 6H 7H KS 9S 5S 9C 5C 8D 9D",
    "8H 9H 10H JS QS JC QC QD KD AD",
)


def seven_hearts(hands, cards=""):
    """North plays 7♥ and throws the kitty back, and these `cards` have been played."""
    deal = Deal.from_hands(Rules(), dict(zip("NESW", hands, strict=True)), dealer="W")
    for action in ["7H", "pass", "pass", "pass", f"discard {deal.kitty}", *cards.split()]:
        deal = deal.apply(action)
    return Position(deal)


@pytest.mark.parametrize(
    ("signal", "hands", "cards", "expected"),
    [
        (signals.HIGH_DISCARD, DISCARDING, "JK 4H 5H 8H  JH", "9S"),
        (signals.COME_ON, FOLLOWING, "AS 7S", "9S"),
        (signals.COME_ON, FOLLOWING, "AC 7C", "5C"),
        (signals.HIGH_LOW, FOLLOWING, "AC 7C", "9C"),
        (signals.HIGH_LOW, FOLLOWING, "AS 7S", "5S"),
    ],
)
def test_the_card_that_signals(signal, hands, cards, expected):
    assert signal.give(seven_hearts(hands, cards)) == Card.parse(expected)


def test_the_first_discard_is_not_from_the_suit_with_the_ace():
    card = signals.UNWANTED_SUIT(seven_hearts(DISCARDING, "JK 4H 5H 8H  JH"))
    assert card.suit in (Suit.CLUBS, Suit.DIAMONDS)


@pytest.mark.parametrize(
    ("signal", "hands", "cards", "wishes"),
    [
        (signals.UNWANTED_SUIT, DISCARDING, "JK 4H 5H 8H  JH 6C 6H 9H  5D 4D 8D QD", {"C": -1}),
        (signals.HIGH_DISCARD, DISCARDING, "JK 4H 5H 8H  JH 9S 6H 9H  5D 4D 8D QD", {"S": 1}),
        (signals.HIGH_DISCARD, DISCARDING, "JK 4H 5H 8H  JH 7S 6H 9H  5D 4D 8D QD", {}),
        (signals.COME_ON, FOLLOWING, "AS 7S 9S JS", {"S": 1}),
        (signals.COME_ON, FOLLOWING, "AS 7S 5S JS", {"S": -1}),
        (signals.HIGH_LOW, FOLLOWING, "AC 7C 9C JC  KC 8C 5C QC", {"C": 1}),
        (signals.HIGH_LOW, FOLLOWING, "AC 7C 5C JC  KC 8C 9C QC", {"C": -1}),
    ],
)
def test_what_the_leader_reads(signal, hands, cards, wishes):
    suits = {"S": Suit.SPADES, "C": Suit.CLUBS}
    read = signal.read(seven_hearts(hands, cards).known)
    assert read == {suits[letter]: wish for letter, wish in wishes.items()}


def test_a_wish_chooses_between_losers():
    # West wins the third trick, and has only spades and clubs left, with neither ace.
    hands = (
        "JK JH JD AH KH QH 5S 6S 5C 5D",
        "4H AS 9S 7S AC 9C 7C 4D 6D 7D",
        "5H 6H 7H 8S 10S 8C 10C 8D 9D 10D",
        "8H 9H JS QS KS JC QC KC 6C AD",
    )
    for thrown in ("9S", "9C"):
        position = seven_hearts(hands, f"JK 4H 5H 8H  JH {thrown} 6H 9H  5D 4D 8D AD")
        assert signals.HIGH_DISCARD(position).suit is Card.parse(thrown).suit


def test_the_plain_table_is_club_itself():
    start = seven_hearts(FOLLOWING)
    deal = start.deal
    while deal.to_act:
        deal = deal.apply(player("club")(deal.seen_by(deal.to_act), Random(0)))
    assert played(start, signals.usual, attacking=True).deal.tricks == deal.tricks


def test_a_habit_that_changes_no_card_gains_exactly_nothing():
    start = seven_hearts(FOLLOWING)
    trial = Trial("nothing", signals.usual)
    trial.add(start, played(start, signals.usual, attacking=True))
    assert (trial.points, trial.changed) == (([0], [0]), [0, 0])
