"""Boxes, cards and their arrangement, from which a stand-alone SVG picture is put together."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from itertools import groupby
from math import floor
from typing import NamedTuple

from five_hundred.art import faces
from five_hundred.engine.cards import JOKERS, Card, Rank, Suit

# lettering.py has the widths of these fonts' letters.
FAMILY = "Arial,Helvetica,Arimo,Liberation Sans,sans-serif"
FELT_FILL = "url(#felt)"


class Element(NamedTuple):
    """An SVG element that has yet to be placed: its `x` and `y` go between `start` and `end`."""

    x: float
    y: float
    start: str
    end: str
    # The attributes of a piece of text, which are written once for all that share them.
    pen: str = ""

    def __str__(self) -> str:
        # `round` takes some halves down, which would put a ring off centre.
        x, y = floor(self.x + 0.5), floor(self.y + 0.5)
        if self.start == "<g":
            return f"<g transform='translate({x} {y}){self.end}"
        return self.start + f" x='{x}' y='{y}'" * bool(x or y) + self.end


@dataclass(frozen=True)
class Shape:
    """Something to draw, and the room that it takes, in pixels."""

    width: float = 0
    height: float = 0
    elements: tuple[Element, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.width or self.height)


def placed(width: float, height: float, *parts: tuple[Shape, float, float]) -> Shape:
    """Shapes laid one over another, each with the x and y of its top left corner."""
    moved = (e._replace(x=e.x + x, y=e.y + y) for shape, x, y in parts for e in shape.elements)
    return Shape(width, height, tuple(moved))


def down(shapes: Iterable[Shape], gap: float = 0, align: float = 0.5, width: float = 0) -> Shape:
    """Shapes one under another. `align` is 0 for left, 0.5 for centred and 1 for right."""
    shapes = [shape for shape in shapes if shape]
    if not shapes:
        return Shape()
    width = max(width, *(shape.width for shape in shapes))
    parts, top = [], 0.0
    for shape in shapes:
        parts.append((shape, (width - shape.width) * align, top))
        top += shape.height + gap
    return placed(width, top - gap, *parts)


def across(shapes: Iterable[Shape], gap: float = 0, align: float = 0) -> Shape:
    """Shapes side by side. `align` is 0 for their tops to be level, and 0.5 for their middles."""
    shapes = [shape for shape in shapes if shape]
    if not shapes:
        return Shape()
    height = max(shape.height for shape in shapes)
    parts, left = [], 0.0
    for shape in shapes:
        parts.append((shape, left, (height - shape.height) * align))
        left += shape.width + gap
    return placed(left - gap, height, *parts)


def flowed(shapes: Iterable[Shape], room: float, gap: float, align: float = 0.5) -> Shape:
    """Shapes side by side, on as many lines as they need to fit in `room`."""
    lines: list[list[Shape]] = [[]]
    for shape in shapes:
        if sum(each.width + gap for each in lines[-1]) + shape.width > room:
            lines.append([])
        lines[-1].append(shape)
    return down((across(line, gap) for line in lines), 6, align)


def box(width: float, height: float, fill: str, radius: int = 0, line: str = "") -> Shape:
    """A rectangle with round corners, and perhaps a `line` round it."""
    end = f" width='{round(width)}' height='{round(height)}' fill='{fill}'"
    end += f" rx='{radius}'" * bool(radius) + f" stroke='{line}'" * bool(line)
    return Shape(width, height, (Element(0, 0, "<rect", f"{end}/>"),))


def centred(shape: Shape, on: Shape) -> Shape:
    """One shape over the middle of another."""
    x, y = (on.width - shape.width) / 2, (on.height - shape.height) / 2
    return placed(on.width, on.height, (on, 0, 0), (shape, x, y))


def scaled(markup: str, scale: float, fill: str = "") -> Element:
    """Any SVG `markup`, made larger or smaller."""
    size = f"{scale:.2f}".removeprefix("0")
    painted = f" fill='{fill}'" if fill else ""
    return Element(0, 0, "<g", f"scale({size})'{painted}>{markup}</g>")


def pip_shape(suit: Suit, size: float, fill: str) -> Shape:
    """A suit's sign."""
    return Shape(size, size, (scaled(_use(f"p{suit}"), size / 100, fill),))


def card_shape(card: Card | None, width: float) -> Shape:
    """A card's face or, for None, its back."""
    if card is None or card.suit is None:
        element = scaled(_use(str(card or "back")), width / faces.WIDTH)
    else:
        pips = f"{'c' if card.rank in faces.COURTS else 'n'}{card.suit}"
        markup = _use(f"r{card.rank.index}") + _use(pips)
        element = scaled(markup, width / faces.WIDTH, faces.ink_of(card.suit))
    return Shape(width, width * faces.HEIGHT / faces.WIDTH, (element,))


def svg(shape: Shape, alt: str) -> str:
    """A whole picture. A screen reader says `alt`."""
    drawn = "".join(str(each) for each in shape.elements if not each.pen)
    body = f"<g {_brief(faces.INDEX_STYLE)}>{drawn}</g>"
    texts = sorted((each for each in shape.elements if each.pen), key=lambda each: each.pen)
    for pen, sharing in groupby(texts, lambda each: each.pen):
        body += f"<g {pen}>{''.join(map(str, sharing))}</g>"
    width, height = round(shape.width) + 2, round(shape.height) + 2
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' "
        f"viewBox='-1 -1 {width} {height}' role='img' font-family='{FAMILY}'>"
        f"<title>{escape(alt, quote=False)}</title><defs>{''.join(_needed(shape.elements))}</defs>"
        f"{body}</svg>"
    )


def _use(name: str) -> str:
    return f"<use href='#{name}'/>"


def _needed(elements: Sequence[Element]) -> Iterable[str]:
    """The definitions that these elements use, and that those use in turn."""
    found: dict[str, str] = {}
    markups = [each.end for each in elements if not each.pen]
    while markups:
        for name in re.findall(r"(?:href='|url\()#(\w+)", markups.pop()):
            if name not in found:
                found[name] = _DEFINITIONS[name]
                markups.append(found[name])
    return found.values()


def _brief(markup: str) -> str:
    """Without what it inherits, and in single quotes, which JSON need not escape."""
    for inherited in (faces.FONT, faces.INDEX_STYLE):
        markup = markup.replace(f" {inherited}", "")
    return markup.replace('"', "'").replace(" fill='inherit'", "")


def _definitions() -> dict[str, str]:
    """A card is its rank's drawing under its suit's pips, so that each is in a picture once."""

    def pip(suit: Suit, x: float, y: float, size: float, fill: str) -> str:
        return f"<use href='#p{suit}' transform='{faces.pip_place(x, y, size)}' fill='{fill}'/>"

    # Parts of more than one card. Their names are short because they are written so often.
    shared = {"b": faces.BLANK, "o": faces.robe("inherit"), "f": faces.SKIN, "s": faces.SMILE}
    parts = {"back": faces.back()}
    for joker in JOKERS:
        parts[str(joker)] = f"<g letter-spacing='0'>{faces.face(joker)}</g>"
    for rank in set(Rank) - {Rank.JOKER}:
        figure = shared["o"] + faces.head(rank, "inherit") if rank in faces.COURTS else ""
        parts[f"r{rank.index}"] = faces.BLANK + faces.index(rank, "inherit") + figure
    for suit in Suit:
        parts[f"p{suit}"] = f"<path d='{faces.PIPS[suit]}'/>"
        parts[f"n{suit}"] = faces.pips(suit, "inherit", pip, on_court=False)
        parts[f"c{suit}"] = faces.pips(suit, "inherit", pip, on_court=True)
    for name, markup in shared.items():
        parts = {key: part.replace(markup, _use(name)) for key, part in parts.items()}
    groups = {name: f"<g id='{name}'>{_brief(part)}</g>" for name, part in (parts | shared).items()}
    stops = f"<stop stop-color='#1f6e4d'/><stop offset='1' stop-color='{faces.FELT}'/>"
    return groups | {"felt": f"<radialGradient id='felt' r='.7'>{stops}</radialGradient>"}


_DEFINITIONS = _definitions()
