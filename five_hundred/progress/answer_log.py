"""A learner's answers in the order given, and running tallies of them.

A press must cost the same after years of answers as on the first day. So nothing that is drawn
walks the history: it keeps a `Tally`, which is shown each answer once.
"""

from collections.abc import Callable, Hashable
from typing import Any, Protocol, TypeVar

from five_hundred.progress.attempt import Attempt


class Tally(Protocol):
    """Something that is worked out from the answers, one at a time."""

    def count(self, attempt: Attempt) -> None:
        """Takes the next answer into account."""


Kind = TypeVar("Kind", bound=Tally)


class AnswerLog:
    """Adding the latest answer is quick. Any other change sorts and counts them all again.

    >>> log = AnswerLog()
    >>> log.put(Attempt(True, False, id="b", order=2))
    >>> log.put(Attempt(False, False, id="a", order=1))
    >>> [attempt.id for attempt in log.history()]
    ['a', 'b']
    """

    def __init__(self) -> None:
        self._by_id: dict[str, Attempt] = {}
        # The whole history is under "". It is None while it waits to be sorted.
        self._by_skill: dict[str, list[Attempt]] | None = None
        # Each tally, and how many answers it has counted.
        self._tallies: dict[Hashable, tuple[Any, int]] = {}

    def __contains__(self, id: str) -> bool:
        return id in self._by_id

    def put(self, attempt: Attempt) -> None:
        self.remove(attempt.id)
        self._by_id[attempt.id] = attempt
        if self._by_skill is None:
            return
        if all(_place(last) < _place(attempt) for last in self.history()[-1:]):
            _append(self._by_skill, attempt)
        else:
            self._start_over()

    def remove(self, id: str) -> None:
        if self._by_id.pop(id, None):
            self._start_over()

    def history(self, skill: str = "") -> list[Attempt]:
        """The answers on one skill, or on all, oldest first."""
        if self._by_skill is None:
            self._by_skill = {}
            for attempt in sorted(self._by_id.values(), key=_place):
                _append(self._by_skill, attempt)
        return self._by_skill.get(skill, [])

    def tally(self, kind: Callable[..., Kind], *args: Hashable, skill: str = "") -> Kind:
        """A `kind(*args)` that has counted every answer on one skill, or on all.

        The same one is given each time, so it is only to be read.
        """
        key, history = (kind, args, skill), self.history(skill)
        tally: Kind
        tally, counted = self._tallies.get(key) or (kind(*args), 0)
        for attempt in history[counted:]:
            tally.count(attempt)
        self._tallies[key] = (tally, len(history))
        return tally

    def _start_over(self) -> None:
        self._by_skill = None
        self._tallies.clear()


def _place(attempt: Attempt) -> tuple[int, str]:
    return attempt.order, attempt.id


def _append(by_skill: dict[str, list[Attempt]], attempt: Attempt) -> None:
    by_skill.setdefault("", []).append(attempt)
    if attempt.skill:
        by_skill.setdefault(attempt.skill, []).append(attempt)
