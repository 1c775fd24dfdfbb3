"""What the kit's widgets share: traits that read text, and a frame that follows them."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

import ipywidgets
import traitlets

from five_hundred.engine.spelling import suggestion
from five_hundred.screens.frame import Frame
from five_hundred_widgets.board import AboutBoard
from five_hundred_widgets.panel import BasePanel, Refused, Scene
from five_hundred_widgets.scenes import as_json, frame_words

Held = TypeVar("Held")

# One screen and no page. The turn never changes, so every press counts.
_ABOUT: AboutBoard = {
    "other_rules": "",
    "name": "kit",
    "turn": 0,
    "longest_typed": 0,
    "lacking": False,
    "opened": False,
    "address": "",
    "followed": 0,
    "limit": 0,
    "unfinished": False,
}


class Parsed(traitlets.TraitType[Held, Any], Generic[Held]):
    """A trait that holds what `read` makes of its value, and raises whatever `read` does."""

    def __init__(self, read: Callable[[Any], Held], default: Held) -> None:
        super().__init__()
        self._read, self._default = read, default

    def make_dynamic_default(self) -> Held:
        return self._default

    def validate(self, widget: object, value: object) -> Held:
        return self._read(value)


class KitWidget(BasePanel, ipywidgets.ValueWidget):  # type: ignore[misc]
    """A widget whose `frame` is drawn again whenever one of its traits changes."""

    description = traitlets.Unicode(help="The words at the top, in place of the widget's own.")
    disabled = traitlets.Bool(False, help="Whether the mouse and the keyboard are ignored.")

    # The traits that the frame shows. Each is checked against those before it.
    shown_traits: tuple[str, ...] = ("value",)
    # In rems, unless the layout says otherwise.
    width: float

    # Changes that the observers have yet to hear of, while the traits are being settled.
    _untold: list[object] | None = None

    def __init__(self, **traits: object) -> None:
        for name in traits.keys() - self.trait_names():
            hint = suggestion(name, self.trait_names())
            raise TypeError(f"{type(self).__name__} has no trait called {name!r}.{hint}")
        for name in self._drawn_traits:
            if name in traits:
                setattr(self, name, traits.pop(name))
        super().__init__()
        for name, value in traits.items():
            setattr(self, name, value)

    @property
    def _drawn_traits(self) -> tuple[str, ...]:
        return ("description", "disabled", *self.shown_traits)

    def frame(self) -> Frame:
        """What the widget shows now."""
        raise NotImplementedError

    def settle(self) -> None:
        """Brings each trait into line with those that it depends on."""

    def notify_change(self, change: Any) -> None:
        """Observers find every trait settled and drawn, and hear of a cause before its effects."""
        if self._untold is not None:
            self._untold.append(change)
            return
        changes = [change]
        if change["name"] in self._drawn_traits and self.comm:
            self._untold = changes
            try:
                self.settle()
            finally:
                self._untold = None
            self.redraw()
        for each in changes:
            super().notify_change(each)

    def _cause_of(self, error: Exception) -> str:
        """It is most likely in an observer, whose author needs to see it."""
        return f"{type(error).__name__}: {error}"

    def compose(self) -> Scene:
        return {**self._view(), "width": self.width, "disabled": self.disabled}

    def _view(self) -> Scene:
        return {"kind": "board", **as_json(self.frame()), **_ABOUT}

    def _take(self, message: object) -> None:
        if not self.disabled:
            super()._take(message)

    def receive(self, message: dict[str, object]) -> None:
        if not isinstance(key := message.get("press"), str):
            raise Refused
        # The widget may have changed while the press was on its way.
        if action := self.frame().actions.get(key):
            action()

    def describe(self) -> str:
        return frame_words(self.frame())

    def __repr__(self) -> str:
        traits = (f"{name}={getattr(self, name)!r}" for name in self.shown_traits)
        return f"{type(self).__name__}({', '.join(traits)})"
