"""What the coach says, as a note with a link to the step that teaches its principle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from five_hundred.engine.terms import Terms
from five_hundred.screens.frame import Link, Note, Tone

# A lesson that only links to a step should not wait for the players to load.
if TYPE_CHECKING:
    from five_hundred.players.coach.hints import Hint
    from five_hundred.players.principles.principle import Principle


def step_link(principle: Principle | None, terms: Terms, lead_in: str = "Lesson") -> Link | None:
    """The link that names a principle, and leads to its step."""
    return Link(principle.step, f"{lead_in}: {principle.saying_in(terms)}") if principle else None


def coach_note(headline: str, *lines: str, link: Link | None = None, tone: Tone = "coach") -> Note:
    """Any words of the coach's. Empty lines are left out."""
    return Note(headline, tuple(filter(None, lines)), tone=tone, link=link, by_coach=True)


def note_from(hint: Hint, terms: Terms) -> Note:
    """A hint, linked to its own principle or else to the one that it overrules."""
    link = step_link(hint.principle, terms) or step_link(hint.overruled, terms, "Usually")
    return coach_note(hint.headline, hint.plan, link=link)
