"""How a bid is likely to go, if it ends the auction."""

from dataclasses import dataclass
from functools import cached_property
from math import exp

from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.players.calls.features import kind

# Fewer tricks than this are counted as this many, since they change little in the score.
FEWEST_TRICKS = 3


def spread_name(bid: Bid, players: int, *, is_mine: bool) -> str:
    """Forecasts with one name stray from their means alike."""
    return f"{kind(bid)}, {players} players, {'mine' if is_mine else 'another’s'}"


@dataclass(frozen=True)
class Forecast:
    """How a bid is expected to go.

    `mean` is the chance of making a misère. For other bids it is in tricks, and goes past ten for
    a hand with strength to spare. `spread` is one of the model's, and `sure` tricks cannot fail.
    """

    bid: Bid
    mean: float
    spread: list[list[float]]
    sure: int = 0

    @cached_property
    def chances(self) -> list[float]:
        """The chance of the contractors taking each number of tricks, from none to ten."""
        if self.bid.misere:
            made = min(0.99, max(0.01, self.mean))
            return [made, 1 - made, *[0.0] * (TRICKS - 1)]
        odds = [exp(base + slope * self.mean) for base, slope in self.spread]
        total = sum(odds)
        chances = [0.0] * FEWEST_TRICKS + [each / total for each in odds]
        # Whatever the model puts below the sure tricks belongs to just that many.
        at_least = sum(chances[: self.sure + 1])
        return [*[0.0] * self.sure, at_least, *chances[self.sure + 1 :]]

    @property
    def expected(self) -> float:
        """The chance of making a misère, or else the tricks that are taken on average."""
        if self.bid.misere:
            return self.chances[0]
        return sum(tricks * chance for tricks, chance in enumerate(self.chances))

    @cached_property
    def makes(self) -> float:
        """The chance that the bid is made."""
        return self.chances[0] if self.bid.misere else min(1, sum(self.chances[self.bid.tricks :]))
