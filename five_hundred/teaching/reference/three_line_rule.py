"""The three-line rule for bidding. benchmarks/rules_of_thumb.py checks it by simulation."""

from five_hundred.engine.cards import Hand, Rank, Suit
from five_hundred.engine.order import CardOrder
from five_hundred.engine.words import listed

RULE = (
    "Count one trick for the joker, each bower, and each ace outside trumps.",
    "Add one for each trump after your third.",
    "Add three for partner and the kitty. Already on 5, 6 or 7? Add two. On more? Add one.",
)


def _parts(hand: Hand, trumps: Suit) -> tuple[int, int, int]:
    order = CardOrder.of(trumps)
    aces = sum(card.rank is Rank.ACE and not order.is_trump(card) for card in hand)
    return sum(card in order.top for card in hand), aces, len(order.in_suit(hand, trumps))


def own_tricks(hand: Hand, trumps: Suit) -> int:
    top, aces, length = _parts(hand, trumps)
    return top + aces + max(0, length - 3)


def allowance(own: int) -> int:
    return 3 if own < 5 else 2 if own < 8 else 1


def likely_tricks(hand: Hand, trumps: Suit) -> int:
    own = own_tricks(hand, trumps)
    return min(10, own + allowance(own))


def working(hand: Hand, trumps: Suit) -> tuple[str, str, str]:
    """The rule's three lines, worked for this hand."""
    order, own = CardOrder.of(trumps), own_tricks(hand, trumps)
    top, aces, length = _parts(hand, trumps)
    sure = [
        c
        for c in order.sort(hand)
        if c in order.top or (c.rank is Rank.ACE and c.suit is not trumps)
    ]
    names = [
        f"{card.label} (the left bower)" if card is order.top[2] else card.label for card in sure
    ]
    total = likely_tricks(hand, trumps)
    return (
        f"**{top + aces}** for top cards: {listed(names) if sure else 'you have none'}.",
        f"**{own - top - aces}** for trumps after the third: you have {length}.",
        f"**{allowance(own)}** for partner and the kitty, so **{total}** in all.",
    )
