"""Pages that cover the table until they are closed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from five_hundred.engine.rules import Rules
from five_hundred.screens.frame import BACK, Button, Frame, Note
from five_hundred.teaching.reference.rule_names import rules_name

CLOSE = Button(BACK, "Back to the game", main=True)


@dataclass(frozen=True)
class Dialog:
    """A page that is only to be looked at."""

    shown: Frame

    def frame(self) -> Frame:
        return self.shown

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        """Its only button is `CLOSE`, which the table sees to."""


@dataclass(frozen=True)
class Confirmation:
    """A question to be answered yes or no. No is the main button, since yes loses something."""

    question: str
    yes: str
    agree: Callable[[], None]
    refuse: Callable[[], None]

    def frame(self) -> Frame:
        buttons = (Button("no", "No", main=True), Button("yes", self.yes))
        return Frame(self.question, buttons=buttons)

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        if key == "yes":
            self.agree()
        else:
            self.refuse()


@dataclass(frozen=True)
class OtherRules:
    """Offers a new game or deal, when an unfinished one is not under the learner's rules."""

    what: str
    began_under: Rules
    mine: Rules
    begin_anew: Callable[[], object]

    def frame(self) -> Frame:
        mine = rules_name(self.mine, beside=self.began_under)
        words = f"You are now using {mine}. To play by them, start a new {self.what}."
        return Frame(
            f"This {self.what} began under {rules_name(self.began_under)}.",
            note=Note(lines=(words,)),
            buttons=(Button(BACK, "Carry on", main=True), Button("new", f"New {self.what}")),
        )

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        self.begin_anew()
