"""Draws a frame as a stand-alone SVG picture, for a notebook to store.

It is felt with paper under it, so it reads on a page of any colour. The words go under the cards
and not beside them, so that they can still be read when the picture is shrunk to a phone.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from five_hundred.art.faces import FELT, RED
from five_hundred.art.lettering import RULE, WHITE, Pen, text_table, unmarked, words
from five_hundred.art.shapes import (
    FELT_FILL,
    Shape,
    box,
    centred,
    down,
    flowed,
    placed,
    scaled,
    svg,
)
from five_hundred.engine.cards import Card
from five_hundred.engine.words import capital
from five_hundred.screens.document import Block, Content, Document, Field
from five_hundred.screens.felt import Chair, SidePanel
from five_hundred.screens.felt_picture import ON_FELT, PAPER, felt_shape, row_shape
from five_hundred.screens.frame import Button, Frame, Link, Note, Row, Tile

# In pixels: the width of what is in a picture, and the margin round it.
ROOM, MARGIN = 448, 16

_PROSE = Pen()
_HEADLINES = {"right": "#17693a", "wrong": RED}
_LINE_COLOURS = (FELT, RED, "#27477d", "#b5642a", "#5b3a9e")


def picture(frame: Frame) -> str:
    """The frame as SVG, whose title says the same in words.

    >>> "<title>Which wins? Ace of hearts.</title>" in picture(
    ...     Frame("Which wins?", rows=(Row("hand", (Tile(Card.parse("AH")),)),))
    ... )
    True
    """
    return svg(frame_shape(frame), alt_text(frame))


def frame_shape(frame: Frame, *, snug: bool = False) -> Shape:
    """The frame as a shape. A `snug` one is no wider than it need be, to stand beside others."""
    heading = down(
        [
            words(frame.title, replace(ON_FELT, size=17, bold=True), ROOM),
            words(" · ".join(_facts(frame)), ON_FELT, ROOM),
        ],
        2,
        align=0,
    )
    if frame.felt:
        cards = felt_shape(frame.felt, frame.rows, ROOM)
    else:
        cards = down((row_shape(row, ROOM, settled=frame.settled) for row in frame.rows), 12)
    paper = down(_on_paper(frame), 8, align=0)
    width = max(heading.width, cards.width, paper.width)
    if paper or (heading and not snug):
        width = max(width, ROOM)
    felt = down([heading, down([cards], width=width)], 10, align=0)

    outer = width + 2 * MARGIN
    top = felt.height + 2 * MARGIN - 4 if felt else 0
    height = top + (paper.height + 2 * MARGIN - 6 if paper else 0)
    return placed(
        outer,
        height,
        (box(outer, height, PAPER, 12, RULE) if paper else Shape(), 0, 0),
        (box(outer, top, FELT_FILL, 12) if felt else Shape(), 0, 0),
        (felt, MARGIN, MARGIN - 3),
        (paper, MARGIN, top + MARGIN - 4),
    )


def _facts(frame: Frame) -> list[str]:
    facts = [*frame.facts, frame.count, frame.meter.label if frame.meter else ""]
    if felt := frame.felt:
        tally = f"{felt.made} of {felt.needed} tricks" if felt.needed else ""
        facts = [felt.contract, tally, *facts, *(f"{p.label} {p.tricks}" for p in felt.piles)]
    return list(filter(None, facts))


def _on_paper(frame: Frame) -> Iterator[Shape]:
    yield text_table(frame.comparison, ROOM)
    if frame.note:
        yield from _note(frame.note)
    yield text_table(frame.table, ROOM)
    if frame.chart:
        yield from _chart(frame)
    yield _buttons([*frame.buttons, *frame.links])
    if isinstance(frame, Document):
        yield from _content(frame.body)
    yield from map(_panel, frame.panels)


def _panel(panel: SidePanel) -> Shape:
    lines = (*panel.lines, panel.chart.summary if panel.chart else "")
    parts = (
        words(panel.title, replace(_PROSE, bold=True), ROOM),
        *map(_inset, panel.rows),
        text_table(panel.table, ROOM),
        *(words(line, _PROSE, ROOM) for line in lines),
    )
    return down(parts, 2, align=0)


def _note(note: Note) -> Iterator[Shape]:
    colour = _HEADLINES.get(note.tone, _PROSE.fill)
    yield words(note.headline, replace(_PROSE, bold=True, fill=colour), ROOM)
    yield down((words(line, _PROSE, ROOM) for line in note.lines), 4, align=0)
    if note.picture:
        yield _inset(note.picture)


def _inset(row: Row) -> Shape:
    cards = row_shape(row, ROOM - 2 * MARGIN)
    return centred(cards, box(ROOM, cards.height + 20, FELT, 10))


def _buttons(buttons: Iterable[Button | Link]) -> Shape:
    shapes = []
    for button in buttons:
        ink = FELT if isinstance(button, Link) or button.enabled else "#8d8578"
        is_main = button.main and ink == FELT
        label = words(button.label, Pen(14, WHITE if is_main else ink, bold=True), ROOM - 28)
        ground = box(label.width + 28, label.height + 12, FELT if is_main else "none", 8, ink)
        shapes.append(centred(label, ground))
    return flowed(shapes, ROOM, 8, align=0)


def _chart(frame: Frame) -> Iterator[Shape]:
    values = [value for _, line in frame.chart for value in line]
    low, high, height = min([0, *values]), max([frame.chart_goal, *values]), 100
    lines, names = "", []
    for place, (name, line) in enumerate(frame.chart):
        colour, step = _LINE_COLOURS[place % len(_LINE_COLOURS)], ROOM / max(1, len(line) - 1)
        heights = (height * (high - value) / (high - low) for value in line)
        points = " ".join(f"{x * step:.0f},{y:.0f}" for x, y in enumerate(heights))
        lines += f"<polyline points='{points}' stroke='{colour}' stroke-width='2'/>"
        names.append(words(name, Pen(14, colour, bold=True), ROOM))
    yield Shape(ROOM, height, (scaled(lines, 1, "none"),))
    yield flowed(names, ROOM, 16, align=0)


def _content(content: Content, pen: Pen = _PROSE) -> Iterator[Shape]:
    if isinstance(content, str):
        yield words(content, pen, ROOM)
    elif isinstance(content, Field):
        yield words(f"{content.label}: {content.options.get(content.value, '______')}", pen, ROOM)
    elif isinstance(content, Frame):
        yield frame_shape(content)
    elif isinstance(content, Block):
        pen = replace(pen, bold=content.kind in ("heading", "strong"))
        for each in content.contents:
            yield from _content(each, pen)
        yield _buttons(each for each in content.contents if isinstance(each, Button))


def alt_text(frame: Frame) -> str:
    """What the picture shows, in sentences, with each card's whole name."""
    parts = [frame.title, *_facts(frame)]
    if frame.felt:
        parts += map(_said_chair, frame.felt.places)
        parts.append(_said_row(frame.felt.middle) if frame.felt.middle else "")
    parts += map(_said_row, frame.rows)
    parts += map(", ".join, frame.comparison)
    if note := frame.note:
        parts += [note.headline, *note.lines, _said_row(note.picture) if note.picture else ""]
    parts += map(", ".join, frame.table)
    if isinstance(frame, Document):
        parts += _said_content(frame.body)
    for panel in frame.panels:
        parts += [panel.title, *map(_said_row, panel.rows), *map(", ".join, panel.table)]
        parts += [*panel.lines, panel.chart.summary if panel.chart else ""]
    if not any(parts):
        parts = [button.label for button in frame.buttons]
    sentences = filter(None, (" ".join(unmarked(part).split()) for part in parts))
    return " ".join(capital(each) + "." * (each[-1] not in ".?!:”") for each in sentences)


def _said_content(content: Content) -> list[str]:
    if isinstance(content, Block):
        return [said for each in content.contents for said in _said_content(each)]
    if isinstance(content, Frame):
        return [alt_text(content)]
    return [content if isinstance(content, str) else content.label]


def _said_chair(chair: Chair) -> str:
    parts = [*map(_said_tile, chair.cards)]
    parts += [f"{chair.face_down} face down"] * bool(chair.face_down)
    parts += [f"called {chair.call.shows}"] if chair.call else []
    parts += [f"played {_said_tile(chair.played)}"] if chair.played else []
    return ": ".join(filter(None, [chair.name, ", ".join(parts)]))


def _said_row(row: Row) -> str:
    return ": ".join(filter(None, [row.label, ", ".join(filter(None, map(_said_tile, row.tiles)))]))


def _said_tile(tile: Tile) -> str:
    shows = tile.shows
    if isinstance(shows, int):
        shows = f"{shows} face down"
    what = tile.spoken or (shows.name if isinstance(shows, Card) else shows)
    mark = "" if tile.mark in ("lit", "dim") else tile.mark
    asides = [tile.below, tile.tag or mark, "chosen" * bool(tile.chosen)]
    aside = ", ".join(filter(None, asides))
    return " ".join(filter(None, [tile.above, what, aside and f"({aside})"]))
