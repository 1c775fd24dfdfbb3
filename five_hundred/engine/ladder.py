"""What each bid is worth, and which bid may go over which."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache

from five_hundred.engine.bids import LEVELS, MISERE, OPEN_MISERE, Bid
from five_hundred.engine.rules import Rules
from five_hundred.engine.words import Reason


def value(bid: Bid, rules: Rules) -> int:
    """The points that a bid wins if it is made, and loses if it fails."""
    if bid.misere:
        return 500 if bid.open else 250
    lowest = 40 if rules.values == "avondale" else 20
    return lowest + 20 * (*rules.suits, None).index(bid.trumps) + 100 * (bid.tricks - LEVELS[0])


@dataclass(frozen=True)
class Outranks(Reason):
    """Why one bid is higher than another."""

    higher: Bid
    lower: Bid

    def _words(self) -> str:
        higher, lower = self.higher, self.lower
        if higher.misere or lower.misere:
            return f"{higher.label} stands above {lower.label} on the ladder."
        if higher.tricks > lower.tricks:
            why = "more tricks always beat fewer"
        elif higher.trumps and lower.trumps:
            why = f"for the same tricks, {higher.trumps.plural} rank above {lower.trumps.plural}"
        else:
            why = "for the same tricks, no trumps ranks above every suit"
        return f"{higher.label} beats {lower.label}: {why}."


@dataclass(frozen=True)
class TooLow(Reason):
    """A bid was no higher than the standing bid."""

    bid: Bid
    standing: Bid

    def _words(self) -> str:
        if self.bid == self.standing:
            return f"{self.bid.label} has been bid already. A new bid must be higher."
        return f"{self.bid.label} is too low. {Outranks(self.standing, self.bid)}"


@dataclass(frozen=True)
class MisereNeedsSeven(Reason):
    """Misère was bid when the standing bid was not a seven."""

    standing: Bid | None

    def _words(self) -> str:
        now = f"the highest bid is {self.standing.label}" if self.standing else "nobody has bid yet"
        return f"misère may be bid only over a bid of seven, and {now}."


@dataclass(frozen=True)
class NoSuchBid(Reason):
    """A bid was made that these rules do not have."""

    bid: Bid

    def _words(self) -> str:
        return f"these rules have no {self.bid.label}. Bid from six to ten tricks, or pass."


@dataclass(frozen=True)
class Ladder:
    """The order of the bids. `rungs` has every bid, lowest first."""

    rungs: tuple[Bid, ...]
    misere_needs_seven: bool

    @cached_property
    def heights(self) -> dict[Bid, int]:
        """Each bid's place in `rungs`."""
        return {bid: height for height, bid in enumerate(self.rungs)}

    def objection(self, bid: Bid, standing: Bid | None) -> Reason | None:
        """Why `bid` may not be made over `standing`, or None if it may."""
        if bid not in self.heights:
            return NoSuchBid(bid)
        if standing and self.heights[bid] <= self.heights[standing]:
            return TooLow(bid, standing)
        if bid == MISERE and self.misere_needs_seven and not (standing and standing.tricks == 7):
            return MisereNeedsSeven(standing)
        return None

    def over(self, standing: Bid | None) -> tuple[Bid, ...]:
        """The bids that may be made over `standing`, lowest first."""
        return tuple(bid for bid in self.rungs if not self.objection(bid, standing))


@lru_cache(maxsize=64)
def ladder(rules: Rules) -> Ladder:
    """The order of the bids under these rules."""
    rungs = [Bid(tricks, trumps) for tricks in LEVELS for trumps in (*rules.suits, None)]
    if rules.misere != "never":
        if rules.misere_rank == "by points":
            below = sum(value(bid, rules) < value(MISERE, rules) for bid in rungs)
        else:
            below = sum(bid.tricks < 8 for bid in rungs)
        rungs.insert(below, MISERE)
        above = {"top": 0, "second": 1, "third": 2}[rules.open_misere_rank]
        rungs.insert(len(rungs) - above, OPEN_MISERE)
    return Ladder(tuple(rungs), rules.misere == "over seven")
