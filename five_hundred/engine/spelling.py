"""Turns the ways people write cards and calls into one plain form."""

import re
import unicodedata

from five_hundred.engine.errors import NotationError
from five_hundred.engine.words import NUMBERS

LONGEST = 2000

_WORDS = {word: str(number) for number, word in enumerate(NUMBERS) if number}
_SYMBOLS = str.maketrans("♠♤♣♧♦♢♥♡", "ssccddhh")


def plain(text: object) -> str:
    """Text in lower case, without accents, with suits as letters and numbers as digits.

    >>> plain("Seven ♥, Misère")
    '7 h misere'

    Raises `NotationError` for anything but text, and for text that is too long.
    """
    if not isinstance(text, str):
        raise NotationError(f"Expected text such as 'AS' or '7H', not {type(text).__name__}.")
    if len(text) > LONGEST:
        raise NotationError(f"That text has {len(text)} characters. The limit is {LONGEST}.")
    letters = unicodedata.normalize("NFKD", text).lower().translate(_SYMBOLS)
    bare = "".join(letter for letter in letters if unicodedata.category(letter) != "Mn")
    return " ".join(_WORDS.get(word, word) for word in re.split(r"[\s,;]+", bare) if word)


def suggestion(word: object, choices: list[str]) -> str:
    """' Did you mean …?' when `word` is close to one of the choices."""
    from difflib import get_close_matches

    close = get_close_matches(str(word)[:50], choices, n=1)
    return f" Did you mean {close[0]!r}?" if close else ""
