"""The screens that are open on one panel, and the address that says which they are."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable
from urllib.parse import quote_plus, unquote_plus

from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import seats_called
from five_hundred.screens.actions import Close, Download, Opens, WithTyped
from five_hundred.screens.frame import Frame

LONGEST_ADDRESS = 2000
DEEPEST = 8


@runtime_checkable
class Screen(Protocol):
    """Anything that a learner sees on a panel. Its frame's buttons and tiles carry their actions.

    One that is under rules of its own, as a saved game is, also has `rules_in_use`, and one
    whose players have names has `seat_names`. Both hold for the screens over it. One with
    something that a reload must not lose has a short text as its `bookmark`, and a method
    `return_to(bookmark)`, which raises `ValueError` for a text that does not fit.
    """

    def frame(self) -> Frame:
        """What to show now."""


@dataclass(frozen=True)
class Still:
    """A screen that is only to be looked at."""

    shown: Frame

    def frame(self) -> Frame:
        return self.shown


class Stack:
    """A `first` screen, and any that have been opened over it. Only the top one is shown.

    >>> from five_hundred.screens.frame import Button
    >>> help = Frame("Help", buttons=(Button("Done", Close),))
    >>> stack = Stack(Still(Frame("Home", buttons=(Button("Get help", Opens(Still, help)),))))
    >>> stack.press("get help")
    >>> stack.frame().title, stack.address
    ('Help', '/get+help')
    >>> stack.press("done")
    >>> stack.frame().title, stack.address
    ('Home', '')
    >>> stack.follow("/get+help")
    >>> stack.frame().title
    'Help'
    """

    def __init__(self, first: Screen) -> None:
        self.first = first
        # Each screen, with the key that opened it.
        self._open: list[tuple[str, Screen]] = [("", first)]

    @property
    def top(self) -> Screen:
        """The screen on show."""
        return self._open[-1][1]

    @property
    def rules_in_use(self) -> Rules | None:
        """Those of the highest screen that has its own, or None if all follow the learner's."""
        rules: Rules | None = self._highest("rules_in_use")
        return rules

    def _highest(self, name: str) -> Any:
        """That attribute of the highest screen that has one."""
        own = (getattr(screen, name, None) for _, screen in reversed(self._open))
        return next(filter(None, own), None)

    def frame(self) -> Frame:
        """What to show now."""
        with seats_called(self._seat_names()):
            return self.top.frame()

    def _seat_names(self) -> Mapping[str, str]:
        return self._highest("seat_names") or {}

    def press(
        self, key: str, typed: Mapping[str, str] | None = None, *, shown: Frame | None = None
    ) -> Download | None:
        """Does what `key` stands for in the frame that was `shown`, or else in the present one."""
        action = (shown or self.frame()).actions[key]
        with seats_called(self._seat_names()):
            effect = action(typed or {}) if isinstance(action, WithTyped) else action()
        return self.carry_out(effect, key)

    def carry_out(self, effect: object, key: str) -> Download | None:
        """Does what an action has asked for. A screen that this opens goes by `key`."""
        if isinstance(effect, Close):
            del self._open[1 if effect.everything else max(1, len(self._open) - 1) :]
            effect = effect.then
        if isinstance(effect, Download | None):
            return effect
        assert isinstance(effect, Screen), effect
        self._open.append((key, effect))
        return None

    @property
    def address(self) -> str:
        """The key that opened each screen, after a slash, and any bookmark, after a semicolon."""
        return "/".join(
            ";".join(map(quote_plus, (key, bookmark))).removesuffix(";")
            for key, screen in self._open
            for bookmark in [getattr(screen, "bookmark", "")]
        )

    def follow(self, address: str) -> None:
        """Goes as near to an `address` as it can. It may be anybody's, so it changes no data."""
        steps = [step.partition(";") for step in address[:LONGEST_ADDRESS].split("/")[:DEEPEST]]
        keys = [unquote_plus(key) for key, _, _ in steps]
        if keys == [key for key, _ in self._open[:-1]][: len(keys)]:
            # Going back. The screens beneath know better than an old address where they are.
            del self._open[len(keys) :]
            return
        for depth, (key, (_, _, bookmark)) in enumerate(zip(keys, steps, strict=True)):
            if depth and not self._reach(depth, key):
                return
            screen = self._open[depth][1]
            if bookmark and hasattr(screen, "return_to"):
                with suppress(ValueError):
                    screen.return_to(unquote_plus(bookmark))
        del self._open[len(keys) :]

    def _reach(self, depth: int, key: str) -> bool:
        """Has the screen that `key` opens at this depth, if it is there or is safe to open."""
        if [opener for opener, _ in self._open[depth : depth + 1]] == [key]:
            return True
        del self._open[depth:]
        if isinstance(self.frame().actions.get(key), Opens):
            self.press(key)
        return len(self._open) > depth
