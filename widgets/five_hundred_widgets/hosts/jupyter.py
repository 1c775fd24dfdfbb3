"""The host in JupyterLab and Voilà, where each output is an anywidget."""

import os
from functools import cache

import anywidget
import ipywidgets
import traitlets

from five_hundred_widgets.hosts import interface
from five_hundred_widgets.hosts.parts import Parts
from five_hundred_widgets.library import ADDRESS_SETTING, library_contents, static_text

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


class _OneWay(anywidget.AnyWidget):
    def set_state(self, sync_data: object) -> None:
        """The browser sets no trait: all that it says comes as a message, and is checked."""

    @traitlets.default("keys")
    def _default_keys(self) -> list[str]:
        """A `Layout` is a widget too, which would slow a page down, so none is made unasked."""
        return [name for name in self.traits(sync=True) if name != "layout"]

    @traitlets.observe("layout", type=traitlets.All)  # type: ignore[arg-type]
    def _send_layout(self, _: object) -> None:
        if "layout" not in self.keys:
            self.keys.append("layout")
            self.send_state("layout")


class Library(_OneWay):
    """Brings the library to the browser, once for all of a page's panels.

    It holds an `address` where the course's server has one to cache, and else the `contents`.
    """

    _esm = static_text("library.js")
    address = traitlets.Unicode().tag(sync=True)
    contents = traitlets.Dict().tag(sync=True)


@cache
def _library() -> Library:
    address = os.environ.get(ADDRESS_SETTING, "")
    return Library(address=address, contents={} if address else library_contents())


class _Widget(_OneWay):
    def __init__(self, hear: interface.Listener, **traits: object) -> None:
        super().__init__(**traits)
        parts = Parts(hear)
        self.on_msg(lambda _, message, __: parts.take(message))


class JupyterStorage(interface.Storage, _Widget):
    """It has no view, so it works whichever cells are on screen."""

    # It starts without waiting for the library.
    _esm = static_text("bundles/storage.js")

    def __init__(self, hear: interface.Listener) -> None:
        _Widget.__init__(self, hear)

    def send(self, message: dict[str, object]) -> None:
        _Widget.send(self, message)


class JupyterOutput(interface.Output, _Widget):
    _esm = static_text("panel.js")
    library = anywidget.WidgetTrait().tag(sync=True)
    scene = traitlets.Dict().tag(sync=True)

    def __init__(self, scene: interface.Scene, hear: interface.Listener) -> None:
        # `Widget.close_all()` closes the library too.
        if not _library().comm:
            _library.cache_clear()
        _Widget.__init__(self, hear, scene=scene, library=_library())

    def live_view(self) -> dict[str, object]:
        return {WIDGET_VIEW: {"version_major": 2, "version_minor": 1, "model_id": self.model_id}}


class JupyterAnswerable(interface.Answerable, ipywidgets.ValueWidget):  # type: ignore[misc]
    value = traitlets.Unicode(None, allow_none=True, read_only=True)
    correct = traitlets.Bool(None, allow_none=True, read_only=True)

    def report(self, value: str | None, correct: bool | None) -> None:
        # So that an observer of either finds both up to date.
        with self.hold_trait_notifications():
            self.set_trait("value", value)
            self.set_trait("correct", correct)
