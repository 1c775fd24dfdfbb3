"""The cards of each date. They come from the date alone, so everybody gets the same."""

from datetime import date
from itertools import count

from five_hundred.engine.cards import JOKER, Hand, Rank, Suit
from five_hundred.engine.deal import Deal
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.screens.rows import YOU

RULES = Rules()
_SEED = "today/"


def seed_of(day: date) -> str:
    """The seed of a date's cards, and of the other players' choices."""
    return f"{_SEED}{day.isoformat()}"


def day_of(seed: str) -> date | None:
    """The date that a seed is for, if it is a date's."""
    try:
        return date.fromisoformat(seed.partition(_SEED)[2])
    except ValueError:
        return None


def deal_of(day: date) -> Deal:
    """The date's deal: the first of its shuffles that gives the learner a hand to bid on.

    No computer player has a say, so a release with better ones still deals the same cards.
    """
    deals = (Deal.shuffled(RULES, f"{seed_of(day)}/{number}") for number in count())
    return next(deal for deal in deals if _is_worth_a_bid(deal.hands[YOU]))


def _is_worth_a_bid(hand: Hand) -> bool:
    """Whether some suit gives five trumps, with two of the joker, its bowers and the aces."""
    for suit in Suit:
        order = CardOrder.of(suit)
        winners = [c for c in hand if c == JOKER or order.bower(c) or c.rank is Rank.ACE]
        if len(order.in_suit(hand, suit)) >= 5 and len(winners) >= 2:
            return True
    return False
