"""What a run of answers says about a learner."""

from collections.abc import Iterable, Sequence

from five_hundred.teaching.exercises.attempt import Attempt
from five_hundred.teaching.exercises.beliefs import Belief

# Mastery is four of the last five answers right without help, two of them traps.
WINDOW = 5
NEEDED = 4
TRAPS_NEEDED = 2
PUZZLE_SIZES = range(3, 8)


def dots(history: Sequence[Attempt], live: Sequence[Belief]) -> int:
    """How near to mastery, out of four. Four easy ones are not enough, so the last dot waits."""
    clean = [attempt for attempt in history[-WINDOW:] if attempt.right and not attempt.aided]
    trapped = not live or sum(bool(attempt.set) for attempt in clean) >= TRAPS_NEEDED
    return min(len(clean), NEEDED if trapped else NEEDED - 1)


def standing(history: Sequence[Attempt], live: Sequence[Belief]) -> str:
    """'Mastered', 'Known' (from another game, and not since contradicted), or ''."""
    if dots(history, live) == NEEDED:
        return "Mastered"
    passed = max((place for place, attempt in enumerate(history) if attempt.known), default=None)
    if passed is None:
        return ""
    slips = sum(not attempt.right for attempt in history[passed:][-WINDOW:])
    return "Known" if slips <= WINDOW - NEEDED else ""


def was_ever_mastered(history: Sequence[Attempt], live: Sequence[Belief]) -> bool:
    """Whether the skill is known, or has been mastered at any time. Done is never taken away."""
    windows = (history[max(0, end - WINDOW) : end] for end in range(NEEDED, len(history) + 1))
    return bool(standing(history, live)) or any(dots(last, live) == NEEDED for last in windows)


def puzzle_size(history: Sequence[Attempt]) -> int:
    """A trick longer for every two solved without help, and one shorter for each failure."""
    halves = 0
    for attempt in history:
        if not attempt.right:
            halves = max(0, halves - 2)
        elif not attempt.aided:
            halves = min(halves + 1, 2 * len(PUZZLE_SIZES) - 1)
    return PUZZLE_SIZES[halves // 2]


def run_of_falls(history: Sequence[Attempt], belief: Belief) -> int:
    """How many of the latest traps for `belief`, in a row, the learner fell for."""
    run = 0
    for attempt in reversed(history):
        if belief in attempt.fit:
            run += 1
        elif belief in attempt.set and attempt.right:
            break
    return run


def held(history: Sequence[Attempt], beliefs: Iterable[Belief]) -> list[Belief]:
    """Those of `beliefs` that the learner seems to hold: one fall may be a slip, but not two."""
    return [belief for belief in beliefs if run_of_falls(history, belief) >= 2]
