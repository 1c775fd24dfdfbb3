"""With five players the contractor calls a card, and whoever holds it is their partner."""

from dataclasses import dataclass

from five_hundred.engine.cards import JOKER, Card, Hand
from five_hundred.engine.order import CardOrder
from five_hundred.engine.words import Reason


@dataclass(frozen=True)
class CannotBeCalled(Reason):
    card: Card
    because: str

    def _words(self) -> str:
        return f"{self.card.label} cannot be called for a partner, because {self.because}."


def call_objection(
    card: Card, order: CardOrder, hand: Hand, discards: Hand, pack: Hand
) -> Reason | None:
    reasons = {
        "it is not in the pack": card not in pack,
        "only an ordinary card may be": card is JOKER,
        f"it is the {order.bower(card)}": order.bower(card),
        "you hold it": card in hand,
        "you discarded it": card in discards,
    }
    return next((CannotBeCalled(card, why) for why, true in reasons.items() if true), None)
