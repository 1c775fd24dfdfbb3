"""How a learner likes their table, and their games as they are stored."""

from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any

from five_hundred.engine.deal import Deal
from five_hundred.engine.errors import NotationError
from five_hundred.players import LEVELS
from five_hundred.progress.serialise import Record, Unreadable, field_of, list_of
from five_hundred.progress.store import Progress
from five_hundred.records.deals import DealRecord, GameRecord
from five_hundred.records.parse_record import read_record
from five_hundred.records.write_record import write_record
from five_hundred.screens.rows import seat_at
from five_hundred.table.company import Sitter

# Milliseconds before each computer move. With none, the learner presses for it.
PACES = {"quick": 350, "steady": 900, "slow": 1800, "by hand": 0}
AIDS = {
    "sort": "Sort my hand",
    "bowers": "Mark bowers",
    "dim": "Dim illegal choices",
    "count": "Count trumps",
}
# The name under which the settings are saved.
SETTINGS = "table"
# The level at which partners are `club` players, and everybody else is a novice.
GENTLE = "gentle"


class Slot(Enum):
    """The games that a learner can have at once. The values are stored."""

    OWN = "own"
    LOADED = "aside"
    SHARED = "shared"
    TOGETHER = "together"
    COACHED = "coached"
    UNAIDED = "unaided"
    DEFENCE = "defence"
    TODAY = "today"
    CLASS = "class"

    @property
    def key(self) -> str:
        """The name under which its game is saved."""
        return f"game/{self.value}"

    @property
    def title(self) -> str:
        """What the learner is told that it is, as in 'This is a loaded game.'"""
        return {
            Slot.OWN: "game",
            Slot.LOADED: "loaded game",
            Slot.SHARED: "shared deal",
            Slot.TOGETHER: "game together",
            Slot.COACHED: "deal with the coach",
            Slot.DEFENCE: "deal in defence",
            Slot.UNAIDED: "deal without the coach",
            Slot.TODAY: "deal of the day",
            Slot.CLASS: "deal for a class",
        }[self]


# The games that Play can have on its table in place of the learner's own.
ASIDE = (Slot.LOADED, Slot.SHARED, Slot.TOGETHER)


@dataclass(frozen=True)
class Settings:
    """How Play is set up. `showing` says which of its games is on the table.

    With `play_forced`, a card plays itself when it is the only legal one.
    """

    level: str = "club"
    pace: str = "steady"
    aids: frozenset[str] = frozenset(AIDS)
    showing: Slot = Slot.OWN
    play_forced: bool = False

    def written(self) -> Record:
        """The settings as the browser stores them."""
        return {
            "level": self.level,
            "pace": self.pace,
            "aids": sorted(self.aids),
            **{slot.value: self.showing is slot for slot in ASIDE},
            "play_forced": self.play_forced,
        }

    @classmethod
    def read(cls, record: Record) -> "Settings":
        """The settings that `written` stored. Raises `Unreadable` if they are damaged."""
        level, pace = field_of(record, "level", str), field_of(record, "pace", str)
        if level not in (GENTLE, *LEVELS) or pace not in PACES:
            raise Unreadable("its level or pace is unknown")
        aids = frozenset(list_of(record.get("aids"), "aids", str))
        showing = next((s for s in ASIDE if field_of(record, s.value, bool, False)), Slot.OWN)
        return cls(level, pace, aids, showing, field_of(record, "play_forced", bool, False))


def settings_of(progress: Progress) -> Settings:
    """How this learner likes their table. Their first game is a gentle one."""
    usual = Settings() if progress.has_saved(Slot.OWN.key) else Settings(GENTLE)
    return progress.saved(SETTINGS, Settings.read) or usual


def adjust(progress: Progress, **changes: Any) -> None:
    """Changes fields of the learner's `Settings`, and saves them."""
    settings = replace(settings_of(progress), **changes)
    progress.save(SETTINGS, settings.written(), settings)


@dataclass(frozen=True)
class SavedGame:
    """A game, and the seat from which the learner plays it.

    `seed` makes the deals to come and the computer's choices, so an undo changes neither.
    `slipped` says that the learner tried something that the rules forbid. `aided` has the
    numbers of the deals, from 1, in which they had advice, went back or could see hidden cards.

    A game together has its `company`, in the order of the seats, and may have its cards `face_up`.
    Its `seat` is that of the last person to act.
    """

    record: GameRecord
    seed: str
    seat: str
    slipped: bool = False
    aided: frozenset[int] = field(default=frozenset(), compare=False)
    company: tuple[Sitter, ...] = ()
    face_up: bool = False

    @classmethod
    def of(cls, deal: Deal, seed: str) -> "SavedGame":
        """A game that begins with `deal`, with the learner in the usual seat."""
        return cls(GameRecord.of(deal), seed, seat_at(deal.rules))

    @property
    def now(self) -> Deal:
        """The latest deal, as it stands."""
        return self.record.last.now

    @property
    def sitters(self) -> dict[str, Sitter]:
        """The `company`, by seat."""
        return dict(zip(self.record.rules.table.seats, self.company, strict=False))

    def with_last(self, deal: DealRecord) -> "SavedGame":
        """The game with `deal` in place of its latest deal."""
        return replace(self, record=self.record.with_last(deal))

    def with_help(self) -> "SavedGame":
        """The game with its latest deal marked as aided, unless that is over already."""
        latest = {len(self.record.deals)} if self.now.to_act else set()
        return replace(self, aided=self.aided | latest)

    def following(self, before: "SavedGame | None") -> "SavedGame":
        """The game as it replaces `before`. No help is forgotten, and going back is help too.

        A deal that is undone altogether is marked, because its cards will be dealt again.
        """
        if not before or before.seed != self.seed:
            return self
        here, there = ((len(g.record.deals), len(g.record.last.actions)) for g in (self, before))
        undone = range(here[0], there[0] + 1) if here < there else ()
        return replace(self, aided=self.aided.union(before.aided, undone))

    def written(self) -> Record:
        """The game as the browser stores it, with its record as text."""
        together = {"company": [who.written() for who in self.company], "face_up": self.face_up}
        return {
            **(together if self.company else {}),
            "record": write_record(self.record),
            "seed": self.seed,
            "seat": self.seat,
            "slipped": self.slipped,
            "aided": sorted(self.aided),
        }

    @classmethod
    def read(cls, saved: Record) -> "SavedGame":
        """The game that `written` stored. Raises `Unreadable` if it is damaged."""
        try:
            record = read_record(field_of(saved, "record", str))
            seat = record.rules.table.seat(field_of(saved, "seat", str))
        except NotationError as error:
            raise Unreadable(str(error)) from None
        seed, slipped = field_of(saved, "seed", str), field_of(saved, "slipped", bool, False)
        # An earlier release did not note help, so any of its deals may have had some.
        aided = saved.get("aided", list(range(1, len(record.deals) + 1)))
        helped = frozenset(list_of(aided, "aided", int))
        company = tuple(map(Sitter.read, list_of(saved.get("company", []), "company", dict)))
        seats = record.rules.table.seats
        if company and (len(company) != len(seats) or company[seats.index(seat)].level):
            raise Unreadable("its players do not fit its seats")
        face_up = field_of(saved, "face_up", bool, False)
        return cls(record, seed, seat, slipped, helped, company, face_up)
