"""The host on the static site, where Python runs in a worker beside the page.

site/web/python.js calls `open_page` and `deliver`. Both take and return JSON.
"""

import ast
import json
import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

from five_hundred.progress.store import Progress
from five_hundred_widgets.hosts import interface

LIVE_VIEW = "application/x-five-hundred-output"
# The number by which messages go to the storage. Each output has the number of its cell.
STORAGE = -1


@dataclass
class _OpenPage:
    """`first_seed` gives a newcomer the very questions that are drawn in the page's HTML."""

    first_seed: str = ""
    listeners: dict[int, interface.Listener] = field(default_factory=dict)
    outputs: dict[int, "BrowserOutput"] = field(default_factory=dict)
    shown: dict[int, interface.Scene] = field(default_factory=dict)
    for_storage: list[dict[str, object]] = field(default_factory=list)


_page = _OpenPage()
# It outlives a page, so that the next reads only what has changed.
_progress = Progress()


class BrowserStorage(interface.Storage):
    def __init__(self, hear: interface.Listener) -> None:
        _page.listeners[STORAGE] = hear

    def send(self, message: dict[str, object]) -> None:
        # What is to be stored may change again before it leaves.
        _page.for_storage.append(json.loads(json.dumps(message)))

    def fresh_seed(self) -> str:
        return _page.first_seed or super().fresh_seed()

    def progress(self) -> Progress:
        return _progress


class BrowserOutput(interface.Output):
    def __init__(self, scene: interface.Scene, hear: interface.Listener) -> None:
        self.scene = scene
        self.listener = hear

    def live_view(self) -> dict[str, object]:
        return {LIVE_VIEW: self}


def fetch_when_imported(package: str, fetch: Callable[[], None]) -> None:
    """Has `fetch` put the rest of a package in place, if an import finds a part of it missing."""

    class Fetcher:
        def find_spec(
            self, name: str, path: Sequence[str] | None, target: object = None
        ) -> ModuleSpec | None:
            if not name.startswith(f"{package}."):
                return None
            fetch()
            return PathFinder.find_spec(name, path)

    sys.meta_path.append(Fetcher())


def open_page(request: str) -> str:
    """Leaves the last page, runs the `cells` of another, and gives it what the browser `stored`."""
    global _page
    wanted = json.loads(request)
    _page = _OpenPage(first_seed=wanted["first_seed"])
    os.environ["FIVE_HUNDRED_RULES"] = wanted["rules"]
    names: dict[str, Any] = {}
    for number, cell in enumerate(wanted["cells"]):
        if output := _output_of(run_cell(cell, names)):
            _page.outputs[number] = output
            _page.listeners[number] = output.listener
    _page.listeners[STORAGE](wanted["stored"])
    _page.first_seed = ""
    return _news()


def _output_of(value: Any) -> BrowserOutput | None:
    """The site shows only panels. A teacher's notebook may have cells with other values."""
    shown = value._repr_mimebundle_() if hasattr(value, "_repr_mimebundle_") else None
    output: BrowserOutput | None = shown[0].get(LIVE_VIEW) if isinstance(shown, tuple) else None
    return output


def deliver(request: str) -> str:
    """Passes a `message` `to` an output or the storage."""
    sent = json.loads(request)
    _page.listeners[sent["to"]](sent["message"])
    return _news()


def _news() -> str:
    """The scenes that have been set, and the messages for the storage, since the last call."""
    scenes = {
        number: output.scene
        for number, output in _page.outputs.items()
        if output.scene is not _page.shown.get(number)
    }
    _page.shown |= scenes
    for_storage, _page.for_storage = _page.for_storage, []
    return json.dumps({"scenes": scenes, "for_storage": for_storage})


def run_cell(source: str, names: dict[str, Any]) -> Any:
    """Runs a cell as a kernel would, and returns the value of its last line if that has one."""
    tree = ast.parse(source)
    if not (tree.body and isinstance(last := tree.body[-1], ast.Expr)):
        exec(source, names)
        return None
    tree.body.pop()
    exec(compile(tree, "<cell>", "exec"), names)
    return eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)
