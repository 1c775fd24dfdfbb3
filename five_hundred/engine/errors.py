"""What the engine raises. Each message names the cause and, where it can, the mend."""

import traceback
from itertools import takewhile

from five_hundred.engine.words import Reason


class _Refusal(ValueError):
    def _render_traceback_(self) -> list[str]:
        """What IPython shows: the caller's own lines and the message, without the engine's."""
        _, *calls = traceback.walk_tb(self.__traceback__)
        theirs = takewhile(lambda call: not call[0].f_globals.get("__package__"), calls)
        lines = traceback.StackSummary.extract(theirs).format()
        return [*(line.rstrip() for line in lines), f"{type(self).__name__}: {self}"]


class NotationError(_Refusal):
    """Text that is not a card, call, seat or action."""


class SetupError(_Refusal):
    """Rules, hands or a result that no game of 500 could have."""


class IllegalAction(_Refusal):
    """An action that the rules refuse. Its `reason` is what `Deal.objection` would give."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
