"""The lessons' advice on bidding, which turns on whether a table has bids of six."""

from five_hundred.engine.rules import Rules


def opening_bid(rules: Rules) -> str:
    """What to call with a counted hand, when nobody has bid."""
    too_few = {
        "six": "Under six, pass.",
        "seven": "Under seven, pass.",
        "inkle": "With just six, inkle if you may. With fewer, pass.",
    }
    count = "Count each suit with four or more trumps. Bid your best count."
    return f"{count} {too_few[rules.lowest_bid]}"


def raising_partner(rules: Rules) -> str:
    """When to raise partner's six, or when to leave partner alone at a table with no sixes."""
    if rules.lowest_bid == "seven":
        return "Did your partner bid? Their bid already counts on your help, so pass."
    return (
        "Did your partner bid six? Count your trumps in that suit, and your other aces. "
        "With five or more, **raise** to seven in the same suit. Otherwise, pass."
    )
