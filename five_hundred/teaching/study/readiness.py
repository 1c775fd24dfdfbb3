"""Whether a learner is ready for a real table: no belief untested, and a deal played and scored."""

from dataclasses import dataclass

from five_hundred.engine.rules import Rules
from five_hundred.teaching.course import FIRST_DEAL, OWN_SCORE
from five_hundred.teaching.exercises.attempt import Attempt
from five_hundred.teaching.exercises.beliefs import Belief
from five_hundred.teaching.progress.learner import Learner
from five_hundred.teaching.study.goals import Goal
from five_hundred.teaching.study.rounds import LEARN_TO_PLAY, LOOSE_ENDS

CHECK = "check"


@dataclass
class Readiness:
    """What the answers so far add up to. Once `earned`, it stays so.

    A belief is `unsettled` until a trap for it has been escaped, and again after any fall.
    """

    unsettled: set[Belief]
    played_cleanly: bool = False
    scored: bool = False
    earned: bool = False

    def count(self, attempt: Attempt) -> None:
        """Takes the next answer into account."""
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
    """Goes through all of the learner's answers, oldest first."""
    goals = all_goals(learner.rules).values()
    beliefs = {belief for goal in goals for belief in goal.live_beliefs(learner.rules)}
    state = Readiness(set(beliefs))
    for attempt in learner.progress.history():
        if attempt.right:
            state.unsettled -= set(attempt.set)
        state.unsettled |= beliefs & set(attempt.fit)
        state.count(attempt)
    return state


def goals_to_check(learner: Learner) -> dict[str, Goal]:
    """The goals whose traps the learner has never met, or last fell for, by their stored ids."""
    unsettled = readiness(learner).unsettled
    return {
        id: goal
        for id, goal in all_goals(learner.rules).items()
        if unsettled & set(goal.live_beliefs(learner.rules))
    }
