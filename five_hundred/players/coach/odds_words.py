"""Chances, in a beginner's words. A chance of 1 or 0 is a certainty, and nothing else is."""


def in_ten(chance: float) -> str:
    """A chance in words: 'about 6 times in 10'."""
    if chance in (0, 1):
        return "every time" if chance else "never"
    return f"{times(chance)} {'time' if round(10 * chance) <= 1 else 'times'} in 10"


def times(chance: float) -> str:
    """How many times in 10: 'about 6', 'less than 1' or 'more than 9'."""
    tenths = round(10 * chance)
    return {0: "less than 1", 10: "more than 9"}.get(tenths, f"about {tenths}")


def is_made(chance: float) -> str:
    """What to say of a bid: 'is made about 6 times in 10', 'is certain' or 'cannot be made'."""
    if chance in (0, 1):
        return "is certain" if chance else "cannot be made"
    return f"is made {in_ten(chance)}"
