"""The play of the cards, as the whole table sees it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from five_hundred.engine.actions import LeadJoker, card_of
from five_hundred.engine.auction import Auction, Contract
from five_hundred.engine.bids import TRICKS
from five_hundred.engine.cards import Card, Hand, Suit
from five_hundred.engine.following import (
    NoCallAllowed,
    NotHeld,
    follow_objection,
    joker_lead_objection,
)
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.trick import Trick
from five_hundred.engine.words import Reason


def misere_seats(rules: Rules, contractor: Seat) -> tuple[Seat, ...]:
    """Who plays, from the contractor clockwise: partners sit out."""
    partners = rules.table.partners(contractor)
    return tuple(seat for seat in rules.table.clockwise_from(contractor) if seat not in partners)


def first_trick_seats(rules: Rules, contract: Contract | None, dealer: Seat) -> tuple[Seat, ...]:
    """Who plays to the first trick, in turn. If the leader sits out, the next player leads."""
    leader = rules.table.left_of(dealer)
    if contract and rules.first_lead == "contractor":
        leader = contract.contractor
    seats = rules.table.clockwise_from(leader)
    if contract and contract.bid.misere and not contract.bid.grand:
        playing = misere_seats(rules, contract.contractor)
        return tuple(seat for seat in seats if seat in playing)
    return seats


@dataclass(frozen=True, slots=True)
class Play:
    """The cards played so far in one deal. `tricks` are finished, and `trick` is under way.

    No `contract` means that all passed. `called` is the card that makes its holder the contractor's
    partner.
    """

    rules: Rules
    contract: Contract | None
    trick: Trick
    tricks: tuple[Trick, ...] = ()
    called: Card | None = None

    @classmethod
    def begin(
        cls, auction: Auction, joker_suit: Suit | None = None, called: Card | None = None
    ) -> Play:
        """The play that follows a finished auction, before the first lead."""
        rules, contract = auction.rules, auction.contract
        order = CardOrder.of(contract.bid.trumps if contract else None, rules.two_jokers)
        seats = first_trick_seats(rules, contract, auction.dealer)
        trick = Trick(replace(order, joker_suit=joker_suit), seats)
        return cls(rules, contract, trick, called=called)

    @property
    def misere(self) -> bool:
        """Whether the contract is a misère of any kind."""
        return self.contract is not None and self.contract.bid.misere

    @property
    def joker_forced(self) -> bool:
        """Whether a player who cannot follow suit must play a suitless joker."""
        return self.misere and self.rules.misere_joker == "must play"

    @property
    def partner(self) -> Seat | None:
        """Whoever has played the called card."""
        if self.called:
            for trick in (*self.tricks, self.trick):
                if self.called in trick.cards:
                    return trick.seats[trick.cards.index(self.called)]
        return None

    @property
    def over(self) -> bool:
        """Whether all ten tricks are played, or a misère has failed and is not played out."""
        if self.contract and self.misere and self.rules.misere_play == "stops":
            side = self.rules.table.side_of(self.contract.contractor)
            if self.won_by(side):
                return True
        return len(self.tricks) == TRICKS

    def won_by(self, seats: str) -> int:
        """Tricks taken by a seat or a side."""
        return sum(trick.winner in seats for trick in self.tricks)

    def objection(self, action: Card | LeadJoker, hand: Hand) -> Reason | None:
        """Why the seat to play, holding `hand`, may not take `action`, or None if it may."""
        card = card_of(action)
        call = action.calls if isinstance(action, LeadJoker) else None
        if card not in hand:
            return NotHeld(card)
        is_last_trick = len(self.tricks) == TRICKS - 1
        if not self.trick.cards and not is_last_trick and self.trick.order.suit_of(card) is None:
            led = [trick.led for trick in self.tricks]
            only_jokers = all(held.suit is None for held in hand)
            return joker_lead_objection(call, led, self.rules, only_jokers=only_jokers)
        if call:
            return NoCallAllowed()
        misere_rules = self.rules if self.misere else None
        return follow_objection(card, hand, self.trick, misere_rules=misere_rules)

    def after(self, action: Card | LeadJoker) -> Play:
        """The play with one more card, which is not checked. A trick's winner leads to the next."""
        if isinstance(action, LeadJoker):
            trick = replace(self.trick, called=action.calls).add(action.card)
        else:
            trick = self.trick.add(action)
        if trick.to_play:
            return replace(self, trick=trick)
        start = trick.seats.index(trick.winner)
        following = Trick(trick.order, trick.seats[start:] + trick.seats[:start])
        return replace(self, trick=following, tricks=(*self.tricks, trick))
