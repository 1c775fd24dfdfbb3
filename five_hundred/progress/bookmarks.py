"""Where a learner is in a drill or quiz: enough to put the same question back on the table."""

from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from five_hundred.engine.rules import Rules
from five_hundred.progress.beliefs import Belief
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises.puzzle import PuzzleSession
from five_hundred.teaching.exercises.question import Exercise, Work
from five_hundred.teaching.exercises.session import ExerciseSession, Guidance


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

    def sit(self, rules: Rules, work: Work) -> ExerciseSession | PuzzleSession:
        kind = PuzzleSession if DRILLS[self.skill].is_puzzle else ExerciseSession
        return kind(self.exercise(rules), self.guidance, work)

    def exercise(self, rules: Rules) -> Exercise:
        return _posed(self, rules)


@lru_cache(maxsize=16)
def _posed(ticket: Ticket, rules: Rules) -> Exercise:
    drill, random = DRILLS[ticket.skill], Random(ticket.seed)
    if ticket.guidance is Guidance.WORKED and drill.opening and rules.players == 4:
        return drill.opening(rules, random)
    live = ticket.aim in drill.live_beliefs(rules)
    return drill.exercise(rules, random, ticket.aim if live else None, ticket.size)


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
    work: Work = field(default_factory=Work)
    finished: int = 0
