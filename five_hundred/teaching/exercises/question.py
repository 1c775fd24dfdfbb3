"""The base of every question: its right answers, and what each mistaken belief would answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal

from five_hundred.engine.rules import Rules
from five_hundred.progress.beliefs import INCLUDES, Belief
from five_hundred.progress.bookmarks import Answer as Answer
from five_hundred.screens.frame import Note, Row

# What a learner with each belief would answer.
Mistakes = Mapping[Belief, Iterable[Answer]]


def picked(*choices: object) -> list[Answer]:
    """Answers of one press or one number each."""
    return [(str(choice),) for choice in choices]


def picked_or(choices: Iterable[object], otherwise: str) -> list[Answer]:
    """As `picked` or, when there are no `choices`, the one press `otherwise`."""
    return picked(*choices) or picked(otherwise)


def marked(choices: Iterable[object]) -> list[Answer]:
    """The one answer that marks all of `choices`."""
    return [tuple(sorted(map(str, choices)))]


def ordered(choices: Iterable[object]) -> list[Answer]:
    """The one answer that gives `choices` in turn."""
    return [tuple(map(str, choices))]


def paragraph(*sentences: str) -> Note:
    """A hint or an explanation, from those of the `sentences` that are not empty."""
    return Note(lines=(" ".join(filter(None, sentences)),))


@dataclass(frozen=True)
class Question(ABC):
    """One thing to answer, such as "Which card wins this trick?", with its position as fields.

    It holds nothing about the learner, so the same fields always make the same question.
    """

    rules: Rules

    # How it is answered: one press, several marks, presses in order, or numbers in boxes.
    mode: ClassVar[Literal["pick", "mark", "order", "write"]] = "pick"
    # What to call a tile that belongs in the answer, and one marked that does not. Without the
    # second, that tile is only said to have been chosen.
    tags: ClassVar[tuple[str, str]] = ("Answer", "")

    # The headlines for a right answer and a wrong one.
    verdicts: ClassVar[tuple[str, str]] = ("Right.", "Not quite.")

    @abstractmethod
    def prompt(self) -> str:
        """The question, in one short sentence. It is part of how a missed one is stored."""

    @abstractmethod
    def rows(self) -> tuple[Row, ...]:
        """The cards and choices on the table. A tile with a key is part of the answer."""

    @abstractmethod
    def answers(self) -> list[Answer]:
        """Every right answer."""

    @abstractmethod
    def hint(self) -> Note:
        """What the Hint button shows."""

    @abstractmethod
    def explain(self, answer: Answer) -> Note:
        """Why `answer` is right or wrong. The session adds the headline."""

    def printed_prompt(self) -> str:
        """The question for a worksheet, where there is nothing to press."""
        return self.prompt()

    def mistakes(self) -> Mistakes:
        """What a learner with each belief would answer, whether or not it comes out wrong."""
        return {}

    def facts(self, chosen: Answer) -> tuple[str, ...]:
        """Captions above the table, such as "Trumps: hearts". `chosen` is what is marked so far."""
        return ()

    def flows(self) -> bool:
        """Whether a right answer leads straight on to the exercise's next question."""
        return False

    def worked(self) -> Note:
        """The help that comes with a drill's very first question."""
        return self.hint()

    def rows_after(self) -> tuple[Row, ...]:
        """The table once the question is answered."""
        return self.rows()

    @property
    def keys(self) -> list[str]:
        """The key of every tile that can be pressed or written in."""
        return [tile.key for row in self.rows() for tile in row.tiles if tile.key]

    @cached_property
    def traps(self) -> dict[Belief, list[Answer]]:
        """The wrong answers that each belief leads to here. Only a table of four has traps.

        With hearts as trumps, the trick A♥ J♦ K♥ 5♥ maps `NO_LEFT_BOWER` to the answer A♥.
        """
        if self.rules.players != 4:
            return {}
        right = self.answers()
        traps = {}
        for belief, answers in self.mistakes().items():
            wrong = [answer for answer in answers if answer and answer not in right]
            if wrong and belief.is_mistaken(self.rules):
                traps[belief] = wrong
        return traps

    def suspects(self, answer: Answer) -> tuple[Belief, ...]:
        """The beliefs that would explain this answer."""
        fit = [
            belief
            for belief, mistakes in self.traps.items()
            if any(self._fits(answer, mistake) for mistake in mistakes)
        ]
        return tuple(belief for belief in fit if INCLUDES.get(belief) not in fit)

    def singles_out(self, belief: Belief) -> bool:
        """Whether `belief` leads to a wrong answer here, and no other belief would explain it."""
        wrong = self.traps.get(belief, [])
        return bool(wrong) and all(self.suspects(answer) == (belief,) for answer in wrong)

    def _fits(self, answer: Answer, mistake: Answer) -> bool:
        if self.mode != "write":
            return answer == mistake
        # A slip in one box must not hide the belief shown in another.
        boxes = zip(answer, mistake, self.answers()[0], strict=True)
        return all(given == wrong for given, wrong, right in boxes if wrong != right)


@dataclass(frozen=True)
class Judgement(Question):
    """A question whose answers are better or worse, such as what to bid. It sets no traps."""

    tags = ("Good", "")
    verdicts = ("Good choice.", "There is a better choice.")


# One or more questions that are graded together, such as the packets of a deal.
Exercise = tuple[Question, ...]


def trapped(exercise: Exercise) -> tuple[Belief, ...]:
    """Every belief that some question of the exercise sets a trap for."""
    return tuple(dict.fromkeys(belief for question in exercise for belief in question.traps))
