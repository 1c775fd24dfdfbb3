"""Random cards that look like a real game, but meet the awkward ones more often."""

from collections.abc import Iterable
from functools import cache
from random import Random

from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import JOKER, Card, Hand, Rank, Suit, jokers_in, tidy
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.screens.rows import YOU
from five_hundred.teaching.drills.bowers import left_bower


class UnusedCards:
    """The cards left to build a position from, so that no card turns up twice.

    Aces, jacks and the top trumps are drawn more often than other cards, since most mistakes are
    about them.
    """

    def __init__(
        self, rules: Rules, random: Random, order: CardOrder, *, joker: bool = True
    ) -> None:
        self.rules = rules
        self.random = random
        self.order = order
        self.cards = [card for card in rules.pack if joker or card.suit]
        self._suits, self._weights = _suits_and_weights(rules.pack, order)

    @classmethod
    def with_trumps(cls, rules: Rules, random: Random) -> "UnusedCards":
        """A whole pack, with a random suit as trumps."""
        return cls(rules, random, CardOrder.of(random.choice(list(Suit)), rules.two_jokers))

    def take(self, suit: Suit | None = None, *, avoid: Suit | None = None) -> Card:
        """Draws a card of `suit`, or of any suit but `avoid`. If there is none, any will do."""
        suits = self._suits
        choices = [card for card in self.cards if suits[card] is suit] if suit else self.cards
        if avoid:
            choices = [card for card in choices if suits[card] is not avoid]
        choices = choices or self.cards
        (card,) = self.random.choices(choices, [self._weights[card] for card in choices])
        self.cards.remove(card)
        return card

    def set_aside_a_disguise(self) -> list[Card]:
        """Takes out a joker, the left bower or nothing, for the caller to put in a hand.

        Neither card shows its suit on its face, so most mistakes in following are about them.
        """
        left = left_bower(self.order)
        jokers = ([joker] for joker in jokers_in(self.rules.pack))
        disguised = self.random.choice([*jokers, [left], [left], []])
        self.cards = [card for card in self.cards if card not in disguised]
        return disguised

    def hand(self, suits: Iterable[Suit | None], *, avoid: Suit | None = None) -> Hand:
        """Draws one card for each of `suits`, where None is any suit.

        They are sorted by printed suit, so that the layout gives no bower away.
        """
        return tidy(self.take(suit, avoid=avoid) for suit in suits)

    def trick(self, cards: int, leader: Seat | None = None) -> Trick:
        """A trick of so many cards. Without a leader, it is South's turn next."""
        table = self.rules.table
        trumps = self.order.trumps
        seats = table.clockwise_from(leader or table.clockwise_from(YOU)[-cards])
        lead = self.take(trumps if self.random.random() < 0.3 else None)
        trick = Trick(self.order, seats).add(lead)
        for _ in range(cards - 1):
            # Mostly the suit led, and sometimes any card or a trump.
            suit = self.random.choice([trick.led, trick.led, trick.led, None, trumps])
            trick = trick.add(self.take(suit))
        return trick


def a_joker(rules: Rules, random: Random) -> Card:
    """The joker, or either of two. With only one, nothing is drawn from `random`."""
    return random.choice(jokers_in(rules.pack)) if rules.two_jokers else JOKER


def playable_bid(rules: Rules, tricks: int, trumps: Suit | None) -> Bid:
    """This bid, with a six made into a seven where sixes are inkles or cannot be bid."""
    return Bid(tricks if rules.lowest_bid == "six" else max(tricks, 7), trumps)


@cache
def _suits_and_weights(
    pack: Hand, order: CardOrder
) -> tuple[dict[Card, Suit | None], dict[Card, int]]:
    """Each card's suit, and how often it is drawn."""
    favoured = (Rank.ACE, Rank.JACK) if order.trumps else (Rank.ACE,)
    weights = {card: 3 if card.rank in favoured else 1 for card in pack}
    weights |= dict.fromkeys(order.top, 4)
    return {card: order.suit_of(card) for card in pack}, weights
