"""What a careful player works out at their turn to play: who is who, and what a card can win."""

from functools import cache, cached_property
from math import prod

from five_hundred.engine.actions import LeadJoker
from five_hundred.engine.bids import TRICKS
from five_hundred.engine.cards import Card, Suit
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import SeatView
from five_hundred.players.hidden_cards import HiddenCards, suits_of

Move = Card | LeadJoker


class Knowledge:
    """One seat's picture of the play, in the terms that the rules of thumb use.

    `friends` and `foes` are the other seats in play, and `behind` those still to play to this
    trick. `mine` has this seat's cards and `out` those that others may hold, each by suit and
    highest first. `hidden` gives the odds on where those cards are.
    """

    def __init__(self, view: SeatView) -> None:
        assert view.play
        self.view = view
        self.play = view.play
        self.seat = view.seat
        self.trick = view.play.trick
        self.order = self.trick.order
        self.trumps = self.order.trumps
        self.hidden = HiddenCards(view)
        self.contractor = self.hidden.contractor
        others = [seat for seat in self.trick.seats if seat != self.seat]
        allies = view.allies
        self.friends = [seat for seat in others if seat in allies]
        self.foes = [seat for seat in others if seat not in allies]
        self.behind = self.trick.seats[len(self.trick.cards) + 1 :]
        suits = suits_of(self.order, view.rules.pack)
        self.mine = {s: [card for card in cards if card in view.hand] for s, cards in suits.items()}
        self.out = self.hidden.out
        # The rules of thumb ask this over and over.
        self.above = cache(self._above)

    @cached_property
    def moves(self) -> list[Move]:
        """The legal moves."""
        hand = self.view.hand
        calls = [LeadJoker(suit, joker) for joker in self.mine[None] for suit in Suit]
        return [move for move in (*hand, *calls) if not self.play.objection(move, hand)]

    @cached_property
    def equals(self) -> dict[Move, list[Move]]:
        """Each legal move with its equals, such as a king and its queen, highest first."""
        groups: dict[Move, list[Move]] = {move: [move] for move in self.moves}
        for suit, cards in suits_of(self.order, self.view.rules.pack).items():
            run: list[Move] = []
            for card in cards:
                if card in groups:
                    run.append(card)
                    groups[card] = run
                elif card in self.trick.cards or card in self.out[suit]:
                    run = []
        for suit in Suit:
            # With both jokers in one hand, it makes no difference which of them calls a suit.
            calls: list[Move] = [LeadJoker(suit, joker) for joker in self.mine[None]]
            groups.update({call: calls for call in calls if call in groups})
        return groups

    @property
    def attacking(self) -> bool:
        """Whether this seat is on the contractor's side."""
        return self.contractor == self.seat or self.contractor in self.friends

    @cached_property
    def target(self) -> Seat:
        """Whom this defender of a misère is trying to make win. A grand nullo gives a choice."""
        if self.trick.cards and self.trick.winner in self.foes:
            return self.trick.winner
        to_come = [seat for seat in self.behind if seat in self.foes] or self.foes
        # The caller's partner had no kitty with which to mend a weak suit.
        return min(to_come, key=lambda seat: seat == self.contractor)

    @cached_property
    def needed(self) -> int:
        """How many more tricks this side needs to make the contract, or to beat it."""
        bid = self.play.contract.bid.tricks if self.play.contract else TRICKS // 2
        won = self.play.won_by("".join([self.seat, *self.friends]))
        return (bid if self.attacking else TRICKS + 1 - bid) - won

    @property
    def spare(self) -> int:
        """How many more tricks this side can lose and still get what it needs."""
        return TRICKS - len(self.play.tricks) - self.needed

    def _above(self, card: Card) -> list[Card]:
        """The cards still out that are higher in its suit."""
        height = self.order.height
        return [c for c in self.out[self.order.suit_of(card)] if height(c) > height(card)]

    def below(self, card: Card) -> list[Card]:
        """The cards still out that are lower in its suit."""
        return self.out[self.order.suit_of(card)][len(self.above(card)) :]

    def beats(self, card: Card, other: Card) -> bool:
        """Whether `card` would beat `other` in this trick."""
        return self.order.power(card, self.trick.led) > self.order.power(other, self.trick.led)

    def wins_so_far(self, card: Card) -> bool:
        """Whether `card` would be the best card in the trick so far."""
        return self._best is None or self.beats(card, self._best)

    @cached_property
    def _best(self) -> Card | None:
        return self.trick.winning_card if self.trick.cards else None

    def ruffs(self, seat: Seat, suit: Suit | None) -> float:
        """The chance that `seat` can trump a side suit. In no trumps, with a suitless joker."""
        return self.hidden.void(seat, suit) * (1 - self.hidden.void(seat, self.trumps))

    def can_beat(self, seat: Seat, card: Card, led: Suit | None) -> float:
        """The chance that `seat` can beat `card`, which is winning a trick of `led`."""
        suit = self.order.suit_of(card)
        higher = 1 - self.hidden.holds_none(seat, self.above(card))
        if suit is not led:
            return self.hidden.void(seat, led) * higher
        return higher if suit is self.trumps else higher + self.ruffs(seat, led)

    def stands(self, card: Card, led: Suit | None) -> float:
        """The chance that no opponent still to play can beat `card`."""
        return prod(1 - self.can_beat(foe, card, led) for foe in self.behind if foe in self.foes)

    @cached_property
    def partner_is_winning(self) -> bool:
        """Whether a friend has played the best card in the trick so far."""
        return bool(self.trick.cards) and self.trick.winner in self.friends

    @property
    def foes_may_hold_trumps(self) -> bool:
        """False once the other side is known to have no trumps."""
        return self.hidden.length(self.foes, self.trumps) > 0

    def forced_over(self, seat: Seat, card: Card) -> float:
        """The chance that `seat` can follow to `card` only with higher cards."""
        none_lower = self.hidden.holds_none(seat, self.below(card))
        some_higher = 1 - self.hidden.holds_none(seat, self.above(card))
        return none_lower * some_higher

    def winners(self, suit: Suit | None) -> int:
        """How many cards of a suit this seat holds from the top."""
        return sum(not self.above(card) for card in self.mine[suit])
