"""All that the panels ask of a host. `Channel` in static/types.d.ts is the browser's half."""

from collections.abc import Callable
from typing import Any

from five_hundred.progress.learner import random_seed
from five_hundred.progress.store import Progress

Scene = dict[str, Any]
Listener = Callable[[object], None]


class Output:
    """One cell's place on the page. Setting `scene` shows it, and `hear` gets each message."""

    scene: Scene

    def __init__(self, scene: Scene, hear: Listener) -> None:
        raise NotImplementedError

    def live_view(self) -> dict[str, object]:
        """By MIME type, how the host finds this output again when a cell shows it."""
        raise NotImplementedError


class Answerable:
    """An output with an answer, as its `value`. In Jupyter that and `correct` are traits."""

    value: str | None = None
    correct: bool | None = None

    def report(self, value: str | None, correct: bool | None) -> None:
        self.value, self.correct = value, correct


class Storage:
    """The line to static/storage.js. It has no view, and `hear` gets each message."""

    def __init__(self, hear: Listener) -> None:
        raise NotImplementedError

    def send(self, message: dict[str, object]) -> None:
        raise NotImplementedError

    def fresh_seed(self) -> str:
        """A seed for questions or cards that this visitor has not seen."""
        return random_seed()

    def progress(self) -> Progress:
        """Where a page is to read the browser's items into."""
        return Progress()
