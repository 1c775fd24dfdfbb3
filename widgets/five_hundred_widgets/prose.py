"""A paragraph or a list, which is made again when the rules change."""

import re
from collections.abc import Callable
from html import escape

from five_hundred import Rules
from five_hundred_widgets.panel import Panel, Scene
from five_hundred_widgets.visit import Visit

# By its HTML tag, how each line of a list begins.
_LISTS = {"ol": re.compile(r"\d+\. "), "ul": re.compile("- ")}


class Prose(Panel):
    """Shows what `words` says about the learner's rules."""

    def __init__(self, visit: Visit, words: Callable[[Rules], str]) -> None:
        self._words: Callable[[], str] = lambda: words(visit.learner.rules)
        super().__init__(visit)

    def compose(self) -> Scene:
        text = self._words()
        tag, items = _list_in(text)
        return {"kind": "prose", "text": text, "tag": tag, "items": items}

    def describe(self) -> str:
        return self._words()

    def unrun_html(self) -> str:
        text = self._words()
        tag, items = _list_in(text)
        inside = "".join(f"<li>{_html(item)}</li>" for item in items) or _html(text)
        return f"<{tag}>{inside}</{tag}>"


def _list_in(text: str) -> tuple[str, list[str]]:
    """The tag and items of a list, which is written as in Markdown. Anything else is a "p"."""
    lines = text.splitlines()
    for tag, start in _LISTS.items():
        if len(lines) > 1 and all(map(start.match, lines)):
            return tag, [start.sub("", line, count=1) for line in lines]
    return "p", []


def _html(text: str) -> str:
    bold = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(text, quote=False))
    return re.sub(r"\*(.+?)\*", r"<i>\1</i>", bold)
