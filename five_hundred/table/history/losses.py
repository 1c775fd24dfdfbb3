"""What the coach found in one deal, as it is stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from five_hundred.progress.serialise import Record, Unreadable, field_of, list_of
from five_hundred.table.history.measure import Measure

# Far more than any deal can cost, and than the actions that it can have.
MOST_POINTS = 1_000_000
MOST_TURNS = 1000


class DealPart(Enum):
    """The parts of a deal in which points can be lost. The values are stored."""

    BIDDING = "bidding"
    DISCARD = "discard"
    PLAY = "play"


@dataclass(frozen=True)
class Losses:
    """The points `lost` in each part that was judged, and the `mistakes`, the worst first.

    A mistake is a place in the deal's actions. Only an unaided deal has a `measure`.
    """

    lost: Mapping[DealPart, int]
    mistakes: tuple[int, ...] = ()
    measure: Measure | None = None

    def written(self) -> Record:
        """The losses as the browser stores them."""
        lost = {part.value: points for part, points in self.lost.items()}
        stored: Record = {"lost": lost, "mistakes": list(self.mistakes)}
        return stored | ({"measure": self.measure.written()} if self.measure else {})

    @classmethod
    def read(cls, stored: Record) -> "Losses":
        """The losses that `written` stored. Raises `Unreadable` if they are damaged."""
        named = field_of(stored, "lost", dict)
        lost = {part: field_of(named, part.value, int) for part in DealPart if part.value in named}
        if not all(0 <= points <= MOST_POINTS for points in lost.values()):
            raise Unreadable("its 'lost' is wrong")
        mistakes = list_of(stored.get("mistakes"), "mistakes", int)
        if len(set(mistakes)) < len(mistakes) or not all(0 <= n < MOST_TURNS for n in mistakes):
            raise Unreadable("its 'mistakes' is wrong")
        measure = Measure.read(field_of(stored, "measure", dict)) if "measure" in stored else None
        return cls(lost, mistakes, measure)
