"""A card table with everybody in their seat, and the panels beside it, as plain data.

Give a `Frame` a `felt`, which seating.py builds, and its other parts find their places:

- `facts` are small labels along the top, after the contract.
- `rows` lie between the trick and the viewer's hand, as the bids do. A `step_row` goes under it.
- The `title`, `note`, `buttons` and `panels` stand beside the table on a wide screen. On a phone
  the title is above it and the rest below, with the panels last.

Any tile with an action can be pressed, at any seat and in any panel. On a phone the hand that has
such tiles is drawn large and the others small, so give actions to one seat's cards at a time. A
card's value is its `Tile.badge`, and a caption such as "played" is its `Tile.below`.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from five_hundred.screens.tiles import Row, TextTable, Tile


@dataclass(frozen=True)
class Chair:
    """One seat at the table, and what lies in front of it."""

    name: str
    # A word or two after the name, such as "partner" or "dealer".
    role: str = ""
    # The cards that are face up.
    cards: tuple[Tile, ...] = ()
    face_down: int = 0
    # Its card in the trick on show. The winning one is marked "lit".
    played: Tile | None = None
    # Its calls so far, in a bubble.
    call: Tile | None = None
    # Its own pile of tricks, at a table where the felt has no `piles`.
    won: int = 0
    to_act: bool = False
    # A computer player's portrait, by its name in `art.birds`.
    face: str = ""


@dataclass(frozen=True)
class Pile:
    """The tricks that a side has won, face down."""

    label: str
    tricks: int


@dataclass(frozen=True)
class Cheer:
    """The coach's short scene after a deal or, if its `kind` is "won" or "lost", after a game."""

    kind: Literal["made", "slam", "failed", "won", "lost"]
    headline: str
    line: str


@dataclass(frozen=True)
class Felt:
    """The table. `places` begin with the viewer's, at the bottom, and go clockwise."""

    places: tuple[Chair, ...]
    # Such as "**7♥** by you".
    contract: str = ""
    # Beside the contract, a mark for each trick that it needs, filled in as they are made.
    made: int = 0
    needed: int = 0
    # At a table of two sides, the viewer's and then the other's.
    piles: tuple[Pile, ...] = ()
    # What lies in the middle when there is no trick, such as the kitty.
    middle: Row | None = None
    cheer: Cheer | None = None

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """Every tile on the table, seat by seat."""
        seated = (t for place in self.places for t in (*place.cards, place.played, place.call) if t)
        return (*seated, *(self.middle.tiles if self.middle else ()))


@dataclass(frozen=True)
class Series:
    """One line of a chart. Its values are evenly spaced, and None leaves a gap."""

    name: str
    values: tuple[float | None, ...]


@dataclass(frozen=True)
class Chart:
    """A small chart of up to three lines, which are named under it if there are several.

    `summary` says what it shows, for a screen reader. The scale fits the values and the threshold,
    and reaches at least to `low` and `high` if they are given.
    """

    summary: str
    lines: tuple[Series, ...]
    # The place on the first line that has a dot.
    marked: int | None = None
    # A dashed level, and its words, such as "7 needed".
    threshold: float | None = None
    threshold_label: str = ""
    low: float | None = None
    high: float | None = None
    # Words under the two ends, such as "First deal" and "Latest".
    ends: tuple[str, str] = ("", "")


@dataclass(frozen=True)
class SidePanel:
    """A titled section, with any of a chart, rows, a table and sentences. It needs no felt.

    A `choice_row` with one chosen is drawn here as a switch. With `leading`, the panel comes before
    the note and so is in view on a phone too, which suits a switch and nothing taller.
    """

    title: str
    rows: tuple[Row, ...] = ()
    table: TextTable = ()
    chart: Chart | None = None
    lines: tuple[str, ...] = ()
    leading: bool = False

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles of its rows."""
        return tuple(tile for row in self.rows for tile in row.tiles)


def step_row(step: int, last: int, go_to: Callable[[int], object]) -> Row:
    """Four small buttons that `go_to` another step, from 0 to `last`, for a frame's `rows`.

    Those that lead nowhere are dimmed but can still be pressed, and so keep the focus.
    """
    steps = (
        ("to start", "⇤", "To the start", 0),
        ("step back", "←", "Back", max(0, step - 1)),
        ("step on", "→", "Forward", min(last, step + 1)),
        ("to end", "⇥", "To the end", last),
    )
    tiles = (
        Tile(sign, key, spoken=words, mark="dim" if to == step else "", action=partial(go_to, to))
        for key, sign, words, to in steps
    )
    return Row("steps", tuple(tiles))


def move_list(lines: Iterable[Sequence[Tile]]) -> Row:
    """Moves to press, for a side panel: each line holds up to seven short tiles of words.

    Mark the current move "lit". A tile with no action, such as a trick's number, is drawn faintly.
    A long list scrolls, and keeps the lit move in view.
    """
    tiles = (
        replace(tile, starts_line=place == 0) for line in lines for place, tile in enumerate(line)
    )
    return Row("moves", tuple(tiles), "The moves")
