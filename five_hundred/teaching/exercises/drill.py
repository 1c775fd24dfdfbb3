"""A drill makes exercises for one skill, with a trap for whichever belief is asked for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count, islice
from random import Random

from five_hundred.engine.rules import Rules
from five_hundred.teaching.exercises.beliefs import Belief
from five_hundred.teaching.exercises.puzzle import PuzzleSession
from five_hundred.teaching.exercises.question import Exercise, trapped
from five_hundred.teaching.reference.optional_rules import Feature

ATTEMPTS = 3000

Pose = Callable[[Rules, Random], Exercise]


@dataclass(frozen=True)
class Drill:
    """Exercises without end for one skill. `pose` may give () to be asked again."""

    skill: str
    title: str
    beliefs: tuple[Belief, ...]
    pose: Pose
    opening: Pose | None = None
    guided: int = 1
    # Roughly how long an exercise takes, for fitting Review into three minutes.
    seconds: int = 15
    needs: Feature | None = None
    # A puzzle is posed with so many tricks, and has a session of its own.
    sized: Callable[[Rules, Random, int], Exercise] | None = None
    session: type[PuzzleSession] | None = None

    # How it is posed for three, five or six players. Without this it is always for four.
    elsewhere: Pose | None = None

    def fits(self, rules: Rules) -> bool:
        return self.needs is None or self.needs.is_in(rules)

    def live_beliefs(self, rules: Rules) -> tuple[Belief, ...]:
        if self.elsewhere and rules.players != 4:
            return ()
        rules = for_four(rules)
        return tuple(belief for belief in self.beliefs if belief.is_mistaken(rules))

    def exercise(self, rules: Rules, random: Random, aim: Belief | None, size: int = 0) -> Exercise:
        """One that tells `aim` from every other belief or, with no aim, a plain one."""
        if self.elsewhere and rules.players != 4:
            return next(filter(None, (self.elsewhere(rules, random) for _ in count())))
        rules = for_four(rules)
        if aim is None:
            pose = self.sized if size else None
            posed = (
                pose(rules, random, size) if pose else self.pose(rules, random) for _ in count()
            )
            few = islice(filter(None, posed), 4 if self.beliefs else 1)
            return min(few, key=lambda exercise: len(trapped(exercise)))
        for _ in range(ATTEMPTS):
            exercise = self.pose(rules, random)
            if any(question.singles_out(aim) for question in exercise):
                return exercise
        raise LookupError(f"{self.skill} found no trap for {aim.name} under {rules}.")


def for_four(rules: Rules) -> Rules:
    return replace(rules, players=4) if rules.players != 4 else rules
