"""A question knows its right answers, and what each misconception would answer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, islice
from random import Random
from typing import TYPE_CHECKING, ClassVar, Literal

from five_hundred.engine.rules import Rules
from five_hundred.teaching.beliefs import INCLUDES, Belief
from five_hundred.teaching.features import Feature
from five_hundred.teaching.frames import Note, Row

if TYPE_CHECKING:
    from five_hundred.teaching.puzzle import Solving

# The keys pressed (sorted, when marking), or the numbers written.
Answer = tuple[str, ...]
Mistakes = Mapping[Belief, Iterable[Answer]]

ATTEMPTS = 3000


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
Pose = Callable[[Rules, Random], Exercise]


@dataclass(frozen=True)
class Work:
    """What has been done on an exercise so far."""

    given: tuple[Answer, ...] = ()
    step: int = 0
    chosen: Answer = ()
    aided: bool = False


@dataclass(frozen=True)
class Drill:
    """Exercises without end for one skill. `pose` may give () to be asked again."""

    skill: str
    title: str
    beliefs: tuple[Belief, ...]
    pose: Pose
    opening: Pose | None = None
    guided: int = 1
    # Roughly how long an exercise takes, for fitting Review into three minutes.
    seconds: int = 15
    needs: Feature | None = None
    # A puzzle is posed with so many tricks, and has a sitting of its own.
    sized: Callable[[Rules, Random, int], Exercise] | None = None
    sitting: "type[Solving] | None" = None

    # How it is posed for three, five or six players. Without this it is always for four.
    elsewhere: Pose | None = None

    def fits(self, rules: Rules) -> bool:
        return self.needs is None or self.needs.is_in(rules)

    def live_beliefs(self, rules: Rules) -> tuple[Belief, ...]:
        if self.elsewhere and rules.players != 4:
            return ()
        rules = for_four(rules)
        return tuple(belief for belief in self.beliefs if belief.is_mistaken(rules))

    def exercise(self, rules: Rules, random: Random, aim: Belief | None, size: int = 0) -> Exercise:
        """One that tells `aim` from every other belief or, with no aim, a plain one."""
        if self.elsewhere and rules.players != 4:
            return next(filter(None, (self.elsewhere(rules, random) for _ in count())))
        rules = for_four(rules)
        if aim is None:
            pose = self.sized if size else None
            posed = (
                pose(rules, random, size) if pose else self.pose(rules, random) for _ in count()
            )
            few = islice(filter(None, posed), 4 if self.beliefs else 1)
            return min(few, key=lambda exercise: len(trapped(exercise)))
        for _ in range(ATTEMPTS):
            exercise = self.pose(rules, random)
            if any(question.singles_out(aim) for question in exercise):
                return exercise
        raise LookupError(f"{self.skill} found no trap for {aim.name} under {rules}.")


def for_four(rules: Rules) -> Rules:
    return replace(rules, players=4) if rules.players != 4 else rules


def trapped(exercise: Exercise) -> tuple[Belief, ...]:
    return tuple(dict.fromkeys(belief for question in exercise for belief in question.traps))
