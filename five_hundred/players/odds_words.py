"""Chances, in a beginner's words."""

from five_hundred.engine.words import counted


def in_ten(chance: float) -> str:
    """A chance in words: 'about 6 times in 10'."""
    times = round(10 * chance)
    if times == 0:
        return "less than 1 time in 10"
    if times == 10:
        return "more than 9 times in 10"
    return f"about {counted(times, 'time')} in 10"
