"""What a panel shows, as JSON for the browser, and a frame as plain words.

tools/scene_types.py makes the scripts' types from the same classes.
"""

import re
from dataclasses import fields
from functools import cache
from typing import Any, TypedDict

from five_hundred.engine.cards import Card
from five_hundred.screens.actions import WithFile
from five_hundred.screens.felt import Chair, Felt, SidePanel
from five_hundred.screens.frame import Button, Frame, Row, Tile

_PLAIN = (str, int, float, type(None))


class TileFace(TypedDict, total=False):
    """What a tile `shows`: a card with its spoken name, words, a pile, or nothing."""

    card: str
    name: str
    text: str
    pile: int


def as_json(value: Any) -> Any:
    """A frame, or any other dataclass, or a list or dict of them, for the browser."""
    if isinstance(value, _PLAIN):
        return value
    if isinstance(value, (tuple, list)):
        return [as_json(item) for item in value]
    if isinstance(value, Tile):
        return _tile(value)
    if isinstance(value, dict):
        return {name: as_json(item) for name, item in value.items()}
    scene = {name: as_json(getattr(value, name)) for name in sent_fields(value.__class__)}
    if isinstance(value, Button):
        scene["file"] = isinstance(value.action, WithFile)
    return scene


@cache
def sent_fields(kind: Any) -> dict[str, object]:
    """A dataclass's fields, with their defaults. Actions are not compared, and stay in Python."""
    return {field.name: field.default for field in fields(kind) if field.compare}


def _tile(tile: Tile) -> dict[str, object]:
    """A frame has many tiles, so each goes without the fields that are at their defaults."""
    values = vars(tile)
    scene = {
        name: as_json(values[name])
        for name, default in sent_fields(Tile).items()
        if values[name] != default and name != "shows"
    }
    return {**scene, **_face(tile.shows)}


def _face(shows: Card | str | int | None) -> TileFace:
    if isinstance(shows, Card):
        return {"card": str(shows), "name": shows.name}
    if shows is None:
        return {}
    return {"pile": shows} if isinstance(shows, int) else {"text": shows}


def frame_words(frame: Frame) -> str:
    """A frame as plain text, which is what a notebook stores and nbval compares."""
    lines = [frame.title, " | ".join(frame.facts), *map(row_words, frame.rows)]
    if frame.felt:
        lines += _felt_words(frame.felt)
    lines += map(" | ".join, (*frame.comparison, *frame.table))
    if note := frame.note:
        lines += [note.headline, *note.lines, row_words(note.picture) if note.picture else ""]
    lines.append(" ".join(f"[{button.label}]" for button in frame.buttons))
    for panel in frame.panels:
        lines += _panel_words(panel)
    return re.sub("[\ue000\ue001]", "", "\n".join(filter(None, lines)))


def _felt_words(felt: Felt) -> list[str]:
    tally = f"{felt.made} of {felt.needed} tricks" if felt.needed else ""
    piles = (f"{pile.label} {pile.tricks}" for pile in felt.piles)
    lines = [" | ".join(filter(None, [felt.contract, tally, *piles]))]
    lines += map(_place_words, felt.places)
    lines += [felt.cheer.headline, felt.cheer.line] if felt.cheer else []
    return [*lines, row_words(felt.middle) if felt.middle else ""]


def _place_words(place: Chair) -> str:
    parts = [", ".join(map(_tile_words, place.cards))]
    if place.face_down:
        parts.append(f"{place.face_down} face down")
    if place.call:
        parts.append(f"called {place.call.shows}")
    if place.played:
        parts.append(f"played {_tile_words(place.played)}")
    if place.won:
        parts.append(f"won {place.won}")
    name = f"{place.name} ({place.role})" if place.role else place.name
    return f"{name}: {'; '.join(filter(None, parts))}"


def _panel_words(panel: SidePanel) -> list[str]:
    lines = [panel.title, *map(row_words, panel.rows), *map(" | ".join, panel.table), *panel.lines]
    return [*lines, panel.chart.summary if panel.chart else ""]


def row_words(row: Row) -> str:
    """A row as one line of plain text."""
    label = row.label.replace("\n", ", ")
    return ": ".join(filter(None, [label, ", ".join(map(_tile_words, row.tiles))]))


def _tile_words(tile: Tile) -> str:
    shows = "_" if tile.shows is None else tile.spoken or str(tile.shows)
    badge = f"{tile.badge.text} {tile.badge.tone}" if tile.badge else ""
    aside = ", ".join(filter(None, [badge, tile.below.replace("\n", " "), tile.tag or tile.mark]))
    return " ".join(filter(None, [tile.above, shows, aside and f"({aside})"]))
