"""Which cards a contractor is unlikely to have discarded. It is a leaning, never a certainty."""

from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import Card, Rank
from five_hundred.engine.order import CardOrder
from five_hundred.engine.view import SeatView

# How far the log of the odds falls that a contractor discarded such a card.
TRUMP_RELUCTANCE = 7
HIGH_CARD_RELUCTANCE = {Rank.ACE: 6, Rank.KING: 1.3, Rank.QUEEN: 0.4}


def discard_doubts(view: SeatView) -> dict[Card, float]:
    """How unlikely each card is to have been discarded."""
    if not (view.play and view.contract):
        return {}
    return {card: _reluctance(card, view.contract.bid) for card in view.rules.pack}


def _reluctance(card: Card, bid: Bid) -> float:
    if bid.misere:
        return -0.1 * card.rank
    if card.rank is Rank.JOKER or CardOrder.of(bid.trumps).is_trump(card):
        return TRUMP_RELUCTANCE
    reluctance = HIGH_CARD_RELUCTANCE.get(card.rank, 0)
    return reluctance if bid.trumps else 2 * reluctance
