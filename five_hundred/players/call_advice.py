"""Advice in the auction, and the coach's judgement of a call."""

from dataclasses import dataclass, replace
from math import fsum
from operator import mul
from random import Random

from five_hundred.engine.bids import Call
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import Reason
from five_hundred.players.advice import Advice
from five_hundred.players.calls.options import Option, option_for, ranked_options
from five_hundred.players.calls.quoting import quoted_chance
from five_hundred.players.calls.reasons import why_best, why_second
from five_hundred.players.calls.search import searched
from five_hundred.players.coverage import not_covered
from five_hundred.players.faults import call_fault
from five_hundred.players.game_value import result_points

# In points behind the best call: how far one is still sensible, and where a mistake begins.
SENSIBLE = 50
MISTAKE = 55
# A well-known fault needs less evidence.
FAULTY_MISTAKE = 20


@dataclass(frozen=True)
class CallMistake:
    """A `better` call, and the points that it gains."""

    better: Advice
    cost: float


def advise_calls(
    view: SeatView, random: Random, effort: float = 1, *, suits_only: bool = False
) -> list[Advice]:
    """The sensible calls, best first, at a table of any size. The first is `expert`'s."""
    best, *others = searched(view, ranked_options(view, suits_only=suits_only), random, effort)
    advice = [advice_of(view, best, why_best(view, best, others[0] if others else None))]
    for option in others:
        if option.worth > best.worth - SENSIBLE:
            advice.append(advice_of(view, option, why_second(view, option, best)))
    return advice


def call_mistake(
    view: SeatView, call: Call, random: Random, effort: float = 1, *, suits_only: bool = False
) -> CallMistake | None:
    """What was clearly better than `call`, if anything, at a table of any size."""
    ranked = searched(view, ranked_options(view, suits_only=suits_only), random, effort)
    best = ranked[0]
    made = next((option for option in ranked if option.call == call), None)
    made = made or option_for(view, call)
    cost = best.worth - made.worth
    if cost < (FAULTY_MISTAKE if call_fault(view, call) else MISTAKE):
        return None
    return CallMistake(advice_of(view, best, why_best(view, best, made)), cost)


def points_of(view: SeatView, option: Option) -> float:
    """A call's expected points. They allow for the rest of the auction, but not for the game."""
    afterwards = option.afterwards
    if any(view.scores):
        # Near the end, the model's figure is mostly the chance of the game slipping away.
        at_the_start = replace(view, scores=(0,) * len(view.scores))
        afterwards = option_for(at_the_start, option.call).afterwards
    if not (option.contract and option.forecast) or is_inkle(option.contract.bid, view.rules):
        return afterwards
    points = result_points(view, option.contract.contractor, option.contract.bid)
    return fsum(map(mul, option.forecast.chances, points)) + afterwards


def advice_of(view: SeatView, option: Option, reason: Reason) -> Advice:
    """An option as advice."""
    if not_covered(view.rules):
        return Advice(option.call, None, None, reason)
    chance = quoted_chance(view, option) if option.forecast else None
    return Advice(option.call, chance, points_of(view, option), reason)
