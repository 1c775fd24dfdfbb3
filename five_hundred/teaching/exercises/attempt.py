"""The record of one finished exercise, which is all that progress is made from."""

from dataclasses import dataclass

from five_hundred.teaching.exercises.beliefs import Belief


@dataclass(frozen=True)
class Attempt:
    """One finished exercise: the traps `set` in it, and the beliefs that its answers `fit`.

    `known` says that it completed a check of what the learner knew already. `at` is in
    milliseconds since 1970.
    """

    right: bool
    aided: bool
    set: tuple[Belief, ...] = ()
    fit: tuple[Belief, ...] = ()
    skill: str = ""
    at: int = 0
    known: bool = False
