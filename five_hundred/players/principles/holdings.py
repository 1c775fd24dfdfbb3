"""What makes a hand good or bad with no trumps: its stoppers, and its dangers in a misère."""

from collections.abc import Iterable

from five_hundred.engine.cards import Card, Hand, Rank, Suit, jokers_in
from five_hundred.engine.order import CardOrder
from five_hundred.players.hidden_cards import suits_of

PLAIN = CardOrder()
GUARDS_NEEDED = {Rank.ACE: 0, Rank.KING: 1, Rank.QUEEN: 2}
# The dangers of all packs are put on the scale of the usual longest suit.
SUIT_LENGTH = 11


def stoppers(hand: Hand) -> list[Card]:
    """The top card of each suit that has an ace, a king and one more, or a queen and two more."""
    suits = (PLAIN.in_suit(hand, suit) for suit in Suit)
    return [c[0] for c in suits if c and len(c) > GUARDS_NEEDED.get(c[0].rank, len(c))]


def dangers(hand: Iterable[Card], pack: Hand) -> dict[Card, int]:
    """The cards that might be made to win in a misère, worst first, and by how many ranks.

    A suit's lowest card is safe if it is one of the pack's lowest two there, the next if it is one
    of the lowest four, and so on. A joker is never safe.
    """
    held = set(hand)
    found = dict.fromkeys(jokers_in(held), SUIT_LENGTH)
    for suit in Suit:
        rising = suits_of(PLAIN, pack)[suit][::-1]
        for guards, card in enumerate(card for card in rising if card in held):
            height = rising.index(card) * SUIT_LENGTH // max(SUIT_LENGTH, len(rising))
            found[card] = height - 2 * guards - 1
    worst_first = sorted(found, key=lambda card: (-found[card], -card.rank, str(card)))
    return {card: found[card] for card in worst_first if found[card] > 0}
