"""The trick that Home deals a newcomer, which is lesson 1's first question."""

from functools import partial

from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import Frame
from five_hundred.teaching.exercises.session import ExerciseSession
from five_hundred.teaching.exercises.sitting import Keeper, Surround
from five_hundred.teaching.study.next_steps import has_played
from five_hundred.teaching.study.rounds import LEARN_TO_PLAY

RULE = "The highest card in the first card’s suit wins here. Press it."


class FirstTrick:
    """Its answer counts in the lesson's round, which then carries on from its next question.

    The frame is empty for anybody who has answered something else, or played.
    """

    def __init__(self, learner: Learner) -> None:
        round = LEARN_TO_PLAY[0]
        (id, goal), *_ = round.goals_under(learner.rules).items()
        keeper = Keeper(partial(learner.progress.add, skill=goal.skill, goal=id))
        self.learner = learner
        self.session = ExerciseSession((goal.question(learner.rules, round.name),), keeper=keeper)

    def frame(self) -> Frame:
        given_here = 1 if self.session.attempt else 0
        if len(self.learner.progress.history()) > given_here or has_played(self.learner):
            return Frame("")
        # A right answer may have been a guess, so its reason is not left behind a button.
        is_right = bool(self.session.attempt and self.session.attempt.right)
        return self.session.frame(Surround(hints=False, tip=RULE, brief=not is_right))
