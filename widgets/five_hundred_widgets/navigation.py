"""The way on from a page: the card that ends a lesson, or a plain link."""

from collections.abc import Callable, Iterable
from html import escape

from five_hundred.progress.learner import Learner
from five_hundred.teaching.course import HOME
from five_hundred.teaching.study.end_cards import EndCard
from five_hundred.teaching.study.path import lessons_for
from five_hundred.teaching.study.stars import MOST_STARS
from five_hundred_widgets.panel import Panel, Scene
from five_hundred_widgets.scenes import as_json
from five_hundred_widgets.visit import Visit


def links_html(links: Iterable[tuple[str, str]]) -> str:
    """Pairs of an address and its words, as links that work in a notebook that has not been run."""
    return "<br>".join(f'<a href="{escape(href)}">{escape(words)}</a>' for href, words in links)


class EndCardPanel(Panel):
    """Shows the card that `card` makes for the learner, and keeps it up with their answers."""

    follows_answers = True

    def __init__(
        self,
        visit: Visit,
        card: Callable[[Learner], EndCard],
        summary: Callable[[Learner], EndCard],
    ) -> None:
        self._summary = summary
        self._card: Callable[[], EndCard] = lambda: card(visit.learner)
        super().__init__(visit)

    def compose(self) -> Scene:
        return {"kind": "ending", **as_json(self._card())}

    def summary(self) -> EndCard:
        """The card for a saved notebook, whose reader should get neither praise nor blame."""
        return self._summary(self.visit.learner)

    def describe(self) -> str:
        return _card_words(self._card())

    def stored(self) -> dict[str, str]:
        card = self.summary()
        links = links_html((link.href, link.label) for link in card.links)
        return {"text/plain": _card_words(card), "text/html": links}


def _card_words(card: EndCard) -> str:
    lines = [line for part in card.parts for line in (part.heading, *part.lines)]
    earned = [f"{card.stars} of {MOST_STARS} stars"] if card.stars else []
    return "\n".join(
        [card.title, *earned, *lines, " ".join(f"[{link.label}]" for link in card.links)]
    )


class Onward(Panel):
    """A link to the next lesson that has something in it under the learner's rules."""

    def __init__(self, visit: Visit, after: int | None) -> None:
        self._after = after
        super().__init__(visit)

    def _link(self) -> tuple[str, str]:
        for lesson in lessons_for(self.visit.learner):
            if self._after is not None and lesson.number > self._after:
                return lesson.file, f"Next: {lesson.title_in(self.rules.terms)}"
        return HOME, "Back to the lessons"

    def compose(self) -> Scene:
        href, label = self._link()
        return {"kind": "onward", "href": href, "label": label}

    def describe(self) -> str:
        href, label = self._link()
        return f"{label} ({href})"

    def stored(self) -> dict[str, str]:
        return super().stored() | {"text/html": links_html([self._link()])}
