"""The model bids against itself. At each turn, every likely call is followed to the end."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from operator import mul
from random import Random

from five_hundred import Deal, SeatView
from five_hundred.engine.auction import Auction, Contract
from five_hundred.engine.bids import MISERE, OPEN_MISERE, PASS, Bid, Call
from five_hundred.engine.seats import Seat
from five_hundred.players.calls.features import column
from five_hundred.players.calls.forecasts import Forecast, spread_name
from five_hundred.players.calls.model import BiddingModel
from five_hundred.players.calls.options import (
    Option,
    afterwards_inputs,
    option_for,
    ranked_options,
)
from five_hundred.players.game_value import result_values
from tools.learn_bidding.referee import Referee
from tools.learn_bidding.tables import random_rules, random_totals, ready_to_play, with_rare_hand

DEALS_A_TABLE = 25
# Very strong and very low hands are too rare to learn from unless they are dealt on purpose.
RARE_HANDS_A_TABLE = 6
MOST_FOLLOWED = 5
# Calls further behind the best than this, in points, are not followed.
OUT_OF_REACH = 130
# How often a call is made as a person might, whatever the system says.
WAYWARD = 0.05
# How often such a call is followed beside the likely ones, so that the coach can judge it.
ODD_CALL = 0.15
# In points: how far whim sways a choice among sound calls.
WHIM = 8
# How often the misère model is shown a hand that may be quite unfit for one.
ANY_MISERE = 0.1
# Nearly all the luck of a deal is taken out. What is left ties the calls' worth to real points.
LUCK_REMOVED = 0.85


@dataclass
class Lessons:
    """What some auctions have taught. Each case is the model's inputs, and then its target.

    A case of `tricks` also has a number of tricks drawn by chance, and has its name in `spreads`.
    """

    tricks: list[list[float]] = field(default_factory=list)
    spreads: list[str] = field(default_factory=list)
    misere: list[list[float]] = field(default_factory=list)
    afterwards: list[list[float]] = field(default_factory=list)


class SelfPlay:
    """One deal, and the auctions that might be held on it."""

    def __init__(self, deal: Deal, model: BiddingModel, random: Random) -> None:
        self.deal, self.model, self.random = deal, model, random
        self._views = {seat: deal.seen_by(seat) for seat in deal.hands}
        self._options: dict[tuple[object, ...], list[Option]] = {}

    def view(self, auction: Auction) -> SeatView:
        assert auction.to_call
        return replace(self._views[auction.to_call], auction=auction)

    def options(self, auction: Auction) -> list[Option]:
        if auction.calls not in self._options:
            self._options[auction.calls] = ranked_options(self.view(auction), model=self.model)
        return self._options[auction.calls]

    def odd_call(self, auction: Auction) -> Call:
        """A pass, or a bid in any suit: most often a cheap one."""
        calls = auction.legal_calls()
        return calls[min(len(calls) - 1, int(self.random.expovariate(1 / 5)))]

    def next_call(self, auction: Auction) -> Call:
        if self.random.random() < WAYWARD:
            return self.odd_call(auction)
        return max(self.options(auction), key=lambda o: o.worth + self.random.gauss(0, WHIM)).call

    def whole_auction(self) -> Auction:
        auction = self.deal.auction
        while auction.to_call:
            auction = auction.after(self.next_call(auction))
        return auction


class Teacher(SelfPlay):
    """Self-play that notes what each call led to."""

    def __init__(
        self, deal: Deal, model: BiddingModel, random: Random, referee: Referee, lessons: Lessons
    ) -> None:
        super().__init__(deal, model, random)
        self._pupils: Collection[Seat] = ()
        self.referee, self.lessons = referee, lessons
        self._results: dict[tuple[object, ...], Forecast] = {}
        self._noted: set[Option] = set()

    def teach(self, pupils: Collection[Seat]) -> None:
        """Holds the auction, and notes the lessons of these seats."""
        self._pupils = pupils
        auction = self.deal.auction
        while auction.to_call:
            if auction.to_call in pupils:
                self._compare_calls(auction)
            auction = auction.after(self.next_call(auction))

    def _compare_calls(self, auction: Auction) -> None:
        view, ranked = self.view(auction), self.options(auction)
        passing = next(option for option in ranked if option.call == PASS)
        tried = [o for o in ranked[:MOST_FOLLOWED] if o.worth > ranked[0].worth - OUT_OF_REACH]
        others = [option for option in ranked if option not in tried]
        if others and self.random.random() < 0.3:
            tried.append(self.random.choice(others))
        odd = self.odd_call(auction)
        if self.random.random() < ODD_CALL and odd not in [option.call for option in ranked]:
            tried.append(option_for(view, odd, self.model))
        misere = self.random.choice([MISERE, OPEN_MISERE])
        if self.random.random() < ANY_MISERE and not auction.objection(misere):
            result = self._result(Contract(misere, view.seat))
            self._note(option_for(view, misere, self.model), result)
        values = [self._follow(view, option) for option in tried]
        if len(tried) == 1:
            return
        # The luck of the deal is much the same whichever call is made, so it is taken out.
        luck = sum(values) / len(tried) - sum(option.worth for option in tried) / len(tried)
        for option, value in zip(tried, values, strict=True):
            gain = (value - LUCK_REMOVED * luck - option.if_left) / 100
            self.lessons.afterwards.append([*afterwards_inputs(option, passing), gain])

    def _follow(self, view: SeatView, option: Option) -> float:
        """What the viewer's side gains if everybody makes their best call after this one."""
        auction, chosen = view.auction.after(option.call), [option]
        while auction.to_call:
            best = self.options(auction)[0]
            if auction.to_call in self._pupils:
                chosen.append(best)
            auction = auction.after(best.call)
        contract = auction.contract
        if contract is None:
            return 0
        result = self._result(contract)
        for each in chosen:
            # Only a call that was left as the contract, or left it so, says how that goes.
            if each.contract == contract and each not in self._noted:
                self._noted.add(each)
                self._note(each, result)
        gains = result_values(view, contract.contractor, contract.bid)
        return float(sum(map(mul, result.chances, gains)))

    def _result(self, contract: Contract) -> Forecast:
        key = (contract.contractor, column(contract.bid), contract.bid.open)
        if key not in self._results:
            self._results[key] = self.referee.forecast(ready_to_play(self.deal, contract))
        return self._results[key]

    def _note(self, option: Option, result: Forecast) -> None:
        if result.bid.misere:
            self.lessons.misere.append([*option.inputs, result.makes])
            return
        (drawn,) = self.random.choices(range(len(result.chances)), result.chances)
        self.lessons.tricks.append([*option.inputs, result.mean, drawn])
        is_mine = isinstance(option.call, Bid)
        self.lessons.spreads.append(
            spread_name(result.bid, self.deal.rules.players, is_mine=is_mine)
        )


def teach_table(seed: str, model: BiddingModel, referee: Referee) -> Lessons:
    """Some deals under one set of rules and one score, whose values can then be remembered."""
    random, lessons = Random(seed), Lessons()
    rules = random_rules(random)
    totals = random_totals(rules, random)
    for _ in range(DEALS_A_TABLE):
        deal = Deal.shuffled(rules, random.getrandbits(48), totals=totals or None)
        Teacher(deal, model, random, referee, lessons).teach(rules.table.seats)
    for _ in range(RARE_HANDS_A_TABLE):
        # The other seats would learn that rare hands are common.
        deal, seat = with_rare_hand(rules, totals, random)
        Teacher(deal, model, random, referee, lessons).teach([seat])
    return lessons
