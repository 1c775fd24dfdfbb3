"""A frame as data for the browser, and as plain words."""

import re
from dataclasses import asdict

from five_hundred.engine.cards import Card
from five_hundred.records.files import LIMIT
from five_hundred.screens.actions import WithFile
from five_hundred.screens.felt import Chair, Felt, SidePanel
from five_hundred.screens.frame import Button, Frame, Note, Row, Tile
from five_hundred_widgets.panel import Scene


def frame_scene(frame: Frame) -> Scene:
    """A frame as JSON, for board.js."""
    return {
        "title": frame.title,
        "facts": list(frame.facts),
        "rows": [row_scene(row) for row in frame.rows],
        "note": _note(frame.note) if frame.note else None,
        "buttons": [_button(button) for button in frame.buttons],
        "meter": vars(frame.meter) if frame.meter else None,
        "settled": frame.settled,
        "unfinished": frame.unfinished,
        "count": frame.count,
        "links": [vars(link) for link in frame.links],
        "wait": frame.wait,
        "table": frame.table,
        "comparison": frame.comparison,
        "share": frame.share,
        "chart": frame.chart,
        "chart_goal": frame.chart_goal,
        "marked_sheet": asdict(frame.marked_sheet) if frame.marked_sheet else None,
        "felt": _felt(frame.felt) if frame.felt else None,
        "panels": [_panel(panel) for panel in frame.panels],
        "limit": LIMIT,
    }


def _button(button: Button) -> Scene:
    return {
        "key": button.key,
        "label": button.label,
        "main": button.main,
        "enabled": button.enabled,
        "file": isinstance(button.action, WithFile),
    }


def _felt(felt: Felt) -> Scene:
    return vars(felt) | {
        "places": [_place(place) for place in felt.places],
        "piles": [vars(pile) for pile in felt.piles],
        "middle": row_scene(felt.middle) if felt.middle else None,
    }


def _place(place: Chair) -> Scene:
    return vars(place) | {
        "cards": [_tile(tile) for tile in place.cards],
        "played": _tile(place.played) if place.played else None,
        "call": _tile(place.call) if place.call else None,
    }


def _panel(panel: SidePanel) -> Scene:
    return vars(panel) | {
        "rows": [row_scene(row) for row in panel.rows],
        "chart": asdict(panel.chart) if panel.chart else None,
    }


def _note(note: Note) -> Scene:
    return vars(note) | {"picture": row_scene(note.picture) if note.picture else None}


def row_scene(row: Row) -> Scene:
    """A row as JSON, for tiles.js."""
    return vars(row) | {"tiles": [_tile(tile) for tile in row.tiles]}


def _tile(tile: Tile) -> Scene:
    scene = {name: value for name, value in vars(tile).items() if value not in ("", None)}
    scene.pop("action", None)
    if tile.words is not None:
        scene["words"] = tile.words
    if not tile.folded:
        del scene["folded"]
    if tile.badge:
        scene["badge"] = vars(tile.badge)
    shows = scene.pop("shows", tile.shows)
    if isinstance(shows, Card):
        return scene | {"card": str(shows), "name": shows.name}
    if shows is None:
        return scene
    return scene | ({"pile": shows} if isinstance(shows, int) else {"text": shows})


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
