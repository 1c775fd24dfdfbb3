"""Refits the weights of the rules of thumb: python -m tools.fit_club [--deals N]

`club` plays itself. The counts are fitted to the tricks that it then takes, and the rules of play
to give away as little as possible to the solver's best card. Run it twice after changing a rule.
A new feature must first be added to weights.json, with a weight of 0.
"""

import argparse
import json
from collections import defaultdict

import numpy as np
from joblib import Parallel, delayed
from numpy.typing import NDArray
from tqdm import tqdm

from five_hundred.players.weights import WEIGHTS, WEIGHTS_FILE, Features
from tools.self_play import Decision, Result, observe

Array = NDArray[np.float64]


def table(rows: list[Features]) -> tuple[list[str], Array]:
    """The names of the features, and a matrix with a row for each case and a column for each."""
    rules = list(dict.fromkeys(rule for row in rows for rule in row))
    return rules, np.array([[row.get(rule, 0) for rule in rules] for row in rows], dtype=float)


def fit_results(situation: str, results: list[Result]) -> dict[str, float]:
    """Fits a forecast by least squares, or logistically for a misère.

    A feature that is seldom seen stays near its old weight.
    """
    rules, extents = table([result.features for result in results])
    outcomes, known = np.array([(result.outcome, result.known) for result in results]).T
    weights = old = np.array([WEIGHTS[situation][rule] for rule in rules])
    misere = situation.endswith("misère")
    stiffness = 2
    for _ in range(20):
        forecast = known + extents @ weights
        slope = np.ones_like(forecast)
        if misere:
            forecast = 1 / (1 + np.exp(-forecast))
            slope = forecast * (1 - forecast)
        curve = extents.T * slope @ extents + stiffness * np.eye(len(rules))
        pull = extents.T @ (outcomes - forecast) + stiffness * (old - weights)
        weights = weights + 0.5 * np.linalg.solve(curve, pull)
    return dict(zip(rules, weights, strict=True))


def fit_decisions(situation: str, decisions: list[Decision]) -> dict[str, float]:
    """Fits the rules of play, to lose least when each card's odds are e to its score (Adam)."""
    rules, extents = table([features for decision in decisions for features in decision.options])
    losses = np.concatenate([decision.losses for decision in decisions])
    group = np.repeat(range(len(decisions)), [len(decision.losses) for decision in decisions])
    weights, speed, size = np.zeros((3, len(rules)))
    for step in range(1, 600):
        odds = np.exp(np.clip(extents @ weights, -50, 50))
        chance = odds / np.bincount(group, odds)[group]
        expected = np.bincount(group, chance * losses)[group]
        slope = extents.T @ (chance * (losses - expected)) + 0.12 * weights
        speed, size = 0.9 * speed + 0.1 * slope, 0.99 * size + 0.01 * slope**2
        weights -= 0.05 * speed / (np.sqrt(size / (1 - 0.99**step)) + 1e-6)
    print(f"{situation}: {len(decisions)} decisions, {chance @ losses / len(decisions):.3f} lost")
    return dict(zip(rules, weights, strict=True))


def main() -> None:
    """Plays the deals, fits every situation met, and rewrites weights.json."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--only", choices=["trumps", "no trumps", "misère"], default="")
    options = parser.parse_args()
    deals = options.deals
    results = defaultdict(list)
    decisions = defaultdict(list)
    played = Parallel(-1, return_as="generator")(
        delayed(observe)(seed, options.only) for seed in range(deals)
    )
    for observations in tqdm(played, total=deals, disable=None):
        for seen in observations:
            if isinstance(seen, Result):
                results[seen.situation].append(seen)
            else:
                decisions[seen.situation].append(seen)
    fitted = {name: fit_results(name, seen) for name, seen in results.items()}
    fitted |= {name: fit_decisions(name, seen) for name, seen in decisions.items()}
    # Every feature keeps a weight, even if it is 0 or this run never met it.
    rounded = {
        situation: {name: round(w, 2) for name, w in (old | fitted.get(situation, {})).items()}
        for situation, old in sorted(WEIGHTS.items())
    }
    text = json.dumps(rounded, indent=1, ensure_ascii=False)
    WEIGHTS_FILE.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
