"""By how much one action beat another over the same layouts, and how far that can be trusted."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, inf, sqrt
from operator import mul, sub
from statistics import fmean

# Fewer layouts than this say nothing about the error.
SMALLEST_SAMPLE = 4


@dataclass(frozen=True)
class Gap:
    """The `mean` difference over so many `layouts`, and its standard `error`."""

    mean: float
    error: float
    layouts: int

    @classmethod
    def between(cls, ones: Sequence[float], others: Sequence[float]) -> "Gap":
        """From each action's results, layout by layout, as far as both go."""
        differences = list(map(sub, ones, others))
        size, mean = len(differences), fmean(differences)
        if size < SMALLEST_SAMPLE:
            return cls(mean, inf, size)
        offsets = [one - mean for one in differences]
        squares = fsum(map(mul, offsets, offsets))
        # Each layout grows out of the one before, so a sample is worth less than its size.
        correlation = min(0.7, max(0, fsum(map(mul, offsets, offsets[1:])) / (squares or 1)))
        error = sqrt(squares / (size - 1) / size * (1 + correlation) / (1 - correlation))
        return cls(mean, error, size)

    def exceeds(self, least: float, errors: float) -> bool:
        """Whether the gap is more than `least`, and more than this many standard errors."""
        return self.mean > least and (not errors or self.mean > errors * self.error)
