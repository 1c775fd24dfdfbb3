"""Turns the ways people write cards and calls into one plain form."""

import re
import unicodedata

from five_hundred.engine.errors import NotationError
from five_hundred.engine.words import NUMBERS

LONGEST = 2000

_WORDS = {word: str(number) for number, word in enumerate(NUMBERS) if number}
_SYMBOLS = str.maketrans("♠♤♣♧♦♢♥♡", "ssccddhh")


def plain(text: object) -> str:
    """Lower case, without accents or emoji marks, with suits as letters and numbers as digits."""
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
