"""A question before something is lost."""

from dataclasses import dataclass

from five_hundred.screens.actions import Close, OnPress
from five_hundred.screens.frame import Button, Frame


@dataclass(frozen=True)
class Confirmation:
    """No is the main button. Yes does the `deed`, and closes the question unless that says more."""

    question: str
    yes: str
    deed: OnPress

    def frame(self) -> Frame:
        agree = Button(self.yes, lambda: self.deed() or Close(), key="yes")
        return Frame(self.question, buttons=(Button("No", Close, main=True), agree))
