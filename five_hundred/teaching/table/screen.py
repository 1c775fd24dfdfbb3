"""A page that covers the table until it is closed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from five_hundred.teaching.frames import BACK, Button, Frame

CLOSE = Button(BACK, "Back to the game", main=True)


@dataclass(frozen=True)
class Screen:
    """It shows one frame, and hands any press to `chosen`."""

    shown: Frame
    chosen: Callable[[str], None] = lambda key: None

    def frame(self) -> Frame:
        return self.shown

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        self.chosen(key)
