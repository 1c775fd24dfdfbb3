"""An IPython extension that gives each widget a picture of its first screen.

Only refresh_lessons.py loads it, so a live page neither draws pictures nor sends them.

Each output is stored in three forms. `text/html` has the picture as an `<img>`, and any links: it
is the only form to which nbconvert gives alt text, and JupyterLab shows it in an untrusted
notebook. `image/svg+xml` is for whatever takes images and no HTML. nbval compares `text/plain`.
"""

from collections.abc import Iterable
from html import escape
from typing import Any

import ipywidgets

from five_hundred import Card
from five_hundred.art.shapes import Shape, across, down, svg
from five_hundred.screens.felt import SidePanel
from five_hundred.screens.frame import Frame, Note, Row, Tile
from five_hundred.screens.picture import alt_text, frame_shape, picture
from five_hundred.screens.rows import choice_row
from five_hundred.teaching.sheets import Section
from five_hundred_widgets.board import Board
from five_hundred_widgets.navigation import EndCardPanel
from five_hundred_widgets.picker import Bar, Picker
from five_hundred_widgets.prose import SheetPanel, rich_html

SVG, HTML = "image/svg+xml", "text/html"
NOT_RUN = "You are reading a stored copy. Run the notebook, and its pictures come to life."
# In pixels: what is in an HBox goes side by side only up to this width.
WIDEST = 760


def frame_of(widget: object) -> Frame | None:
    """What a widget shows now. Words and links have no frame, and are stored as they are."""
    if isinstance(widget, Board):
        return widget.screens.frame()
    if hasattr(widget, "frame"):
        frame: Frame = widget.frame()
        return frame
    if isinstance(widget, Bar):
        return Frame("", tuple(widget.describe().split(" | ")), note=Note(lines=(NOT_RUN,)))
    if isinstance(widget, Picker):
        return _picker(widget.scene)
    if isinstance(widget, EndCardPanel):
        card = widget.summary()
        parts = tuple(SidePanel(part.heading, lines=part.lines) for part in card.parts)
        shown = (1 if name == "back" else Card.parse(name) for name in card.cards.split())
        cards = Row("hand", tuple(map(Tile, shown)))
        return Frame(card.title, rows=(cards,), panels=parts)
    if isinstance(widget, SheetPanel):
        sheet = widget.sheet()
        first = sheet.sections[0]
        if first.picture or first.table:
            rows = (first.picture,) if first.picture else ()
            note = Note(first.heading, first.lines)
            return Frame(sheet.title, rows=rows, note=note, table=first.table)
    return None


def _picker(scene: dict[str, Any]) -> Frame:
    asked = (
        (question["asks"], question["answers"][question["chosen"]])
        for question in scene["questions"]
        if not question["folded_under"]
    )
    places = choice_row(dict(scene["presets"]), scene["preset"])
    return Frame("Where do you play?", rows=(places,), table=(("House rule", "Answer"), *asked))


def _drawn(widget: object, snug: bool = False) -> tuple[Shape, str]:
    """A widget, or a box of them, and its alt text. Of tabs, only the open one shows."""
    if not isinstance(widget, ipywidgets.Box):
        frame = frame_of(widget)
        return (frame_shape(frame, snug=snug), alt_text(frame)) if frame else (Shape(), "")
    children = widget.children
    if hasattr(widget, "selected_index"):
        children = children[widget.selected_index or 0 :][:1]
    is_level = isinstance(widget, ipywidgets.HBox)
    parts = [_drawn(child, is_level) for child in children]
    shapes, alt = [shape for shape, _ in parts], " ".join(alt for _, alt in parts if alt)
    beside = across(shapes, 8, 0.5)
    if is_level and beside.width <= WIDEST:
        return beside, alt
    return down(shapes, 8, align=0), alt


def _section_html(section: Section) -> str:
    def cells(tag: str, row: Iterable[str]) -> str:
        return f"<tr>{''.join(f'<{tag}>{rich_html(cell)}</{tag}>' for cell in row)}</tr>"

    parts = [f"<h3>{escape(section.heading)}</h3>" if section.heading else ""]
    if section.picture:
        parts.append(image_html(picture(Frame("", rows=(section.picture,)))))
    if section.table:
        headings, *rows = section.table
        parts += ["<table>", cells("th", headings), *(cells("td", row) for row in rows), "</table>"]
    return "".join([*parts, *(f"<p>{rich_html(line)}</p>" for line in section.lines)])


def image_html(drawing: str) -> str:
    """An SVG picture as an `<img>`, whose alt text is the picture's title."""
    before, _, rest = drawing.partition("<title>")
    title, _, after = rest.partition("</title>")
    # Base64 would be a third larger, where this is about a tenth.
    escapes = {ord(letter): f"%{ord(letter):02X}" for letter in '%#<>"&\n'}
    address = f"data:image/svg+xml;charset=utf-8,{(before + after).translate(escapes)}"
    alt = title.replace('"', "&quot;")
    return f'<p><img alt="{alt}" style="max-width:100%" src="{address}"></p>'


def stored_bundle(widget: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    """What the widget gives a notebook, and its picture."""
    bundle = widget._repr_mimebundle_()
    data, metadata = bundle if isinstance(bundle, tuple) else (bundle, {})
    shape, alt = _drawn(widget)
    if shape:
        data[SVG] = svg(shape, alt)
    if isinstance(widget, SheetPanel):
        # A long sheet is for searching and copying from, so the rest of it is real text.
        data[HTML] = "".join(map(_section_html, widget.sheet().sections[bool(shape) :]))
    return data, metadata


def load_ipython_extension(shell: Any) -> None:
    shell.display_formatter.mimebundle_formatter.for_type(ipywidgets.Widget, stored_bundle)
