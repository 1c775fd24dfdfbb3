"""What is on the table at one moment. Text may hold **bold** words and suit symbols."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from five_hundred.screens.actions import OnPress
from five_hundred.screens.felt import Felt, SidePanel
from five_hundred.screens.tiles import Badge as Badge
from five_hundred.screens.tiles import Mark as Mark
from five_hundred.screens.tiles import MarkedSheet
from five_hundred.screens.tiles import Row as Row
from five_hundred.screens.tiles import RowLayout as RowLayout
from five_hundred.screens.tiles import TextTable as TextTable
from five_hundred.screens.tiles import Tile as Tile

# The key that the browser presses by itself after a frame's `wait`.
GO = "go"

# What an empty field shows when its number may be negative.
SIGNED = "±"

Tone = Literal["plain", "hint", "coach", "right", "wrong"]


def literal(text: str) -> str:
    """Marks somebody's own words, so that no asterisk or suit symbol in them is dressed up."""
    return "\ue000" + text.replace("\ue001", "") + "\ue001"


@dataclass(frozen=True)
class Link:
    """A link to another page of the course."""

    href: str
    label: str
    main: bool = False


@dataclass(frozen=True)
class Note:
    """The words under the cards. `trap` names a misconception that the learner has just shown.

    The `link` leads to the step that teaches them. A note `by_coach` has the kookaburra beside it.
    """

    headline: str = ""
    lines: tuple[str, ...] = ()
    picture: Row | None = None
    tone: Tone = "plain"
    trap: str = ""
    link: Link | None = None
    by_coach: bool = False


@dataclass(frozen=True)
class Button:
    """A button under the note. The `main` one stands out, and a frame has at most one.

    Its `key` is its label in small letters. One whose label changes is given a key of its own, so
    that it keeps the focus.
    """

    label: str
    action: OnPress = field(compare=False)
    main: bool = False
    enabled: bool = True
    key: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "key", self.key or self.label.lower())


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
    # Milliseconds until the browser asks for the action `then`. With 0 it never does.
    wait: int = 0
    table: TextTable = ()
    # A link offered for copying: a query or "page?query", and perhaps a second line of words.
    share: str = ""
    # Each line's name, and its values from the start of the game.
    chart: tuple[tuple[str, tuple[int, ...]], ...] = ()
    # A card table with everybody in their seat. The `rows` then lie on it, as felt.py describes.
    felt: Felt | None = None
    # Beside a felt on a wide screen, and otherwise under the buttons.
    panels: tuple[SidePanel, ...] = ()
    # Words to read before the note. `table` is for figures, and comes last.
    comparison: TextTable = ()
    # The score that wins the game in the `chart`.
    chart_goal: int = 500
    # Between the note and the buttons.
    marked_sheet: MarkedSheet | None = None
    # A press on the felt only asks about that choice, so the felt changes colour.
    asking: bool = False
    then: OnPress | None = field(default=None, compare=False)
    # Work that makes the next press quicker, to be done while this frame is being read.
    meanwhile: OnPress | None = field(default=None, compare=False)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """Every tile: those of the rows, then the felt's, then the panels'."""
        in_rows = (tile for row in self.rows for tile in row.tiles)
        in_panels = (tile for panel in self.panels for tile in panel.tiles)
        return (*in_rows, *(self.felt.tiles if self.felt else ()), *in_panels)

    @cached_property
    def actions(self) -> dict[str, OnPress]:
        """By its key, what each thing that can be pressed does."""
        pairs = [(button.key, button.action) for button in self.buttons if button.enabled]
        if not self.settled:
            pairs += [(tile.key, tile.action) for tile in self.tiles if tile.action]
        if self.marked_sheet:
            pairs += [(option.key, option.action) for option in self.marked_sheet.options]
        if self.wait and self.then:
            pairs.append((GO, self.then))
        actions = dict(pairs)
        assert len(actions) == len(pairs), f"Two things in {self.title!r} have one key."
        return actions
