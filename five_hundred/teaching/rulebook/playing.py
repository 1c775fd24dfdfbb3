"""Sentences about the kitty, the first lead, the sides and the joker without trumps."""

from five_hundred.engine.rules import Rules
from five_hundred.engine.words import NUMBERS


def kitty(rules: Rules) -> str:
    """What the contractor does with the kitty, and who then leads."""
    size = NUMBERS[rules.kitty_size]
    takes = f"The contractor picks up the {size} {rules.terms.kitty} cards without showing them"
    discards = f"puts any {size} cards face down to get back to ten"
    if rules.first_lead == "contractor":
        return f"{takes}, {discards}, and **leads to the first trick**."
    return f"{takes}, and {discards}. **The dealer's left leads** to the first trick."


def discarding(rules: Rules) -> str:
    """What a discard is."""
    return (
        f"The contractor picks up the {rules.terms.kitty}, then **discards**: throws away any "
        "cards until ten remain."
    )


def first_lead(rules: Rules) -> str:
    """Who plays the first card."""
    takes = f"The contractor takes the {rules.terms.kitty}"
    if rules.first_lead == "contractor":
        return f"{takes} and leads the first card."
    return f"{takes}. The player on the dealer's left leads the first card."


def sides(rules: Rules) -> str:
    """Who plays with whom."""
    if rules.players == 3:
        return (
            "The contractor plays **alone against the other two**. Everybody keeps their own score."
        )
    if rules.players == 4:
        return "Partners sit opposite each other, and share their tricks and their score."
    if rules.players == 5:
        words = (
            "After discarding, the contractor plays alone or **calls a card**: not the joker, a "
            "bower, or one held or discarded. Its holder is their partner, in secret until it is "
            "played. Partners each win or lose **half** the value."
        )
        in_misere = f"A {rules.terms.misere} is played alone."
    else:
        words = "**Two sides of three** sit alternately."
        in_misere = f"In a {rules.terms.misere} both partners sit out."
    return words if rules.misere == "never" else f"{words} {in_misere}"


def suitless_joker(rules: Rules) -> str:
    """What the joker does with no trumps."""
    joker = "A joker" if rules.two_jokers else "The joker"
    return (
        f"{joker} has no suit now, but it still wins the trick. "
        "If you can follow suit, you may not play it."
    )


def two_jokers(rules: Rules) -> str:
    """How two jokers rank without trumps, or nothing if there is only one."""
    if not rules.two_jokers:
        return ""
    return "Neither joker has a suit. If both are played, the **white** one wins."


def joker_suit(rules: Rules) -> str:
    """Whether the contractor may give the joker a suit when there are no trumps."""
    if rules.joker_suit == "never":
        return (
            "Under these rules, the joker is never given a suit. Some tables let the contractor "
            "make it the top card of one."
        )
    return (
        "After discarding, a contractor who holds the joker may **give it a suit**, and say so. It "
        "is then just the top card of that suit: it must follow that suit, and loses on any other."
    )


def joker_leads(rules: Rules) -> str:
    """When a joker with no suit may be led, and which suits it may call."""
    if rules.joker_calls == "any suit":
        joker = "The joker" if rules.joker_suit == "never" else "A joker with no suit"
        return (
            f"{joker} may be led at any time, **calling any suit** for the others to follow. "
            "At the last trick there is no call."
        )
    if rules.joker_calls == "led suit":
        return (
            "Whoever leads a joker with no suit **calls a suit that has been led already**, and "
            "the others follow that suit. So it cannot start the first trick. At the last trick "
            "there is no call."
        )
    words = (
        "Whoever leads a joker with no suit **calls a suit that has not been led yet**, and the "
        "others follow that suit. Once all four suits have been led, it cannot be led until the "
        "last trick, when there is no call."
    )
    if rules.two_jokers:
        return f"{words} A player with only the two jokers left may then call any suit."
    return words
