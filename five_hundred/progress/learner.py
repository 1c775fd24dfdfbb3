"""Who is at the table: their rules, their progress, and where their questions come from."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from five_hundred.engine.deal import Deal
from five_hundred.engine.rules import Rules
from five_hundred.progress.bookmarks import Place
from five_hundred.progress.store import Progress
from five_hundred.records.board_position import BoardPosition


def random_seed() -> str:
    """A seed that nobody has had before."""
    return os.urandom(8).hex()


@dataclass
class Learner:
    """The person using a page: the rules that they play by, and their progress.

    `class_seed` comes from a link, and gives everybody who opens it the same questions.
    `shared_deal` comes from a link too, and `forget_shared_deal` takes it out of that link.
    So does `shared_position`, for the analysis board.
    """

    rules: Rules
    progress: Progress = field(default_factory=Progress)
    class_seed: str = ""
    shared_deal: Deal | None = None
    forget_shared_deal: Callable[[], None] = lambda: None
    fresh_seed: Callable[[], str] = random_seed
    shared_position: BoardPosition | None = None
    # What they are called in this browser. Somebody who is alone need not have a name.
    name: str = ""
    # Everybody in this browser who has a name.
    household: tuple[str, ...] = ()

    def new_seed(self, after: str = "") -> str:
        """A seed for new questions or cards, to follow those that came from the seed `after`.

        A class goes through 'room4', 'room4#2', 'room4#3' and so on, all in the same order.
        """
        if not self.class_seed:
            return self.fresh_seed()
        if number := self._number_in_class(after):
            return f"{self.class_seed}#{number + 1}"
        return self.class_seed

    def _number_in_class(self, seed: str) -> int:
        """Which of the class's seeds this is, counting from 1, or 0 if it is none of them."""
        found = re.fullmatch(rf"{re.escape(self.class_seed)}(?:#([0-9]{{1,9}}))?", seed)
        return int(found[1] or 1) if found else 0

    def place(self, name: str) -> Place | None:
        """Where they left off, unless they have since joined a class with other questions."""
        place = self.progress.place(name)
        if place is None or (self.class_seed and not self._number_in_class(place.seed)):
            return None
        return place
