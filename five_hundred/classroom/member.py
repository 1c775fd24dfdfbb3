"""One learner as their teacher knows them, and summing up their answers."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from five_hundred.classroom.standing import Standing, standing_of
from five_hundred.engine.errors import SetupError
from five_hundred.engine.rules import Rules
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.learner import Learner
from five_hundred.progress.store import ANSWER
from five_hundred.saved_copies import FILE_LIMIT
from five_hundred.teaching.exercises.missed_question import position_of

# The stored text of each answer, by its id.
Answers = Mapping[str, str]


@dataclass(frozen=True)
class Member:
    """Their answers are not here, since a whole class's would not fit in memory."""

    id: str
    nickname: str
    rules: Rules
    standing: Standing


@dataclass(frozen=True)
class Summary:
    """What is kept beside a learner's answers. `missed` is as `questions_missed` gives it."""

    rules: Rules
    standing: Standing
    missed: dict[str, str]


def summary_of(learner: Learner, new: Iterable[Attempt]) -> Summary:
    """Only the questions missed in these `new` answers are listed."""
    return Summary(learner.rules, standing_of(learner), questions_missed(new))


def whole_summary(rules: Rules, answers: Answers) -> Summary:
    learner = learner_with(rules, answers)
    return summary_of(learner, learner.progress.history())


def learner_with(rules: Rules, answers: Answers) -> Learner:
    """For as long as it takes to sum somebody up. A damaged answer is passed over."""
    learner = Learner(rules)
    learner.progress.absorb({ANSWER + id: text for id, text in answers.items()})
    return learner


def questions_missed(attempts: Iterable[Attempt]) -> dict[str, str]:
    """The ids of wrong answers, by a mark that is alike for all who were asked the same thing."""
    positions = ((position_of(each.missed), each.id) for each in attempts if each.missed)
    return {
        hashlib.sha256(position.encode()).hexdigest()[:16]: id
        for position, id in positions
        if position
    }


def check_size(size: int) -> None:
    """Raises `SetupError` if one learner's answers would take more than a file of them can."""
    if size > FILE_LIMIT:
        raise SetupError(
            f"A class keeps at most {FILE_LIMIT // 10**6} MB of answers from one learner."
        )
