"""Facts that tell one discard, suit for the joker or called card from another."""

from dataclasses import dataclass

from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import Card, Hand, Rank, Suit, labels
from five_hundred.engine.order import CardOrder
from five_hundred.engine.words import Reason, counted


@dataclass(frozen=True)
class DiscardFact(Reason):
    """One discard has `thrown` where the other has `kept`. Cards in both are left out."""

    thrown: Hand
    kept: Hand

    def _words(self) -> str:
        return f"throw {labels(self.thrown)} rather than {labels(self.kept)}."


@dataclass(frozen=True)
class DiscardEmpties(DiscardFact):
    """Only this discard leaves none of a side `suit`."""

    suit: Suit

    def _words(self) -> str:
        return f"unlike throwing {labels(self.kept)}, it lets you trump {self.suit.plural}."


@dataclass(frozen=True)
class DiscardKeepsWinner(DiscardFact):
    """The other discard throws a `winner`: a trump or an ace."""

    winner: Card

    def _words(self) -> str:
        return f"keep {self.winner.label}, a likely trick, and throw {labels(self.thrown)}."


@dataclass(frozen=True)
class DiscardGuards(DiscardFact):
    """The other discard leaves this `king` alone in its suit."""

    king: Card

    def _words(self) -> str:
        return f"throwing {labels(self.kept)} would leave {self.king.label} unguarded."


def discard_contrast(hand: Hand, bid: Bid, one: Hand, other: Hand) -> DiscardFact:
    """What throwing `one` from `hand` does that throwing `other` does not."""
    thrown, kept = one.without(*set(one) & set(other)), other.without(*set(one) & set(other))
    if bid.misere:
        return DiscardFact(thrown, kept)
    order = CardOrder.of(bid.trumps)
    for card in kept:
        if order.is_trump(card) or card.rank >= Rank.ACE:
            return DiscardKeepsWinner(thrown, kept, card)
    left, other_left = hand.without(*one), hand.without(*other)
    sides = [(s, order.in_suit(left, s), order.in_suit(other_left, s)) for s in Suit]
    for suit, cards, other_cards in sides:
        if other_cards and not cards and any(map(order.is_trump, left)):
            return DiscardEmpties(thrown, kept, suit)
    for suit, cards, other_cards in sides:
        bare = len(other_cards) == 1 < len(cards) and other_cards[0] == cards[0]
        if bare and cards[0].rank is Rank.KING and suit is not bid.trumps:
            return DiscardGuards(thrown, kept, cards[0])
    return DiscardFact(thrown, kept)


@dataclass(frozen=True)
class JokerFact(Reason):
    """The joker is given `suit`, of which the hand has `held` cards, and not `other`."""

    suit: Suit | None
    other: Suit | None
    held: int

    def _words(self) -> str:
        other = self.other.plural if self.other else "no suit"
        if self.suit is None:
            return f"no suit, rather than {other}, frees it for any suit that you lack."
        return f"choose {self.suit.plural}, where you hold {self.held or 'none'}, over {other}."


@dataclass(frozen=True)
class PartnerFact(Reason):
    """The `card` called, which the hand lacks, or None to play alone with so many `trumps`."""

    card: Card | None
    trumps: int

    def _words(self) -> str:
        if self.card is None:
            holding = f"with {counted(self.trumps, 'trump')}, " if self.trumps else ""
            return f"{holding}play alone and keep all the points."
        return f"call {self.card.label}: whoever holds it will play on your side."
