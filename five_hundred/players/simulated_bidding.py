"""Forecasts for the auction, from playing contracts out on sampled layouts."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import log
from random import Random

from five_hundred.engine.auction import Auction, Contract
from five_hundred.engine.bids import PASS, Call
from five_hundred.engine.cards import Hand
from five_hundred.engine.play import Play
from five_hundred.engine.view import SeatView
from five_hundred.players.bidding import Forecasts, call_worth, counted_forecasts
from five_hundred.players.forecasts import Forecast, column, kind
from five_hundred.players.kitty import discards
from five_hundred.players.sampler import SampledLayout, layouts
from five_hundred.players.simulation import SMALLEST_SAMPLE, Gap, hands_of, solved
from five_hundred.players.weights import Features, weigh
from five_hundred.solver.position import Position

# A call that the count puts this many points behind the best is not worth simulating.
OUT_OF_REACH = 70
# A smaller sample moves the count's forecast proportionally less.
FULL_SAMPLE = 25
MOST_CONTRACTS = 3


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
    passes = [(seat, PASS) for seat in view.rules.table.seats if seat != contract.contractor]
    return Play.begin(
        Auction(view.rules, view.dealer, ((contract.contractor, contract.bid), *passes))
    )


def simulated_forecasts(
    view: SeatView,
    random: Random,
    effort: float,
    also: Iterable[Call] = (),
    *,
    suits_only: bool = False,
) -> Forecasts:
    """The count's forecasts, revised for the calls that are in the running and for `also`."""
    forecasts = counted_forecasts(view, suits_only=suits_only)
    worth = {call: call_worth(view, call, forecast) for call, forecast in forecasts.items()}
    ranked = sorted(worth, key=lambda call: worth[call], reverse=True)
    close = [call for call in ranked if worth[call] > worth[ranked[0]] - OUT_OF_REACH]
    calls = list(dict.fromkeys([*also, *close]))
    if len(calls) == 1:
        return forecasts
    contracts: dict[tuple[bool, int], Contract] = {}
    for call in calls:
        forecast = forecasts[call]
        if forecast:
            contract = view.auction.standing if call == PASS else Contract(forecast.bid, view.seat)
            if contract and len(contracts) < MOST_CONTRACTS:
                contracts.setdefault(sample_key(call, forecast), contract)
    results = simulate_contracts(view, list(contracts.values()), random, effort)
    samples = dict(zip(contracts, results, strict=True))
    for call, forecast in forecasts.items():
        if forecast and sample_key(call, forecast) in samples:
            forecasts[call] = corrected(forecast, samples[sample_key(call, forecast)])
    return forecasts


def sample_key(call: Call, forecast: Forecast) -> tuple[bool, int]:
    """Calls with the same key share a simulation: one serves every level of a suit."""
    return call == PASS, column(forecast.bid)


def corrected(counted: Forecast, tricks: list[int]) -> Forecast:
    """The count's forecast, moved towards the `tricks` taken in a simulation.

    Open hands flatter some contracts, and a sample is noisy, so the count keeps a say.
    """
    if len(tricks) < SMALLEST_SAMPLE:
        return counted
    situation, features = correction_features(counted, tricks)
    trust = min(1, len(tricks) / FULL_SAMPLE)
    error = Gap.of(tricks).error
    mean = counted.mean + trust * weigh(situation, features)
    return replace(counted, mean=mean, error=4 * error if counted.bid.misere else error)


def correction_features(counted: Forecast, tricks: list[int]) -> tuple[str, Features]:
    """The situation and the features by which a simulation corrects a forecast."""
    simulated = sum(tricks) / len(tricks)
    if counted.bid.misere:
        simulated = log((tricks.count(0) + 1) / (tricks.count(1) + 1))
    return f"simulated, {kind(counted.bid)}", {
        "optimism_of_open_hands": 1,
        "playing_it_open": counted.bid.open,
        "each_unit_that_simulation_differs": simulated - counted.mean,
    }
