"""The one place that knows about bowers: which suit a card belongs to, and how high it is."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from five_hundred.engine.bids import NO_TRUMPS
from five_hundred.engine.cards import JOKER, JOKERS, Card, Hand, Rank, Suit
from five_hundred.engine.spelling import plain
from five_hundred.engine.words import capital


@dataclass(frozen=True, slots=True)
class CardOrder:
    """How the cards rank in one deal.

    >>> hearts = CardOrder.of("hearts")
    >>> hearts.sort(Hand.parse("AH AD JD JK"))
    Hand.parse('JK JD AH AD')

    `top` holds the trumps above the ace, highest first. `joker_suit` is the suit given to the joker
    when there are no trumps.
    """

    trumps: Suit | None = None
    top: tuple[Card, ...] = ()
    joker_suit: Suit | None = None

    @classmethod
    def of(cls, trumps: Suit | str | None, two_jokers: bool = False) -> CardOrder:
        """The order with this suit as trumps, or with no trumps, which is None or 'NT'.

        Without `two_jokers`, a coloured joker counts as another white one, which is near enough for
        valuing a hand but not for settling a trick.
        """
        if not isinstance(trumps, Suit):
            if not trumps or re.fullmatch(NO_TRUMPS, plain(trumps)):
                return cls()
            trumps = Suit.parse(trumps)
        jokers = JOKERS if two_jokers else (JOKER,)
        return cls(trumps, (*jokers, Card(Rank.JACK, trumps), Card(Rank.JACK, trumps.same_colour)))

    @property
    def bowers(self) -> tuple[Card, ...]:
        """The right bower and then the left, or nothing without trumps."""
        return self.top[-2:]

    def suit_of(self, card: Card) -> Suit | None:
        """The suit that a card counts as. It is None only for a joker that has no suit."""
        if card in self.top:
            return self.trumps
        return card.suit or self.trumps or self.joker_suit

    def is_trump(self, card: Card) -> bool:
        """Whether a card is a trump, as the joker and both bowers are."""
        return self.trumps is not None and self.suit_of(card) is self.trumps

    def height(self, card: Card) -> int:
        """A number that is greater for the higher of two cards in one suit."""
        if card in self.top:
            return Rank.JOKER + len(self.top) - self.top.index(card)
        if card.coloured:
            return self.height(JOKER) if self.trumps else Rank.JOKER - 1
        return card.rank

    def power(self, card: Card, led: Suit | None) -> tuple[bool, bool, bool, int]:
        """A key by which the greatest card takes the trick.

        A joker with no suit comes first, then trumps, then the suit led. Height settles the rest.
        """
        suit = self.suit_of(card)
        return suit is None, self.is_trump(card), suit is led, self.height(card)

    def in_suit(self, cards: Iterable[Card], suit: Suit | None) -> Hand:
        """Those of `cards` that belong to `suit`, highest first."""
        belonging = (card for card in cards if self.suit_of(card) is suit)
        return Hand(sorted(belonging, key=self.height, reverse=True))

    def sort(self, cards: Iterable[Card]) -> Hand:
        """Cards as a player holds them: trumps first, then suits in alternating colours."""
        held = tuple(cards)
        suits = [Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS]
        start = suits.index(self.trumps) if self.trumps else 0
        in_turn = [None, *suits[start:], *suits[:start]]
        return Hand(card for suit in in_turn for card in self.in_suit(held, suit))

    def bower(self, card: Card) -> str | None:
        """'right bower' or 'left bower', if the card is one."""
        if card.rank is not Rank.JACK or card not in self.top:
            return None
        return "right bower" if card.suit is self.trumps else "left bower"

    def aside(self, card: Card) -> str:
        """A sentence for a card whose face does not show its suit, else nothing."""
        suit = self.suit_of(card)
        if suit is None or suit is card.suit:
            return ""
        if card.suit:
            return f"{card.label} is the left bower, so it counts as a {suit.singular}."
        if self.trumps:
            return f"{capital(card.label)} is a trump, so it counts as a {suit.singular}."
        return f"The joker was given a suit, so it counts as a {suit.singular}."
