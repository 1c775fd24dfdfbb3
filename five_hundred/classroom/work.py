"""Work that a teacher sets: lessons, a quiz, or the same deals for everybody.

Its name says all that it is, such as "quiz-1-2-3-k7f2a10.minnesota". So it fits in a link, and an
answer that is handed in says which work it was for, and by which rules it was marked.
"""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum

from five_hundred.engine.errors import SetupError
from five_hundred.engine.rules import Rules
from five_hundred.engine.words import counted, listed
from five_hundred.progress.attempt import Attempt, DealResult
from five_hundred.progress.learner import Learner
from five_hundred.records.links import read_link, rules_query
from five_hundred.teaching.course import LESSONS, Lesson
from five_hundred.teaching.drills import DRILLS

QUIZ_LENGTH = 8
MOST_DEALS = 8
# Starts the goal of an answer, which goes on with the work's name and the question's number.
WORK = "work"
# The skill under which the results of deals are stored. It has no drill.
SET_DEAL = "set-deal"
_NAME = re.compile(
    r"(lessons|quiz|deals)((?:-[1-9][0-9]?){1,14})-(k[0-9a-f]{6})(?:\.([a-z0-9_.=-]+))?"
)
_GOAL = re.compile(rf"{WORK}/([^/]+)/([0-9])")


@dataclass(frozen=True)
class Try:
    """The answer that counts for one question or deal. A deal's has a `result`, unless damaged."""

    right: bool
    result: DealResult | None = None


# By the name of the work, oldest first, and then by the number of the question or deal, from 0.
Tries = Mapping[str, Mapping[int, Try]]


class FirstTries:
    """A tally of a learner's answers to set work."""

    def __init__(self) -> None:
        self.tries: dict[str, dict[int, Try]] = {}

    def count(self, attempt: Attempt) -> None:
        if found := _GOAL.fullmatch(attempt.goal):
            first = Try(attempt.right, attempt.result)
            self.tries.setdefault(found[1], {}).setdefault(int(found[2]), first)


class WorkKind(Enum):
    """The values are stored, in a work's name."""

    LESSONS = "lessons"
    QUIZ = "quiz"
    DEALS = "deals"


@dataclass(frozen=True)
class Work:
    """`numbers` are those of its lessons or, for deals, just how many there are.

    A quiz and deals follow these `rules`, so that everybody gets the same. Raises `SetupError` for
    work that could not be done.
    """

    kind: WorkKind
    numbers: tuple[int, ...]
    seed: str
    rules: Rules

    def __post_init__(self) -> None:
        if self.kind is WorkKind.DEALS:
            if len(self.numbers) != 1 or not 1 <= self.numbers[0] <= MOST_DEALS:
                raise SetupError(f"Choose from 1 to {MOST_DEALS} deals.")
        elif not self.numbers or not all(1 <= n <= len(LESSONS) for n in self.numbers):
            raise SetupError("Choose at least one lesson.")
        elif self.kind is WorkKind.QUIZ and not self.skills:
            raise SetupError("Those lessons have no questions under these rules. Add another.")

    @classmethod
    def new(cls, kind: WorkKind, numbers: Iterable[int], rules: Rules) -> "Work":
        """Work with questions or cards that nobody has seen."""
        return cls(kind, tuple(sorted(set(numbers))), f"k{os.urandom(3).hex()}", rules)

    @classmethod
    def named(cls, name: str, rules: Rules) -> "Work":
        """The work that has this `name`. Raises `SetupError` if none could.

        `rules` are for a name that has none: one of lessons, or from an earlier release.
        """
        if found := _NAME.fullmatch(name):
            numbers = tuple(map(int, found[2].split("-")[1:]))
            with suppress(SetupError):
                if found[4]:
                    rules = read_link(f"rules={found[4].replace('.', '&')}").rules or rules
                work = cls(WorkKind(found[1]), numbers, found[3], rules)
                if name in (work.name, work.stem):
                    return work
        raise SetupError("The link to this work is cut short or damaged. Ask for it again.")

    @property
    def stem(self) -> str:
        """Its name without the rules. The questions and the cards are drawn from this."""
        return "-".join([self.kind.value, *map(str, self.numbers), self.seed])

    @property
    def name(self) -> str:
        """Lessons follow each learner's own rules, so their name has none."""
        if self.kind is WorkKind.LESSONS:
            return self.stem
        return f"{self.stem}.{rules_query(self.rules).removeprefix('rules=').replace('&', '.')}"

    @property
    def goal(self) -> str:
        return f"{WORK}/{self.name}"

    @property
    def lessons(self) -> list[Lesson]:
        return [LESSONS[number - 1] for number in self.numbers]

    @property
    def skills(self) -> list[str]:
        """What a quiz may ask about."""
        skills = (skill for lesson in self.lessons for skill in lesson.skills)
        return [skill for skill in skills if DRILLS[skill].fits(self.rules)]

    @property
    def size(self) -> int:
        """How many lessons, questions or deals there are to do."""
        if self.kind is WorkKind.LESSONS:
            return len(self.numbers)
        return QUIZ_LENGTH if self.kind is WorkKind.QUIZ else self.numbers[0]

    @property
    def title(self) -> str:
        if self.kind is WorkKind.DEALS:
            return f"Play {counted(self.size, 'deal')}"
        first, last = self.numbers[0], self.numbers[-1]
        if len(self.numbers) == 1:
            which = f"lesson {first}"
        elif len(self.numbers) == last - first + 1 > 2:
            which = f"lessons {first} to {last}"
        else:
            which = f"lessons {listed(map(str, self.numbers))}"
        return f"Quiz on {which}" if self.kind is WorkKind.QUIZ else f"Do {which}"

    def first_tries(self, learner: Learner) -> dict[int, Try]:
        """By its number from 0, the answer that counts for each question or deal."""
        tries = learner.progress.tally(FirstTries).tries
        return self.among(tries.get(self.name, {}), tries.get(self.stem, {}))

    def among(self, tries: Mapping[int, Try], earlier: Mapping[int, Try]) -> dict[int, Try]:
        """The tries that count. The `earlier` were stored by a release that named no rules."""
        return {n: first for n, first in {**tries, **earlier}.items() if n < self.size}
