"""The record of one finished exercise, which is all that progress is made from."""

from dataclasses import dataclass, field
from typing import Any

from five_hundred.progress.beliefs import Belief


@dataclass(frozen=True)
class DealResult:
    """A deal that a teacher set: the learner's `points` over the others, and its `words`."""

    points: int
    words: str


@dataclass(frozen=True)
class Attempt:
    """How one finished exercise went. The names of the fields are stored.

    `aided` says that a hint was showing. `set` holds the beliefs that the exercise set traps for,
    and `fit` those that would explain the learner's wrong answers. `at` is in milliseconds since
    1970, by a clock that may be wrong, so answers are sorted by `order`. `known` says that it
    completed a check of what the learner knew already.
    """

    right: bool
    aided: bool
    set: tuple[Belief, ...] = ()
    fit: tuple[Belief, ...] = ()
    skill: str = ""
    at: int = 0
    known: bool = False
    # What it counted towards on the path, such as "bowers/1". Practice has none.
    goal: str = ""
    # The first question that was missed, as missed_question.py writes it. One that has come in a
    # digest lacks it, so `Progress.record` is the sure way to it.
    missed: dict[str, Any] | None = field(default=None, compare=False, repr=False)
    result: DealResult | None = field(default=None, repr=False)
    order: int = field(default=0, compare=False, repr=False)
    id: str = field(default="", compare=False, repr=False)
