"""Panels that are only to be read: paragraphs, lists and sheets. They follow the rules."""

import re
from collections.abc import Callable, Sequence
from html import escape

from five_hundred import Rules
from five_hundred.teaching.sheets import Sheet
from five_hundred_widgets.panel import Panel, Scene
from five_hundred_widgets.scenes import as_json, row_words
from five_hundred_widgets.visit import Visit

# By its HTML tag, how each line of a list begins.
_LISTS = {"ol": re.compile(r"\d+\. "), "ul": re.compile("- ")}
_BETWEEN = "\n\n"


class Prose(Panel):
    """Shows what each of `words` says about the learner's rules, if it says anything."""

    def __init__(self, visit: Visit, words: Sequence[Callable[[Rules], str]]) -> None:
        self._words = words
        super().__init__(visit)

    def compose(self) -> Scene:
        text = self.describe()
        return {"kind": "prose", "text": text, "tags": list(map(_tag_of, text.split(_BETWEEN)))}

    def describe(self) -> str:
        return _BETWEEN.join(filter(None, (words(self.rules) for words in self._words)))

    def stored(self) -> dict[str, str]:
        html = "".join(map(_paragraph_html, self.describe().split(_BETWEEN)))
        return super().stored() | {"text/html": html}


def _tag_of(paragraph: str) -> str:
    """The tag of a list, which is written as in Markdown. Anything else is a "p"."""
    lines = paragraph.splitlines()
    for tag, start in _LISTS.items():
        if len(lines) > 1 and all(map(start.match, lines)):
            return tag
    return "p"


def _paragraph_html(paragraph: str) -> str:
    if (tag := _tag_of(paragraph)) == "p":
        return f"<p>{rich_html(paragraph)}</p>"
    items = (line.partition(" ")[2] for line in paragraph.splitlines())
    return f"<{tag}>{''.join(f'<li>{rich_html(item)}</li>' for item in items)}</{tag}>"


def rich_html(text: str) -> str:
    """Text with **bold** and *italic* words, as HTML."""
    bold = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(text, quote=False))
    return re.sub(r"\*(.+?)\*", r"<i>\1</i>", bold)


class SheetPanel(Panel):
    """Shows the sheet that `sheet` makes from the learner's rules."""

    def __init__(self, visit: Visit, sheet: Callable[[Rules], Sheet]) -> None:
        self.sheet: Callable[[], Sheet] = lambda: sheet(visit.learner.rules)
        super().__init__(visit)

    def compose(self) -> Scene:
        return {"kind": "sheet", **as_json(self.sheet())}

    def describe(self) -> str:
        sheet = self.sheet()
        lines = [sheet.title]
        for section in sheet.sections:
            lines += [section.heading, *section.lines, *map(" | ".join, section.table)]
            lines.append(row_words(section.picture) if section.picture else "")
        return "\n".join(filter(None, lines))
