"""Where a learner is in a drill or quiz: enough to put the same question back on the table."""

from dataclasses import dataclass, field
from enum import IntEnum

from five_hundred.engine.rules import Rules
from five_hundred.progress.beliefs import Belief

# The tricks that a puzzle can have left.
PUZZLE_SIZES = range(3, 8)
# The keys pressed (sorted, when marking), or the numbers written.
Answer = tuple[str, ...]


class Guidance(IntEnum):
    """How much help is on screen before the learner asks. The numbers are stored."""

    NONE = 0
    HINT = 1
    # A drill's opening question, with its working shown.
    WORKED = 2


@dataclass(frozen=True)
class Workings:
    """What has been done on an exercise so far, saved so that a reload loses nothing.

    `given` holds the graded answers, `step` numbers the question on screen from 0, and `chosen`
    holds the presses not yet checked. `aided` says that a hint has been seen.
    """

    given: tuple[Answer, ...] = ()
    step: int = 0
    chosen: Answer = ()
    aided: bool = False


@dataclass(frozen=True)
class Ticket:
    """One exercise. With `Guidance.WORKED` it is the drill's opening question.

    `size` is a puzzle's tricks.
    """

    skill: str
    seed: str
    aim: Belief | None = None
    guidance: Guidance = Guidance.NONE
    size: int = 0


@dataclass(frozen=True)
class Place:
    """A drill has one ticket, its `number`th. A quiz has them all, and `results` so far.

    `finished` is when a quiz ended, in milliseconds since 1970, and 0 until then.
    """

    rules: Rules
    seed: str
    number: int
    tickets: tuple[Ticket, ...]
    results: tuple[bool, ...] = ()
    work: Workings = field(default_factory=Workings)
    finished: int = 0
