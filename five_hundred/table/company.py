"""Who has been chosen for each seat of a game: people by name, and computer players by level."""

from dataclasses import dataclass

from five_hundred.players import LEVELS
from five_hundred.progress.household import LONGEST_LEARNER_NAME, visible
from five_hundred.progress.serialise import Record, Unreadable, field_of

# The computer player in a seat is always the same bird, whatever its level.
BIRDS = {
    "N": "Galah", "E": "Emu", "S": "Wren", "W": "Magpie",
    "1": "Wren", "2": "Magpie", "3": "Galah", "4": "Emu", "5": "Pelican", "6": "Cocky",
}  # fmt: skip


@dataclass(frozen=True)
class Sitter:
    """A person, who has a `name`, or a computer player, which has a `level`."""

    name: str = ""
    level: str = ""

    def written(self) -> Record:
        """As the browser stores it."""
        return {"level": self.level} if self.level else {"name": self.name}

    @classmethod
    def read(cls, record: Record) -> "Sitter":
        """The one that `written` stored. Raises `Unreadable` if it is damaged."""
        if (level := field_of(record, "level", str, "")) in LEVELS:
            return cls(level=level)
        if not (name := visible(field_of(record, "name", str)[:LONGEST_LEARNER_NAME])):
            raise Unreadable("a player has no name")
        return cls(name)
