"""What a careful player works out at their turn to play: who is who, and what a card can win."""

from functools import cached_property

from five_hundred.engine.actions import LeadJoker
from five_hundred.engine.cards import Card, Suit
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import SeatView
from five_hundred.players.hidden_cards import HiddenCards, suits_of

Move = Card | LeadJoker


class Knowledge:
    """One seat's picture of the play, in the terms that reasons are given in.

    `friends` and `foes` are the other seats in play, and `behind` those still to play to this
    trick. `mine` has this seat's cards and `out` those that others may hold, each by suit and
    highest first. `hidden` says where those cards could be.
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

    def above(self, card: Card) -> list[Card]:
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

    @cached_property
    def partner_is_winning(self) -> bool:
        """Whether a friend has played the best card in the trick so far."""
        return bool(self.trick.cards) and self.trick.winner in self.friends

    @property
    def foes_may_hold_trumps(self) -> bool:
        """False once the other side is known to have no trumps."""
        return any(self.may_hold(foe, self.trumps) for foe in self.foes)

    def may_hold(self, seat: Seat, suit: Suit | None) -> bool:
        """False once `seat` is known to have no cards of `suit`."""
        if seat == self.contractor and self.view.open_hand:
            return bool(self.order.in_suit(self.view.open_hand, suit))
        return bool(self.out[suit]) and suit not in self.hidden.lacks[seat]

    def winners(self, suit: Suit | None) -> int:
        """How many cards of a suit this seat holds from the top."""
        return sum(not self.above(card) for card in self.mine[suit])
