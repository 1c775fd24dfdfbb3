"""How a reason speaks of a card in a line, and of whoever plays it. The learner is South."""

from five_hundred.screens.rows import YOU
from five_hundred.teaching.exercises.endgame import PARTNER
from five_hundred.teaching.exercises.explaining.lines import Played


def who(played: Played) -> str:
    """'you', 'partner' or 'West'."""
    return {YOU: "you", PARTNER: "partner"}.get(played.seat, played.seat.name)


def acts(played: Played, verb: str) -> str:
    """The player, and a verb that agrees: 'you win', but 'partner wins'."""
    if played.seat == YOU:
        return f"you {verb}"
    return f"{who(played)} {verb}s"


def owned(played: Played) -> str:
    """The card with its owner: 'your A♠', 'partner’s joker' or 'West’s 5♥'."""
    owner = "your" if played.seat == YOU else f"{who(played)}’s"
    card = played.card
    return f"{owner} {card.label if card.suit else card.name}"


def later(played: Played) -> str:
    """What opens a sentence about a card that falls after this trick."""
    return "" if played.is_now else "later, "
