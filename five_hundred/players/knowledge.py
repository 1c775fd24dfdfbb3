"""What a careful player works out during the play: cards gone, voids shown, and the odds."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from math import prod

from five_hundred.engine.actions import LeadJoker
from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.cards import JOKER, Card, Hand, Suit
from five_hundred.engine.order import CardOrder
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import SeatView

Move = Card | LeadJoker
# Where an unseen card can be: in a hand or (None) face down, as the kitty or the discards.
Place = Seat | None

# How much likelier than other cards the trumps are to be with the contractor, or discarded, and a
# suit to be with somebody else who bid it.
CONTRACTOR_LEAN, DISCARD_LEAN, BIDDER_LEAN = 5.0, 0.02, 3.0


def card_of(move: Move) -> Card:
    return move if isinstance(move, Card) else JOKER


@lru_cache(maxsize=32)
def suits_of(order: CardOrder, pack: Hand) -> dict[Suit | None, Hand]:
    """Each suit, highest first. A joker without one is under None."""
    return {suit: order.in_suit(pack, suit) for suit in (*Suit, None)}


class Knowledge:
    def __init__(self, view: SeatView) -> None:
        assert view.play
        self.view, self.play, self.seat = view, view.play, view.seat
        self.trick, self.order = view.play.trick, view.play.trick.order
        self.trumps = self.order.trumps
        self.contractor = view.play.contract.contractor if view.play.contract else None
        others = [seat for seat in self.trick.seats if seat != self.seat]
        allies = view.allies
        self.friends = [seat for seat in others if seat in allies]
        self.foes = [seat for seat in others if seat not in self.friends]
        self.behind = self.trick.seats[len(self.trick.cards) + 1 :]
        self.played = {seat: list[Card]() for seat in view.rules.table.seats}
        self.lacks: dict[Place, set[Suit | None]] = {p: set() for p in (*self.played, None)}
        self._watch_tricks()
        seen = {*view.hand, *view.discards}.union(*self.played.values())
        suits = suits_of(self.order, view.rules.pack)
        # By suit and highest first: this seat's cards, and those that others may hold.
        self.mine = {s: [card for card in cards if card in view.hand] for s, cards in suits.items()}
        self.out = {s: [card for card in cards if card not in seen] for s, cards in suits.items()}
        self._suit_of = {card: suit for suit, cards in suits.items() for card in cards}
        # The rules of thumb ask these over and over.
        self.void, self.above = cache(self._void), cache(self._above)
        self.shown = [card for card in view.open_hand if card not in seen]
        if view.joker_suit and JOKER not in seen and JOKER not in self.shown:
            self.shown.append(JOKER)

    def _watch_tricks(self) -> None:
        for trick in (*self.play.tricks, self.trick):
            led = trick.led
            for turn, (seat, card) in enumerate(trick.plays):
                self.played[seat].append(card)
                if turn and self.order.suit_of(card) is not led:
                    self.lacks[seat] |= {led, None} if self.play.joker_forced else {led}

    @cached_property
    def moves(self) -> list[Move]:
        hand = self.view.hand
        calls = map(LeadJoker, Suit) if self.mine[None] else ()
        return [move for move in (*hand, *calls) if not self.play.objection(move, hand)]

    @cached_property
    def equals(self) -> dict[Move, list[Move]]:
        """Each legal move with those that must come to the same, highest first."""
        groups: dict[Move, list[Move]] = {move: [move] for move in self.moves}
        for suit, cards in suits_of(self.order, self.view.rules.pack).items():
            run: list[Move] = []
            for card in cards:
                if card in groups:
                    run.append(card)
                    groups[card] = run
                elif card in self.trick.cards or card in self.out[suit]:
                    run = []
        return groups

    @property
    def attacking(self) -> bool:
        return self.contractor == self.seat or self.contractor in self.friends

    @cached_property
    def needed(self) -> int:
        """How many more tricks this side needs to make the contract, or to beat it."""
        bid = self.play.contract.bid.tricks if self.play.contract else TRICKS // 2
        won = self.play.won_by("".join([self.seat, *self.friends]))
        return (bid if self.attacking else TRICKS + 1 - bid) - won

    @cached_property
    def room(self) -> dict[Place, int]:
        """How many unseen cards each place holds."""
        room: dict[Place, int] = {
            seat: TRICKS - len(cards) - len(self.shown) * (seat == self.contractor)
            for seat, cards in self.played.items()
            if seat != self.seat
        }
        room[None] = 0 if self.contractor == self.seat else self.view.rules.kitty_size
        return room

    @cached_property
    def _shares(self) -> dict[Suit | None, dict[Place, float]]:
        """For each suit, the chance that one of its unseen cards is in each place."""
        sizes = {s: sum(card not in self.shown for card in out) for s, out in self.out.items()}
        leans = {suit: {place: self._lean(place, suit) for place in self.room} for suit in sizes}
        scale: dict[Place, float] = dict(self.room)
        # Scale the places in turn until each holds about as many cards as it really does.
        for _ in range(4):
            shares = {}
            for suit, lean in leans.items():
                total = sum(lean[place] * scale[place] for place in scale) or 1
                shares[suit] = {place: lean[place] * scale[place] / total for place in scale}
            for place, room in self.room.items():
                scale[place] *= room / (sum(sizes[s] * shares[s][place] for s in sizes) or 1)
        return shares

    def _lean(self, place: Place, suit: Suit | None) -> float:
        if suit in self.lacks[place]:
            return 0
        if suit is self.trumps and self.contractor and not self.play.misere:
            return {None: DISCARD_LEAN, self.contractor: CONTRACTOR_LEAN}.get(place, 1)
        return BIDDER_LEAN if place and suit and self.bid_by(place, suit) else 1

    def bid_by(self, seat: Seat, suit: Suit) -> bool:
        calls = self.view.calls
        return any(s == seat and isinstance(bid, Bid) and bid.trumps is suit for s, bid in calls)

    def holds(self, seat: Seat, card: Card) -> float:
        """The chance that `seat` holds a card that is still out."""
        if card in self.shown:
            return seat == self.contractor
        return self._shares[self._suit_of[card]][seat]

    def holds_none(self, seat: Seat, cards: Iterable[Card]) -> float:
        return prod(1 - self.holds(seat, card) for card in cards)

    def _void(self, seat: Seat, suit: Suit | None) -> float:
        return self.holds_none(seat, self.out[suit])

    def expected(self, seats: Iterable[Seat], suit: Suit | None) -> float:
        return sum(self.holds(seat, card) for seat in seats for card in self.out[suit])

    def _above(self, card: Card) -> list[Card]:
        """The cards still out that are higher in its suit."""
        height = self.order.height
        return [c for c in self.out[self.order.suit_of(card)] if height(c) > height(card)]

    def below(self, card: Card) -> list[Card]:
        return self.out[self.order.suit_of(card)][len(self.above(card)) :]

    def beats(self, card: Card, other: Card) -> bool:
        return self.order.power(card, self.trick.led) > self.order.power(other, self.trick.led)

    def wins_so_far(self, card: Card) -> bool:
        return self._best is None or self.beats(card, self._best)

    @cached_property
    def _best(self) -> Card | None:
        return self.trick.winning_card if self.trick.cards else None

    def ruffs(self, seat: Seat, suit: Suit | None) -> float:
        """The chance that `seat` can trump a side suit. In no trumps, with a suitless joker."""
        return self.void(seat, suit) * (1 - self.void(seat, self.trumps))

    def can_beat(self, seat: Seat, card: Card, led: Suit | None) -> float:
        """The chance that `seat` can beat `card`, which is winning a trick of `led`."""
        suit, higher = self.order.suit_of(card), 1 - self.holds_none(seat, self.above(card))
        if suit is not led:
            return self.void(seat, led) * higher
        return higher if suit is self.trumps else higher + self.ruffs(seat, led)

    def stands(self, card: Card, led: Suit | None) -> float:
        """The chance that no opponent still to play can beat `card`."""
        return prod(1 - self.can_beat(foe, card, led) for foe in self.behind if foe in self.foes)

    @cached_property
    def partner_is_winning(self) -> bool:
        return bool(self.trick.cards) and self.trick.winner in self.friends

    @property
    def foes_may_hold_trumps(self) -> bool:
        return self.expected(self.foes, self.trumps) > 0

    def forced_over(self, seat: Seat, card: Card) -> float:
        """The chance that `seat` can follow to `card` only with higher cards."""
        return self.holds_none(seat, self.below(card)) * (
            1 - self.holds_none(seat, self.above(card))
        )

    def winners(self, suit: Suit | None) -> int:
        """How many cards of a suit this seat holds from the top."""
        return sum(not self.above(card) for card in self.mine[suit])
