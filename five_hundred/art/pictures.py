"""Stand-alone pictures of the engine's values, for a notebook to show."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from textwrap import wrap

from five_hundred.art.faces import FELT, FONT, HEIGHT, WIDTH, face
from five_hundred.engine.cards import Card, Hand
from five_hundred.engine.deal import Deal
from five_hundred.engine.order import CardOrder
from five_hundred.engine.scoring import Score
from five_hundred.engine.trick import Trick
from five_hundred.engine.view import SeatView

_SCALE = 0.55
# In pixels: the gap between cards, a line of text, and the width and height of a card with its gap.
_GAP = 6
_LINE = 24
_STEP = round(WIDTH * _SCALE) + _GAP
_TALL = round(HEIGHT * _SCALE) + _GAP
# In pixels: room enough for an average letter.
_LETTER = 8


@dataclass(frozen=True)
class Cells:
    """One line of a table: its `texts`, and their columns' `widths` in letters."""

    texts: tuple[str, ...]
    widths: tuple[int, ...]

    def __str__(self) -> str:
        return "".join(map(str.ljust, self.texts, self.widths))


# A picture is a stack of these: text, a line of a table, cards, or captions over the next cards.
Band = str | Cells | Hand | list[str]


def draw(value: object) -> str:
    """A whole SVG picture of a card, hand, trick, deal, view or score.

    Raises `TypeError` for anything else.
    """
    return picture(_bands(value), str(value))


def picture(bands: Sequence[Band], title: str) -> str:
    """A whole SVG picture of `bands`, on felt. A screen reader says its `title`."""
    shapes = []
    top = 2 * _GAP
    width = _STEP
    for band in bands:
        if isinstance(band, str):
            shapes.append(_text(band, 0, top, "start"))
            width = max(width, _LETTER * len(band))
        elif isinstance(band, Cells):
            shapes += _table_line(band, top)
            width = max(width, _LETTER * sum(band.widths))
        elif isinstance(band, Hand):
            shapes += [_card(card, place * _STEP, top) for place, card in enumerate(band)]
            width = max(width, len(band) * _STEP)
        else:
            middle = (_STEP - _GAP) // 2
            shapes += [
                _text(word, i * _STEP + middle, top, "middle") for i, word in enumerate(band)
            ]
        top += _TALL if isinstance(band, Hand) else _LINE
    width, height = width + 3 * _GAP, top + _GAP
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img"><title>{escape(title)}</title>'
        f'<rect width="{width}" height="{height}" rx="10" fill="{FELT}"/>'
        f'<g transform="translate({2 * _GAP})">{"".join(shapes)}</g></svg>'
    )


def _bands(value: object) -> Sequence[Band]:
    if isinstance(value, Card):
        return [Hand([value])]
    if isinstance(value, Hand):
        return [value]
    if isinstance(value, Trick):
        if not value.cards:
            return [f"{value.seats[0].name} to lead"]
        verdict = f"{value.winner.name} {'is winning' if value.to_play else 'wins'}. {value.reason}"
        return [[seat.name for seat, _ in value.plays], value.cards, *wrap(verdict, 44)]
    if isinstance(value, Deal | SeatView):
        return _table(value)
    if isinstance(value, Score):
        return [part for line in value.lines for part in wrap(str(line), 60)]
    raise TypeError(f"There is no picture of a {type(value).__name__}.")


def _table(state: Deal | SeatView) -> list[Band]:
    order = state.play.trick.order if state.play else CardOrder()
    hands = state.hands if isinstance(state, Deal) else {state.seat: state.hand}
    piles = {seat.name: hand for seat, hand in hands.items()} | {"Discards": state.discards}
    if isinstance(state, SeatView):
        piles["Open hand"] = state.open_hand
    if not state.contract:
        piles[state.rules.terms.kitty.title()] = state.kitty
    bands: list[Band] = [*wrap(str(state).splitlines()[0], 76)]
    for name, pile in piles.items():
        if pile:
            bands += [name, order.sort(pile)]
    return [*bands, *_bands(state.trick)] if state.trick else bands


def _table_line(cells: Cells, top: int) -> list[str]:
    """A line that starts a row, by having a first cell, has a rule above it."""
    shapes = [
        _text(text, _LETTER * sum(cells.widths[:column]), top, "start")
        for column, text in enumerate(cells.texts)
    ]
    if cells.texts[0]:
        shapes.append(f'<rect x="{-2 * _GAP}" y="{top - 2}" width="100%" height="1" fill="#fff4"/>')
    return shapes


def _card(card: Card, x: int, y: int) -> str:
    return f'<g transform="translate({x} {y}) scale({_SCALE})">{face(card)}</g>'


def _text(words: str, x: int, y: int, anchor: str) -> str:
    style = f'font-size="14" {FONT} fill="#fff" text-anchor="{anchor}"'
    return f'<text x="{x}" y="{y + 15}" {style}>{escape(words)}</text>'
