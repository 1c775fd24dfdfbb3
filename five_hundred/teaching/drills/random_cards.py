"""Random cards that look like a real game, but meet the awkward ones more often."""

from collections.abc import Iterable
from functools import cache
from random import Random

from five_hundred.engine.cards import JOKER, Card, Hand, Rank, Suit, tidy
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.teaching.display.rows import YOU


class UnusedCards:
    """The cards not yet used in a position."""

    def __init__(
        self, rules: Rules, random: Random, order: CardOrder, *, joker: bool = True
    ) -> None:
        self.rules, self.random, self.order = rules, random, order
        self.cards = [card for card in rules.pack if joker or card != JOKER]
        self._suits, self._weights = _sized_up(rules.pack, order)

    @classmethod
    def with_trumps(cls, rules: Rules, random: Random) -> "UnusedCards":
        return cls(rules, random, CardOrder.of(random.choice(list(Suit))))

    def take(self, suit: Suit | None = None, *, avoid: Suit | None = None) -> Card:
        suits = self._suits
        choices = [card for card in self.cards if suits[card] is suit] if suit else self.cards
        if avoid:
            choices = [card for card in choices if suits[card] is not avoid]
        choices = choices or self.cards
        (card,) = self.random.choices(choices, [self._weights[card] for card in choices])
        self.cards.remove(card)
        return card

    def set_aside_a_disguise(self) -> list[Card]:
        """Often the joker or the left bower, which most mistakes in following are about."""
        left = self.order.top[-1]
        odd = self.random.choice([[JOKER], [left], [left], []])
        self.cards = [card for card in self.cards if card not in odd]
        return odd

    def hand(self, suits: Iterable[Suit | None], *, avoid: Suit | None = None) -> Hand:
        """Sorted by printed suit, so that the layout gives no bower away."""
        return tidy(self.take(suit, avoid=avoid) for suit in suits)

    def trick(self, cards: int, leader: Seat | None = None) -> Trick:
        """A trick of so many cards. Without a leader, it is South's turn next."""
        table, random, trumps = self.rules.table, self.random, self.order.trumps
        seats = table.clockwise_from(leader or table.clockwise_from(YOU)[-cards])
        trick = Trick(self.order, seats).add(self.take(trumps if random.random() < 0.3 else None))
        for _ in range(cards - 1):
            trick = trick.add(
                self.take(random.choice([trick.led, trick.led, trick.led, None, trumps]))
            )
        return trick


@cache
def _sized_up(pack: Hand, order: CardOrder) -> tuple[dict[Card, Suit | None], dict[Card, int]]:
    """Each card's suit, and how often it is drawn."""
    favoured = (Rank.ACE, Rank.JACK) if order.trumps else (Rank.ACE,)
    weights = {card: 4 if card in order.top else 3 if card.rank in favoured else 1 for card in pack}
    return {card: order.suit_of(card) for card in pack}, weights
