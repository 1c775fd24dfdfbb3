"""An endgame played out against the solver. Any card that keeps the goal in reach is right."""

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
# How long the table waits before the solver's next card: within a trick, and between tricks.
CARD_MS = 700
TRICK_MS = 1700


@dataclass(frozen=True)
class Puzzle(Question):
    """Which card should South play next in this endgame?

    `clue` is the hint, and `moral` is the point of the puzzle: "Draw trumps first, or West can
    trump A♠." A moral that warns `against` certain cards is not given for any other mistake.
    """

    endgame: Endgame
    clue: str = ""
    moral: str = ""
    against: tuple[Card, ...] = ()

    def prompt(self) -> str:
        return self.endgame.task()

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        return self.endgame.facts()

    def rows(self) -> tuple[Row, ...]:
        return self.endgame.rows()

    def answers(self) -> list[Answer]:
        return picked(*self.endgame.winners)

    def mistakes(self) -> Mistakes:
        return {}

    def hint(self) -> Note:
        return Note(lines=(self.clue or f"Try {self.endgame.best.label}.",), tone="hint")

    def explain(self, answer: Answer) -> Note:
        works = capital(f"{labels(self.endgame.winners, 'or')} would have worked.")
        if self.moral and (not self.against or answer in picked(*self.against)):
            return Note(lines=(f"{works} {self.moral}",))
        return Note(lines=(works,))


class PuzzleSession:
    """One learner's go at a puzzle, with the solver playing the other three seats.

    It is used just as an `ExerciseSession` is. After a wrong card, the solver plays on to show
    why. The learner may try again, but only the first try is graded.
    """

    endgame: Endgame
    note: Note
    # Why the learner's card lost the goal, once one has.
    _slip: Note | None

    def __init__(
        self, exercise: Exercise, guidance: Guidance = Guidance.NONE, work: Work | None = None
    ) -> None:
        self.exercise = exercise
        (puzzle,) = exercise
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
        """The puzzle as it now stands. Its clue and moral are for the first card only."""
        if self.endgame is self.puzzle.endgame:
            return self.puzzle
        return Puzzle(self.puzzle.rules, self.endgame)

    @property
    def step(self) -> int:
        """How many cards the learner has chosen on the graded try."""
        return len(self.given)

    @property
    def work(self) -> Work:
        """What to save, so that a new session can carry on from here."""
        return Work(tuple(self.given), self.step, (), self.aided)

    @property
    def _watching(self) -> bool:
        """Whether the next card is the solver's: another seat's, a last card, or a refutation."""
        endgame = self.endgame
        if endgame.result is not None:
            return False
        return bool(self._slip) or endgame.to_play != YOU or len(endgame.hands[YOU]) == 1

    def frame(self) -> Frame:
        """The table. While the solver is to play, it has a `wait` and asks to be pressed again."""
        endgame = self.endgame
        settled = self._slip is not None or endgame.result is not None
        buttons = []
        if self.attempt:
            buttons += [Button(NEXT, "Next puzzle", main=True), Button(AGAIN, "Try again")]
        if not settled:
            buttons.append(Button(HINT, "Hint", enabled=not self._watching))
        wait = 0
        if self._watching:
            wait = CARD_MS if endgame.play.trick.cards else TRICK_MS
        return Frame(
            endgame.task(),
            endgame.facts(),
            endgame.rows(),
            self.note,
            tuple(buttons),
            settled=settled,
            wait=wait,
        )

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        """Takes a card, a button, or `GO` for the solver's next card."""
        if key == AGAIN:
            self._restart()
        elif key == GO:
            self._play(self.endgame.best)
        elif key == HINT:
            self._hint()
        elif not self._watching:
            self._choose(Card.parse(key))

    def _hint(self) -> None:
        """The puzzle's clue first. Asked again, it names a card."""
        if not self.attempt:
            self.aided = True
        clue = self.question.hint()
        self.note = Puzzle(self.puzzle.rules, self.endgame).hint() if self.note == clue else clue

    def _choose(self, card: Card) -> None:
        if reason := self.endgame.play.objection(card, self.endgame.hands[YOU]):
            self.note = Note("That is not allowed.", (str(reason),), tone="hint")
            return
        if not self.attempt:
            self.given.append((str(card),))
        if card not in self.endgame.winners:
            headline = capital(f"{card.label} lets it slip.")
            why = self.question.explain((str(card),))
            self._slip = replace(why, headline=headline, tone="wrong")
        self._play(card)

    def _play(self, card: Card) -> None:
        self.endgame = self.endgame.after(card)
        news = self.endgame.news()
        result = self.endgame.result
        if self._slip:
            ahead = "Watch." if result is None else "That settles it."
            self.note = replace(
                self._slip, lines=(*self._slip.lines, f"Playing on: {news} {ahead}")
            )
        elif result:
            self.note = Note("Solved.", (self.puzzle.moral or news,), tone="right")
        else:
            self.note = Note(lines=(news,))
        if not self.attempt and (self._slip or result):
            self.attempt = Attempt(right=self._slip is None, aided=self.aided)

    def _restart(self) -> None:
        self.endgame = self.puzzle.endgame
        self._slip = None
        if self.guidance is Guidance.NONE:
            self.note = Note(lines=(self.endgame.news(),))
        else:
            self.note = self.puzzle.hint()

    def _resume(self, work: Work) -> None:
        """Work that does not fit the puzzle is dropped."""
        self.aided = self.aided or work.aided
        for answer in work.given:
            if self.attempt or answer not in picked(*self.endgame.moves):
                return
            self._choose(Card.parse(answer[0]))
            while self._watching:
                self._play(self.endgame.best)
