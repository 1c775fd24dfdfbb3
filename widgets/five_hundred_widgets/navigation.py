"""Finding the way: the bar with its rules picker, Home's lessons, and the link onward."""

from collections.abc import Callable, Iterable
from html import escape

from five_hundred.engine.rules import PRESETS, Rules
from five_hundred.teaching.course import HOME, LESSONS, Lesson
from five_hundred_widgets.panel import Panel, Scene

PRESET_LABELS = {"australian": "Australian rules", "quick-guide": "Quick-guide rules"}


def _link(lesson: Lesson) -> Scene:
    return {"href": lesson.file, **vars(lesson)}


def _links_html(links: Iterable[tuple[str, str]]) -> str:
    return "<br>".join(f'<a href="{escape(href)}">{escape(words)}</a>' for href, words in links)


class Bar(Panel):
    def __init__(self, rules: Callable[[], Rules], choose: Callable[[Rules], None]) -> None:
        self._rules, self._choose = rules, choose
        super().__init__()

    def compose(self) -> Scene:
        preset = next((name for name in PRESET_LABELS if PRESETS[name] == self._rules()), "")
        choices = PRESET_LABELS if preset else {"": "House rules", **PRESET_LABELS}
        return {"kind": "bar", "home": HOME, "preset": preset, "choices": list(choices.items())}

    def receive(self, message: dict[str, object]) -> None:
        if isinstance(name := message.get("preset"), str) and name in PRESET_LABELS:
            self._choose(PRESETS[name])

    def describe(self) -> str:
        return f"500 | Lessons | {dict(self.scene['choices'])[self.scene['preset']]}"

    def unrun_html(self) -> str:
        return "<p><b>To begin, choose <i>Run All Cells</i> from the <i>Run</i> menu.</b></p>"


class Contents(Panel):
    def compose(self) -> Scene:
        return {"kind": "contents", "lessons": [_link(lesson) for lesson in LESSONS]}

    def describe(self) -> str:
        return "\n".join(f"{x.number} {x.title}: {x.blurb}, {x.minutes} min" for x in LESSONS)

    def unrun_html(self) -> str:
        return _links_html((x.file, f"{x.number}. {x.title}") for x in LESSONS)


class Onward(Panel):
    def __init__(self, lesson: Lesson) -> None:
        following = LESSONS[lesson.number :]
        self._href = following[0].file if following else HOME
        self._label = f"Next: {following[0].title}" if following else "Back to the lessons"
        super().__init__()

    def compose(self) -> Scene:
        return {"kind": "onward", "href": self._href, "label": self._label}

    def describe(self) -> str:
        return f"{self._label} ({self._href})"

    def unrun_html(self) -> str:
        return _links_html([(self._href, self._label)])
