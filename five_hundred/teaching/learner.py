"""Who is at the table: their rules, their progress, and where their questions come from."""

import os
from dataclasses import dataclass, field

from five_hundred.engine.deal import Deal
from five_hundred.engine.rules import Rules
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.frames import Meter
from five_hundred.teaching.mastery import NEEDED, dots, puzzle_size, standing
from five_hundred.teaching.places import Place
from five_hundred.teaching.progress import Progress


@dataclass
class Learner:
    """`class_seed` comes from a link, and gives everybody who opens it the same questions."""

    rules: Rules
    progress: Progress = field(default_factory=Progress)
    class_seed: str = ""
    shared_deal: Deal | None = None

    def new_seed(self) -> str:
        return self.class_seed or os.urandom(4).hex()

    def place(self, name: str) -> Place | None:
        """Where they left off, unless they have since joined a class with other questions."""
        place = self.progress.place(name)
        if place is None or self.class_seed not in ("", place.seed):
            return None
        return place if all(ticket.skill in DRILLS for ticket in place.tickets) else None

    def size(self, skill: str) -> int:
        """The tricks in this learner's next puzzle, or 0 for a skill that has none."""
        if not DRILLS[skill].sized:
            return 0
        from five_hundred.solver import COMPILED

        return min(puzzle_size(self.progress.history(skill)), 7 if COMPILED else 5)

    def meter(self, skill: str) -> Meter:
        history, live = self.progress.history(skill), DRILLS[skill].live_beliefs(self.rules)
        if label := standing(history, live):
            return Meter(NEEDED, NEEDED, label)
        count = dots(history, live)
        return Meter(count, NEEDED, f"{count} of {NEEDED} right without help")
