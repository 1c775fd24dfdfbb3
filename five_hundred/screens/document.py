"""A frame that is no card table: words, buttons and boxes to fill in, arranged in blocks."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from five_hundred.screens.actions import OnPress
from five_hundred.screens.frame import Button, Frame, Tile

# How a block looks. static/blocks.js draws each.
BlockKind = Literal[
    "paragraph", "small", "alarm", "trap", "code", "heading", "strong", "words", "list", "item",
    "group", "buttons", "box", "line", "more", "columns", "side", "questions", "projected",
    "form", "names", "setting", "drop", "belief", "join",
    "worksheet", "name-line", "answer-key", "blank-sheet", "section",
    "table", "wide-table", "grid", "share", "qr", "bar",
]  # fmt: skip

# The keys of two buttons that the browser answers by itself.
PRINT, CHOOSE_FILES = "print", "choose files"


@dataclass(frozen=True)
class Field:
    """A box to type in or, with `options`, a choice. Those are labels, by the value that is sent.

    A choice of "several" sends its values with spaces between. Any `action` follows each change.
    """

    key: str
    label: str
    value: str = ""
    options: dict[str, str] = field(default_factory=dict)
    style: Literal["text", "menu", "one", "several"] = "text"
    action: OnPress | None = field(default=None, compare=False)
    live: bool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "live", bool(self.action))


@dataclass(frozen=True)
class Block:
    """Things that belong together. `details` are what its kind needs besides, as JSON."""

    kind: BlockKind
    contents: tuple["Content", ...]
    details: dict[str, object]


# A frame is a question, drawn to be looked at.
Content = str | Button | Field | Frame | Block


def block(kind: BlockKind, *contents: Content | None, **details: object) -> Block:
    """A block of whichever `contents` are not None or empty."""
    return Block(kind, tuple(filter(None, contents)), details)


@dataclass(frozen=True)
class Document(Frame):
    """Its `body` goes under the title and the frame's own buttons. `screen` says which it is.

    >>> form = block("form", Field("name", "Name"), Button("Rename", print))
    >>> list(Document("Emu", body=block("group", "9 of 10 right.", form)).actions)
    ['rename']
    """

    body: Block = field(default_factory=lambda: block("group"))
    screen: str = ""

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        """A tile for each button and field of the body."""
        return tuple(_tiles_in(self.body))


def _tiles_in(outer: Block) -> Iterator[Tile]:
    for each in outer.contents:
        if isinstance(each, Block):
            yield from _tiles_in(each)
        elif isinstance(each, Button):
            yield Tile(each.label, each.key, action=each.action)
        elif isinstance(each, Field):
            # Like a toggle, it leaves the screen as it was, so quick changes must all count.
            yield Tile(each.label, each.key, chosen=False, action=each.action)
