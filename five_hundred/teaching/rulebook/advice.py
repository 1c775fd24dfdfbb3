"""The lessons' advice on bidding, which turns on a table's jokers, words and bids of six."""

from five_hundred.engine.rules import Rules


def counting_a_hand(rules: Rules) -> str:
    """The three-line rule, as a list."""
    joker = "each joker" if rules.two_jokers else "the joker"
    return (
        f"1. Count one for {joker}, each bower, and each ace of another suit.\n"
        "2. Add one for each trump after your third, bowers and all.\n"
        f"3. Add three for your partner and the {rules.terms.kitty}. Add only two if you had "
        "counted five to seven, and one if you had more."
    )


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
