"""A question knows its right answers, and what each misconception would answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal

from five_hundred.engine.rules import Rules
from five_hundred.teaching.display.frame import Note, Row
from five_hundred.teaching.exercises.beliefs import INCLUDES, Belief

# The keys pressed (sorted, when marking), or the numbers written.
Answer = tuple[str, ...]
Mistakes = Mapping[Belief, Iterable[Answer]]


def picked(*choices: object) -> list[Answer]:
    """Answers of one press or one number each."""
    return [(str(choice),) for choice in choices]


def picked_or(choices: Iterable[object], otherwise: str) -> list[Answer]:
    return picked(*choices) or picked(otherwise)


def marked(choices: Iterable[object]) -> list[Answer]:
    """The one answer that marks all of `choices`."""
    return [tuple(sorted(map(str, choices)))]


def ordered(choices: Iterable[object]) -> list[Answer]:
    """The one answer that gives `choices` in turn."""
    return [tuple(map(str, choices))]


@dataclass(frozen=True)
class Question(ABC):
    rules: Rules

    mode: ClassVar[Literal["pick", "mark", "order", "write"]] = "pick"
    # What to call a tile that belongs in the answer, and one marked that does not.
    tags: ClassVar[tuple[str, str]] = ("Right", "Yours")

    # The headlines for a right answer and a wrong one.
    verdicts: ClassVar[tuple[str, str]] = ("Right.", "Not quite.")

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def rows(self) -> tuple[Row, ...]: ...

    @abstractmethod
    def answers(self) -> list[Answer]:
        """Every right answer."""

    @abstractmethod
    def mistakes(self) -> Mistakes:
        """What a learner with each belief would answer, whether or not it comes out wrong."""

    @abstractmethod
    def hint(self) -> Note: ...

    @abstractmethod
    def explain(self, answer: Answer) -> Note: ...

    def facts(self, chosen: Answer) -> tuple[str, ...]:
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
        return [tile.key for row in self.rows() for tile in row.tiles if tile.key]

    @cached_property
    def traps(self) -> dict[Belief, list[Answer]]:
        """The wrong answers that each belief leads to here."""
        right = self.answers()
        wrong = {
            belief: [answer for answer in answers if answer and answer not in right]
            for belief, answers in self.mistakes().items()
            if belief.is_mistaken(self.rules) and self.rules.players == 4
        }
        return {belief: answers for belief, answers in wrong.items() if answers}

    def suspects(self, answer: Answer) -> tuple[Belief, ...]:
        """The beliefs that would explain this answer."""
        fit = [b for b, wrong in self.traps.items() if any(self._fits(answer, w) for w in wrong)]
        return tuple(belief for belief in fit if INCLUDES.get(belief) not in fit)

    def singles_out(self, belief: Belief) -> bool:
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
    """A choice that is better or worse, and never against the rules."""

    tags = ("Good", "Yours")
    verdicts = ("Good choice.", "There is a better choice.")

    def mistakes(self) -> Mistakes:
        return {}


# One or more questions that are graded together, such as the packets of a deal.
Exercise = tuple[Question, ...]


@dataclass(frozen=True)
class Work:
    """What has been done on an exercise so far."""

    given: tuple[Answer, ...] = ()
    step: int = 0
    chosen: Answer = ()
    aided: bool = False


def trapped(exercise: Exercise) -> tuple[Belief, ...]:
    return tuple(dict.fromkeys(belief for question in exercise for belief in question.traps))
