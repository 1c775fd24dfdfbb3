"""One trick: who takes it, and why."""

from __future__ import annotations

import re
from dataclasses import dataclass

from five_hundred.engine.bids import NO_TRUMPS
from five_hundred.engine.cards import JOKER, Card, Hand, Suit
from five_hundred.engine.drawn import Drawn
from five_hundred.engine.errors import SetupError
from five_hundred.engine.order import CardOrder
from five_hundred.engine.seats import FOUR_PLAYERS, Seat
from five_hundred.engine.spelling import plain
from five_hundred.engine.words import Reason


@dataclass(frozen=True)
class HighestOfSuitLed(Reason):
    card: Card
    led: Suit

    def _words(self) -> str:
        return f"{self.card.label} is the highest card played in the suit led, {self.led.plural}."


@dataclass(frozen=True)
class OnlyTrump(Reason):
    card: Card
    order: CardOrder

    def _words(self) -> str:
        it = f"{self.order.aside(self.card)} It" if self.order.aside(self.card) else self.card.label
        return f"{it} is the only trump played, and a trump beats any other suit."


@dataclass(frozen=True)
class HighestTrump(Reason):
    card: Card
    order: CardOrder

    def _words(self) -> str:
        if self.card == JOKER:
            return "the joker is the highest trump of all."
        if aside := self.order.aside(self.card):
            return f"{aside} It is the third-highest trump, just above the ace."
        if self.order.bower(self.card):
            return f"{self.card.label} is the right bower. Only the joker beats it."
        return f"{self.card.label} is the highest trump played."


@dataclass(frozen=True)
class SuitlessJoker(Reason):
    def _words(self) -> str:
        return "the joker has no suit here, and wins any trick that it is in."


@dataclass(frozen=True, slots=True, repr=False)
class Trick(Drawn):
    """`seats` play in turn from the leader. `called` is the suit that a led joker asked for."""

    order: CardOrder
    seats: tuple[Seat, ...]
    cards: Hand = Hand()  # noqa: RUF009 (a Hand is a tuple)
    called: Suit | None = None

    @classmethod
    def parse(cls, cards: str, *, trumps: Suit | str | None = None, leader: str = "W") -> Trick:
        """A trick at a table of four, from its cards in the order played."""
        seats = FOUR_PLAYERS.clockwise_from(FOUR_PLAYERS.seat(leader))
        played = Hand.parse(cards)
        if len(played) > len(seats):
            raise SetupError(f"A trick has at most {len(seats)} cards, not {len(played)}.")
        if not trumps or re.fullmatch(NO_TRUMPS, plain(str(trumps))):
            return cls(CardOrder(), seats, played)
        return cls(CardOrder.of(Suit.parse(trumps)), seats, played)

    @property
    def led(self) -> Suit | None:
        return self.called or (self.order.suit_of(self.cards[0]) if self.cards else None)

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        return tuple(zip(self.seats, self.cards, strict=False))

    @property
    def to_play(self) -> Seat | None:
        return self.seats[len(self.cards)] if len(self.cards) < len(self.seats) else None

    @property
    def winning_card(self) -> Card:
        """The best card so far."""
        if not self.cards:
            raise SetupError("Nobody is winning this trick yet: lead a card first.")
        led = self.led
        return max(self.cards, key=lambda card: self.order.power(card, led))

    @property
    def winner(self) -> Seat:
        return self.seats[self.cards.index(self.winning_card)]

    @property
    def reason(self) -> Reason:
        """Why the winning card wins."""
        card = self.winning_card
        suit = self.order.suit_of(card)
        if suit is None:
            return SuitlessJoker()
        if suit is not self.order.trumps:
            return HighestOfSuitLed(card, suit)
        if len(self.order.in_suit(self.cards, suit)) == 1:
            return OnlyTrump(card, self.order)
        return HighestTrump(card, self.order)

    def add(self, card: Card) -> Trick:
        return Trick(self.order, self.seats, Hand((*self.cards, card)), self.called)

    def __str__(self) -> str:
        return ", ".join(f"{seat} {card}" for seat, card in self.plays) or "nothing led"

    def __repr__(self) -> str:
        return f"<Trick: {self}>"
