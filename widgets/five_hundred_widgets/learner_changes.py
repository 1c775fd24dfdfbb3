"""Adding, renaming and removing one of a browser's learners, and starting again."""

from collections.abc import Callable

from five_hundred import SetupError
from five_hundred.classroom.membership import MEMBERSHIP, membership_of
from five_hundred.engine.words import counted
from five_hundred.progress.household import visible
from five_hundred.screens.frame import literal
from five_hundred_widgets.talk import CANCEL, Asking, Choice, Talk, nothing
from five_hundred_widgets.visit import Change, Visit

ADD = "Add a learner"
SO_FAR, NEWCOMER, NAME = "Who has been learning here?", "Who is the new learner?", "Name"
# What *Start again* removes with the answers. A lesson's deal counts only through its answer, and
# a class must not take the next person's answers for the last one's.
TIED_TO_ANSWERS = (MEMBERSHIP, "game/class", "game/coached", "game/defence", "game/unaided")


class LearnerChanges:
    """Each public method asks its question, and acts once that is answered."""

    def __init__(self, visit: Visit, talk: Talk) -> None:
        self.visit = visit
        self.household = visit.household
        self.progress = visit.learner.progress
        self.talk = talk

    def choices(self) -> list[Choice]:
        choices: list[Choice] = [("Start again", self.start_again), (ADD, self.add)]
        if len(self.household.names) > 1:
            choices.append((f"Rename {self._name}", self.rename))
            choices.append((f"Remove {self._name}", self.remove))
        return choices

    def add(self, name: str = "", then: Callable[[], None] | None = None) -> None:
        """`name` is a suggestion, and `then` is called once the newcomer has the page."""
        boxes = {NEWCOMER: name}
        if not self.household.name:
            membership = membership_of(self.progress)
            boxes = {SO_FAR: membership.nickname if membership else "", **boxes}

        def agree() -> None:
            for label, typed in self.talk.typed.items():
                if not visible(typed):
                    raise SetupError(f"Type a name under “{label}”")
            if SO_FAR in boxes:
                self.household.rename(self.household.current, self.talk.typed[SO_FAR])
            id = self.household.add(self.talk.typed[NEWCOMER])
            self.visit.switch_to(id, then or self._welcome)

        question = "Each learner has their own answers, rules and games. Type a first name."
        self.talk.asking = Asking(question, [("Add", agree), CANCEL], boxes)

    def rename(self) -> None:
        def agree() -> None:
            self.household.rename(self.household.current, self.talk.typed[NAME])

        question, boxes = f"What is {self._name}’s new name?", {NAME: self.household.name}
        self.talk.asking = Asking(question, [("Rename", agree), CANCEL], boxes)

    def remove(self) -> None:
        """It asks for the name to be typed, so that no stray press can lose everything."""
        name = self.household.names[self.household.current]

        def agree() -> None:
            if visible(self.talk.typed[NAME]).casefold() != name.casefold():
                raise SetupError(f"To remove {literal(name)}, type that name first.")
            self.progress.erase()
            self.visit.switch_to(self.household.remove_current(), say_so)

        def say_so() -> None:
            self.talk.said = f"{literal(name)} has been removed. {self._name} is learning now."

        question = (
            f"Remove {self._name} from this browser, with {self._answers} and any games? "
            "This cannot be undone. Type the name to be sure."
        )
        self.talk.asking = Asking(question, [("Remove", agree), CANCEL], {NAME: ""})

    def start_again(self) -> None:
        def agree() -> None:
            self.progress.reset(TIED_TO_ANSWERS)
            self.visit.refresh(Change.PROGRESS)
            self.talk.said = "Your answers are forgotten. The lessons start afresh."

        whose = f"{self._name}’s " if self.household.name else ""
        question = f"Forget {whose}{self._answers}? This cannot be undone."
        question += " Your rules, games and score sheet stay."
        if membership_of(self.progress):
            question += (
                " To your teacher you will be somebody new. To get these answers back, you will "
                "need a saved copy, or a code from a class that you have joined."
            )
        choices: list[Choice] = [
            ("No, keep them", nothing),
            ("Yes, forget them", agree),
            (f"{ADD} instead", self.add),
        ]
        self.talk.asking = Asking(question, choices)

    @property
    def _name(self) -> str:
        return literal(self.household.names[self.household.current])

    @property
    def _answers(self) -> str:
        return counted(len(self.progress.history()), "answer")

    def _welcome(self) -> None:
        self.talk.said = f"Hello, {self._name}. To change learner, press your name at the top."
