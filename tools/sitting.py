"""Somebody at a screen with no page, for tests and benchmarks."""

from typing import Any

from five_hundred.screens.stack import Stack


class Sitting(Stack):
    """A stack whose first screen's attributes can be read from it: `sitting.game`, say."""

    def __getattr__(self, name: str) -> Any:
        return getattr(self.first, name)
