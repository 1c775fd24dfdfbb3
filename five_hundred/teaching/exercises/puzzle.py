"""A learner at an ending, against perfect play. Any card that keeps the goal in reach is right."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from five_hundred.engine.cards import Card, labels
from five_hundred.engine.words import capital
from five_hundred.teaching.display.frame import GO, Button, Frame, Note, Row
from five_hundred.teaching.display.rows import YOU
from five_hundred.teaching.exercises.attempt import Attempt
from five_hundred.teaching.exercises.endgame import Endgame
from five_hundred.teaching.exercises.question import (
    Answer,
    Exercise,
    Mistakes,
    Question,
    Work,
    picked,
)
from five_hundred.teaching.exercises.session import HINT, NEXT, Guidance

AGAIN = "retry"
CARD_MS, TRICK_MS = 700, 1700


@dataclass(frozen=True)
class Puzzle(Question):
    """`clue` is the hint, and `moral` what the first card turns on.

    A moral that warns `against` certain cards is not given for any other mistake.
    """

    ending: Endgame
    clue: str = ""
    moral: str = ""
    against: tuple[Card, ...] = ()

    def prompt(self) -> str:
        return self.ending.task()

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        return self.ending.facts()

    def rows(self) -> tuple[Row, ...]:
        return self.ending.rows()

    def answers(self) -> list[Answer]:
        return picked(*self.ending.winners)

    def mistakes(self) -> Mistakes:
        return {}

    def hint(self) -> Note:
        return Note(lines=(self.clue or f"Try {self.ending.best.label}.",), tone="hint")

    def explain(self, answer: Answer) -> Note:
        works = capital(f"{labels(self.ending.winners, 'or')} would have worked.")
        fits = not self.against or answer in picked(*self.against)
        return Note(lines=(f"{works} {self.moral if fits else ''}".strip(),))


class PuzzleSession:
    """What `ExerciseSession` is to other exercises. Only the first try is graded."""

    ending: Endgame
    note: Note
    _slip: Note | None

    def __init__(
        self, exercise: Exercise, guidance: Guidance = Guidance.NONE, work: Work | None = None
    ) -> None:
        (puzzle,) = self.exercise = exercise
        assert isinstance(puzzle, Puzzle)
        self.puzzle = puzzle
        self.guidance = guidance
        self.aided = guidance is not Guidance.NONE
        self.given: list[Answer] = []
        self.attempt: Attempt | None = None
        self._restart()
        self._resume(work or Work())

    @property
    def question(self) -> Puzzle:
        return (
            self.puzzle
            if self.ending is self.puzzle.ending
            else Puzzle(self.puzzle.rules, self.ending)
        )

    @property
    def step(self) -> int:
        return len(self.given)

    @property
    def work(self) -> Work:
        return Work(tuple(self.given), self.step, (), self.aided)

    @property
    def _watching(self) -> bool:
        """Whether the next card is the solver's: another seat's, a last card, or a refutation."""
        ending = self.ending
        if ending.result is not None:
            return False
        return bool(self._slip) or ending.to_play != YOU or len(ending.hands[YOU]) == 1

    def frame(self) -> Frame:
        ending, finished = self.ending, self.ending.result is not None
        buttons = (
            [] if self._slip or finished else [Button(HINT, "Hint", enabled=not self._watching)]
        )
        if self.attempt:
            buttons = [Button(NEXT, "Next puzzle", main=True), Button(AGAIN, "Try again"), *buttons]
        wait = (CARD_MS if ending.play.trick.cards else TRICK_MS) * self._watching
        return Frame(
            ending.task(),
            ending.facts(),
            ending.rows(),
            self.note,
            tuple(buttons),
            settled=bool(self._slip) or finished,
            wait=wait,
        )

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        if key == AGAIN:
            self._restart()
        elif key == GO:
            self._play(self.ending.best)
        elif key == HINT:
            # A second hint names a card.
            clue, plain = self.question.hint(), Puzzle(self.puzzle.rules, self.ending).hint()
            self.aided, self.note = (
                self.aided or not self.attempt,
                plain if self.note == clue else clue,
            )
        elif not self._watching:
            self._choose(Card.parse(key))

    def _choose(self, card: Card) -> None:
        if reason := self.ending.play.objection(card, self.ending.hands[YOU]):
            self.note = Note("That is not allowed.", (str(reason),), tone="hint")
            return
        if not self.attempt:
            self.given.append((str(card),))
        if card not in self.ending.winners:
            headline = capital(f"{card.label} lets it slip.")
            why = self.question.explain((str(card),))
            self._slip = replace(why, headline=headline, tone="wrong")
        self._play(card)

    def _play(self, card: Card) -> None:
        ending = self.ending = self.ending.after(card)
        self.note = Note(lines=(ending.news(),))
        if slip := self._slip:
            so = " Watch." if ending.result is None else " That settles it."
            self.note = replace(slip, lines=(*slip.lines, f"Playing on: {ending.news()}{so}"))
        elif ending.result:
            self.note = Note("Solved.", (self.puzzle.moral or ending.news(),), tone="right")
        if not self.attempt and (slip or ending.result):
            self.attempt = Attempt(not slip, self.aided)

    def _restart(self) -> None:
        self.ending = self.puzzle.ending
        self._slip = None
        self.note = self.puzzle.hint() if self.guidance else Note(lines=(self.ending.news(),))

    def _resume(self, work: Work) -> None:
        """Work that does not fit the puzzle is dropped."""
        self.aided = self.aided or work.aided
        for answer in work.given:
            if self.attempt or answer not in picked(*self.ending.moves):
                return
            self._choose(Card.parse(answer[0]))
            while self._watching:
                self._play(self.ending.best)
