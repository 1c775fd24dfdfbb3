"""Chances, in a beginner's words. A chance of 1 or 0 is a certainty, and nothing else is."""

from five_hundred.engine.words import counted


def in_ten(chance: float) -> str:
    """A chance in words: 'about 6 times in 10'."""
    if chance in (0, 1):
        return "every time" if chance else "never"
    times = round(10 * chance)
    if times == 0:
        return "less than 1 time in 10"
    if times == 10:
        return "more than 9 times in 10"
    return f"about {counted(times, 'time')} in 10"


def is_made(chance: float) -> str:
    """What to say of a bid: 'is made about 6 times in 10', 'is certain' or 'cannot be made'."""
    if chance in (0, 1):
        return "is certain" if chance else "cannot be made"
    return f"is made {in_ten(chance)}"
