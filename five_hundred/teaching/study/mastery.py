"""What a run of answers says about a learner."""

from collections import deque
from collections.abc import Iterable, Sequence

from five_hundred.progress.attempt import Attempt
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.bookmarks import PUZZLE_SIZES
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import Meter
from five_hundred.teaching.drills import DRILLS

# Mastery is four of the last five answers right without help, two of them traps.
WINDOW = 5
NEEDED = 4
TRAPS_NEEDED = 2


class Mastery:
    """A tally of one skill's answers. `live` are the beliefs that its questions set traps for."""

    def __init__(self, live: Sequence[Belief]) -> None:
        self._traps_needed = TRAPS_NEEDED if live else 0
        self._latest: deque[Attempt] = deque(maxlen=WINDOW)
        # The latest marks since the skill was passed in a check for players of another game.
        self._since_known: deque[bool] | None = None
        self._once_mastered = False
        self._half_tricks = 0

    def count(self, attempt: Attempt) -> None:
        self._latest.append(attempt)
        self._once_mastered = self._once_mastered or self.dots == NEEDED
        if attempt.known:
            self._since_known = deque(maxlen=WINDOW)
        if self._since_known is not None:
            self._since_known.append(attempt.right)
        if not attempt.right:
            self._half_tricks = max(0, self._half_tricks - 2)
        elif not attempt.aided:
            self._half_tricks = min(self._half_tricks + 1, 2 * len(PUZZLE_SIZES) - 1)

    @property
    def dots(self) -> int:
        """How near to mastery, out of four. Easy ones are not enough, so the last dot waits."""
        clean = [attempt for attempt in self._latest if attempt.right and not attempt.aided]
        trapped = sum(bool(attempt.set) for attempt in clean) >= self._traps_needed
        return min(len(clean), NEEDED if trapped else NEEDED - 1)

    @property
    def standing(self) -> str:
        """'Mastered', 'Known' (from another game, and not since contradicted), or ''."""
        if self.dots == NEEDED:
            return "Mastered"
        marks = self._since_known
        return "Known" if marks and marks.count(False) <= WINDOW - NEEDED else ""

    @property
    def was_ever_reached(self) -> bool:
        """Whether the skill is known, or was mastered at any time. Done is never taken away."""
        return self._once_mastered or bool(self.standing)

    @property
    def puzzle_size(self) -> int:
        """A trick longer for every two solved without help, and one shorter for each failure."""
        return PUZZLE_SIZES[self._half_tricks // 2]


def meter(learner: Learner, skill: str) -> Meter:
    """How near this skill is to mastery, as dots."""
    mastery = _mastery(learner, skill)
    if mastery.standing:
        return Meter(NEEDED, NEEDED, mastery.standing)
    return Meter(mastery.dots, NEEDED, f"{mastery.dots} of {NEEDED} right without help")


def puzzle_size(learner: Learner, skill: str) -> int:
    """The tricks in this learner's next puzzle, or 0 for a skill that has none."""
    if not DRILLS[skill].is_puzzle:
        return 0
    from five_hundred.solver import COMPILED

    return min(_mastery(learner, skill).puzzle_size, 7 if COMPILED else 5)


def _mastery(learner: Learner, skill: str) -> Mastery:
    return learner.progress.tally(Mastery, DRILLS[skill].live_beliefs(learner.rules), skill=skill)


class Falls:
    """A tally of the traps that have caught the learner."""

    def __init__(self) -> None:
        self._runs: dict[Belief, int] = {}

    def count(self, attempt: Attempt) -> None:
        for belief in attempt.set if attempt.right else ():
            if belief in self._runs and belief not in attempt.fit:
                self._runs[belief] = 0
        for belief in attempt.fit:
            self._runs[belief] = self.run(belief) + 1

    @property
    def ever(self) -> set[Belief]:
        """The beliefs that have caught them at any time."""
        return set(self._runs)

    def run(self, belief: Belief) -> int:
        """How many of the latest traps for `belief`, in a row, they fell for."""
        return self._runs.get(belief, 0)

    def held(self, beliefs: Iterable[Belief]) -> list[Belief]:
        """Those of `beliefs` that they seem to hold: one fall may be a slip, but not two."""
        return [belief for belief in beliefs if self.run(belief) >= 2]
