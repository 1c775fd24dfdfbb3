"""A deal with all that was done in it, and a game of such deals."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from five_hundred.engine.actions import Action, parse_action
from five_hundred.engine.deal import Deal
from five_hundred.engine.game import Game
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import Phase


@dataclass(frozen=True)
class DealRecord:
    """`states` has the deal as dealt, and then after each action."""

    states: tuple[Deal, ...]
    actions: tuple[Action, ...] = ()

    @property
    def start(self) -> Deal:
        return self.states[0]

    @property
    def now(self) -> Deal:
        return self.states[-1]

    def after(self, action: Action | str) -> DealRecord:
        action = parse_action(action, bidding=self.now.phase is Phase.AUCTION)
        return DealRecord((*self.states, self.now.apply(action)), (*self.actions, action))

    def first(self, actions: int) -> DealRecord:
        return DealRecord(self.states[: actions + 1], self.actions[:actions])

    def turns_of(self, seat: str) -> list[int]:
        """The places in `actions` of those that `seat` took."""
        return [turn for turn, deal in enumerate(self.states[:-1]) if deal.to_act == seat]


@dataclass(frozen=True)
class GameRecord:
    """One deal or more. Only the last may be unfinished."""

    deals: tuple[DealRecord, ...]

    @classmethod
    def of(cls, deal: Deal) -> GameRecord:
        return cls((DealRecord((deal,)),))

    @property
    def rules(self) -> Rules:
        return self.deals[0].start.rules

    @property
    def last(self) -> DealRecord:
        return self.deals[-1]

    @cached_property
    def game(self) -> Game:
        game = Game(self.rules, totals=self.deals[0].start.totals)
        for deal in self.deals:
            game = game if deal.now.to_act else game.add(deal.now.score())
        return game

    def with_last(self, deal: DealRecord) -> GameRecord:
        return GameRecord((*self.deals[:-1], deal))

    def dealing(self, deal: Deal) -> GameRecord:
        return GameRecord((*self.deals, DealRecord((deal,))))
