"""What is on the table at one moment. Text may hold **bold** words and suit symbols."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Protocol

from five_hundred.engine.rules import Rules
from five_hundred.screens.choosers import MarkedSheet
from five_hundred.screens.felt import Felt, SidePanel
from five_hundred.screens.tiles import Badge as Badge
from five_hundred.screens.tiles import Mark as Mark
from five_hundred.screens.tiles import Row as Row
from five_hundred.screens.tiles import RowLayout as RowLayout
from five_hundred.screens.tiles import TextTable as TextTable
from five_hundred.screens.tiles import Tile as Tile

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

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """Every tile: those of the rows, then the felt's, then the panels'."""
        in_rows = (tile for row in self.rows for tile in row.tiles)
        in_panels = (tile for panel in self.panels for tile in panel.tiles)
        return (*in_rows, *(self.felt.tiles if self.felt else ()), *in_panels)

    @property
    def keys(self) -> frozenset[str]:
        """Everything that can be pressed."""
        keys = {button.key for button in self.buttons if button.enabled}
        if not self.settled:
            boxes = [tile for row in self.rows if row.layout == "fields" for tile in row.tiles]
            keys.update(tile.key for tile in self.tiles if tile.key and tile not in boxes)
        if self.marked_sheet:
            keys |= self.marked_sheet.keys
        if self.wait:
            keys.add(GO)
        return frozenset(keys)


@dataclass(frozen=True)
class Download:
    """A text file for the browser to save."""

    name: str
    text: str


class Activity(Protocol):
    """Anything that a learner does on the table.

    One that may be under rules of its own, as a saved game is, also has `rules_in_use`.
    """

    def frame(self) -> Frame:
        """What to show now."""

    def press(self, key: str, typed: Mapping[str, str]) -> Download | None:
        """Answers a press of one of the frame's keys. `typed` is what stands in its fields."""


def rules_in_use(activity: Activity | None) -> Rules | None:
    """The rules that an activity is under now, or None if it simply follows the learner's."""
    return getattr(activity, "rules_in_use", None)
