"""`expert` checks a close choice of call, by playing the contracts out on sampled layouts."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import fmean

from five_hundred.engine.auction import Contract
from five_hundred.engine.cards import Hand
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.order import CardOrder
from five_hundred.engine.play import Play, first_trick_seats
from five_hundred.engine.trick import Trick
from five_hundred.engine.view import SeatView
from five_hundred.players.calls.features import column, kind
from five_hundred.players.calls.forecasts import Forecast
from five_hundred.players.calls.model import shipped_model
from five_hundred.players.calls.options import Option, value_if_left
from five_hundred.players.kitty import discards
from five_hundred.players.sampler import SampledLayout, layouts
from five_hundred.players.simulation import SMALLEST_SAMPLE, hands_of, solved
from five_hundred.solver.position import Position

# In points: a rival this close to the model's call is searched, and must then win by this much.
# A dozen layouts are so noisy that a smaller lead would change with the seed.
CLOSE = 25
CLEAR = 22
# How much one layout's result varies, in tricks squared or, for a misère, as a chance.
LAYOUT_VARIANCE = {"trumps": 1.0, "no trumps": 2.5, "misère": 0.22}
# About this share of the solver's disagreement with the model comes of its seeing every hand.
OPEN_HANDS_SHARE = 0.5


def searched(view: SeatView, ranked: list[Option], random: Random, effort: float) -> list[Option]:
    """`ranked` as it is, unless the search clearly prefers the second call to the first."""
    if view.rules.players != 4 or len(ranked) < 2 or ranked[0].worth - ranked[1].worth > CLOSE:
        return ranked
    bids = [option.contract.bid for option in ranked[:2] if option.contract]
    if any(bid.grand or is_inkle(bid, view.rules) for bid in bids):
        # An inkle is never played, and nothing says how far to trust a search of a grand nullo.
        return ranked
    # One search serves every level of a suit.
    contracts = {_key(o.contract): o.contract for o in ranked[:2] if o.contract}
    results = simulate_contracts(view, list(contracts.values()), random, effort)
    samples = dict(zip(contracts, results, strict=True))
    first, second = (
        _revised(view, option, samples[_key(option.contract)]) if option.contract else option
        for option in ranked[:2]
    )
    return [second, first, *ranked[2:]] if second.worth > first.worth + CLEAR else ranked


def _key(contract: Contract) -> tuple[str, int]:
    return contract.contractor, column(contract.bid)


def _revised(view: SeatView, option: Option, tricks: list[int]) -> Option:
    assert option.contract
    assert option.forecast
    forecast = corrected(option.forecast, tricks, is_mine=option.contract.contractor == view.seat)
    return replace(
        option, forecast=forecast, if_left=value_if_left(view, option.contract, forecast)
    )


def open_hands_name(forecast: Forecast, *, is_mine: bool) -> str:
    """Forecasts with one name differ alike from what the solver finds."""
    whose = "mine" if is_mine else "another’s"
    return f"{forecast.bid.label if forecast.bid.misere else kind(forecast.bid)}, {whose}"


def sample_mean(forecast: Forecast, tricks: list[int]) -> float:
    """A sample's results, to set beside what the forecast `expected`."""
    return tricks.count(0) / len(tricks) if forecast.bid.misere else fmean(tricks)


def corrected(forecast: Forecast, tricks: list[int], *, is_mine: bool) -> Forecast:
    """A forecast, moved towards the `tricks` of a search by as much as its size deserves."""
    learned = shipped_model().open_hands.get(open_hands_name(forecast, is_mine=is_mine))
    if len(tricks) < SMALLEST_SAMPLE or not learned:
        return forecast
    optimism, disagreement = learned
    noise = LAYOUT_VARIANCE[kind(forecast.bid)] / len(tricks)
    trust = (1 - OPEN_HANDS_SHARE) * disagreement / (disagreement + noise)
    surprise = sample_mean(forecast, tricks) - optimism - forecast.expected
    return replace(forecast, mean=forecast.mean + trust * surprise)


def simulate_contracts(
    view: SeatView, contracts: Sequence[Contract], random: Random, effort: float
) -> list[list[int]]:
    """Plays each contract out on the same layouts, and gives its tricks in each."""
    positions = [Position(_opening(view, one), one.contractor) for one in contracts]

    def solve(layout: SampledLayout) -> list[int]:
        tricks = []
        for contract, position in zip(contracts, positions, strict=True):
            hand = Hand((*layout[contract.contractor], *layout[None]))
            kept = hand.without(*next(discards(view.rules, hand, contract.bid)))
            tricks.append(position.tricks({**hands_of(layout), contract.contractor: kept}))
        return tricks

    # Discarding costs time that the count of positions does not see.
    results = solved(layouts(view, random), positions, solve, 0.6 * effort)
    return [[row[place] for row in results] for place in range(len(contracts))]


def _opening(view: SeatView, contract: Contract) -> Play:
    rules = view.rules
    order = CardOrder.of(contract.bid.trumps, rules.two_jokers)
    return Play(rules, contract, Trick(order, first_trick_seats(rules, contract, view.dealer)))
