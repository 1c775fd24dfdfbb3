"""A learner at one question that a notebook's author has set."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace

from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import Button, Frame, Note, literal
from five_hundred.teaching.exercises.puzzle import Puzzle, PuzzleSession
from five_hundred.teaching.exercises.question import Question
from five_hundred.teaching.exercises.session import NEXT, ExerciseSession

# The skill under which the answers are stored. It has no drill.
OWN_QUESTION = "own-question"


@dataclass(frozen=True)
class Unaskable:
    """Stands in for a question that no table could have, at least under the learner's rules."""

    cause: str

    def frame(self) -> Frame:
        note = Note(lines=(literal(self.cause),), tone="wrong")
        return Frame("This question cannot be asked.", note=note)

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        """It has nothing to press."""


class OwnQuestion:
    """It may be tried again and again, but only the first try is stored."""

    def __init__(self, learner: Learner, question: Question) -> None:
        self.learner = learner
        self.question = question
        position = repr((question.prompt(), question.facts(()), question.rows()))
        self.goal = f"own/{hashlib.sha256(position.encode()).hexdigest()[:12]}"
        self.session = self._new_session()

    def frame(self) -> Frame:
        frame, attempt = self.session.frame(), self.session.attempt
        buttons = [button for button in frame.buttons if button.key != NEXT]
        if attempt and not attempt.right and isinstance(self.session, ExerciseSession):
            buttons.append(Button(NEXT, "Try again"))
        unfinished = not attempt or any(button.main for button in buttons)
        return replace(frame, buttons=tuple(buttons), unfinished=unfinished)

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        if key == NEXT:
            self.session = self._new_session()
            return
        self.session.press(key, typed)
        progress, attempt = self.learner.progress, self.session.attempt
        if attempt and all(each.goal != self.goal for each in progress.history(OWN_QUESTION)):
            progress.add(replace(attempt, skill=OWN_QUESTION, goal=self.goal))

    def _new_session(self) -> ExerciseSession | PuzzleSession:
        kind = PuzzleSession if isinstance(self.question, Puzzle) else ExerciseSession
        return kind((self.question,))
