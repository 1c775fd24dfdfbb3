"""The whole truth about a turn, worked out from the rules. It shares no code with the coach."""

from collections.abc import Iterable
from typing import Any

from five_hundred import Card, Deal, Game, Suit
from five_hundred.engine.actions import Action, Discard, LeadJoker
from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import JOKER, JOKERS, Rank
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.seats import Seat


class Truth:
    """Every hand at the turn of one seat, and the `action` that a sentence calls "it"."""

    def __init__(self, deal: Deal, action: Action) -> None:
        assert deal.to_act
        self.deal, self.action, self.seat = deal, action, deal.to_act
        self.it: Any = action.card if isinstance(action, LeadJoker) else action
        self.trick: Any = deal.trick
        self.hand = list(deal.hands[self.seat])
        self.kept = [
            c for c in self.hand if not (isinstance(action, Discard) and c in action.cards)
        ]
        self.others = [seat for seat in deal.rules.table.seats if seat != self.seat]
        self.contractor: Any = deal.contract and deal.contract.contractor
        self.trumps = deal.contract.bid.trumps if deal.contract else None
        tricks = [*deal.tricks, *filter(None, [deal.trick])]
        self.gone = [card for trick in tricks for card in trick.cards]
        self.gone += deal.discards if self.seat == self.contractor else ()
        self.unseen = [card for card in deal.rules.pack if card not in self.gone + self.hand]
        self.behind = deal.trick.seats[len(deal.trick.cards) + 1 :] if deal.trick else ()

    def suit(self, card: Card) -> Suit | None:
        return suit_under(card, self.trumps) or self.deal.joker_suit

    def height(self, card: Card) -> int:
        if card in JOKERS:
            return 101 if card == JOKER else 100
        if card.rank is Rank.JACK and self.trumps and self.suit(card) is self.trumps:
            return 99 if card.suit is self.trumps else 98
        return int(card.rank)

    def among(self, cards: Iterable[Card], suit: Suit | None) -> list[Card]:
        """Highest first."""
        return sorted((c for c in cards if self.suit(c) is suit), key=self.height, reverse=True)

    def mine(self, suit: Suit | None) -> list[Card]:
        return self.among(self.hand, suit)

    def held(self, seat: Seat, suit: Suit | None) -> list[Card]:
        return self.among(self.deal.hands[seat], suit)

    def above(self, card: Card) -> list[Card]:
        """The unseen cards of its suit that are higher."""
        out = self.among(self.unseen, self.suit(card))
        return [one for one in out if self.height(one) > self.height(card)]

    def below(self, card: Card) -> list[Card]:
        return self.among(self.unseen, self.suit(card))[len(self.above(card)) :]

    def is_top(self, card: Card) -> bool:
        """Whether nobody else really holds a higher card of its suit."""
        return not any(c in self.deal.hands[s] for s in self.others for c in self.above(card))

    def wins(self, card: Card) -> bool:
        """Whether it would be the best card in the trick so far."""
        return bool(self.trick.add(card).winning_card == card)

    def is_unbeatable(self, card: Card) -> bool:
        """Whether no opponent still to play has a card that they could beat it with."""
        trick = self.trick.add(card)
        for seat in set(self.behind) & set(self.foes):
            replies = self.held(seat, trick.led) or self.deal.hands[seat]
            if any(trick.add(reply).winning_card != card for reply in replies):
                return False
        return self.wins(card)

    @property
    def playable(self) -> list[Card]:
        return [card for card in self.deal.legal_actions() if isinstance(card, Card)]

    @property
    def foes(self) -> list[Seat]:
        """The real opponents in the play, even where a called partner is still a secret."""
        hands = self.deal.hands
        side = {*self.deal.contractors, *(s for s in hands if self.deal.called in set(hands[s]))}
        return [seat for seat in self.trick.seats if (seat in side) != (self.seat in side)]

    def has_shown_out(self, seat: Seat, suit: Suit | None) -> bool:
        tricks = (trick for trick in (*self.deal.tricks, self.trick) if trick.led is suit)
        plays = (play for trick in tricks for play in trick.plays[1:])
        return any(who == seat and self.suit(card) is not suit for who, card in plays)

    def may_hold(self, seat: Seat, suit: Suit | None) -> bool:
        return bool(self.among(self.unseen, suit)) and not self.has_shown_out(seat, suit)

    def bids_by(self, seat: Seat) -> list[Bid]:
        return [call for who, call in self.deal.calls if who == seat and isinstance(call, Bid)]

    def length(self, trumps: Suit | None) -> int:
        """How many trumps the hand would have. With no trumps, it counts jokers."""
        return sum(suit_under(card, trumps) is trumps for card in self.hand)

    def other_aces(self, trumps: Suit | None) -> list[Card]:
        return [card for card in self.hand if card.rank is Rank.ACE and card.suit is not trumps]

    def counted(self, trumps: Suit) -> list[Card]:
        """Lesson 7's top cards: jokers, bowers and other aces."""
        tops = (c for c in self.hand if c in JOKERS or c.rank is Rank.JACK)
        return [*(c for c in tops if suit_under(c, trumps) is trumps), *self.other_aces(trumps)]

    def own_tricks(self, trumps: Suit) -> int:
        return len(self.counted(trumps)) + max(0, self.length(trumps) - 3)

    def count(self, trumps: Suit) -> int:
        """Lesson 7's whole count, which is one less with no fixed partner."""
        own = self.own_tricks(trumps)
        return min(10, own + 3 - (own >= 5) - (own >= 8) - (self.deal.rules.players in (3, 5)))

    def winners_after(self, seat: Seat, bid: Bid, *, made: bool) -> str:
        """The seats that have won the game, if a contract is just made or just fails."""
        rules = self.deal.rules
        if is_inkle(bid, rules):
            return ""
        side = rules.table.side_of(seat)
        others = [other for other in rules.table.sides if other != side]
        tricks = bid.tricks if made else 1 if bid.misere else bid.tricks - 1
        partner = others.pop() if rules.players == 5 and not bid.misere else None
        shares = {other: len(range(n, 10 - tricks, len(others))) for n, other in enumerate(others)}
        game = Game(rules, totals=self.deal.totals)
        defenders = shares if len(others) > 1 and not bid.misere else None
        after = game.record(side, bid, tricks=tricks, partner=partner, defenders=defenders)
        return "".join(after.winners)


def suit_under(card: Card, trumps: Suit | None) -> Suit | None:
    is_a_bower = trumps and card.rank is Rank.JACK and card.suit in (trumps, trumps.same_colour)
    return trumps if card in JOKERS or is_a_bower else card.suit
