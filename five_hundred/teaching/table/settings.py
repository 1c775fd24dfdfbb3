"""How a learner likes their table, and their games as they are stored."""

from dataclasses import dataclass

from five_hundred.engine.errors import NotationError
from five_hundred.players import LEVELS
from five_hundred.records.deals import GameRecord
from five_hundred.records.reading import read_record
from five_hundred.records.writing import write_record
from five_hundred.teaching.formats import Record, Unreadable, field_of, list_of

# Milliseconds before each computer move. With none, the learner presses for it.
PACES = {"quick": 350, "steady": 900, "slow": 1800, "by hand": 0}
AIDS = {
    "sort": "Sort my hand",
    "bowers": "Mark bowers",
    "dim": "Dim illegal choices",
    "count": "Count trumps",
}


@dataclass(frozen=True)
class Settings:
    """`aside` says that a loaded record is on the table, and the learner's game waits."""

    level: str = "club"
    pace: str = "steady"
    aids: frozenset[str] = frozenset(AIDS)
    aside: bool = False

    def written(self) -> Record:
        return vars(self) | {"aids": sorted(self.aids)}

    @classmethod
    def read(cls, record: Record) -> "Settings":
        level, pace = field_of(record, "level", str), field_of(record, "pace", str)
        if level not in LEVELS or pace not in PACES:
            raise Unreadable("its level or pace is unknown")
        aids = frozenset(list_of(record.get("aids"), "aids", str))
        return cls(level, pace, aids, field_of(record, "aside", bool, False))


@dataclass(frozen=True)
class SavedGame:
    """`seed` makes the deals to come and the computer's choices, so an undo changes neither."""

    record: GameRecord
    seed: str
    seat: str

    def written(self) -> Record:
        return {"record": write_record(self.record), "seed": self.seed, "seat": self.seat}

    @classmethod
    def read(cls, saved: Record) -> "SavedGame":
        try:
            record = read_record(field_of(saved, "record", str))
            seat = record.rules.table.seat(field_of(saved, "seat", str))
        except NotationError as error:
            raise Unreadable(str(error)) from None
        return cls(record, field_of(saved, "seed", str), seat)
