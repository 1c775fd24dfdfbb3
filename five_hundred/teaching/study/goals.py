"""A goal is one question of a round: a skill, and the traps that the question must set."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from five_hundred.engine.rules import Rules
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.bookmarks import PUZZLE_SIZES
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises.drill import ATTEMPTS, Pose, for_four
from five_hundred.teaching.exercises.question import Question


@dataclass(frozen=True)
class Goal:
    """Something to get right once.

    One question can test several `beliefs`, if each leads to a different wrong answer. That is
    what keeps a round short. `only` picks out the drill's questions that suit the step, or
    `pose` makes one instead. A `tip` says whatever the question needs that no step has.
    """

    skill: str
    beliefs: tuple[Belief, ...] = ()
    only: Callable[[Question], bool] = lambda question: True
    pose: Pose | None = None
    tip: Callable[[Rules], str] | None = None

    def live_beliefs(self, rules: Rules) -> tuple[Belief, ...]:
        """Those of its beliefs that are mistaken under these rules."""
        if self._follows_the_table(rules):
            return ()
        return tuple(belief for belief in self.beliefs if belief.is_mistaken(for_four(rules)))

    def question(self, rules: Rules, seed: str) -> Question:
        """A question that tells each of the live beliefs from the truth and from each other."""
        return _posed(self, rules, seed)

    def _follows_the_table(self, rules: Rules) -> bool:
        return rules.players != 4 and DRILLS[self.skill].pose_for_other_tables is not None


@lru_cache(maxsize=32)
def _posed(goal: Goal, rules: Rules, seed: str) -> Question:
    drill = DRILLS[goal.skill]
    random = Random(seed)
    if drill.is_puzzle:
        return drill.exercise(rules, random, None, PUZZLE_SIZES[0])[0]
    if goal._follows_the_table(rules):
        return drill.exercise(rules, random, None)[0]
    beliefs = goal.live_beliefs(rules)
    for _ in range(ATTEMPTS):
        for question in (goal.pose or drill.pose)(for_four(rules), random):
            if goal.only(question) and all(map(question.singles_out, beliefs)):
                return question
    raise LookupError(f"{goal.skill} found no question for {beliefs} under {rules}.")
