"""Chances and numbers of tricks, in a beginner's words."""

from five_hundred.engine.bids import TRICKS
from five_hundred.engine.words import counted

# By halves of a trick.
FEW_TRICKS = ("no tricks", "a trick at most", "about 1 trick")


def about_tricks(tricks: float) -> str:
    """A number of tricks in words, to the nearest half: 'about 7½ tricks'."""
    halves = round(2 * max(0, min(tricks, TRICKS)))
    if halves < len(FEW_TRICKS):
        return FEW_TRICKS[halves]
    half = "½" if halves % 2 else ""
    return f"about {halves // 2}{half} tricks"


def in_ten(chance: float) -> str:
    """A chance in words: 'about 6 times in 10'."""
    times = round(10 * chance)
    if times == 0:
        return "less than 1 time in 10"
    if times == 10:
        return "more than 9 times in 10"
    return f"about {counted(times, 'time')} in 10"
