"""A paragraph that is rewritten when the rules change."""

import re
from collections.abc import Callable
from html import escape

from five_hundred import Rules
from five_hundred_widgets.panel import Panel, Scene
from five_hundred_widgets.visit import Visit


class Prose(Panel):
    """Shows what `words` says about the learner's rules."""

    def __init__(self, visit: Visit, words: Callable[[Rules], str]) -> None:
        self._words: Callable[[], str] = lambda: words(visit.learner.rules)
        super().__init__(visit)

    def compose(self) -> Scene:
        return {"kind": "prose", "text": self._words()}

    def describe(self) -> str:
        return self._words()

    def unrun_html(self) -> str:
        bold = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(self._words(), quote=False))
        return "<p>" + re.sub(r"\*(.+?)\*", r"<i>\1</i>", bold) + "</p>"
