"""How far a learner has climbed the ladder. It is all worked out from their answers."""

from collections import defaultdict, deque
from dataclasses import dataclass

from five_hundred.progress.attempt import Attempt
from five_hundred.progress.store import Progress
from five_hundred.teaching.course import LADDER

SET_DEALS = 6
# How many of six deals in a row must be right for one star, for two and for three.
STARS = (3, 5, 6)
# In a goal, in place of a rung, for a principle that was asked again in Review.
AGAIN = "again"


@dataclass(frozen=True)
class RungProgress:
    """The deals `played` on a rung, and the `best` number right in any six of them in a row."""

    played: int = 0
    best: int = 0

    @property
    def is_done(self) -> bool:
        """Whether as many deals have been played as are set."""
        return self.played >= SET_DEALS

    @property
    def stars(self) -> int:
        """From none to three. Fresh deals can earn more, and none is ever lost."""
        return sum(self.best >= needed for needed in STARS)

    def __str__(self) -> str:
        if 0 < self.played <= SET_DEALS:
            return f"{self.played} of {SET_DEALS} deals"
        return f"{self.played or SET_DEALS} deals"


def goal_of(rung: str, principle: str, deal: str) -> str:
    """What a decision is stored with."""
    return f"rung/{rung}/{principle}/{deal}"


class Climb:
    """A tally of the ladder's decisions."""

    def __init__(self) -> None:
        self.rungs: dict[str, RungProgress] = defaultdict(RungProgress)
        # The latest answer for each goal, and for each principle.
        self.by_goal: dict[str, Attempt] = {}
        self.by_principle: dict[str, Attempt] = {}
        self._runs: dict[str, deque[bool]] = defaultdict(lambda: deque(maxlen=SET_DEALS))

    def count(self, attempt: Attempt) -> None:
        _, rung, principle, *_ = *attempt.goal.split("/"), "", ""
        # Two browsers may each have had the same set deal.
        if attempt.goal not in self.by_goal:
            run, before = self._runs[rung], self.rungs[rung]
            run.append(attempt.right)
            self.rungs[rung] = RungProgress(before.played + 1, max(before.best, sum(run)))
        self.by_goal[attempt.goal] = self.by_principle[principle] = attempt


def climb_of(progress: Progress) -> Climb:
    """The learner's tally, which is only to be read."""
    return progress.tally(Climb, skill=LADDER)


def missed_principles(progress: Progress, rest: int) -> list[str]:
    """The ids of those that were last missed over `rest` milliseconds ago, the earliest first."""
    latest = climb_of(progress).by_principle
    missed = [
        id for id, last in latest.items() if not (last.right or progress.is_recent(last.at, rest))
    ]
    return sorted(missed, key=lambda id: latest[id].order)


def asked_again(progress: Progress, within: int) -> int:
    """How many principles Review has asked about `within` so many milliseconds."""
    latest = climb_of(progress).by_principle.values()
    again = (last for last in latest if last.goal.startswith(f"rung/{AGAIN}/"))
    return sum(progress.is_recent(last.at, within) for last in again)


def rung_progress(progress: Progress, rung: str) -> RungProgress:
    """How the learner stands on the rung with this slug.

    >>> standing = rung_progress(Progress(), "count")
    >>> print(standing, "and", standing.stars, "stars")
    6 deals and 0 stars
    """
    return climb_of(progress).rungs[rung]
