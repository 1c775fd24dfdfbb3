"""Plays actions out on the same layouts, with the network in every seat, and scores each ending."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache, partial
from operator import attrgetter
from random import Random
from statistics import fmean

from five_hundred.engine.actions import Action
from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import TRICKS
from five_hundred.engine.view import Phase, SeatView
from five_hundred.players.game_value import game_gains, lead_of
from five_hundred.players.judge.gaps import SMALLEST_SAMPLE, Gap
from five_hundred.players.judge.layouts import Layouts
from five_hundred.players.judge.sure_tricks import TrickRange, bounds_after, contract_after
from five_hundred.players.network.codes import NOBODY
from five_hundred.players.network.fast_deal import FastDeal
from five_hundred.players.network.loading import new_network
from five_hundred.players.network.notation import codes_of, score_of, tables_for

# In one layout of so many, nobody bids again. People pass more readily than the network does.
TIMID = 4


@dataclass(frozen=True, slots=True)
class Result:
    """How one play-out ended: whether the contract was `made`, and the contractors' `tricks`.

    The rest are for the viewer's side: its `tricks_gained`, which are more the better it does, its
    `points` less the others', and its `worth`, which also allows for the state of the game.
    """

    made: bool
    tricks: int
    tricks_gained: int
    points: float
    worth: float


@dataclass(frozen=True)
class Odds:
    """The `chance` that the contract is made, if there is one, and the mean `points` and `worth`.

    The chance is 1 or 0 only if counting shows the result to be certain.
    """

    chance: float | None
    points: float
    worth: float


Measure = Callable[[Result], float]
WORTH: Measure = attrgetter("worth")
TRICKS_GAINED: Measure = attrgetter("tricks_gained")


class Trial:
    """It plays an action out on a layout only when first asked to, and remembers the result.

    Where a call `stands`, everybody passes after it. Otherwise the bidding goes on, except in
    one layout of every `timid`. Its odds all come from the first `sample` layouts.
    """

    def __init__(self, view: SeatView, random: Random, sample: int, timid: int = TIMID) -> None:
        self._timid = timid
        self.view, self.sample = view, max(sample, SMALLEST_SAMPLE)
        self._network = new_network()
        self._layouts = Layouts(view, self._network, random)
        self._tables = tables_for(view.rules)
        self._steps = cache(partial(codes_of, tables=self._tables))
        self._me = view.rules.table.seats.index(view.seat)
        self._results: dict[tuple[Action, bool], list[Result]] = {}
        self._bounds: dict[tuple[Action, int, int], TrickRange] = {}
        self._endings: dict[tuple[int, ...], Result] = {}

    @property
    def looks(self) -> int:
        """The work done so far, in positions that the network has scored."""
        return self._network.looks

    def results(self, action: Action, layouts: int = 0, *, stands: bool = False) -> list[Result]:
        """Its results so far, on at least so many `layouts`."""
        found = self._results.setdefault((action, stands), [])
        for number in range(len(found), layouts):
            deal = self._played_out(action, number, stands=stands)
            found.append(self._result(deal, self._bounds_for(action, deal)))
        return found

    def odds(self, action: Action) -> Odds:
        """For a call, they suppose that nobody else bids."""
        contract = contract_after(self.view, action)
        stands = self.view.phase is Phase.AUCTION
        results = self.results(action, self.sample, stands=stands)[: self.sample]
        weights = [1.0] * len(results)
        if contract:
            # A result that can happen, and did not, counts as half a play-out at its narrowest.
            bid, bounds = contract.bid, bounds_after(self.view, action, contract)
            for tricks in (0, 1) if bid.misere else (bid.tricks, bid.tricks - 1):
                is_new = all(result.made != bid.made_with(tricks) for result in results)
                if is_new and bounds.fewest <= tricks <= bounds.most:
                    deal = self._played_out(action, 0, stands=stands)
                    results.append(self._result(deal, TrickRange(tricks, tricks)))
                    weights.append(0.5)
        made, points, worth = (
            fmean([getattr(result, name) for result in results], weights)
            for name in ("made", "points", "worth")
        )
        return Odds(made if contract else None, points, worth)

    def gap(self, better: Action, worse: Action, measure: Measure = WORTH) -> Gap:
        """How far one action beats another, on the layouts where both have been played out."""
        return Gap.between(*(list(map(measure, self.results(one))) for one in (better, worse)))

    def sampled_gap(self, better: Action, worse: Action) -> Gap:
        """The same in points, once both have been played out on the whole sample."""
        for action in (better, worse):
            self.results(action, self.sample)
        return self.gap(better, worse)

    def all_tie(self, action: Action, rivals: Collection[Action]) -> bool:
        """Whether all the `rivals` end just as `action` does, on every layout of the sample."""
        return all(
            self.results(rival, layout + 1)[layout] == self.results(action, layout + 1)[layout]
            for layout in range(self.sample)
            for rival in rivals
        )

    def _played_out(self, action: Action, layout: int, *, stands: bool) -> FastDeal:
        deal = self._layouts.deal(layout)
        for step in self._steps(action):
            deal.apply(step)
        if stands or layout % self._timid == self._timid - 1:
            deal.let_it_stand()
        self._network.play_out(deal)
        return deal

    def _bounds_for(self, action: Action, deal: FastDeal) -> TrickRange:
        key = (action, deal.bid, deal.contractor)
        if key not in self._bounds:
            contract = None
            if deal.bid != NOBODY:
                seats = self.view.rules.table.seats
                contract = Contract(self._tables.bids[deal.bid], seats[deal.contractor])
            self._bounds[key] = bounds_after(self.view, action, contract)
        return self._bounds[key]

    def _result(self, deal: FastDeal, bounds: TrickRange) -> Result:
        key = (deal.bid, deal.contractor, deal.partner, bounds.fewest, bounds.most, *deal.won)
        if key not in self._endings:
            self._endings[key] = self._scored(deal, bounds)
        return self._endings[key]

    def _scored(self, deal: FastDeal, bounds: TrickRange) -> Result:
        """A play-out in which the network let a sure trick slip is scored as if it had not."""
        view, table = self.view, self.view.rules.table
        bid = None if deal.bid == NOBODY else self._tables.bids[deal.bid]
        side = table.side_of(table.seats[deal.contractor] if bid else view.seat)
        attackers = [n for n, seat in enumerate(table.seats) if seat in side or n == deal.partner]
        defenders = [n for n in range(len(table.seats)) if n not in attackers]
        won = list(deal.won)
        taken = sum(won[seat] for seat in attackers)
        tricks = min(max(taken, bounds.fewest), bounds.most) if any(won) else 0
        losers, gainers = (defenders, attackers) if tricks > taken else (attackers, defenders)
        for _ in range(abs(tricks - taken)):
            won[max(losers, key=won.__getitem__)] -= 1
            won[self._me if self._me in gainers else gainers[0]] += 1
        score, ours = score_of(deal, won), table.side_of(view.seat)
        wants_them = (self._me in attackers) != bool(bid and bid.misere)
        return Result(
            bool(score.made_by),
            tricks,
            tricks if wants_them else TRICKS - tricks,
            lead_of(ours, score.points),
            game_gains(view.rules, view.totals, score)[ours],
        )
