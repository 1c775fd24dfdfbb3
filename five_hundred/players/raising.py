"""The lessons' one rule for raising partner's six. It asks for more than a raise promises."""

from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import Hand, Rank, jokers_in
from five_hundred.engine.order import CardOrder
from five_hundred.engine.words import counted, listed

CARDS_TO_RAISE = 5
RULE = "Count your trumps and your other aces. Raise with five or more."


def trumps_and_other_aces(hand: Hand, bid: Bid) -> tuple[Hand, int]:
    """What the rule counts. With no trumps, the jokers take their place."""
    trumps = CardOrder.of(bid.trumps).in_suit(hand, bid.trumps)
    return trumps, sum(card.rank is Rank.ACE for card in hand.without(*trumps))


def should_raise(hand: Hand, bid: Bid) -> bool:
    """Whether the rule says to raise partner in the suit of `bid`."""
    trumps, aces = trumps_and_other_aces(hand, bid)
    return len(trumps) + aces >= CARDS_TO_RAISE


def working(hand: Hand, bid: Bid) -> str:
    """What the rule counts in this hand, as a sentence."""
    trumps, aces = trumps_and_other_aces(hand, bid)
    words = counted(len(trumps), "trump")
    _, left_bower = CardOrder.of(bid.trumps).bowers
    in_disguise = [card.label for card in (*jokers_in(hand), left_bower) if card in trumps]
    if len(jokers_in(trumps)) == 2:
        in_disguise[:2] = ["both jokers"]
    if in_disguise:
        words += f" (counting {listed(in_disguise)})"
    return f"You have {words} and {counted(aces, 'other ace') if aces else 'no other aces'}."
