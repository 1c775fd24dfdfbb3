"""One trick: who takes it, and why."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from five_hundred.engine.cards import COLOURED_JOKER, JOKER, Card, Hand, Suit
from five_hundred.engine.drawn import Drawn
from five_hundred.engine.errors import SetupError
from five_hundred.engine.order import CardOrder
from five_hundred.engine.seats import FOUR_PLAYERS, Seat
from five_hundred.engine.words import Reason


@dataclass(frozen=True)
class HighestOfSuitLed(Reason):
    """No trump was played, so the highest card of the suit led wins."""

    card: Card
    led: Suit

    def _words(self) -> str:
        return f"{self.card.label} is the highest card in the suit led, {self.led.plural}."


@dataclass(frozen=True)
class OnlyTrump(Reason):
    """The trick's one trump wins."""

    card: Card
    order: CardOrder

    def _words(self) -> str:
        aside = self.order.aside(self.card)
        subject = f"{aside} It" if aside else self.card.label
        return f"{subject} is the only trump played, so it wins."


@dataclass(frozen=True)
class HighestTrump(Reason):
    """The highest of several trumps wins."""

    card: Card
    order: CardOrder

    def _words(self) -> str:
        two_jokers = COLOURED_JOKER in self.order.top
        if self.card == JOKER:
            return f"the {'white joker' if two_jokers else 'joker'} is the highest trump of all."
        if self.card == COLOURED_JOKER:
            return "the coloured joker is the second-highest trump. Only the white joker beats it."
        if aside := self.order.aside(self.card):
            place = "fourth" if two_jokers else "third"
            return f"{aside} It is the {place}-highest trump, just above the ace."
        if self.order.bower(self.card):
            above = "the two jokers beat" if two_jokers else "the joker beats"
            return f"{self.card.label} is the right bower. Only {above} it."
        return f"{self.card.label} is the highest trump played."


@dataclass(frozen=True)
class SuitlessJoker(Reason):
    """A joker with no suit wins."""

    def _words(self) -> str:
        return "the joker has no suit here, and wins any trick that it is in."


@dataclass(frozen=True)
class SuitlessColouredJoker(SuitlessJoker):
    """The second joker, with no suit, wins."""

    def _words(self) -> str:
        return "the coloured joker has no suit here, and only the white joker beats it."


@dataclass(frozen=True, slots=True, repr=False)
class Trick(Drawn):
    """One trick, finished or not: its `cards` in the order played, and who is winning it.

    >>> trick = Trick.parse("AH JD KH 5H", trumps="H", leader="W")
    >>> trick.winner, str(trick.winning_card)
    ('N', 'JD')

    `seats` play in turn from the leader. `called` is the suit that a led joker asked for.
    """

    order: CardOrder
    seats: tuple[Seat, ...]
    cards: Hand = Hand()  # noqa: RUF009 (a Hand is a tuple)
    called: Suit | None = None

    @classmethod
    def parse(cls, cards: str, *, trumps: Suit | str | None = None, leader: str = "W") -> Trick:
        """A trick at a table of four, from its cards in the order played.

        For no trumps, `trumps` is None or 'NT'. Raises `NotationError` for a card, suit or seat
        that cannot be read, and `SetupError` for more than four cards.
        """
        seats = FOUR_PLAYERS.clockwise_from(FOUR_PLAYERS.seat(leader))
        played = Hand.parse(cards)
        if len(played) > len(seats):
            raise SetupError(f"A trick has at most {len(seats)} cards, not {len(played)}.")
        return cls(CardOrder.of(trumps, COLOURED_JOKER in played), seats, played)

    @property
    def led(self) -> Suit | None:
        """The suit that the others must follow. It is None until a suit has been led or called.

        >>> Trick.parse("JD", trumps="H").led.plural
        'hearts'
        """
        if self.called:
            return self.called
        return self.order.suit_of(self.cards[0]) if self.cards else None

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        """Each card so far, as a `(seat, card)` pair."""
        return tuple(zip(self.seats, self.cards, strict=False))

    @property
    def to_play(self) -> Seat | None:
        """The seat that plays next, or None if the trick is finished."""
        return self.seats[len(self.cards)] if len(self.cards) < len(self.seats) else None

    @property
    def winning_card(self) -> Card:
        """The best card so far. Raises `SetupError` if nothing has been led."""
        if not self.cards:
            raise SetupError("Nobody is winning this trick yet: lead a card first.")
        led = self.led
        return max(self.cards, key=lambda card: self.order.power(card, led))

    @property
    def winner(self) -> Seat:
        """The seat with the best card so far. Raises `SetupError` if nothing has been led."""
        return self.seats[self.cards.index(self.winning_card)]

    @property
    def reason(self) -> Reason:
        """Why the winning card wins. Raises `SetupError` if nothing has been led.

        >>> print(Trick.parse("AS 4H KS 7S", trumps="H").reason)
        4♥ is the only trump played, so it wins.
        """
        card = self.winning_card
        suit = self.order.suit_of(card)
        if suit is None:
            return SuitlessColouredJoker() if card.coloured else SuitlessJoker()
        if suit is not self.order.trumps:
            return HighestOfSuitLed(card, suit)
        if len(self.order.in_suit(self.cards, suit)) == 1:
            return OnlyTrump(card, self.order)
        return HighestTrump(card, self.order)

    @property
    def verdict(self) -> str:
        """'North wins.', or 'North is winning.' Raises `SetupError` if nothing has been led."""
        return f"{self.winner.name} {'is winning' if self.to_play else 'wins'}."

    def add(self, card: Card) -> Trick:
        """The trick with one more card, which is not checked against the rules."""
        return Trick(self.order, self.seats, Hand((*self.cards, card)), self.called)

    def __str__(self) -> str:
        return ", ".join(f"{seat} {card}" for seat, card in self.plays) or "nothing led"

    def __repr__(self) -> str:
        return f"<Trick: {self}>"

    def _repr_pretty_(self, printer: Any, _: bool) -> None:
        """A notebook's text says all that its picture does."""
        printer.text(f"{self}. {self.verdict} {self.reason}" if self.cards else repr(self))
