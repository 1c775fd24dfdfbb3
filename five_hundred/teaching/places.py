"""Where a learner is in a drill or quiz: enough to put the same question back on the table."""

from dataclasses import dataclass
from random import Random

from five_hundred.engine.rules import Rules
from five_hundred.teaching.beliefs import Belief
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.questions import Answer, Exercise


@dataclass(frozen=True)
class Ticket:
    """One exercise. With `guidance` at 2 it is the drill's opening, and at 1 it has a hint."""

    skill: str
    seed: str
    aim: Belief | None = None
    guidance: int = 0

    def exercise(self, rules: Rules) -> Exercise:
        drill, random = DRILLS[self.skill], Random(self.seed)
        if self.guidance == 2 and drill.opening:
            return drill.opening(rules, random)
        live = self.aim in drill.live_beliefs(rules)
        return drill.exercise(rules, random, self.aim if live else None)


@dataclass(frozen=True)
class Work:
    """What has been done on an exercise so far."""

    given: tuple[Answer, ...] = ()
    step: int = 0
    chosen: Answer = ()
    aided: bool = False


@dataclass(frozen=True)
class Place:
    """A drill has one ticket, its `number`th. A quiz has them all, and `results` so far."""

    rules: Rules
    seed: str
    number: int
    tickets: tuple[Ticket, ...]
    results: tuple[bool, ...] = ()
    work: Work = Work()
