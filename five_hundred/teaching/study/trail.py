"""Where on the path a learner's answers were given."""

from collections import Counter

from five_hundred.progress.attempt import Attempt
from five_hundred.teaching import course


def source_of(attempt: Attempt) -> str:
    """The round, deal or quiz in which an answer was given. It is empty for practice."""
    return attempt.goal.partition("/")[0]


class Trail:
    """A tally of the answers by their source."""

    def __init__(self) -> None:
        # By source, the last answer. The latest comes last.
        self.latest: dict[str, Attempt] = {}
        self.answers = Counter[str]()
        self.right_answers = Counter[str]()
        # Each skill and goal that has had a right answer.
        self.met: set[tuple[str, str]] = set()
        # The goals of the deals that were played out, each with whether the coach helped.
        self.deals: set[tuple[str, bool]] = set()
        # The tries at a score since the last deal without the coach.
        self.scores_written: list[Attempt] = []

    def count(self, attempt: Attempt) -> None:
        if attempt.skill == course.FIRST_DEAL:
            self.deals.add((attempt.goal, attempt.aided))
            if not attempt.aided:
                self.scores_written = []
        if attempt.goal == course.OWN_SCORE:
            self.scores_written.append(attempt)
        if not (source := source_of(attempt)):
            return
        self.latest.pop(source, None)
        self.latest[source] = attempt
        self.answers[source] += 1
        if attempt.right:
            self.right_answers[source] += 1
            self.met.add((attempt.skill, attempt.goal))
