"""The cards that a seat cannot see: which they are, and where they could be."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.cards import JOKER, Card, Hand, Suit
from five_hundred.engine.order import CardOrder
from five_hundred.engine.play import Play
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import SeatView

# Where an unseen card can be: in a hand or (None) face down, as the kitty or the discards.
Whereabouts = Seat | None


@lru_cache(maxsize=32)
def suits_of(order: CardOrder, pack: Hand) -> dict[Suit | None, Hand]:
    """The pack by suit, highest first. A joker without a suit is under None."""
    return {suit: order.in_suit(pack, suit) for suit in (*Suit, None)}


class HiddenCards:
    """What one seat can work out about the other cards, at any moment of a deal.

    `played` has each seat's cards so far, and `lacks` the suits that it has failed to follow.
    `out` has the cards that others may still hold, by suit and highest first. Of those, `shown`
    are known to be the contractor's: an open hand, or a joker that was given a suit.
    """

    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.order = view.play.trick.order if view.play else CardOrder()
        self.contract = view.play.contract if view.play else view.contract
        self.contractor = self.contract.contractor if self.contract else None
        self.played = {seat: list[Card]() for seat in view.rules.table.seats}
        self.lacks: dict[Whereabouts, set[Suit | None]] = {p: set() for p in (*self.played, None)}
        if view.play:
            self._watch_tricks(view.play)
            if view.play.misere and view.rules.misere_discard == "the joker":
                self.lacks[self.contractor].add(None)
        seen = {*view.hand, *view.discards}.union(*self.played.values())
        suits = suits_of(self.order, view.rules.pack)
        self.out = {s: [card for card in cards if card not in seen] for s, cards in suits.items()}
        self.shown = [card for card in view.open_hand if card not in seen]
        if view.joker_suit and JOKER not in seen and JOKER not in self.shown:
            self.shown.append(JOKER)
        self._suit_of = {card: suit for suit, cards in suits.items() for card in cards}

    def see(self, hands: Mapping[Seat, Hand]) -> None:
        """Narrows `out` and `lacks` to what these `hands` show, as in an open-handed puzzle."""
        others = {seat: hand for seat, hand in hands.items() if seat != self.view.seat}
        for suit, cards in self.out.items():
            cards[:] = [card for card in cards if any(card in hand for hand in others.values())]
            for seat, hand in others.items():
                if not self.order.in_suit(hand, suit):
                    self.lacks[seat].add(suit)

    def _watch_tricks(self, play: Play) -> None:
        for trick in (*play.tricks, play.trick):
            led = trick.led
            for turn, (seat, card) in enumerate(trick.plays):
                self.played[seat].append(card)
                suit = self.order.suit_of(card)
                if turn and suit is not led:
                    # Somebody who was forced to play one joker may still hold the other.
                    self.lacks[seat] |= {led, None} if play.joker_forced and suit else {led}

    @cached_property
    def unseen(self) -> list[Card]:
        """The cards whose place is not known."""
        if not self.view.play:
            return list(self.view.rules.pack.without(*self.view.hand, *self.view.discards))
        return [card for cards in self.out.values() for card in cards if card not in self.shown]

    @cached_property
    def room(self) -> dict[Whereabouts, int]:
        """How many of the unseen cards each place holds."""
        room: dict[Whereabouts, int] = {
            seat: TRICKS - len(cards) - len(self.shown_by(seat))
            for seat, cards in self.played.items()
            if seat != self.view.seat
        }
        room[None] = len(self.unseen) - sum(room.values())
        return room

    def shown_by(self, seat: Seat) -> list[Card]:
        """The cards that everybody knows `seat` to hold."""
        return self.shown if seat == self.contractor else []

    def possible_in(self, place: Whereabouts) -> list[Card]:
        """The unseen cards that could be in `place`, given what has been seen."""
        # A contractor calls a card that is neither in their hand nor among their discards.
        barred = self.view.called if place in (self.contractor, None) else None
        lacks = self.lacks[place]
        return [c for c in self.unseen if self._suit_of[c] not in lacks and c is not barred]

    def bid_by(self, seat: Seat, suit: Suit) -> bool:
        """Whether `seat` bid `suit` at any time in the auction."""
        calls = self.view.calls
        return any(s == seat and isinstance(bid, Bid) and bid.trumps is suit for s, bid in calls)
