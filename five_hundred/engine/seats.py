"""Who sits where, and who plays with whom."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from five_hundred.engine.errors import NotationError
from five_hundred.engine.spelling import plain
from five_hundred.engine.words import listed

_NAMES = {"N": "North", "E": "East", "S": "South", "W": "West"}
_SITTING: ContextVar[Mapping[str, str]] = ContextVar("sitting")

# What to call a side in a sentence: `side_name`, or the names of real players.
SideNamer = Callable[[str], str]


class Seat(str):
    """A place at the table. It equals its notation, so that `deal.to_act == "S"` works."""

    __slots__ = ()

    @property
    def place(self) -> str:
        """The seat as it is written in a record: 'North' or 'Player 2'."""
        return _NAMES.get(self) or f"Player {self}"

    @property
    def name(self) -> str:
        """The seat in a sentence. That is its `place`, except within `seats_called`."""
        return _SITTING.get({}).get(self) or self.place


@contextmanager
def seats_called(names: Mapping[str, str]) -> Iterator[None]:
    """Every sentence that is made within this calls the seats by these names.

    >>> with seats_called({"N": "Gran", "S": "Ann"}):
    ...     doing("NS", "win")
    'Gran and Ann win'
    """
    token = _SITTING.set(names)
    try:
        yield
    finally:
        _SITTING.reset(token)


def side_name(side: str) -> str:
    """A side as it is written in a sentence: 'North–South', 'Player 2' or 'Players 1, 3 and 5'."""
    if _SITTING.get({}):
        return listed(Seat(letter).name for letter in side)
    if side.isdigit() and len(side) > 1:
        return f"Players {listed(side)}"
    return "–".join(Seat(letter).name for letter in side)


def doing(seats: str, verb: str, name: SideNamer = side_name, you: str = "") -> str:
    """Who does something, with a verb that agrees. The side `you` is the one that is being told.

    >>> doing("NS", "win"), doing("2", "win"), doing("24", "win", you="4")
    ('North–South win', 'Player 2 wins', 'you and Player 2 win')
    """
    if you and you in seats:
        others = [name(seat) for seat in seats if seat not in you]
        return f"{listed(['you', *others])} {verb}"
    singular = {"have": "has", "go": "goes"}.get(verb, f"{verb}s")
    return f"{name(seats)} {verb if len(seats) > 1 else singular}"


@dataclass(frozen=True)
class TablePlan:
    """The `seats`, clockwise, and the `sides` that they make.

    A side keeps one score, and is written as its seats: 'NS', '135' or '2'.
    """

    seats: tuple[Seat, ...]
    sides: tuple[str, ...]

    def seat(self, text: str) -> Seat:
        """The seat that `text` names. Raises `NotationError` if this table has none such."""
        word = plain(text)
        for seat in self.seats:
            if word in (seat.lower(), seat.place.lower()):
                return seat
        raise NotationError(f"{text!r} is not a seat. Write {listed(self.seats, 'or')}.")

    def side(self, text: str) -> str:
        """The side that `text` names, by both its seats or by either one."""
        word = re.sub(r"\band\b|players?|[\W_]", "", plain(text))
        for side in self.sides:
            names = [_NAMES.get(letter, letter).lower() for letter in side]
            whole = (side.lower(), side.lower()[::-1], "".join(names), "".join(names[::-1]))
            if word in (*whole, *side.lower(), *names):
                return side
        raise NotationError(f"{text!r} is not a side. Write {listed(self.sides, 'or')}.")

    def side_of(self, seat: Seat) -> str:
        """The side that a seat belongs to."""
        return next(side for side in self.sides if seat in side)

    def partners(self, seat: Seat) -> tuple[Seat, ...]:
        """The other seats of this seat's side. A called partner is not among them."""
        return tuple(Seat(letter) for letter in self.side_of(seat) if letter != seat)

    def clockwise_from(self, seat: Seat) -> tuple[Seat, ...]:
        """Every seat in turn, beginning with this one."""
        start = self.seats.index(seat)
        return self.seats[start:] + self.seats[:start]

    def left_of(self, seat: Seat) -> Seat:
        """The next seat clockwise."""
        return self.clockwise_from(seat)[1]


FOUR_PLAYERS = TablePlan(tuple(map(Seat, "NESW")), ("NS", "EW"))
TABLES = {
    3: TablePlan(tuple(map(Seat, "123")), tuple("123")),
    4: FOUR_PLAYERS,
    5: TablePlan(tuple(map(Seat, "12345")), tuple("12345")),
    6: TablePlan(tuple(map(Seat, "123456")), ("135", "246")),
}
