"""What a button or a tile does when it is pressed.

An action is any function of no arguments. What it returns tells the stack what to do next: nothing,
a screen to open, a `Close` or a `Download`. The three kinds of `partial` here are for an action
that the page must know more about.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

OnPress = Callable[[], object]


class Opens(partial[object]):
    """An action that only makes a screen, so that a reload or a link may safely press it again."""


class WithTyped(partial[object]):
    """An action whose last argument is what stands in the frame's boxes, by their keys."""


class WithFile(WithTyped):
    """An action that asks for a file. `records.files.uploaded` reads its last argument."""


@dataclass(frozen=True)
class Close:
    """Closes the top screen or, with `everything`, all but the first. It may `then` open another.

    The class itself is the action of a button that only goes back: `Button("Done", Close)`.
    """

    everything: bool = False
    then: object = None


@dataclass(frozen=True)
class Download:
    """A text file for the browser to save."""

    name: str
    text: str
