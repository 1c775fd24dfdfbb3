"""Where the lessons' rules of thumb and the judge agree, so that a drill never teaches otherwise.

A question must be posed at once, and be the same on every build. So this asks only what the network
thinks at a glance, and leaves a margin wide enough that the coach's play-outs seldom overturn it.
benchmarks/drills.py measures how seldom.
"""

from collections.abc import Callable, Collection, Mapping
from math import inf
from random import Random
from typing import Protocol, TypeVar

from five_hundred.engine.actions import Action
from five_hundred.engine.view import SeatView
from five_hundred.players.judge.doubt import NEAR, WILD

# A discard is several choices in one, and the network has strong habits among equally good ones.
CLEAR_DISCARD = 8.0
# Hands tried for a question with the answer that is wanted. Under some rules there are hardly any.
HANDS_TRIED = 100


class CallQuestion(Protocol):
    @property
    def should_bid(self) -> bool: ...

    @property
    def is_clear_cut(self) -> bool: ...


Asked = TypeVar("Asked", bound=CallQuestion)


def clear_cut(deal_one: Callable[[], Asked], random: Random, bids: float) -> tuple[Asked, ...]:
    """A clear-cut question or none, whose answer is a bid with the chance `bids`.

    Most such hands are passes, so left to luck "always pass" would do too well.
    """
    should_bid = random.random() < bids
    for _ in range(HANDS_TRIED):
        question = deal_one()
        if question.should_bid == should_bid and question.is_clear_cut:
            return (question,)
    return ()


def glance(view: SeatView) -> Mapping[Action, float]:
    """The network's doubt about each choice that it would consider, least first."""
    # Imported here so that a page with no judgement on it never loads the network.
    from five_hundred.players.network.instinct import doubts

    return doubts(view, discards=2)


def is_near(doubts: Mapping[Action, float], call: Action) -> bool:
    """Whether a call keeps its promise, and is about as good as any."""
    return doubts.get(call, inf) < NEAR


def is_clear_cut(
    doubts: Mapping[Action, float], right: Collection[Action], wrong: Collection[Action]
) -> bool:
    """Whether the network's first call is `right`, as are the rest, and no `wrong` one is close."""
    return (
        next(iter(doubts)) in right
        and all(is_near(doubts, call) for call in right)
        and all(doubts.get(call, inf) >= WILD for call in wrong)
    )
