"""What South would see with a given hand. Nothing looks at the other hands."""

from five_hundred.engine.bids import PASS, TRICKS, Bid
from five_hundred.engine.cards import Hand
from five_hundred.engine.deal import Deal
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import Phase, SeatView
from five_hundred.screens.rows import YOU


def _dealt(rules: Rules, hand: Hand, kitty: Hand) -> Deal:
    rest = rules.pack.without(*hand, *kitty)
    hands = {"S": hand, "W": rest[:10], "N": rest[10:20], "E": rest[20:30]}
    return Deal.from_hands(rules, hands, dealer="E")


def calling_first(rules: Rules, hand: Hand) -> SeatView:
    """The view of whoever is first to call."""
    return _dealt(rules, hand, Hand()).seen_by(YOU)


def discarding(rules: Rules, cards: Hand, bid: Bid) -> SeatView:
    """The view after all have passed `bid`. The kitty is the `cards` after the first ten."""
    deal = _dealt(rules, Hand(cards[:TRICKS]), Hand(cards[TRICKS:])).apply(bid)
    while deal.phase is Phase.AUCTION:
        deal = deal.apply(PASS)
    return deal.seen_by(YOU)
