"""Ranks a seat's choices, by what the network thinks at a glance and what the play-outs show.

Work is limited in the network's looks and not in seconds, so the same seed gives the same ranking.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import count
from math import sqrt
from random import Random
from statistics import fmean

from five_hundred.engine.actions import Action, Discard
from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.view import Phase, SeatView
from five_hundred.players.judge.candidates import candidates
from five_hundred.players.judge.gaps import Gap
from five_hundred.players.judge.sure_tricks import settles_it
from five_hundred.players.judge.trial import Trial
from five_hundred.players.knowledge import Knowledge, Move
from five_hundred.players.network.loading import COMPILED
from five_hundred.players.principles import Pointers, pointers

# The layouts that odds are quoted from.
SAMPLE = 180 if COMPILED else 6
# A choice is played out for as long as so many standard errors might put it these points ahead.
HOPE, NEGLIGIBLE = 1.5, 2


@dataclass(frozen=True)
class Race:
    """How one kind of choice is played out.

    `looks` may be spent at an effort of 1, and choices are compared after each `batch` of layouts.
    One more play-out might have differed by the `surprise`, in points. Between choices that do
    about as well the usual one is easier to learn from, so each log odds of doubt costs `handicap`.
    Within `tie` points of the best, a choice that a principle explains comes first.
    """

    looks: int
    batch: int
    surprise: int
    handicap: int
    tie: int


CARDS = Race(14_500 if COMPILED else 550, batch=12, surprise=100, handicap=1, tie=4)
BEFORE_PLAY = Race(42_000 if COMPILED else 550, batch=32, surprise=300, handicap=3, tie=6)


@dataclass(frozen=True)
class Estimate:
    """How many `points` better than the network's own choice an action is, and the `error`."""

    points: float
    error: float


def _estimate(doubt: float, phase: Phase, gap: Gap | None = None) -> Estimate:
    """From the network's `doubt` and the play-outs' `gap`, each counting by how exact it is."""
    # About what choices with so much doubt turn out to be worth.
    if phase is Phase.AUCTION:
        points, error = -doubt * (5 + 2.5 * doubt), 14 + 25 * doubt
    else:
        points, error = -doubt * (3 + 0.15 * doubt), (10 if phase is Phase.PLAY else 25) + 3 * doubt
    if gap is None:
        return Estimate(points, error)
    race = CARDS if phase is Phase.PLAY else BEFORE_PLAY
    variance = min(gap.error, 2 * race.surprise) ** 2 + (race.surprise / gap.layouts) ** 2
    weights, played = (error**-2, 1 / variance), gap.mean - race.handicap * doubt
    return Estimate(fmean([points, played], weights), 1 / sqrt(sum(weights)))


class Ranking:
    """`ranked` has the choices, best first, each with how many points it is behind.

    >>> from five_hundred import Deal, Rules
    >>> ranking = Ranking(Deal.shuffled(Rules(), seed=7).seen_by("W"), Random(1))
    >>> ranking.ranked[ranking.best]
    0.0

    Equal cards are one choice. `doubts` has what the network thought of each at a glance.
    Its `trial` gives the odds of any action, ranked or not.
    """

    def __init__(
        self, view: SeatView, random: Random, effort: float = 1, *, suits_only: bool = False
    ) -> None:
        self.view, self._effort, self._seed = view, effort, random.getrandbits(48)
        self.doubts = candidates(view, suits_only=suits_only)
        self.tie = (CARDS if view.phase is Phase.PLAY else BEFORE_PLAY).tie
        estimates = self._race()
        # Chance can flatter a call in the play-outs, but nothing beats being sure of the game.
        wins = [call for call in estimates if isinstance(call, Bid) and settles_it(view, call)]
        order = sorted(estimates, key=lambda one: (one not in wins, -estimates[one].points))
        self.best = self._best_explained(order, estimates) if order[1:] else order[0]
        most = estimates[self.best].points
        self.ranked = {one: max(0.0, most - estimates[one].points) for one in (self.best, *order)}

    @cached_property
    def pointers(self) -> Pointers:
        """What each principle that applies says here."""
        return pointers(self.view, list(self.doubts))

    def pointers_on(self, action: Action) -> Pointers:
        """The same, when a discard that was not ranked may have to be placed too."""
        if action in self.doubts or not isinstance(action, Discard):
            return self.pointers
        return pointers(self.view, [*self.doubts, action])

    def stand_in(self, action: Action) -> Action:
        """One card for all the equals of `action`, so that equals never get different values."""
        equals = self._equals[action] if isinstance(action, Move) else []
        return next((one for one in (*self.ranked, *equals) if one in equals), action)

    @cached_property
    def _equals(self) -> dict[Move, list[Move]]:
        return Knowledge(self.view).equals

    def _best_explained(self, order: list[Action], estimates: dict[Action, Estimate]) -> Action:
        """Of the choices that are about as good as the first, one that a principle points to."""
        least = estimates[order[0]].points - self.tie
        near = [one for one in order if estimates[one].points >= least]
        if near[1:] and settles_it(self.view, order[0]):
            near = [one for one in near if settles_it(self.view, one)]
        found = self.pointers.values() if near[1:] else ()
        return next((one for each in found for one in near if one in each.choices), order[0])

    @cached_property
    def trial(self) -> Trial:
        """It is made only when needed, which a forced card is not."""
        # Late in a deal, plain Python has time for more of the shorter play-outs.
        shorter = 1 if COMPILED else TRICKS / (TRICKS - len(self.view.tricks))
        return Trial(self.view, Random(self._seed), round(SAMPLE * shorter * self._effort))

    def _race(self) -> dict[Action, Estimate]:
        """Plays out the choices that might yet be best, until one is left or the looks run out."""
        (first, *rivals), doubts, phase = self.doubts, self.doubts, self.view.phase
        estimates = {first: Estimate(0.0, 0.0)} | {r: _estimate(doubts[r], phase) for r in rivals}
        race = CARDS if phase is Phase.PLAY else BEFORE_PLAY
        running = _hopeful(estimates)
        for layouts in count(1):
            if len(running) == 1:
                break
            played = [rival for rival in running if rival != first]
            for action in (first, *played):
                self.trial.results(action, layouts)
            is_over = (
                self.trial.looks >= race.looks * self._effort or layouts >= 2 * self.trial.sample
            )
            if is_over or layouts % race.batch == 0:
                for rival in played:
                    estimates[rival] = _estimate(doubts[rival], phase, self.trial.gap(rival, first))
                running = _hopeful(estimates)
            if is_over:
                break
        return estimates


def _hopeful(estimates: dict[Action, Estimate]) -> list[Action]:
    leader = max(estimates.values(), key=lambda estimate: estimate.points)
    return [
        action
        for action, one in estimates.items()
        if one is leader
        or one.points + HOPE * max(one.error, leader.error) > leader.points + NEGLIGIBLE
    ]
