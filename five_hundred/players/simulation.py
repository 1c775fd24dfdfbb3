"""Tries several actions on the same sampled layouts, with the solver playing each one out.

Work is limited in positions searched and not in seconds, so the same inputs give the same result.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from math import fsum, inf, sqrt
from operator import mul
from random import Random
from statistics import fmean

from five_hundred.engine.actions import Action, Discard, NameJoker
from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import Card, Hand, Suit
from five_hundred.engine.play import Play
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import SeatView
from five_hundred.players.game_value import result_values
from five_hundred.players.knowledge import Move
from five_hundred.players.sampler import SampledLayout, layouts
from five_hundred.solver import COMPILED
from five_hundred.solver.position import Hands, Position
from five_hundred.solver.search import OutOfEffort

# For one decision at an effort of 1.
POSITIONS = 50_000 if COMPILED else 5_000
LAYOUTS = 60 if COMPILED else 30
# So many layouts in which nothing makes any difference end the sampling.
ALIKE = 20
# Fewer layouts than this say nothing.
SMALLEST_SAMPLE = 4


@dataclass(frozen=True)
class Gap:
    """By how much one action did better than another, and the standard error of that."""

    mean: float
    error: float

    @classmethod
    def of(cls, differences: Sequence[float]) -> "Gap":
        """The gap that a sample shows, given the difference in each of its layouts."""
        size = len(differences)
        if size < SMALLEST_SAMPLE:
            return cls(0, inf)
        mean = fmean(differences)
        offsets = [one - mean for one in differences]
        squares = fsum(map(mul, offsets, offsets))
        # Each layout grows out of the one before, so a sample is worth less than its size.
        correlation = min(0.7, max(0, fsum(map(mul, offsets, offsets[1:])) / (squares or 1)))
        return cls(mean, sqrt(squares / (size - 1) / size * (1 + correlation) / (1 - correlation)))

    def exceeds(self, least: float, errors: float) -> bool:
        """Whether the gap is more than `least`, and more than this many standard errors."""
        return self.mean > max(least, errors * self.error)


@dataclass(frozen=True)
class Trial:
    """How several actions did on the same layouts.

    `tricks` has the contractors' tricks after each action, layout by layout. `gains` has what each
    number of tricks is worth to the viewer, in points.
    """

    tricks: dict[Action, list[int]]
    gains: tuple[float, ...]
    bid: Bid | None

    @property
    def size(self) -> int:
        """How many layouts were solved."""
        return len(next(iter(self.tricks.values())))

    def worth(self, action: Action) -> float:
        """The mean gain from `action`, in points."""
        return fsum(self.gains[tricks] for tricks in self.tricks[action]) / max(1, self.size)

    def makes(self, action: Action) -> float:
        """The share of layouts in which the bid is made after `action`."""
        assert self.bid
        return fmean(map(self.bid.made_with, self.tricks[action]))

    def gap(self, better: Action, worse: Action, scale: Sequence[float] = ()) -> Gap:
        """How far one action beats another, in points or on another `scale` of the tricks."""
        scale = scale or self.gains
        pairs = zip(self.tricks[better], self.tricks[worse], strict=True)
        return Gap.of([scale[one] - scale[other] for one, other in pairs])


def solved(
    sample: Iterable[SampledLayout],
    positions: Sequence[Position],
    solve: Callable[[SampledLayout], list[int]],
    effort: float,
) -> list[list[int]]:
    """Calls `solve` on as many layouts as `effort` allows, and gives its results."""
    results: list[list[int]] = []
    with suppress(OutOfEffort):
        for layout in islice(sample, max(1, round(LAYOUTS * effort))):
            left = round(POSITIONS * effort) - sum(each.search.nodes for each in positions)
            for position in positions:
                position.search.limit = position.search.nodes + left
            results.append(solve(layout))
            if len(results) == round(ALIKE * effort) and all(map(_is_tied, results)):
                break
    return results


def _is_tied(tricks: list[int]) -> bool:
    return len(tricks) > 1 and min(tricks) == max(tricks)


def hands_of(layout: SampledLayout) -> dict[Seat, Iterable[Card]]:
    """A layout without its face-down cards, as the solver takes it."""
    return {seat: cards for seat, cards in layout.items() if seat}


def try_moves(view: SeatView, moves: Sequence[Move], random: Random, effort: float) -> Trial:
    """Compares cards that the viewer could play."""
    assert view.play
    position = Position(view.play, _counted_seat(view))
    results = solved(
        layouts(view, random),
        [position],
        lambda layout: position.tricks_after(hands_of(layout), moves),
        effort,
    )
    return _trial(view, moves, results)


def try_discards(view: SeatView, options: Sequence[Hand], random: Random, effort: float) -> Trial:
    """Compares discards that the viewer could make."""
    position = Position(Play.begin(view.auction), view.seat)
    kept = [view.hand.without(*thrown) for thrown in options]

    def solve(layout: SampledLayout) -> list[int]:
        tables: list[Hands] = [{**hands_of(layout), view.seat: hand} for hand in kept]
        return [position.tricks(hands) for hands in tables]

    results = solved(layouts(view, random), [position], solve, effort)
    return _trial(view, [Discard(thrown) for thrown in options], results)


def try_joker_suits(view: SeatView, random: Random, effort: float) -> Trial:
    """Compares giving the joker each suit, and giving it none."""
    suits = (None, *Suit)
    positions = [Position(Play.begin(view.auction, suit), view.seat) for suit in suits]
    results = solved(
        layouts(view, random),
        positions,
        lambda layout: [position.tricks(hands_of(layout)) for position in positions],
        effort,
    )
    return _trial(view, [NameJoker(suit) for suit in suits], results)


def _counted_seat(view: SeatView) -> Seat:
    return view.contract.contractor if view.contract else view.seat


def _trial(view: SeatView, actions: Sequence[Action], results: list[list[int]]) -> Trial:
    bid = view.contract.bid if view.contract else None
    tricks = {action: [row[place] for row in results] for place, action in enumerate(actions)}
    return Trial(tricks, result_values(view, _counted_seat(view), bid), bid)
