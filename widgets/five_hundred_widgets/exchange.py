"""Home's menu asks one short question at a time, and each answer may raise another."""

from collections.abc import Callable

from five_hundred.screens.actions import Close
from five_hundred.screens.document import Document, Field, block
from five_hundred.screens.frame import Button, Note
from five_hundred.screens.stack import Screen, Still
from five_hundred_widgets.document_board import DocumentBoard
from five_hundred_widgets.visit import Visit

CANCEL = Button("Cancel", Close)


def asking(question: str, *buttons: Button, boxes: tuple[Field, ...] = ()) -> Still:
    """A screen with a question, any boxes to type in, and the answers."""
    body = block("group", block("names", *boxes), block("buttons", *buttons))
    return Still(Document("", note=Note(lines=(question,)), body=body, screen="question"))


class Exchange(DocumentBoard):
    """A board whose questions outlast a change of rules, but not a change of learner."""

    def __init__(self, visit: Visit, name: str, begin: Callable[[], Screen]) -> None:
        self._learner = visit.household.current
        super().__init__(visit, name, begin)

    def restart(self, rules_changed: bool) -> None:
        # What was asked of one learner must not be answered for another.
        if self._learner != self.visit.household.current:
            self._learner = self.visit.household.current
            self.said.clear()
            self.start_over()

    def hand_to(self, id: str, then: Callable[[], object]) -> None:
        """Ends the question. Once that learner has the page, `then` is done as an action is."""
        self.start_over()
        self.visit.switch_to(id, lambda: self._carry_on(then))

    def _carry_on(self, action: Callable[[], object]) -> None:
        self.screens.carry_out(action(), key="question")
