"""The odds that are quoted once there is a contract.

A trial has everybody play perfectly with open hands, which a learner's table does not. So its
results go through a logistic fit to real play beside `club`, made by `tools/fit_odds.py`.
"""

import json
from functools import cache
from math import exp, log
from pathlib import Path
from statistics import fmean

from five_hundred.engine.actions import Action
from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.scoring import score_deal
from five_hundred.engine.view import SeatView
from five_hundred.players.coverage import not_covered
from five_hundred.players.simulation import SMALLEST_SAMPLE, Trial

# More tricks than this, to spare or short, say no more about the result.
WIDEST_MARGIN = 3


@cache
def _coefficients() -> dict[str, dict[str, float]]:
    text = Path(__file__).with_suffix(".json").read_text(encoding="utf-8")
    fitted: dict[str, dict[str, float]] = json.loads(text)
    return fitted


def kind_of(bid: Bid) -> str:
    """Which fit a contract uses."""
    return "misere" if bid.misere else "trumps" if bid.trumps else "no trumps"


def is_attacking(view: SeatView) -> bool:
    """Whether a trial counts the tricks of the viewer's own side."""
    return not view.contract or view.seat in view.rules.table.side_of(view.contract.contractor)


def our_tricks(view: SeatView) -> list[float]:
    """A trial's tricks, signed so that more is better for the viewer."""
    misere = bool(view.contract and view.contract.bid.misere)
    return [tricks if is_attacking(view) != misere else -tricks for tricks in range(TRICKS + 1)]


def settled(view: SeatView) -> bool | None:
    """True if the tricks so far have made the bid, False if they have beaten it, else None."""
    if not (view.contract and view.play):
        return None
    won = view.play.won_by(view.contractors)
    if view.contract.bid.misere:
        return False if won else None
    if won >= view.contract.bid.tricks:
        return True
    return False if won + TRICKS - len(view.tricks) < view.contract.bid.tricks else None


def odds_features(view: SeatView, trial: Trial, action: Action) -> dict[str, float]:
    """What the fit is given."""
    assert view.contract
    bid = view.contract.bid
    share = trial.makes(action)
    # Half a layout each way keeps the log finite, and trusts a small sample less.
    log_odds = log((share * trial.size + 0.5) / ((1 - share) * trial.size + 0.5))
    margin = 0 if bid.misere else fmean(trial.tricks[action]) - bid.tricks + 0.5
    left = 1 - len(view.tricks) / TRICKS
    defender = not is_attacking(view)
    return {
        "constant": 1,
        "share": share - 0.5,
        "log_odds": log_odds,
        "log_odds_early": log_odds * left,
        "margin": max(-WIDEST_MARGIN, min(margin, WIDEST_MARGIN)),
        "left": left,
        "defender": defender,
        "defender_early": defender * left,
        "partner": not defender and view.seat != view.contract.contractor,
    }


def chance_made(view: SeatView, trial: Trial, action: Action) -> float | None:
    """The chance that the contract is made after `action`.

    It is None without a contract or a sample, and under rules that the fit does not cover.
    """
    if not_covered(view.rules):
        return None
    if (result := settled(view)) is not None:
        return float(result)
    if not view.contract or trial.size < SMALLEST_SAMPLE:
        return None
    return fitted_chance(kind_of(view.contract.bid), odds_features(view, trial, action))


def fitted_chance(fit: str, features: dict[str, float]) -> float:
    """What one of the fits in odds.json makes of some features."""
    weights = _coefficients()[fit]
    return 1 / (1 + exp(-sum(weights[name] * value for name, value in features.items())))


def expected_points(view: SeatView, trial: Trial, action: Action) -> float | None:
    """The viewer's side's score for the deal, less the other's, at the odds of `chance_made`."""
    if trial.size < SMALLEST_SAMPLE or not_covered(view.rules):
        return None
    results, bid = trial.tricks[action], trial.bid
    chance = chance_made(view, trial, action)
    if bid is None or chance is None:
        return _mean_points(view, results)
    # A result that the sample never met is taken to be the narrowest one.
    just_made, just_failed = (0, 1) if bid.misere else (bid.tricks, bid.tricks - 1)
    made = [tricks for tricks in results if bid.made_with(tricks)] or [just_made]
    failed = [tricks for tricks in results if not bid.made_with(tricks)] or [just_failed]
    return chance * _mean_points(view, made) + (1 - chance) * _mean_points(view, failed)


def _mean_points(view: SeatView, results: list[int]) -> float:
    contract, table = view.contract, view.rules.table
    counted = table.side_of(contract.contractor if contract else view.seat)
    bid = contract.bid if contract else None
    total = 0
    for tricks in set(results):
        points = score_deal(view.rules, counted, bid, tricks, view.totals).points
        lead = sum(scored if view.seat in side else -scored for side, scored in points.items())
        total += lead * results.count(tricks)
    return total / len(results)
