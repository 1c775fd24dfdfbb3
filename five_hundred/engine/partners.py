"""With five players the contractor calls a card, and whoever holds it is their partner."""

from dataclasses import dataclass

from five_hundred.engine.cards import Card, Hand
from five_hundred.engine.order import CardOrder
from five_hundred.engine.words import Reason


@dataclass(frozen=True)
class CannotBeCalled(Reason):
    """The contractor called a card that cannot find them a partner."""

    card: Card
    because: str

    def _words(self) -> str:
        return f"{self.card.label} cannot be called for a partner, because {self.because}."


def call_objection(
    card: Card, order: CardOrder, hand: Hand, discards: Hand, pack: Hand
) -> Reason | None:
    """Why a contractor with this `hand` may not call `card`, or None if they may."""
    if card not in pack:
        return CannotBeCalled(card, "it is not in the pack")
    if card.suit is None:
        return CannotBeCalled(card, "only an ordinary card may be")
    if bower := order.bower(card):
        return CannotBeCalled(card, f"it is the {bower}")
    if card in hand:
        return CannotBeCalled(card, "you hold it")
    if card in discards:
        return CannotBeCalled(card, "you discarded it")
    return None
