"""The lessons' advice on bidding, which turns on a table's jokers, words and bids of six."""

from five_hundred.engine.rules import Rules
from five_hundred.players.three_line_rule import rule_for


def counting_a_hand(rules: Rules) -> str:
    """The three-line rule, as a list."""
    return "\n".join(f"{number}. {line}" for number, line in enumerate(rule_for(rules), start=1))


def signals(rules: Rules) -> str:
    """What each kind of bid shows, as a list."""
    joker = "a joker" if rules.two_jokers else "the joker"
    no_trumps = f"Six no trumps shows {joker}."
    if rules.lowest_bid == "seven":
        no_trumps = f"No trumps shows three aces, or {joker}."
    return (
        "- A suit shows four or more trumps.\n"
        "- A raise shows three or more trumps and other aces. Wait for five yourself, to be safe.\n"
        f"- {no_trumps}"
    )


def opening_bid(rules: Rules) -> str:
    """What to call with a counted hand."""
    too_few = {
        "six": "Under six, pass.",
        "seven": "Under seven, pass.",
        "inkle": "With just six, inkle if you may. With fewer, pass.",
    }
    count = "Try each suit that gives you four or more trumps. Bid your best count."
    return f"{count} {too_few[rules.lowest_bid]} If somebody has bid higher, pass."


def raising_partner(rules: Rules) -> str:
    """When to raise partner's six, or when to leave partner alone at a table with no sixes."""
    if rules.lowest_bid == "seven":
        return "Did your partner bid? Their bid already counts on your help, so pass."
    return (
        "Did your partner bid six? Count your trumps in that suit, and your other aces. "
        "With five or more, **raise** to seven in the same suit. Otherwise, pass."
    )
