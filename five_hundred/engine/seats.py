"""Who sits where, and who plays with whom."""

from __future__ import annotations

from dataclasses import dataclass

from five_hundred.engine.errors import NotationError
from five_hundred.engine.spelling import plain
from five_hundred.engine.words import listed

_NAMES = {"N": "North", "E": "East", "S": "South", "W": "West"}


class Seat(str):
    """Equal to its notation, so that `deal.to_act == "S"` works."""

    __slots__ = ()

    @property
    def name(self) -> str:
        return _NAMES[self]


def side_name(side: str) -> str:
    return "–".join(Seat(letter).name for letter in side)


@dataclass(frozen=True)
class Table:
    """`seats` run clockwise. A side is written as its seats: 'NS'."""

    seats: tuple[Seat, ...]
    sides: tuple[str, ...]

    def seat(self, text: str) -> Seat:
        word = plain(text)
        for seat in self.seats:
            if word in (seat.lower(), seat.name.lower()):
                return seat
        raise NotationError(f"{text!r} is not a seat. Write {listed(self.seats, 'or')}.")

    def side(self, text: str) -> str:
        """The side that `text` names, by both its seats or by either one."""
        word = "".join(filter(str.isalnum, plain(text)))
        for side in self.sides:
            names = [Seat(letter).name.lower() for letter in side]
            if word in (side.lower(), side.lower()[::-1], "".join(names), *side.lower(), *names):
                return side
        raise NotationError(f"{text!r} is not a side. Write {listed(self.sides, 'or')}.")

    def side_of(self, seat: Seat) -> str:
        return next(side for side in self.sides if seat in side)

    def partners(self, seat: Seat) -> tuple[Seat, ...]:
        return tuple(Seat(letter) for letter in self.side_of(seat) if letter != seat)

    def clockwise_from(self, seat: Seat) -> tuple[Seat, ...]:
        start = self.seats.index(seat)
        return self.seats[start:] + self.seats[:start]

    def left_of(self, seat: Seat) -> Seat:
        return self.clockwise_from(seat)[1]


FOUR_PLAYERS = Table(tuple(map(Seat, "NESW")), ("NS", "EW"))
