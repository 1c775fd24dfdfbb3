"""Whether a learner is ready for a real table: no belief untested, and a deal played and scored."""

from five_hundred.engine.rules import Rules
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.learner import Learner
from five_hundred.teaching.course import FIRST_DEAL, OWN_SCORE
from five_hundred.teaching.study.goals import Goal
from five_hundred.teaching.study.rounds import LEARN_TO_PLAY, LOOSE_ENDS

CHECK = "check"


class Readiness:
    """A tally of what the answers so far add up to. Once `earned`, it stays so.

    A belief is `unsettled` until a trap for it has been escaped, and again after any fall.
    """

    def __init__(self, rules: Rules) -> None:
        goals = all_goals(rules).values()
        self._beliefs = {belief for goal in goals for belief in goal.live_beliefs(rules)}
        self.unsettled = set(self._beliefs)
        self.played_cleanly = False
        self.scored = False
        self.earned = False

    def count(self, attempt: Attempt) -> None:
        if attempt.right:
            self.unsettled.difference_update(attempt.set)
        self.unsettled |= self._beliefs.intersection(attempt.fit)
        if attempt.skill == FIRST_DEAL and attempt.right and not attempt.aided:
            self.played_cleanly = True
        if attempt.goal == OWN_SCORE and attempt.right and self.played_cleanly:
            self.scored = True
        if self.scored and not self.unsettled:
            self.earned = True


def all_goals(rules: Rules) -> dict[str, Goal]:
    """Every goal that the check might ask, by the id that is stored with its answer."""
    return {
        f"{CHECK}/{id}": goal
        for round in (*LEARN_TO_PLAY, LOOSE_ENDS)
        for id, goal in round.goals_under(rules).items()
    }


def readiness(learner: Learner) -> Readiness:
    """How near the learner is to being ready, under their rules."""
    return learner.progress.tally(Readiness, learner.rules)


def goals_to_check(learner: Learner) -> dict[str, Goal]:
    """The goals whose traps the learner has never met, or last fell for, by their stored ids."""
    unsettled = readiness(learner).unsettled
    return {
        id: goal
        for id, goal in all_goals(learner.rules).items()
        if unsettled & set(goal.live_beliefs(learner.rules))
    }
