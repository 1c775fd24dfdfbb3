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


class Library(_OneWay):
    """Brings the library to the browser, once for all of a page's panels.

    It holds an `address` where the course's server has one to cache, and else the `contents`.
    """

    _esm = static_text("library.js")
    address = traitlets.Unicode().tag(sync=True)
    contents = traitlets.Dict().tag(sync=True)


@cache
def _shared() -> dict[str, object]:
    layout, address = ipywidgets.Layout(margin="0"), os.environ.get(ADDRESS_SETTING, "")
    contents = {} if address else library_contents()
    return {"library": Library(address=address, contents=contents, layout=layout), "layout": layout}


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
        _Widget.__init__(self, hear, layout=_shared()["layout"])

    def send(self, message: dict[str, object]) -> None:
        _Widget.send(self, message)


class JupyterOutput(interface.Output, _Widget):
    _esm = static_text("panel.js")
    library = anywidget.WidgetTrait().tag(sync=True)
    scene = traitlets.Dict().tag(sync=True)

    def __init__(self, scene: interface.Scene, hear: interface.Listener) -> None:
        _Widget.__init__(self, hear, scene=scene, **_shared())

    def live_view(self) -> dict[str, object]:
        return {WIDGET_VIEW: {"version_major": 2, "version_minor": 1, "model_id": self.model_id}}
