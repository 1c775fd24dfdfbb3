"""How a reason speaks of a card in a line, and of whoever plays it. The learner is South."""

from five_hundred.engine.order import CardOrder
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


class CardNames:
    """Names the cards of one passage, which must ask for them in the order that it tells them.

    A sentence about trumps makes no sense to somebody who takes J♦ for a diamond. So, given the
    `order`, it points out the left bower the first time that it is named.
    """

    def __init__(self, order: CardOrder | None = None) -> None:
        self._unexplained = order

    def card(self, played: Played) -> str:
        """'A♠', 'the joker' or 'J♦ (the left bower)'."""
        if self._unexplained and self._unexplained.bower(played.card) == "left bower":
            self._unexplained = None
            return f"{played.card.label} (the left bower)"
        return played.card.label

    def owned(self, played: Played) -> str:
        """The card with its owner: 'your A♠', 'partner’s joker' or 'West’s 5♥'."""
        owner = "your" if played.seat == YOU else f"{who(played)}’s"
        return f"{owner} {self.card(played) if played.card.suit else played.card.name}"


def later(played: Played) -> str:
    """What opens a sentence about a card that falls after this trick."""
    return "" if played.is_now else "later, "
