"""How a learner's choices in some deals compare with the computer players', as it is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from five_hundred.progress.serialise import Record, Unreadable, field_of, list_of

# Far more than any figure of one deal can come to.
MOST = 100_000
# Play-outs are too rough to show a small loss, and principles are known to gain. So going against
# one costs these points, besides what the play-outs show.
A_LAPSE = 10


class Habit(NamedTuple):
    """A principle had so many `chances`. The learner's `lapses` from it cost these `points`."""

    chances: int = 0
    lapses: int = 0
    points: int = 0


@dataclass(frozen=True)
class Measure:
    """The points that the learner's choices gained over `club`'s, in the same positions.

    Beside their `own` gain is that of `novice`. A loss is negative. `habits` are by the ids of
    principles. The measures of choices add up to that of a deal:

    >>> (Measure(own=-20, novice=-25) + Measure(own=5)).own
    -15
    """

    own: int = 0
    novice: int = 0
    habits: Mapping[str, Habit] = field(default_factory=dict)

    def __add__(self, other: "Measure") -> "Measure":
        habits = dict(self.habits)
        for id, habit in other.habits.items():
            habits[id] = Habit(*map(sum, zip(habit, habits.get(id, Habit()), strict=True)))
        return Measure(self.own + other.own, self.novice + other.novice, habits)

    def written(self) -> Record:
        """The measure as the browser stores it."""
        habits = {id: list(habit) for id, habit in self.habits.items()}
        return {"own": self.own, "novice": self.novice, "habits": habits}

    @classmethod
    def read(cls, stored: Record) -> "Measure":
        """The measure that `written` stored. Raises `Unreadable` if it is damaged."""
        own, novice = field_of(stored, "own", int), field_of(stored, "novice", int)
        habits = {id: _habit(each) for id, each in field_of(stored, "habits", dict).items()}
        if max(abs(own), abs(novice)) > MOST:
            raise Unreadable("its 'measure' is wrong")
        return cls(own, novice, habits)


def _habit(stored: object) -> Habit:
    numbers = list_of(stored, "habits", int)
    if len(numbers) != 3 or not (0 <= numbers[1] <= numbers[0] <= MOST and abs(numbers[2]) <= MOST):
        raise Unreadable("its 'habits' is wrong")
    return Habit(*numbers)
