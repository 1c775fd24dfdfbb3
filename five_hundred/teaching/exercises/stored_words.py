"""Lets a stored question be known again, whichever words its table uses."""

import re

_AS_STORED = {"widow": "kitty", "Widow": "Kitty", "nullo": "misère", "Nullo": "Misère"}
_OTHER_WORD = re.compile(r"[Ww]idow|(?<![Gg]rand )[Nn]ullo")


def same_at_any_table(position: str) -> str:
    """What tells a question from any other. It is for comparing, and is never shown.

    Stored goals and marks are digests of a question as an Australian table words it.

    >>> same_at_any_table("Nullo, or grand nullo?")
    'Misère, or grand nullo?'
    """
    return _OTHER_WORD.sub(lambda found: _AS_STORED[found[0]], position)
