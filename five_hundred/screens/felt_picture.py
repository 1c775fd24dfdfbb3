"""Draws what lies on the felt: tiles, rows of them, and a table with everybody in their seat."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil

from five_hundred.art.faces import FELT, INK
from five_hundred.art.lettering import WHITE, Pen, words
from five_hundred.art.shapes import Shape, across, box, card_shape, centred, down, flowed, placed
from five_hundred.engine.cards import Card
from five_hundred.screens.felt import Chair, Felt
from five_hundred.screens.tiles import Row, Tile

YELLOW, PAPER, FAINT = "#ffd34d", "#faf7f0", "#ffffff55"
ON_FELT = Pen(14, WHITE, red="#ffa8a8")
CAPTION = replace(ON_FELT, size=13)
# A card's width, in pixels.
LARGE, MEDIUM, SMALL = 58, 46, 36

_RINGS = {"right": "#6fe39a", "wrong": "#ff7b7b", "missed": YELLOW, "lit": YELLOW}
_SIGNS = {"right": "✓", "wrong": "✕", "best": "★", "bad": "✕"}
_SMALLER = {"strip": MEDIUM, "open": MEDIUM, "pack": SMALL, "spread": SMALL}
_GAP = 7


def pill(text: str, fill: str, pen: Pen, pad: int = 6) -> Shape:
    """A few words on a ground of their own."""
    if not (label := words(text, pen, 300, 0.5)):
        return label
    return centred(label, box(label.width + 2 * pad, label.height + pad / 2, fill, 9))


def row_shape(row: Row, room: float, *, settled: bool = False) -> Shape:
    """A row under its label, no wider than `room`. Once `settled`, a box shows its answer."""
    if row.layout == "table":
        tiles = _round_a_table(row)
    else:
        lines: list[list[Tile]] = []
        for tile in row.tiles:
            if tile.starts_line or not lines:
                lines.append([])
            lines[-1].append(tile)
        if row.layout == "grid":
            tiles = _grid(lines, room)
        else:
            size = _SMALLER.get(row.layout, LARGE)
            is_boxes = row.layout == "fields" and not settled
            shapes = (_line(line, size, room, is_boxes) for line in lines)
            tiles = down(shapes, _GAP, align=0 if size == SMALL else 0.5)
    return down([words(row.label, CAPTION, room, 0.5), tiles], 6)


def felt_shape(felt: Felt, rows: Sequence[Row], room: float) -> Shape:
    """The seats round the trick, with any `rows` over the viewer's hand."""
    viewer, *others = felt.places
    sides = [others[0], others[-1]] if len(others) > 1 else []
    far = others[1:-1] if sides else others

    def played(chair: Chair) -> Shape:
        return _tile(chair.played or Tile(None), MEDIUM)

    middle = row_shape(felt.middle, room / 3) if felt.middle else Shape(MEDIUM, 1)
    middle = centred(middle, Shape(middle.width, max(110, middle.height)))
    if any(chair.played for chair in felt.places):
        column = down([across(map(played, far), _GAP), played(viewer)], _GAP)
        middle = across([*map(played, sides[:1]), column, *map(played, sides[1:])], _GAP, 0.5)
    beside = max(3 * SMALL, (room - middle.width) / 2 - _GAP)
    seats = [down([_chair(chair, SMALL, beside)], width=beside) for chair in sides]
    return down(
        [
            across((_chair(chair, SMALL, room / len(far) - 16) for chair in far), 16),
            across([*seats[:1], middle, *seats[1:]], _GAP, 0.5),
            *(row_shape(row, room) for row in rows),
            _chair(viewer, LARGE, room),
        ],
        10,
    )


def _chair(chair: Chair, size: int, room: float) -> Shape:
    about = ", ".join(filter(None, [chair.role, f"won {chair.won}" if chair.won else ""]))
    pen = replace(CAPTION, fill=YELLOW) if chair.to_act else CAPTION
    name = words(f"**{chair.name}** {about}".strip(), pen, room, 0.5)
    backs = across([card_shape(None, 24)] * chair.face_down, -17)
    call = pill(str(chair.call.shows), PAPER, Pen(13)) if chair.call else Shape()
    return down([name, _line(chair.cards, size, room), backs, call], 5)


def _round_a_table(row: Row) -> Shape:
    """The seats go clockwise from the top. A fifth tile lies in the middle."""
    shapes = [_tile(tile, SMALL, least=84) for tile in row.tiles]
    middle = shapes.pop() if len(shapes) == 5 else Shape(84, 30)
    top, right, bottom, left = shapes
    width = max(left.width, right.width)
    level = [down([left], width=width), middle, down([right], width=width)]
    return down([top, across(level, 56), bottom], _GAP)


def _grid(lines: Sequence[Sequence[Tile]], room: float) -> Shape:
    """Words in columns. A call with a long name, such as a misère, has a line to itself."""
    columns = max([5, *(sum(len(str(tile.shows)) < 5 for tile in line) for line in lines)])
    width = (room + 4) // columns - 4

    def cell(tile: Tile) -> Shape:
        fill, pen = _colours(tile)
        parts = (
            words(str(tile.shows), replace(pen, size=14, bold=True), room / 2),
            words(tile.below, replace(pen, size=12), room / 3),
        )
        label = down([across(parts, 5, 0.5), _tags(tile)])
        is_wide = label.width > width - 4 or (tile.below and len(str(tile.shows)) >= 5)
        ground = box(columns * (width + 4) - 4 if is_wide else width, label.height + 9, fill, 6)
        return _ringed(centred(label, ground), tile)

    shapes = []
    for line in lines:
        passed = 0
        for is_wide, same in groupby(map(cell, line), lambda shape: shape.width > width):
            cells = list(same)
            # What follows a long name keeps its column.
            blanks = [] if is_wide else [Shape(width, 1)] * (passed % columns)
            shapes.append(flowed([*blanks, *cells], room, 4, 0))
            passed += 0 if is_wide else len(cells)
    return down(shapes, 4, align=0)


def _line(tiles: Sequence[Tile], size: int, room: float, is_boxes: bool = False) -> Shape:
    """Tiles side by side. Bare cards that would not fit are fanned, and others are made smaller."""
    if not tiles:
        return Shape()
    is_bare = all(isinstance(t.shows, Card) and not (t.above or t.below or _tags(t)) for t in tiles)
    if is_bare and len(tiles) * (min(size, 42) + _GAP) - _GAP > room:
        size = max(SMALL, min(size, int(room / len(tiles)) + 2))
        # At least three quarters of each card shows.
        fans = ceil(len(tiles) / (1 + int((room - size) / (0.75 * size))))
        each = ceil(len(tiles) / fans)
        gap = min(_GAP, (room - size) // max(1, each - 1) - size)
        shapes = [_tile(tile, size) for tile in tiles]
        starts = range(0, len(shapes), each)
        return down((across(shapes[start : start + each], gap) for start in starts), _GAP)
    size = max(SMALL, min(size, int((room + _GAP) / len(tiles)) - _GAP))
    headroom = max(_caption(tile.above, size).height for tile in tiles)
    return flowed((_tile(tile, size, headroom, is_box=is_boxes) for tile in tiles), room, _GAP)


def _tile(
    tile: Tile, size: int, headroom: float = 0, least: int = 44, is_box: bool = False
) -> Shape:
    face = _typing_box(tile) if is_box else _ringed(_face(tile, size, least), tile)
    above = _caption(tile.above, face.width)
    spare = max(0, headroom - above.height)
    above = placed(above.width, above.height + spare, (above, 0, spare))
    return down([above, face, _tags(tile), _caption(tile.below, face.width)], 4)


def _caption(text: str, width: float) -> Shape:
    caption = words(text, CAPTION, max(width, 116), 0.5)
    return caption and down([caption], width=caption.width + 6)


def _tags(tile: Tile) -> Shape:
    """So that colour is never the only cue, right and wrong have signs too."""
    tag = f"{_SIGNS.get(tile.mark, '')} {tile.tag}".strip()
    pen = Pen(12, bold=True, red=INK)
    tags = [pill(tag, _RINGS.get(tile.mark, PAPER), pen, 4)]
    if badge := tile.badge:
        sign = _SIGNS.get(badge.tone, "")
        tags.append(pill(f"{sign * (sign not in badge.text)} {badge.text}".strip(), PAPER, pen, 4))
    return down(tags, 2)


def _face(tile: Tile, size: int, least: int) -> Shape:
    shows = tile.shows
    if tile.height is not None:
        share = words(str(shows), CAPTION, 60)
        bar = box(44, 1 + tile.height, YELLOW if tile.mark else "#9fd0b8", 3)
        column = down([share, bar], 2)
        return placed(column.width, max(90, column.height), (column, 0, max(0, 90 - column.height)))
    if isinstance(shows, str):
        fill, pen = _colours(tile)
        label = words(shows, pen, 380, 0.5)
        return centred(label, box(max(least, label.width + 22), label.height + 14, fill, 8))
    if isinstance(shows, Card):
        card = card_shape(shows, size)
        return centred(box(size, card.height, f"{FELT}99", 4), card) if tile.mark == "dim" else card
    if shows:
        count = pill(str(shows) if shows > 1 else "", PAPER, Pen(14, bold=True))
        return centred(count, card_shape(None, size))
    return box(size, 1.4 * size, "none", 5, FAINT)


def _colours(tile: Tile) -> tuple[str, Pen]:
    if tile.mark == "dim":
        return "#ffffff22", replace(ON_FELT, size=15)
    return YELLOW if tile.chosen else PAPER, Pen(15)


def _ringed(face: Shape, tile: Tile) -> Shape:
    is_chosen_card = tile.chosen and not isinstance(tile.shows, str)
    colour = _RINGS.get(tile.mark, YELLOW if is_chosen_card else "")
    if not colour or tile.height is not None:
        return face
    ring = box(face.width + 6, face.height + 6, colour, 8)
    return placed(face.width, face.height, (ring, -3, -3), (face, 0, 0))


def _typing_box(tile: Tile) -> Shape:
    typed = words(f"\ue000{tile.words or ''}\ue001", Pen(15), 180)
    width = 84 if tile.words is None else 200
    return centred(typed, box(width, max(34, typed.height + 14), WHITE, 6))
