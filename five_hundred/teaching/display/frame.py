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

# The browser presses GO by itself after a frame's `wait`.
GO = "go"
# Closes a screen that covers the table.
BACK = "close"

# What an empty field shows when its number may be negative.
SIGNED = "±"


def literal(text: str) -> str:
    """Marks somebody's own words, so that no asterisk or suit symbol in them is dressed up."""
    return "\ue000" + text.replace("\ue001", "") + "\ue001"


@dataclass(frozen=True)
class Tile:
    """One thing in a row: a card, words, a face-down pile of so many cards, or (None) a gap.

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
    # On a tile with no key, what the browser says when it is pressed, a paragraph to a line.
    meaning: str = ""


@dataclass(frozen=True)
class Row:
    """Tiles that belong together, such as a hand or a trick. `layout` says how they are arranged.

    A "table" holds the seats clockwise from North, then perhaps a tile for the middle.
    """

    layout: RowLayout
    tiles: tuple[Tile, ...]
    label: str = ""


@dataclass(frozen=True)
class Note:
    """The words under the cards. `trap` names a misconception that the learner has just shown."""

    headline: str = ""
    lines: tuple[str, ...] = ()
    picture: Row | None = None
    tone: Literal["plain", "hint", "coach", "right", "wrong"] = "plain"
    trap: str = ""


@dataclass(frozen=True)
class Button:
    """A button under the note. The `main` one stands out, and a frame has at most one."""

    key: str
    label: str
    main: bool = False
    enabled: bool = True
    # It asks for a file, which comes with the press.
    file: bool = False


@dataclass(frozen=True)
class Link:
    """A link to another page of the course."""

    href: str
    label: str
    main: bool = False


@dataclass(frozen=True)
class Meter:
    """A bar that shows progress: `filled` steps out of `of`."""

    filled: int
    of: int
    label: str


@dataclass(frozen=True)
class Frame:
    """Everything on one screen, from the top: a title, short facts, rows, a note and buttons."""

    title: str
    facts: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()
    note: Note | None = None
    buttons: tuple[Button, ...] = ()
    meter: Meter | None = None
    # The question is answered, so only the buttons can be pressed.
    settled: bool = False
    # There is more to do here, so a step should not yet offer to move on.
    unfinished: bool = False
    # Such as a quiz's "3 of 8".
    count: str = ""
    links: tuple[Link, ...] = ()
    # Milliseconds until the browser presses GO. With 0 it never does.
    wait: int = 0
    table: Table = ()
    # The query of a link to this page, offered for copying.
    share: str = ""
    # Each line's name, and its values from the start of the game.
    chart: tuple[tuple[str, tuple[int, ...]], ...] = ()

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles of every row, in order."""
        return tuple(tile for row in self.rows for tile in row.tiles)

    @property
    def keys(self) -> frozenset[str]:
        """Everything that can be pressed."""
        keys = {button.key for button in self.buttons if button.enabled}
        if not self.settled:
            rows = (row for row in self.rows if row.layout != "fields")
            keys.update(tile.key for row in rows for tile in row.tiles if tile.key)
        if self.wait:
            keys.add(GO)
        return frozenset(keys)


@dataclass(frozen=True)
class Download:
    """A text file for the browser to save."""

    name: str
    text: str


class Activity(Protocol):
    """Anything that a learner does on the table."""

    def frame(self) -> Frame:
        """What to show now."""

    def press(self, key: str, typed: Mapping[str, str]) -> Download | None:
        """Answers a press of one of the frame's keys. `typed` is what stands in its fields."""
