"""A board for one question that a notebook's author has set."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from five_hundred import NotationError, Rules, SetupError
from five_hundred.screens.stack import Screen
from five_hundred.teaching.exercises.drill import for_four
from five_hundred.teaching.exercises.question import Question
from five_hundred.teaching.study.own_question import OwnQuestion, unaskable
from five_hundred_widgets.board import Board
from five_hundred_widgets.hosts import Answerable
from five_hundred_widgets.visit import Visit, log

if TYPE_CHECKING:
    from five_hundred.teaching.marked import Marking


class QuestionBoard(Board, Answerable):
    """Its `value` is the learner's answer as text, and `correct` says whether that is right.

    Both are None while the question waits for an answer.
    """

    def __init__(self, visit: Visit, name: str, pose: Callable[[Rules], Question]) -> None:
        self._pose = pose
        super().__init__(visit, name, self._first_screen, graded=True)

    def mark(self, *answer: object) -> "Marking":
        """What a learner would be told for this answer. Nothing is recorded or changed.

        Raises `NotationError` for something that is no answer, and whatever keeps the position
        from being asked under the page's rules.
        """
        from five_hundred.teaching.marked import mark

        return mark(self._question(), *answer)

    def _question(self) -> Question:
        return self._pose(for_four(self.visit.learner.rules))

    def _first_screen(self) -> Screen:
        try:
            question = self._question()
        except (NotationError, SetupError, TypeError) as error:
            return unaskable(str(error))
        return OwnQuestion(self.visit.learner, question)

    def redraw(self, change: Callable[[], None] | None = None) -> None:
        super().redraw(change)
        screen = self.screens.first
        answer = screen.answer if isinstance(screen, OwnQuestion) else None
        try:
            self.report(*answer or (None, None))
        except Exception:
            # The learner's answer must still be saved.
            log.exception("An observer of a question failed")
