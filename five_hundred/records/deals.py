"""A deal with all that was done in it, and a game of such deals."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from five_hundred.engine.actions import (
    Action,
    CallPartner,
    Discard,
    LeadJoker,
    NameJoker,
    parse_action,
)
from five_hundred.engine.cards import Hand
from five_hundred.engine.deal import Deal
from five_hundred.engine.game import Game
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import Phase


@dataclass(frozen=True)
class DealRecord:
    """A deal and its `actions`. `states` has the deal as dealt, and then after each action."""

    states: tuple[Deal, ...]
    actions: tuple[Action, ...] = ()

    @classmethod
    def leading_to(cls, deal: Deal) -> DealRecord:
        """The record of all that has been done in `deal`, worked out from the deal itself."""
        tricks = (*deal.tricks, deal.play.trick) if deal.play else ()
        hands = {seat: list(hand) for seat, hand in deal.hands.items()}
        plays: list[Action] = []
        for trick in tricks:
            for place, (seat, card) in enumerate(trick.plays):
                hands[seat].append(card)
                plays.append(LeadJoker(trick.called, card) if trick.called and not place else card)
        if deal.contract:
            hands[deal.contract.contractor] += deal.discards
        dealt: dict[str, Hand] = {s: Hand(held).without(*deal.kitty) for s, held in hands.items()}
        start = Deal.from_hands(deal.rules, dealt, dealer=deal.dealer, totals=deal.totals)
        actions: dict[Phase, Iterator[Action]] = {
            Phase.AUCTION: (call for _, call in deal.calls),
            Phase.DISCARD: iter([Discard(deal.discards)]),
            Phase.PARTNER: iter([CallPartner(deal.called)]),
            Phase.JOKER: iter([NameJoker(deal.joker_suit)]),
            Phase.PLAY: iter(plays),
        }
        record = cls((start,))
        while record.now != deal:
            record = record.after(next(actions[record.now.phase]))
        return record

    @property
    def start(self) -> Deal:
        """The deal as it was dealt."""
        return self.states[0]

    @property
    def now(self) -> Deal:
        """The deal after the latest action."""
        return self.states[-1]

    def after(self, action: Action | str) -> DealRecord:
        """The record with one more action. It raises whatever `Deal.apply` does."""
        action = parse_action(action, bidding=self.now.phase is Phase.AUCTION)
        return DealRecord((*self.states, self.now.apply(action)), (*self.actions, action))

    def first(self, actions: int) -> DealRecord:
        """The record as it stood after this many actions."""
        return DealRecord(self.states[: actions + 1], self.actions[:actions])

    def turns_of(self, seat: str) -> list[int]:
        """The places in `actions` of those that `seat` took."""
        return [turn for turn, deal in enumerate(self.states[:-1]) if deal.to_act == seat]


@dataclass(frozen=True)
class GameRecord:
    """A game as its deals, of which there is at least one. Only the last may be unfinished.

    One that was read from text has any players' `names` that it gave, by seat.
    """

    deals: tuple[DealRecord, ...]
    names: Mapping[str, str] = field(default_factory=dict, compare=False)

    @classmethod
    def of(cls, deal: Deal) -> GameRecord:
        """The record of a game that begins with `deal`."""
        return cls((DealRecord((deal,)),))

    @property
    def rules(self) -> Rules:
        """The rules of the game."""
        return self.deals[0].start.rules

    @property
    def last(self) -> DealRecord:
        """The latest deal."""
        return self.deals[-1]

    @cached_property
    def game(self) -> Game:
        """The score after the finished deals."""
        game = Game(self.rules, totals=self.deals[0].start.totals)
        for deal in self.deals:
            if deal.now.phase is Phase.OVER:
                game = game.add(deal.now.score())
        return game

    def with_last(self, deal: DealRecord) -> GameRecord:
        """The record with `deal` in place of its latest deal."""
        return GameRecord((*self.deals[:-1], deal))

    def dealing(self, deal: Deal) -> GameRecord:
        """The record with a new deal at its end."""
        return GameRecord((*self.deals, DealRecord((deal,))))
