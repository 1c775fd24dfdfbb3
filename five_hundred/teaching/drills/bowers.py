"""The left bower, and the wrong pictures that beginners have of the top trumps."""

from dataclasses import replace
from functools import cache

from five_hundred.engine.cards import COLOURED_JOKER, Card, Rank, Suit
from five_hundred.engine.order import CardOrder
from five_hundred.progress.beliefs import Belief


def left_bower(order: CardOrder) -> Card:
    """J♦ when hearts are trumps. `order` must have trumps."""
    return order.bowers[1]


def the_jokers(order: CardOrder) -> str:
    """'the joker' or 'both jokers', for a sentence about trumps. `order` must have trumps."""
    return "both jokers" if COLOURED_JOKER in order.top else "the joker"


def plain_jacks(order: CardOrder) -> list[Card]:
    """The jacks that are not bowers: J♠ and J♣ when hearts are trumps."""
    jacks = (Card(Rank.JACK, suit) for suit in Suit)
    return [jack for jack in jacks if not order.bower(jack)]


@cache
def believed_orders(order: CardOrder) -> dict[Belief, CardOrder]:
    """The card order that each mistaken learner believes in."""
    if not order.trumps:
        return {}
    *jokers, right, left = order.top
    tops = {
        Belief.ACE_TOPS_TRUMPS: (*jokers,),
        Belief.NO_LEFT_BOWER: (*jokers, right),
        Belief.BOWERS_SWAPPED: (*jokers, left, right),
        Belief.BOWER_BEATS_JOKER: (right, *jokers, left),
        Belief.JOKERS_SWAPPED: (*reversed(jokers), right, left),
        Belief.ANY_JACK_IS_A_BOWER: (*order.top, *plain_jacks(order)),
    }
    return {belief: replace(order, top=top) for belief, top in tops.items()}
