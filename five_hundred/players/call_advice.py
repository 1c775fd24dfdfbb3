"""Advice in the auction, and the coach's judgement of a call."""

from dataclasses import dataclass
from random import Random

from five_hundred.engine.bids import Call
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import Reason
from five_hundred.players.advice import Advice
from five_hundred.players.bidding import best_call, call_worth
from five_hundred.players.simulated_bidding import simulated_forecasts


@dataclass(frozen=True)
class Words(Reason):
    words: str

    def _words(self) -> str:
        return self.words


@dataclass(frozen=True)
class CallMistake:
    """A `better` call, the points that it gains, and a sentence of `evidence`."""

    better: Advice
    cost: float
    evidence: str


def advise_calls(
    view: SeatView, random: Random, effort: float = 1, *, suits_only: bool = False
) -> list[Advice]:
    """The sensible calls, best first, at a table of any size. The first is `expert`'s."""
    from five_hundred.players.bidding import counted_forecasts

    if view.rules.players == 4:
        forecasts = simulated_forecasts(view, random, effort, suits_only=suits_only)
    else:
        forecasts = counted_forecasts(view, suits_only=suits_only)
    choice = best_call(view, forecasts)
    assert isinstance(choice.action, Call)
    forecast = forecasts[choice.action]
    worth = call_worth(view, choice.action, forecast)
    return [
        Advice(choice.action, forecast.makes if forecast else None, worth, Words(choice.reason))
    ]


def call_mistake(
    view: SeatView, call: Call, random: Random, *, suits_only: bool = False
) -> CallMistake | None:
    """What was clearly better than `call`, if anything, at a table of any size."""
    from five_hundred.players.bidding import counted_forecasts

    forecasts = counted_forecasts(view)
    (best,) = advise_calls(view, random, suits_only=suits_only)
    cost = (best.points or 0) - call_worth(view, call, forecasts[call])
    return CallMistake(best, cost, "") if best.action != call and cost > 90 else None
