"""A learner at one question that a notebook's author has set."""

import hashlib

from five_hundred.progress.attempt import Attempt
from five_hundred.progress.bookmarks import Workings
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import Button, Frame, Note, literal
from five_hundred.screens.stack import Still
from five_hundred.teaching.exercises.puzzle import Puzzle, PuzzleSession
from five_hundred.teaching.exercises.question import Question
from five_hundred.teaching.exercises.sitting import (
    Keeper,
    Surround,
)
from five_hundred.teaching.exercises.stored_words import same_at_any_table
from five_hundred.teaching.study.tickets import session_for

# The skill under which the answers are stored. It has no drill.
OWN_QUESTION = "own-question"


def unaskable(cause: str) -> Still:
    """Stands in for a question that no table could have, at least under the learner's rules."""
    note = Note(lines=(literal(cause),), tone="wrong")
    return Still(Frame("This question cannot be asked.", note=note))


class OwnQuestion:
    """It may be tried again and again, but only the first try is stored."""

    def __init__(self, learner: Learner, question: Question) -> None:
        self.learner = learner
        self.question = question
        position = same_at_any_table(repr((question.prompt(), question.facts(()), question.rows())))
        self.goal = f"own/{hashlib.sha256(position.encode()).hexdigest()[:12]}"
        self._begin()

    @property
    def answer(self) -> tuple[str, bool] | None:
        """This try's answer as text, and whether it is right, once it has been given."""
        session = self.session
        if isinstance(session, PuzzleSession):
            return session.outcome
        return (" ".join(session.given[0]), session.attempt.right) if session.attempt else None

    def frame(self) -> Frame:
        attempt = self.session.attempt
        # A puzzle has its own way to try again.
        can_retry = attempt and not attempt.right and not isinstance(self.question, Puzzle)
        buttons = (Button("Try again", self._begin),) if can_retry else ()
        around = Surround(buttons=buttons, unfinished=not attempt, holds_the_step=True)
        return self.session.frame(around)

    def _begin(self) -> None:
        self.session = session_for((self.question,), Keeper(self._record), Workings())

    def _record(self, attempt: Attempt) -> None:
        progress = self.learner.progress
        if all(each.goal != self.goal for each in progress.history(OWN_QUESTION)):
            progress.add(attempt, skill=OWN_QUESTION, goal=self.goal)
