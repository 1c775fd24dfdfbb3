"""Small pieces of English that the engine's reasons share."""

from collections.abc import Iterable

NUMBERS = "none one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905


class Reason:
    """Why the rules decided something. Fields hold the evidence; str() is for a beginner."""

    def __str__(self) -> str:
        return capital(self._words())

    def _words(self) -> str:
        raise NotImplementedError


def capital(text: str) -> str:
    """`text` with a capital first letter, and the rest as it was."""
    return text[:1].upper() + text[1:]


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """Some words as a list in a sentence: 'a', 'a and b', or 'a, b and c'."""
    *first, last = items
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(number: int, noun: str) -> str:
    """A number with a noun that agrees: '1 trick' or '2 tricks'."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def signed(points: int) -> str:
    """A score with a true minus sign, which screen readers speak."""
    return str(points).replace("-", "−")


def gain(points: float) -> str:
    """Points won or lost, to the nearest whole one and with either sign, such as '+140'."""
    whole = round(points)
    return f"+{whole}" if whole > 0 else signed(whole)
