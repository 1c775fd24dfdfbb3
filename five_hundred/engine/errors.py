"""What the engine raises. Each message names the cause and, where it can, the mend."""

from five_hundred.engine.words import Reason


class NotationError(ValueError):
    """Text that is not a card, call, seat or action."""


class SetupError(ValueError):
    """Rules, hands or a result that no game of 500 could have."""


class IllegalAction(ValueError):
    """An action that the rules refuse. Its `reason` is what `Deal.objection` would give."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
