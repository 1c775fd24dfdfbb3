"""Turns the engine's cards and tricks into the search's numbers."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from five_hundred.engine.actions import LeadJoker, card_of
from five_hundred.engine.bids import TRICKS
from five_hundred.engine.cards import COLOURED_JOKER, JOKER, Card, Hand, Suit
from five_hundred.engine.order import CardOrder
from five_hundred.engine.play import Play
from five_hundred.engine.seats import Seat
from five_hundred.solver.bounds import Bounds, MisereBounds
from five_hundred.solver.layout import SUITLESS_COLOURED_JOKER, SUITLESS_JOKER, TOP_CARD, Layout
from five_hundred.solver.ordering import MisereOrdering, Ordering
from five_hundred.solver.search import Search

Hands = Mapping[Seat, Iterable[Card]]
Move = Card | LeadJoker


@lru_cache(maxsize=32)
def _numbering(order: CardOrder, pack: Hand) -> tuple[dict[Suit | None, int], dict[Card, int]]:
    """Each suit's lane, with trumps last, and each card's bit."""
    suits = sorted(Suit, key=lambda suit: suit is order.trumps)
    bits = {JOKER: SUITLESS_JOKER, COLOURED_JOKER: SUITLESS_COLOURED_JOKER}
    for lane, suit in enumerate(suits):
        for place, card in enumerate(order.in_suit(pack, suit)):
            bits[card] = 1 << (16 * lane + TOP_CARD - place)
    return {None: 0} | {suit: lane for lane, suit in enumerate(suits)}, bits


class Position:
    """A moment in the play, to be solved for any hands that the seats could hold then.

    It counts the tricks of `first`'s side, and remembers its work from one layout to the next.
    """

    def __init__(self, play: Play, first: Seat) -> None:
        rules, order = play.rules, play.trick.order
        assert rules.players == 4
        self._play = play
        self._seats = rules.table.clockwise_from(first)
        self._side = rules.table.side_of(first)
        self._lanes, self._bits = _numbering(order, rules.pack)
        layout = Layout(order.trumps is not None)
        self.search = Search(
            layout,
            MisereBounds(layout) if play.misere else Bounds(layout),
            MisereOrdering(layout) if play.misere else Ordering(layout),
            play,
        )
        self._moments: dict[Move | None, tuple[int, tuple[int, ...] | None]] = {}
        self._guess = 1 if play.misere else (TRICKS - len(play.tricks)) // 2

    def tricks(self, hands: Hands) -> int:
        """The side's tricks at the end. In a misère that is not played out, 0 or 1."""
        return self._solve(self._numbers(hands), None)

    def tricks_after(self, hands: Hands, moves: Sequence[Move]) -> list[int]:
        """What `tricks` gives after each of `moves`, which are legal for the seat to play."""
        assert self._play.trick.to_play
        numbers = self._numbers(hands)
        seat = self._seats.index(self._play.trick.to_play)
        hand = numbers[seat]
        found = []
        for move in moves:
            numbers[seat] = hand ^ self._bits[card_of(move)]
            found.append(self._solve(numbers, move))
        return found

    def _numbers(self, hands: Hands) -> list[int]:
        bit, playing = self._bits.__getitem__, self._play.trick.seats
        return [sum(map(bit, hands[seat])) if seat in playing else 0 for seat in self._seats]

    def _solve(self, numbers: list[int], move: Move | None) -> int:
        if move not in self._moments:
            self._moments[move] = self._moment(self._play.after(move) if move else self._play)
        won, trick = self._moments[move]
        if trick is None:
            return won
        self._guess = self.search.tricks(numbers, trick, self._guess)
        return won + self._guess

    def _moment(self, play: Play) -> tuple[int, tuple[int, ...] | None]:
        """The tricks won so far, and what the search must know unless the play is over."""
        won = play.won_by(self._side)
        trick = play.trick
        place = self._seats.index
        if play.over or not trick.to_play:
            return won, None
        return won, (
            TRICKS - len(play.tricks),
            sum({1 << self._lanes[earlier.led] for earlier in play.tricks}),
            place(trick.seats[0]),
            place(trick.to_play),
            place(trick.winner if trick.cards else trick.to_play),
            self._lanes[trick.led],
            sum(self._bits[card] for card in trick.cards),
        )
