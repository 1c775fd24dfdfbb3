"""What the measures of some deals say: where a learner stands, and what they should work on."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, variance

from five_hundred.players.principles import PRINCIPLES
from five_hundred.players.principles.principle import Principle
from five_hundred.table.history.measure import A_LAPSE, Habit, Measure

# The level comes from the latest so many unaided deals, and needs at least the fewest.
LATEST_DEALS, FEWEST_DEALS = 20, 8
NOVICE, CLUB, EXPERT = 0, 1, 2
# What `novice` and `expert` gain over `club` in a deal, and how much a learner's deals differ.
NOVICES_GAIN, EXPERTS_GAIN, SPREAD = -30, 7, 20
# Beside a learner's own deals, the first and last of those count for so many more.
TRUST = 4
# The band reaches so many standard errors each way, to hold the truth about nine times in ten.
ERRORS = 1.7
# A principle is worth work if it is broken in over this share of its chances.
OFTEN = 0.25
# Some come up once in twenty deals, so earlier deals count until a principle has so many chances.
ENOUGH_CHANCES, FURTHEST_BACK = 3, 60


@dataclass(frozen=True)
class Level:
    """A `place` from `NOVICE` to `EXPERT`, and the band from `low` to `high` where it may truly be.

    >>> print(Level(0.8, low=0.65, high=0.95))
    Nearly a club player
    """

    place: float
    low: float
    high: float

    def __str__(self) -> str:
        """It says better or worse than a player only if the whole band does."""
        if self.low > CLUB:
            return "Close to an expert" if self.low > 1.5 else "Better than a club player"
        if self.low <= NOVICE:
            if self.high >= CLUB:
                return "Too soon to tell"
            return "About a novice’s level" if self.high < 0.5 else "On the way to club level"
        if self.high < CLUB:
            return "Nearly a club player" if self.low > 0.5 else "Better than a novice"
        if self.place > 1.5:
            return "A club player, or better"
        return "About a club player" if self.low > 0.5 else "Better than a novice"


def level_of(deals: Sequence[Measure]) -> Level | None:
    """Where these deals put the learner, or None if they are too few.

    `club` is at no gain, and `novice` at what it would have lost in the same positions.
    """
    if (count := len(deals)) < FEWEST_DEALS:
        return None
    novices_loss = max(1, -fmean([*(deal.novice for deal in deals), *[NOVICES_GAIN] * TRUST]))
    gains = [deal.own for deal in deals]
    spread = fmean([variance(gains), SPREAD**2], [count - 1, TRUST])
    mean, reach = fmean(gains), ERRORS * sqrt(spread / count)

    def place(gain: float) -> float:
        return min(EXPERT, max(NOVICE, CLUB + gain / (EXPERTS_GAIN if gain > 0 else novices_loss)))

    return Level(place(mean), place(mean - reach), place(mean + reach))


def weakest(deals: Sequence[Measure]) -> tuple[Principle, Habit] | None:
    """The principle to work on, if one is often broken and that costs points.

    The latest deal is first. One bad card breaks several, so what counts most is being broken at
    nearly every chance.
    """

    def cost(habit: Habit) -> int:
        return habit.points + A_LAPSE * habit.lapses

    total = sum(deals[:LATEST_DEALS], Measure())
    for deal in deals[LATEST_DEALS:FURTHEST_BACK]:
        rare = (id for id in deal.habits if total.habits.get(id, Habit()).chances < ENOUGH_CHANCES)
        total += Measure(habits={id: deal.habits[id] for id in rare})
    habits = total.habits
    needs = {
        id: (habit.lapses / habit.chances) ** 6 * cost(habit)
        for id, habit in habits.items()
        if id in PRINCIPLES and habit.lapses > OFTEN * habit.chances and cost(habit) > 0
    }
    worst = max(needs, key=needs.__getitem__, default=None)
    return (PRINCIPLES[worst], habits[worst]) if worst else None
