"""Adding, renaming and removing one of a browser's learners, and starting again."""

from collections.abc import Callable, Mapping
from functools import partial

from five_hundred import Rules, SetupError
from five_hundred.classroom.membership import MEMBERSHIP, membership_of
from five_hundred.engine.words import counted
from five_hundred.progress.household import visible
from five_hundred.screens.actions import Close, OnPress, Opens, WithTyped
from five_hundred.screens.document import Document, Field, block
from five_hundred.screens.frame import Button, Note, literal
from five_hundred.screens.stack import Screen, Still
from five_hundred_widgets.document_board import DocumentBoard
from five_hundred_widgets.visit import Change, Visit

SO_FAR, NEWCOMER, NAME = "so far", "newcomer", "name"
# What *Start again* removes with the answers. A lesson's deal counts only through its answer, and
# a class must not take the next person's answers for the last one's.
TIED_TO_ANSWERS = (
    MEMBERSHIP,
    "game/class",
    "game/coached",
    "game/defence",
    "game/unaided",
    "game/rung/",
)
CANCEL = Button("Cancel", Close)


def asking(question: str, *buttons: Button, boxes: tuple[Field, ...] = ()) -> Still:
    """A screen with a question, any boxes to type in, and the answers."""
    body = block("group", block("names", *boxes), block("buttons", *buttons))
    return Still(Document("", note=Note(lines=(question,)), body=body, screen="question"))


class LearnerChanges(DocumentBoard):
    """Asks one short question at a time, and changes nothing until it is answered.

    A question outlasts a change of rules, but not a change of learner.
    """

    def __init__(self, visit: Visit, name: str, begin: Callable[[], Screen]) -> None:
        self.household = visit.household
        self.progress = visit.learner.progress
        self._asked_of = self.household.current
        super().__init__(visit, name, begin)

    def restart(self, rules_changed: bool) -> None:
        if self._asked_of != self.household.current:
            self._asked_of = self.household.current
            self.said.clear()
            self.start_over()

    def hand_to(self, id: str, then: OnPress) -> None:
        """Ends the question. Once that learner has the page, `then` is done as an action is."""
        self.start_over()
        self.visit.switch_to(id, partial(self._carry_on, then))

    def _carry_on(self, action: OnPress) -> None:
        self.screens.carry_out(action(), key="question")

    def buttons(self) -> list[Button]:
        """A key goes into the address, so none has a name in it."""
        buttons = [
            Button("Start again", Opens(self.start_again)),
            Button("Add a learner", Opens(self.add)),
        ]
        if len(self.household.names) > 1:
            buttons.append(Button(f"Rename {self._name}", Opens(self.rename), key="rename"))
            buttons.append(Button(f"Remove {self._name}", Opens(self.remove), key="remove"))
        return buttons

    def add(self, name: str = "", then: OnPress | None = None) -> Screen:
        """`name` is a suggestion, and `then` is done once the newcomer has the page."""
        boxes = [Field(NEWCOMER, "Who is the new learner?", name)]
        if not self.household.name:
            nickname = membership.nickname if (membership := membership_of(self.progress)) else ""
            boxes.insert(0, Field(SO_FAR, "Who has been learning here?", nickname))

        def agree(typed: Mapping[str, str]) -> None:
            for box in boxes:
                if not visible(typed.get(box.key, "")):
                    raise SetupError(f"Type a name under “{box.label}”")
            if SO_FAR in typed:
                self.household.rename(self.household.current, typed[SO_FAR])
            welcome = partial(self._welcome, self.progress.rules)
            self.hand_to(self.household.add(typed[NEWCOMER]), then or welcome)

        question = "Each learner has their own answers, rules and games. Type a first name."
        return asking(question, Button("Add", WithTyped(agree)), CANCEL, boxes=tuple(boxes))

    def rename(self) -> Screen:
        def agree(typed: Mapping[str, str]) -> Close:
            self.household.rename(self.household.current, typed.get(NAME, ""))
            return Close()

        question, box = (
            f"What is {self._name}’s new name?",
            Field(NAME, "Name", self.household.name),
        )
        return asking(question, Button("Rename", WithTyped(agree)), CANCEL, boxes=(box,))

    def remove(self) -> Screen:
        """It asks for the name to be typed, so that no stray press can lose everything."""
        name = self.household.names[self.household.current]

        def agree(typed: Mapping[str, str]) -> None:
            if visible(typed.get(NAME, "")).casefold() != name.casefold():
                raise SetupError(f"To remove {name}, type that name first.")
            self.progress.erase()
            self.hand_to(self.household.remove_current(), say_so)

        def say_so() -> None:
            self.said.append(f"{literal(name)} has been removed. {self._name} is learning now.")

        question = (
            f"Remove {self._name} from this browser, with {self._answers} and any games? "
            "This cannot be undone. Type the name to be sure."
        )
        box = Field(NAME, "Name")
        return asking(question, Button("Remove", WithTyped(agree)), CANCEL, boxes=(box,))

    def start_again(self) -> Screen:
        def agree() -> Close:
            self.progress.reset(TIED_TO_ANSWERS)
            self.visit.refresh(Change.PROGRESS)
            self.said.append("Your answers are forgotten. The lessons start afresh.")
            return Close()

        whose = f"{self._name}’s " if self.household.name else ""
        question = f"Forget {whose}{self._answers}? This cannot be undone."
        question += " Your rules, games and score sheet stay."
        if membership_of(self.progress):
            question += (
                " To your teacher you will be somebody new. To get these answers back, you will "
                "need a saved copy, or a code from a class that you have joined."
            )
        return asking(
            question,
            Button("No, keep them", Close),
            Button("Yes, forget them", agree),
            Button("Add a learner instead", lambda: Close(then=self.add()), key="add a learner"),
        )

    @property
    def _name(self) -> str:
        return literal(self.household.names[self.household.current])

    @property
    def _answers(self) -> str:
        return counted(len(self.progress.history()), "answer")

    def _welcome(self, rules: Rules | None) -> None:
        """People who share a browser mostly share a table, so a newcomer gets its rules."""
        if rules:
            self.progress.keep_rules(rules)
        self.said.append(f"Hello, {self._name}. To change learner, press your name at the top.")
