"""The one kind of widget: a `scene` goes out, and messages come in."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from five_hundred import IllegalAction, NotationError, Rules, SetupError
from five_hundred.progress.preferences import PREFERENCES
from five_hundred_widgets.hosts import Output
from five_hundred_widgets.hosts.interface import Scene as Scene
from five_hundred_widgets.visit import Change, Visit, log

_EXPLAINED = (IllegalAction, NotationError, SetupError)


class Refused(SetupError):
    """A message that no honest page would send."""

    def __init__(self) -> None:
        super().__init__("The page sent something that it should not have.")


class BasePanel(Output):
    """One output of a notebook. Subclasses `compose` its scene, and `receive` its messages."""

    def __init__(self) -> None:
        self._heard = 0
        self._recent_ids: deque[str] = deque(maxlen=50)
        super().__init__(self.compose(), self.hear)

    def compose(self) -> Scene:
        """What to show now, as JSON. Its "kind" picks the view in main.js."""
        raise NotImplementedError

    def describe(self) -> str:
        """All that the panel shows, in words that are the same on every run."""
        raise NotImplementedError

    def stored(self) -> dict[str, str]:
        """By MIME type, what a saved notebook shows with no kernel.

        Our own lessons have a picture too, which tools/stored_pictures.py adds.
        """
        return {"text/plain": self.describe()}

    def receive(self, message: dict[str, object]) -> None:
        """Acts on a message. It comes from a browser, so nothing in it can be trusted."""

    def hear(self, message: object) -> None:
        """Deals with a message from the browser, and answers it."""
        # Every message gets a new scene, so that the browser can tell a dead kernel from a no.
        self._heard += 1
        self.redraw(None if self._is_repeat(message) else partial(self._take, message))

    def _take(self, message: object) -> None:
        if not isinstance(message, dict):
            raise Refused
        self.receive(message)

    def _is_repeat(self, message: object) -> bool:
        """Takes the id off a message. After a break, the browser resends unanswered ones."""
        if not (isinstance(message, dict) and "message_id" in message):
            return False
        message_id = str(message.pop("message_id"))[:20]
        repeated = message_id in self._recent_ids
        self._recent_ids.append(message_id)
        return repeated

    def redraw(self, change: Callable[[], None] | None = None) -> None:
        """Makes the `change`, and sends the new scene. A failure is shown on the panel."""
        try:
            if change:
                change()
            scene = self.compose()
        except Exception as error:
            # ipywidgets would swallow it, leaving a page that ignores the learner.
            if not isinstance(error, Refused):
                log.exception("A panel failed")
            cause = str(error) if isinstance(error, _EXPLAINED) else self._cause_of(error)
            scene = {**self.scene, "fault": f"Sorry, that did not work. {cause}"}
        self.scene = {**scene, **self._status()}

    def _cause_of(self, error: Exception) -> str:
        return "Reload the page to carry on."

    def _status(self) -> Scene:
        """What every scene says after the first, whatever its kind."""
        return {"heard": self._heard, "answered": self._recent_ids[-1] if self._recent_ids else ""}

    def __repr__(self) -> str:
        return self.describe()

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        data = {**self.stored(), **self.live_view()}
        return data, {
            "five-hundred": {"kind": self.scene["kind"], "name": self.scene.get("name", "")}
        }


class Panel(BasePanel):
    """One output of a lesson, which follows the learner's rules and progress."""

    # Whether an answer on another panel changes what this one shows.
    follows_answers = False
    # Whether the learner has work in hand here, which answers from another tab must not disturb.
    is_in_use = True

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        super().__init__()
        visit.panels.append(self)

    @property
    def rules(self) -> Rules:
        """The rules that what it shows is under."""
        return self.visit.learner.rules

    def restart(self, rules_changed: bool) -> None:
        """Called when the rules change, and when the learner's progress arrives."""

    def notice(self, change: Change) -> None:
        """Draws the panel again, from its stored place if the change calls for that."""
        is_idle = change is Change.OTHER_ANSWER and not self.is_in_use
        if is_idle or change in (Change.PROGRESS, Change.RULES):
            self.redraw(partial(self.restart, change is Change.RULES))
        elif self.follows_answers or change is not Change.OWN_ANSWER:
            self.redraw()

    def hear(self, message: object) -> None:
        """Also saves what the message changed, and tells the other panels of an answer."""
        answers = len(self.visit.learner.progress.history())
        super().hear(message)
        if len(self.visit.learner.progress.history()) != answers:
            self.visit.refresh(Change.OWN_ANSWER)
        self.visit.save()

    def _take(self, message: object) -> None:
        if message == {"export": True}:
            self.visit.export()
        super()._take(message)
        # Before the feedback shows, so that no answer that has been marked can be lost.
        self.visit.tell_class()

    def _status(self) -> Scene:
        status = {**super()._status(), "unsaved": self.visit.unsaved if self._heard else ""}
        if self.visit.opened:
            status |= {each.field: each.is_on(self.visit.learner.progress) for each in PREFERENCES}
        return status
