"""Puts together a long message that static/parts.js has cut up."""

import json
from contextlib import suppress

from five_hundred_widgets.hosts.interface import Listener

# Room for the largest saved copy, in base 64.
LONGEST_MESSAGE = 80_000_000


class Parts:
    """Passes each whole message to `hear`. One that is too long or garbled arrives as None."""

    def __init__(self, hear: Listener) -> None:
        self._hear = hear
        self._texts: list[str] = []
        self._length = 0

    def take(self, message: object) -> None:
        if not (isinstance(message, dict) and isinstance(text := message.get("text"), str)):
            return self._hear(message)
        # After a break in the connection, a message is sent again from its start.
        if message.get("part") == 0:
            self._texts, self._length = [], 0
        self._length += len(text)
        self._texts.append(text if self._length <= LONGEST_MESSAGE else "")
        if len(self._texts) != message.get("parts"):
            return None
        joined, self._texts, whole = "".join(self._texts), [], None
        with suppress(ValueError, RecursionError):
            whole = json.loads(joined)
        return self._hear(whole)
