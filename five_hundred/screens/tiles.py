"""The pieces that every screen is made of: tiles, rows of them, and drop-down choices."""

from dataclasses import dataclass, field
from typing import Literal

from five_hundred.engine.cards import Card
from five_hundred.screens.actions import OnPress

Mark = Literal["", "right", "wrong", "missed", "lit", "dim"]
RowLayout = Literal[
    "trick", "hand", "strip", "pack", "choices", "grid", "calls", "table", "fields",
    "auction", "held", "open", "bars", "round", "spread", "standings",
    "steps", "moves",
]  # fmt: skip
# Its first row and first column are headings.
TextTable = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Badge:
    """A value on a card or a call, in four or five letters at most, such as "8" or "+140".

    So that colour is never the only cue, the browser adds ★ to the best and ✕ to the bad, unless
    the text has that sign already.
    """

    text: str
    tone: Literal["best", "fine", "bad"] = "fine"


@dataclass(frozen=True)
class Tile:
    """One thing in a row: a card, words, a face-down pile of so many cards, or (None) a gap.

    A tile with an `action` can be pressed, and is a toggle unless `chosen` is None. Its `key` tells
    it from the frame's others, and is what it shows unless another is given. In a question, the key
    is the answer that the tile stands for.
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
    # On a tile with no action, what the browser says when it is pressed, a paragraph to a line.
    meaning: str = ""
    # What the card or call is worth, on an analysis board.
    badge: Badge | None = None
    # What a screen reader says in place of `shows`, where that is only a sign.
    spoken: str = ""
    # In a "grid" on a small felt, it is left out until it is asked for, lit or given a badge.
    folded: bool = False
    action: OnPress | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        if self.action and not self.key:
            object.__setattr__(self, "key", str(self.shows))


@dataclass(frozen=True)
class Row:
    """Tiles that belong together, such as a hand or a trick. `layout` says how they are arranged.

    A "table" holds the seats clockwise from North, then perhaps a tile for the middle.
    """

    layout: RowLayout
    tiles: tuple[Tile, ...]
    label: str = ""


@dataclass(frozen=True)
class ChooserOption:
    """One line of a drop-down list. Choosing it presses its `key`."""

    key: str
    words: str
    action: OnPress = field(compare=False, repr=False)


@dataclass(frozen=True)
class Chooser:
    """A drop-down list, with the key of the option that is `chosen`."""

    label: str
    options: tuple[ChooserOption, ...]
    chosen: str


@dataclass(frozen=True)
class MarkedSheet:
    """Somebody's own sheet. Each of the `columns` stands over its cells, and `others` below.

    Each row begins with its number.
    """

    columns: tuple[Chooser, ...]
    rows: TextTable
    others: tuple[Chooser, ...] = ()

    @property
    def options(self) -> list[ChooserOption]:
        """Everything that can be chosen."""
        return [option for chooser in (*self.columns, *self.others) for option in chooser.options]
