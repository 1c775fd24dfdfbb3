"""Endgames played out to the end, with no slip by anybody after the first card.

The solver often finds several cards equally good. Which of them a line takes decides whether a
beginner can follow it, so a line takes the one that a person would play.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from five_hundred.engine.cards import Card, Suit
from five_hundred.engine.following import playable
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.screens.rows import YOU
from five_hundred.teaching.exercises.endgame import PARTNER, Endgame


@dataclass(frozen=True)
class Played:
    """A card in a line: whose it is, and which trick it falls on, from 0."""

    seat: Seat
    card: Card
    number: int
    trick: Trick = field(repr=False)

    @property
    def is_ours(self) -> bool:
        """Whether it is South's or partner's."""
        return self.seat in (YOU, PARTNER)

    @property
    def is_now(self) -> bool:
        """Whether it falls on the trick that South is choosing a card for."""
        return self.number == 0

    @property
    def suit(self) -> Suit:
        """The suit that it counts as. An endgame has no joker without one."""
        suit = self.trick.order.suit_of(self.card)
        assert suit
        return suit

    @property
    def wins(self) -> bool:
        """Whether it takes its trick."""
        return self.trick.winning_card is self.card

    @property
    def follows(self) -> bool:
        """Whether it is of the suit led."""
        return self.suit is self.trick.led

    @property
    def ruffs(self) -> bool:
        """Whether it is a trump played on another suit."""
        return not self.follows and self.trick.order.is_trump(self.card)

    @property
    def is_discard(self) -> bool:
        """Whether it neither follows suit nor trumps."""
        return not self.follows and not self.ruffs

    @property
    def fellows(self) -> list[Played]:
        """Every card of its trick, in the order played."""
        return [Played(seat, card, self.number, self.trick) for seat, card in self.trick.plays]

    @property
    def lead(self) -> Played:
        """The card that was led to its trick."""
        return self.fellows[0]

    @property
    def taker(self) -> Played:
        """The card that takes its trick."""
        return next(played for played in self.fellows if played.wins)


@dataclass(frozen=True)
class Line:
    """One way for an endgame to go: its `cards` in turn, South's first, and the `tricks` made.

    The first trick includes any cards that were on the table at the `start`.
    """

    start: Endgame
    cards: tuple[Card, ...]
    tricks: tuple[Trick, ...]

    @cached_property
    def plays(self) -> dict[Card, Played]:
        """Where each card falls. A misère that fails leaves some cards unplayed."""
        return {
            card: Played(seat, card, number, trick)
            for number, trick in enumerate(self.tricks)
            for seat, card in trick.plays
        }

    @property
    def choice(self) -> Played:
        """South's first card."""
        return self.plays[self.cards[0]]

    def after_trick(self, number: int) -> Endgame:
        """The position at the end of a trick, counted from 0."""
        last_card = self.tricks[number].cards[-1]
        return self.start.after_all(self.cards[: self.cards.index(last_card) + 1])

    @property
    def takers(self) -> list[Played]:
        """The card that takes each trick."""
        return [self.plays[trick.winning_card] for trick in self.tricks]


def played_out(start: Endgame, opening: Sequence[Card], beside: Line | None = None) -> Line:
    """The line that begins with the cards in `opening`, and goes on with best play.

    It is kept as like the line `beside` it as best play allows: everybody tries to win tricks with
    the same cards as there. So what differs between the two is the doing of the first card.
    """
    prized = [taker.card for taker in beside.takers] if beside else []
    now, cards = start.after_all(opening), list(opening)
    # With no slip from here on, the result that the solver foresees never changes.
    (result,) = start.after_all(opening[:-1]).tricks_after(opening[-1:])
    while not now.play.over:
        cards.append(_first_to_keep(result, _as_a_person_would(now, now.moves, prized), now))
        now = now.after(cards[-1])
    return Line(start, tuple(cards), now.done[len(start.done) :])


def natural_card(now: Endgame) -> Card:
    """Of the cards that do best, the one that a person would play."""
    return _as_a_person_would(now, now.best_cards, ())[0]


def _first_to_keep(result: int, cards: list[Card], now: Endgame) -> Card:
    """One of `cards` must keep the `result`, so the last is taken without solving it."""
    *doubtful, last = cards
    solved = zip(doubtful, now.tricks_after(doubtful), strict=False)
    return next((card for card, tricks in solved if tricks == result), last)


def _as_a_person_would(now: Endgame, cards: list[Card], prized: Collection[Card]) -> list[Card]:
    """`cards` in the order that a person would think of them.

    `prized` cards won tricks in another line. With trumps they are saved for a trick that they
    can win, and in a misère they are the ones to be rid of.
    """
    if len(cards) == 1:
        return cards
    if now.play.misere:
        return sorted(cards, key=lambda card: _misere_preference(now, card, prized))
    return sorted(cards, key=lambda card: _preference(now, card, prized))


def _preference(now: Endgame, card: Card, prized: Collection[Card]) -> tuple[int, bool, int]:
    """Lower is better: take the trick cheaply if partner is not taking it, or else play low."""
    trick = now.play.trick
    order = trick.order
    side = now.play.rules.table.side_of(now.to_play)
    is_won_already = bool(trick.cards) and trick.winner in side and _stands(now, trick)
    played = trick.add(card)
    takes_it = played.winning_card is card and _stands(now, played)
    if takes_it and card in prized and not (is_won_already and trick.winning_card in prized):
        rank = 0
    elif takes_it and not is_won_already:
        rank = 1
    else:
        rank = 3 if card in prized else 2
    return rank, order.is_trump(card), order.height(card)


def _stands(now: Endgame, trick: Trick) -> bool:
    """Whether no opponent who has yet to play can beat the card that is winning `trick`."""
    side = now.play.rules.table.side_of(trick.winner)
    order, led = trick.order, trick.led
    to_beat = order.power(trick.winning_card, led)
    return not any(
        order.power(card, led) > to_beat
        for seat in trick.seats[len(trick.cards) :]
        if seat not in side
        for card in playable(now.hands[seat], trick)
    )


def _misere_preference(now: Endgame, card: Card, prized: Collection[Card]) -> tuple[int, ...]:
    """Lower is better: the contractor puts off winning a trick, and the defenders hasten it."""
    trick = now.play.trick
    is_trapped = _traps(now, trick.add(card))
    if now.to_play == now.contractor:
        return is_trapped, card not in prized, -card.rank
    # A defender leads low, and gets rid of high cards on a trick that traps nobody.
    return not is_trapped, card.rank if is_trapped or not trick.cards else -card.rank


def _traps(now: Endgame, trick: Trick) -> bool:
    """Whether the defenders can make the contractor win this very `trick`."""
    seat = trick.to_play
    if seat is None:
        return trick.winner == now.contractor
    trapped = (_traps(now, trick.add(card)) for card in playable(now.hands[seat], trick))
    return all(trapped) if seat == now.contractor else any(trapped)
