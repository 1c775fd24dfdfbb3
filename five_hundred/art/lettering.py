"""Sentences and tables as shapes. They may hold **bold** and *italic* words, and suit symbols.

SVG cannot wrap text, and a picture cannot know its reader's fonts. So lines are broken here, by
Arial's widths, and each run of letters is told its length, which any other font is then fitted to.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from html import escape
from itertools import groupby

from five_hundred.art.faces import INK, RED
from five_hundred.art.shapes import Element, Shape, across, box, down, pip_shape, placed
from five_hundred.engine.cards import Suit

WHITE = "#fff"
RULE = "#ddd6c6"

# Letters by their width, in hundredths of the font's size.
_PLAIN = {
    19: "'", 22: 'ijl’', 26: '|', 28: ' !,./:;I[\\]ft·', 33: '()-`r{}“”', 35: '"•', 39: '*',
    47: '^', 50: 'Jcksvxyz', 56: '#$0123456789?L_abdeghnopqu–', 58: '+<=>~−×', 61: 'FTZ',
    67: '&ABEKPSVXY', 72: 'CDHNRUw', 78: 'GOQ', 83: 'Mm', 89: '%', 94: 'W', 100: '…', 102: '@',
}  # fmt: skip
_BOLD = {
    24: "'", 28: ' ,./I\\ijl|’·', 33: '!()-:;[]`ft•', 39: '*r{}', 47: '"', 50: 'z“”',
    56: '#$0123456789J_aceksvxy–', 58: '+<=>^~−×', 61: '?FLTZbdghnopqu', 67: 'EPSVXY',
    72: '&ABCDHKNRU', 78: 'GOQw', 83: 'M', 89: '%m', 94: 'W', 98: '@', 100: '…',
}  # fmt: skip
_WIDTHS = [
    {letter: width for width, letters in table.items() for letter in letters}
    for table in (_PLAIN, _BOLD)
]
_SUITS = {suit.symbol: suit for suit in Suit}
_PIP = 0.8
_LEADING = 1.35
# Somebody's own words, bold, italic, and a suit's sign with any rank before it.
_MARKUP = re.compile(r"\ue000([^\ue001]*)\ue001?|\*\*(.+?)\*\*|\*(.+?)\*|((?:\d+|[AKQJ])?[♠♣♦♥])")
# What XML cannot hold, and the marks round somebody's own words.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ue000\ue001\ufffe\uffff]")
_FIGURE = re.compile(r"[\d\s*+−–%.,()-]*")


@dataclass(frozen=True)
class Pen:
    """How letters are written."""

    size: int = 16
    fill: str = INK
    bold: bool = False
    italic: bool = False
    # The colour of hearts and diamonds, which must stand out from the ground as `fill` does.
    red: str = RED


# A letter, and its pen. A suit's sign stands as the suit.
Letter = tuple[str | Suit, Pen]


def unmarked(text: str) -> str:
    """The words alone, as they read."""
    return "".join(
        letter.symbol if isinstance(letter, Suit) else letter for letter, _ in _letters(text, Pen())
    )


def words(text: str, pen: Pen, room: float, align: float = 0) -> Shape:
    """The text, on as many lines as it needs to fit in `room`."""
    lines = _wrapped(list(_letters(text, pen)), room)
    return down((_line(line, pen.size) for line in lines if line), align=align)


def text_table(rows: Sequence[Sequence[str]], room: float) -> Shape:
    """A table as wide as `room`, whose first row is headings. Figures stand to the right."""
    if not rows:
        return Shape()
    count, gap, pen = max(map(len, rows)), 12, Pen(14)
    pens = [replace(pen, bold=True), *[pen] * (len(rows) - 1)]
    columns = list(zip(*((*row, *[""] * (count - len(row))) for row in rows), strict=True))

    def widest(column: Sequence[str], most: float) -> float:
        return max(words(cell, pen, most).width for cell, pen in zip(column, pens, strict=True))

    # The widest columns give way, and then what is spare is shared out.
    most = room
    while sum(widths := [widest(column, most) for column in columns]) + gap * (count - 1) > room:
        if most < 60:
            break
        most = 0.9 * max(widths)
    width = max(room, sum(widths) + gap * (count - 1))
    spacing = (width - sum(widths)) / max(1, count - 1)
    aligns = [
        float(place > 0 and all(map(_FIGURE.fullmatch, column[1:])))
        for place, column in enumerate(columns)
    ]
    lines = []
    for row, pen in zip(zip(*columns, strict=True), pens, strict=True):
        cells = (
            down([words(cell, pen, most, align) or Shape(1)], align=align, width=column_width)
            for cell, column_width, align in zip(row, widths, aligns, strict=True)
        )
        lines += [across(cells, spacing), box(width, 1, INK if pen.bold else RULE)]
    return down(lines[:-1] if len(rows) > 1 else lines, 4, align=0)


def _letters(text: str, pen: Pen) -> Iterator[Letter]:
    def as_written(part: str, pen: Pen) -> Iterator[Letter]:
        return ((letter, pen) for letter in _UNWRITABLE.sub("", part))

    done = 0
    for match in _MARKUP.finditer(text):
        yield from as_written(text[done : match.start()], pen)
        done = match.end()
        own, bold, italic, card = match.groups()
        if card:
            suit = _SUITS[card[-1]]
            coloured = replace(pen, fill=pen.red) if suit.red else pen
            yield from (*as_written(card[:-1], coloured), (suit, coloured))
        elif bold:
            yield from _letters(bold, replace(pen, bold=True))
        elif italic:
            yield from _letters(italic, replace(pen, italic=True))
        else:
            yield from as_written(own, pen)
    yield from as_written(text[done:], pen)


def _width(letters: Sequence[Letter]) -> float:
    total = 0.0
    for letter, pen in letters:
        if isinstance(letter, Suit):
            total += _PIP * pen.size + 1
        elif not unicodedata.combining(letter):
            unaccented = unicodedata.normalize("NFD", letter)[0]
            is_narrow = letter.isalpha() and unicodedata.east_asian_width(letter) not in "WF"
            total += _WIDTHS[pen.bold].get(unaccented, 65 if is_narrow else 100) * pen.size / 100
    return total


def _wrapped(letters: Sequence[Letter], room: float) -> Iterator[Sequence[Letter]]:
    """Breaks lines at spaces, and within a word only if it is longer than a line."""
    start, space, used = 0, 0, 0.0
    for place, letter in enumerate(letters):
        used += _width([letter])
        if letter[0] == "\n":
            yield letters[start:place]
            start, used = place + 1, 0
        elif letter[0] == " ":
            # A sign on its own stays with the suit's name, which follows it.
            before = [each for each, _ in letters[max(0, place - 2) : place]]
            if not (len(before) == 2 and before[0] == " " and isinstance(before[1], Suit)):
                space = place
        elif used > room and place > start:
            yield letters[start : space if space > start else place]
            start = space + 1 if space > start else place
            used = _width(letters[start : place + 1])
    yield letters[start:]


def _line(letters: Sequence[Letter], size: int) -> Shape:
    parts, left = [], 0.0
    for (is_pip, pen), same in groupby(letters, lambda each: (isinstance(each[0], Suit), each[1])):
        run = list(same)
        if is_pip:
            pips = (pip_shape(Suit(suit), _PIP * size, pen.fill) for suit, _ in run)
            parts.append((across(pips, 1), left + 0.5, 0.24 * size))
        elif text := "".join(str(letter) for letter, _ in run).strip():
            first = [letter for letter, _ in run].index(text[0])
            length = round(_width(run[first : first + len(text)]))
            end = f" textLength='{length}'" * (len(text) > 1) + f">{escape(text, False)}</text>"
            style = f"font-size='{size}' fill='{pen.fill}'"
            style += " font-weight='700'" * pen.bold + " font-style='italic'" * pen.italic
            written = Shape(elements=(Element(0, size, "<text", end, style),))
            parts.append((written, left + _width(run[:first]), 0))
        left += _width(run)
    return placed(left, round(size * _LEADING), *parts)
