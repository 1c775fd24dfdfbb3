"""Chooses a learner's next deal on a rung: a set one, or else one that is found while they wait."""

import time
from collections.abc import Iterator
from itertools import islice

from five_hundred.engine.rules import Rules
from five_hundred.players.principles.principle import Rung
from five_hundred.progress.store import Progress
from five_hundred.table.ladder.problems import Problem, is_stored, principles_of, stored_deals
from five_hundred.teaching.study.climbing import SET_DEALS, climb_of, goal_of, rung_progress

# So many deals are tried for a change from the last principle, and so many in all.
FOR_A_CHANGE, MOST_TRIED = 25, 1500
STEP_SECONDS = 0.1


def goal_for(problem: Problem) -> str:
    """What the decision is stored with."""
    return goal_of(problem.principle.rung.value, problem.principle.id, problem.seed)


def set_deal(progress: Progress, rules: Rules, rung: Rung) -> Problem | None:
    """The next of the rung's set deals, if these rules have any and the learner has some left."""
    if rung_progress(progress, rung.value).is_done:
        return None
    deals = islice(stored_deals(rules, *principles_of(rung)), SET_DEALS)
    return next((each for each in deals if goal_for(each) not in climb_of(progress).by_goal), None)


class Hunt:
    """A search for a fresh deal, a `step` at a time. The same `seed` finds the same deal."""

    def __init__(self, rules: Rules, rung: Rung, seed: str, last: Problem | None = None) -> None:
        self.found: Problem | None = None
        self.has_failed = False
        self._work = self._search(rules, rung, seed, last)

    def step(self) -> None:
        """Works for a moment."""
        until = time.monotonic() + STEP_SECONDS
        for found in self._work:
            self.found = found
            if found or time.monotonic() > until:
                return
        self.has_failed = True

    @staticmethod
    def _search(
        rules: Rules, rung: Rung, seed: str, last: Problem | None
    ) -> Iterator[Problem | None]:
        from five_hundred.table.ladder.finding import search

        # Review must have a position in which to ask again.
        every = list(filter(is_stored, principles_of(rung)))
        others = [each for each in every if not last or each is not last.principle]
        for tried in range(MOST_TRIED):
            yield from search(rules, others if tried < FOR_A_CHANGE else every, f"{seed}-{tried}")
