"""What each bid is worth, and which bid may go over which."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from five_hundred.engine.bids import GRAND_NULLO, LEVELS, MISERE, OPEN_MISERE, Bid
from five_hundred.engine.rules import Rules
from five_hundred.engine.terms import TableReason, Terms
from five_hundred.engine.words import NUMBERS, Reason


def is_inkle(bid: Bid, rules: Rules) -> bool:
    """Whether a bid is only a message to partner, which cannot be played."""
    return bid.tricks == 6 and rules.lowest_bid == "inkle"


def value(bid: Bid, rules: Rules) -> int:
    """The points that a bid wins if it is made, and loses if it fails."""
    if bid.grand:
        return 510
    if bid.misere:
        return rules.open_misere_value if bid.open else rules.misere_value
    lowest = 40 if rules.values == "avondale" else 20
    return lowest + 20 * (*rules.suits, None).index(bid.trumps) + 100 * (bid.tricks - LEVELS[0])


@dataclass(frozen=True)
class Outranks(TableReason):
    """Why one bid is higher than another."""

    higher: Bid
    lower: Bid

    def _words(self) -> str:
        higher, lower = self.higher, self.lower
        if higher.misere or lower.misere:
            return f"{self.terms.call(higher)} stands above {self.terms.call(lower)} on the ladder."
        if higher.tricks > lower.tricks:
            why = "more tricks always beat fewer"
        elif higher.trumps and lower.trumps:
            why = f"for the same tricks, {higher.trumps.plural} rank above {lower.trumps.plural}"
        else:
            why = "for the same tricks, no trumps ranks above every suit"
        return f"{higher.label} beats {lower.label}: {why}."


@dataclass(frozen=True)
class TooLow(TableReason):
    """A bid was no higher than the standing bid."""

    bid: Bid
    standing: Bid

    def _words(self) -> str:
        bid = self.terms.call(self.bid)
        if self.bid == self.standing:
            return f"{bid} has been bid already. A new bid must be higher."
        return f"{bid} is too low. {Outranks(self.standing, self.bid, terms=self.terms)}"


@dataclass(frozen=True)
class LevelWith(TableReason):
    """A bid was worth the same as the standing bid, and so no higher."""

    bid: Bid
    standing: Bid

    def _words(self) -> str:
        bid, standing = self.terms.call(self.bid), self.terms.call(self.standing)
        return f"{bid} is level with {standing}. A new bid must be higher."


@dataclass(frozen=True)
class MisereNeedsSeven(TableReason):
    """Misère was bid when the standing bid was not a seven."""

    standing: Bid | None

    def _words(self) -> str:
        now = "nobody has bid yet"
        if self.standing:
            now = f"the highest bid is {self.terms.call(self.standing)}"
        return f"{self.terms.misere} may be bid only over a bid of seven, and {now}."


@dataclass(frozen=True)
class NoSuchBid(TableReason):
    """A bid was made that these rules do not have."""

    bid: Bid
    fewest: int = 6

    def _words(self) -> str:
        tricks = f"{NUMBERS[self.fewest]} to ten tricks"
        return f"these rules have no {self.terms.call(self.bid)}. Bid from {tricks}, or pass."


@dataclass(frozen=True)
class BidLadder:
    """The order of the bids. `rungs` has every bid, lowest first.

    Those in `level` are no higher than the rung before them.
    """

    rungs: tuple[Bid, ...]
    misere_needs_seven: bool
    terms: Terms
    level: tuple[Bid, ...] = ()

    @cached_property
    def heights(self) -> dict[Bid, int]:
        """Each bid's place in `rungs`. Two bids that are level share the lower place."""
        places = enumerate(self.rungs)
        return {bid: place - 1 if bid in self.level else place for place, bid in places}

    @cached_property
    def levels(self) -> tuple[int, ...]:
        """The numbers of tricks that may be bid, fewest first."""
        return tuple(sorted({bid.tricks for bid in self.rungs if not bid.misere}))

    def objection(self, bid: Bid, standing: Bid | None) -> Reason | None:
        """Why `bid` may not be made over `standing`, or None if it may."""
        if bid not in self.heights:
            return NoSuchBid(bid, self.levels[0], terms=self.terms)
        if standing and bid != standing and self.heights[bid] == self.heights[standing]:
            return LevelWith(bid, standing, terms=self.terms)
        if standing and self.heights[bid] <= self.heights[standing]:
            return TooLow(bid, standing, terms=self.terms)
        if bid == MISERE and self.misere_needs_seven and not (standing and standing.tricks == 7):
            return MisereNeedsSeven(standing, terms=self.terms)
        return None

    def over(self, standing: Bid | None) -> tuple[Bid, ...]:
        """The bids that may be made over `standing`, lowest first."""
        return tuple(bid for bid in self.rungs if not self.objection(bid, standing))


@lru_cache(maxsize=64)
def ladder(rules: Rules) -> BidLadder:
    """The order of the bids under these rules."""
    levels = LEVELS[1:] if rules.lowest_bid == "seven" else LEVELS
    numbered = [Bid(tricks, trumps) for tricks in levels for trumps in (*rules.suits, None)]
    places = {bid: value(bid, rules) for bid in numbered}
    places |= _misere_places(rules, numbered)
    rungs = sorted(places, key=lambda bid: places[bid])
    level = tuple(bid for below, bid in pairwise(rungs) if places[bid] == places[below])
    return BidLadder(tuple(rungs), rules.misere == "over seven", rules.terms, level)


def _misere_places(rules: Rules, numbered: list[Bid]) -> dict[Bid, int]:
    """Where each misère stands, as the points that a numbered bid in that place would be worth."""
    if rules.misere == "never":
        return {}
    points = [value(bid, rules) for bid in numbered]
    places: dict[Bid, int] = {MISERE: rules.misere_value}
    if rules.misere_rank == "below eights" and rules.misere_value == 250:
        places[MISERE] = value(Bid(7), rules) + 1
    if rules.open_misere == "allowed":
        places[OPEN_MISERE] = rules.open_misere_value
        if rules.open_misere_value == 500:
            just_above = {"top": -1, "second": -2, "third": -3}[rules.open_misere_rank]
            places[OPEN_MISERE] = points[just_above] + 1
    if rules.grand_nullo == "allowed":
        places[GRAND_NULLO] = points[-1] - 1
    return places
