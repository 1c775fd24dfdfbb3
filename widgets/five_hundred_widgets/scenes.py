"""A frame as data for the browser, and as plain words."""

import re

from five_hundred.engine.cards import Card
from five_hundred.records.files import LIMIT
from five_hundred.teaching.display.frame import Frame, Note, Row, Tile
from five_hundred_widgets.panel import Scene


def frame_scene(frame: Frame) -> Scene:
    """A frame as JSON, for board.js."""
    return {
        "title": frame.title,
        "facts": list(frame.facts),
        "rows": [row_scene(row) for row in frame.rows],
        "note": _note(frame.note) if frame.note else None,
        "buttons": [vars(button) for button in frame.buttons],
        "meter": vars(frame.meter) if frame.meter else None,
        "settled": frame.settled,
        "unfinished": frame.unfinished,
        "count": frame.count,
        "links": [vars(link) for link in frame.links],
        "wait": frame.wait,
        "table": frame.table,
        "share": frame.share,
        "chart": frame.chart,
        "limit": LIMIT,
    }


def _note(note: Note) -> Scene:
    return vars(note) | {"picture": row_scene(note.picture) if note.picture else None}


def row_scene(row: Row) -> Scene:
    """A row as JSON, for tiles.js."""
    return vars(row) | {"tiles": [_tile(tile) for tile in row.tiles]}


def _tile(tile: Tile) -> Scene:
    scene = {name: value for name, value in vars(tile).items() if value not in ("", None)}
    if tile.words is not None:
        scene["words"] = tile.words
    shows = scene.pop("shows", tile.shows)
    if isinstance(shows, Card):
        return scene | {"card": str(shows), "name": shows.name}
    if shows is None:
        return scene
    return scene | ({"pile": shows} if isinstance(shows, int) else {"text": shows})


def frame_words(frame: Frame) -> str:
    """A frame as plain text, which is what a notebook stores and nbval compares."""
    lines = [frame.title, " | ".join(frame.facts), *map(row_words, frame.rows)]
    lines += map(" | ".join, frame.table)
    if note := frame.note:
        lines += [note.headline, *note.lines, row_words(note.picture) if note.picture else ""]
    lines.append(" ".join(f"[{button.label}]" for button in frame.buttons))
    return re.sub("[\ue000\ue001]", "", "\n".join(filter(None, lines)))


def row_words(row: Row) -> str:
    """A row as one line of plain text."""

    def words(tile: Tile) -> str:
        shows = "_" if tile.shows is None else str(tile.shows)
        aside = ", ".join(filter(None, [tile.below.replace("\n", " "), tile.tag or tile.mark]))
        return " ".join(filter(None, [tile.above, shows, aside and f"({aside})"]))

    label = row.label.replace("\n", ", ")
    return ": ".join(filter(None, [label, ", ".join(map(words, row.tiles))]))
