"""Sentences about the ladder and the auction."""

from five_hundred.engine.rules import Rules
from five_hundred.teaching.rulebook.scores import scores_are_separate


def lowest_bid(rules: Rules) -> str:
    """Where the ladder starts."""
    return inkles(rules) or "Bids start at **six** tricks."


def suits(rules: Rules) -> str:
    """The suits in bidding order."""
    names = ", ".join(suit.label for suit in rules.suits)
    return f"From lowest to highest: **{names}, no trumps**."


def inkles(rules: Rules) -> str:
    """What is special about a bid of six, or nothing if it is a bid like any other."""
    if rules.lowest_bid == "seven":
        return "There are no bids of six. The lowest bid is **seven**."
    if rules.lowest_bid == "inkle":
        when = "" if rules.auction == "one call each" else ", on their first turn"
        return (
            "A bid of six is an **inkle**. It tells your partner your best suit, and it is never "
            f"played. Only the first two players may inkle{when}."
        )
    return ""


def auction(rules: Rules) -> str:
    """Who may still bid, and when the bidding ends."""
    if rules.auction == "one call each":
        return "Everybody gets **one call**. After the dealer's call, the highest bid wins."
    wins = "A bid wins" if rules.own_bid == "stands" else "Unless you raise it, your bid wins"
    if rules.after_pass == "may bid again":
        return (
            "After a pass you **may bid again** on your next turn. "
            f"{wins} when all the other players pass in a row."
        )
    if rules.after_pass == "back on a new suit":
        return (
            "After a pass you are out, **until a bid changes the suit**. No trumps counts as a "
            f"suit. {wins} when all the other players are out."
        )
    return (
        "**Once you pass, you are out.** Until then, you may bid on every turn. "
        f"{wins} when all the other players have passed."
    )


def own_bid(rules: Rules) -> str:
    """How the last bidder may raise their own bid, or nothing if they may not."""
    if rules.own_bid == "stands":
        return ""
    return (
        "When the others have all passed, you **may raise your own bid**, once. You may change "
        "suit only if somebody else has bid. If you raise, everybody may bid again."
    )


def all_pass(rules: Rules) -> str:
    """What happens when nobody bids."""
    when = "If everybody passes"
    if rules.lowest_bid == "inkle":
        when = "If nobody bids more than an inkle"
    if rules.all_pass == "no trumps":
        scorer = "player" if scores_are_separate(rules) else "side"
        return (
            f"{when}, the cards are played with no trumps and no {rules.terms.kitty}. The player "
            f"on the dealer's left leads, and each {scorer} scores 10 a trick."
        )
    dealer = "same" if rules.all_pass == "same dealer" else "next"
    return f"{when}, nobody scores. The {dealer} dealer deals again."
