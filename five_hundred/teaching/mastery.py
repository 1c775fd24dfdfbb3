"""What a run of answers says about a learner, and what to ask them next."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from five_hundred.teaching.beliefs import Belief

WINDOW, NEEDED, TRAPS_NEEDED = 5, 4, 2
PLAIN_EVERY = 4


@dataclass(frozen=True)
class Attempt:
    """One finished exercise: the traps `set` in it, and the beliefs that its answers `fit`."""

    right: bool
    aided: bool
    set: tuple[Belief, ...] = ()
    fit: tuple[Belief, ...] = ()


def clean(history: Sequence[Attempt]) -> list[Attempt]:
    """Those of the last five that were right, first try and unaided."""
    return [attempt for attempt in history[-WINDOW:] if attempt.right and not attempt.aided]


def mastered(history: Sequence[Attempt], live: Sequence[Belief]) -> bool:
    good = clean(history)
    traps = sum(bool(attempt.set) for attempt in good)
    return len(good) >= NEEDED and (traps >= TRAPS_NEEDED or not live)


def next_aim(history: Sequence[Attempt], live: Sequence[Belief], seed: str) -> Belief | None:
    """The belief to set a trap for, or None for a plain question."""
    last_set = {belief: place for place, attempt in enumerate(history) for belief in attempt.set}
    unsettled = [b for b in live if b in last_set and b in history[last_set[b]].fit]
    if unsettled:
        return max(unsettled, key=last_set.__getitem__)
    block, place = divmod(len(history) - 1, PLAIN_EVERY)
    if not live or (history and place == Random(f"{seed}/{block}").randrange(PLAIN_EVERY)):
        return None
    return min(live, key=lambda belief: last_set.get(belief, -1))
