"""What is on the table at one moment. Text may hold **bold** words and suit symbols."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Protocol

from five_hundred.engine.cards import Card

Mark = Literal["", "right", "wrong", "missed", "lit", "dim"]
RowLayout = Literal[
    "trick", "hand", "strip", "pack", "choices", "grid", "calls", "table", "fields",
    "auction", "seats", "held", "open", "bars", "round", "spread", "standings",
]  # fmt: skip
# Its first row and first column are headings.
Table = tuple[tuple[str, ...], ...]

# The browser presses GO by itself after a frame's `wait`. BACK closes a screen.
GO, BACK = "go", "close"

# What an empty field shows when its number may be negative.
SIGNED = "±"


def literal(text: str) -> str:
    """Marks somebody's own words, so that no asterisk or suit symbol in them is dressed up."""
    return "\ue000" + text.replace("\ue001", "") + "\ue001"


@dataclass(frozen=True)
class Tile:
    """Shows a card, words, a face-down pile of so many cards, or (None) an empty place.

    A tile with a `key` can be pressed, and is a toggle unless `chosen` is None.
    """

    shows: Card | str | int | None
    key: str = ""
    above: str = ""
    below: str = ""
    mark: Mark = ""
    tag: str = ""
    chosen: bool | None = None
    starts_line: bool = False
    # In a row of "bars", the percentage.
    height: int | None = None
    # In a row of "fields", what a box for words holds at first.
    words: str | None = None


@dataclass(frozen=True)
class Row:
    """A "table" holds the seats clockwise from North, then perhaps a tile for the middle."""

    layout: RowLayout
    tiles: tuple[Tile, ...]
    label: str = ""


@dataclass(frozen=True)
class Note:
    """`trap` names the misconception that the learner has just shown."""

    headline: str = ""
    lines: tuple[str, ...] = ()
    picture: Row | None = None
    tone: Literal["plain", "hint", "coach", "right", "wrong"] = "plain"
    trap: str = ""


@dataclass(frozen=True)
class Button:
    key: str
    label: str
    main: bool = False
    enabled: bool = True
    # It asks for a file, which comes with the press.
    file: bool = False


@dataclass(frozen=True)
class Link:
    href: str
    label: str


@dataclass(frozen=True)
class Meter:
    filled: int
    of: int
    label: str


@dataclass(frozen=True)
class Frame:
    """Once `settled`, only the buttons can be pressed. `count` is a quiz's "3 of 8".

    `wait` is in milliseconds. `share` is the query of a link to this page, offered for copying.
    """

    title: str
    facts: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()
    note: Note | None = None
    buttons: tuple[Button, ...] = ()
    meter: Meter | None = None
    settled: bool = False
    count: str = ""
    links: tuple[Link, ...] = ()
    wait: int = 0
    table: Table = ()
    share: str = ""
    # Each line's name, and its values from the start of the game.
    chart: tuple[tuple[str, tuple[int, ...]], ...] = ()

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(tile for row in self.rows for tile in row.tiles)

    @property
    def keys(self) -> frozenset[str]:
        """Everything that can be pressed."""
        rows = () if self.settled else (row for row in self.rows if row.layout != "fields")
        tiles = (tile.key for row in rows for tile in row.tiles if tile.key)
        buttons = (button.key for button in self.buttons if button.enabled)
        return frozenset([*tiles, *buttons, *[GO] * bool(self.wait)])


@dataclass(frozen=True)
class Download:
    name: str
    text: str


class Activity(Protocol):
    """Anything that a learner does on the table."""

    def frame(self) -> Frame: ...

    def press(self, key: str, typed: Mapping[str, str]) -> Download | None:
        """`key` is one of the frame's keys. `typed` is what stands in its fields."""
