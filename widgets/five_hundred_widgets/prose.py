"""A paragraph that is rewritten when the rules change."""

import re
from collections.abc import Callable
from html import escape

from five_hundred_widgets.panel import Panel, Scene


class Prose(Panel):
    def __init__(self, words: Callable[[], str]) -> None:
        self._words = words
        super().__init__()

    def compose(self) -> Scene:
        return {"kind": "prose", "text": self._words()}

    def describe(self) -> str:
        return self._words()

    def unrun_html(self) -> str:
        bold = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(self._words(), quote=False))
        return "<p>" + re.sub(r"\*(.+?)\*", r"<i>\1</i>", bold) + "</p>"
