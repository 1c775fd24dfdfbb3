"""Refits the weights of the rules of play: python -m tools.fit_club [--deals N] [--only KIND]

`club` plays itself, and the rules are fitted to give away as little as possible to the solver's
best card. A new feature must first be added to weights.json, with a weight of 0.
"""

import argparse
import json
from collections import defaultdict

import numpy as np
from joblib import Parallel, delayed
from numpy.typing import NDArray
from tqdm import tqdm

from five_hundred.players.weights import WEIGHTS, WEIGHTS_FILE, Features
from tools.self_play import KINDS, Decision, observe

Array = NDArray[np.float64]


def table(rows: list[Features]) -> tuple[list[str], Array]:
    """The names of the features, and a matrix with a row for each case and a column for each."""
    rules = list(dict.fromkeys(rule for row in rows for rule in row))
    return rules, np.array([[row.get(rule, 0) for rule in rules] for row in rows], dtype=float)


def fit_decisions(situation: str, decisions: list[Decision], *, afresh: bool) -> dict[str, float]:
    """Fits the rules of play, to lose least when each card's odds are e to its score (Adam).

    A weight that the decisions say little about stays near its old value, or near 0 if `afresh`.
    """
    rules, extents = table([features for decision in decisions for features in decision.options])
    losses = np.concatenate([decision.losses for decision in decisions])
    group = np.repeat(range(len(decisions)), [len(decision.losses) for decision in decisions])
    old = np.array([0.0 if afresh else WEIGHTS[situation][rule] for rule in rules])
    weights = old.copy()
    speed, size = np.zeros((2, len(rules)))
    stiffness = 0.05 if afresh else 0.25
    for step in range(1, 600):
        odds = np.exp(np.clip(extents @ weights, -50, 50))
        chance = odds / np.bincount(group, odds)[group]
        expected = np.bincount(group, chance * losses)[group]
        slope = extents.T @ (chance * (losses - expected)) + stiffness * (weights - old)
        speed, size = 0.9 * speed + 0.1 * slope, 0.99 * size + 0.01 * slope**2
        weights -= 0.05 * speed / (np.sqrt(size / (1 - 0.99**step)) + 1e-6)
    print(f"{situation}: {len(decisions)} decisions, {chance @ losses / len(decisions):.3f} lost")
    return dict(zip(rules, weights, strict=True))


def main() -> None:
    """Plays the deals, fits every situation met, and rewrites weights.json."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--only", choices=KINDS, default="")
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    parser.add_argument("--jobs", type=int, default=-1)
    parser.add_argument("--afresh", action="store_true", help="ignore the old weights")
    options = parser.parse_args()
    deals = options.deals
    decisions = defaultdict(list)
    played = Parallel(options.jobs, return_as="generator")(
        delayed(observe)(options.seed + seed, options.only) for seed in range(deals)
    )
    for observations in tqdm(played, total=deals, disable=None):
        for seen in observations:
            decisions[seen.situation].append(seen)
    store(
        {name: fit_decisions(name, seen, afresh=options.afresh) for name, seen in decisions.items()}
    )


def store(fitted: dict[str, dict[str, float]]) -> None:
    """Writes these weights to weights.json. The others stay, even if this run never met them."""
    weights = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    for situation, new in fitted.items():
        weights.setdefault(situation, {}).update({name: round(w, 2) for name, w in new.items()})
    text = json.dumps(dict(sorted(weights.items())), indent=1, ensure_ascii=False)
    WEIGHTS_FILE.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
