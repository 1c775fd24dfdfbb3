"""The moments of a worked example, and the two ways to show them: stepped through, or as a film."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from five_hundred.screens.actions import OnPress
from five_hundred.screens.felt import Felt
from five_hundred.screens.frame import Button, Frame, Note, Row


@dataclass(frozen=True)
class Slide:
    """One moment of an example. Nothing in it can be pressed."""

    title: str
    facts: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()
    note: Note | None = None
    felt: Felt | None = None
    # How long it stays in a film.
    milliseconds: int = 0

    def frame(self, *buttons: Button, then: OnPress | None = None) -> Frame:
        """The slide over some `buttons`. With `then`, it moves on by itself."""
        return Frame(
            self.title,
            self.facts,
            self.rows,
            self.note,
            buttons,
            felt=self.felt,
            settled=self.felt is not None,
            wait=self.milliseconds if then else 0,
            then=then,
        )


class Walkthrough:
    """Slides to step through, forwards and back. `onward` is the label of the main button."""

    def __init__(self, slides: Iterable[Slide], onward: str) -> None:
        self.slides = tuple(slides)
        self.onward = onward
        self.place = 0

    def frame(self) -> Frame:
        slide = self.slides[self.place]
        if len(self.slides) == 1:
            return slide.frame()
        back = Button("Back", partial(self._show, self.place - 1), enabled=self.place > 0)
        if self.place == len(self.slides) - 1:
            return slide.frame(Button("Watch again", partial(self._show, 0)), back)
        on = Button(self.onward, partial(self._show, self.place + 1), main=True)
        return slide.frame(on, back)

    def _show(self, place: int) -> None:
        self.place = place


class Film:
    """Its first slide waits for the button `start`. The rest move on by themselves until paused."""

    def __init__(self, slides: Iterable[Slide], start: str) -> None:
        self.slides = tuple(slides)
        self.start = start
        self.place = 0
        self.playing = False

    def frame(self) -> Frame:
        slide, move_on = self.slides[self.place], partial(self._play_from, self.place + 1)
        if self.place == len(self.slides) - 1:
            return slide.frame(Button("Watch again", partial(self._play_from, 1)))
        if self.playing:
            return slide.frame(Button("Pause", self._pause), then=move_on)
        label = "Carry on" if self.place else self.start
        return slide.frame(Button(label, move_on, main=True, key="play"))

    def _play_from(self, place: int) -> None:
        self.place, self.playing = place, True

    def _pause(self) -> None:
        self.playing = False
