"""Scores a choice by rules of thumb: the sum of its features, each times its weight.

A feature is a name, such as "top_trump", and how far it applies, mostly 0 or 1. `weights.json` has
a weight for every feature in every situation. `python -m tools.fit_club` fits them.
"""

import json
from collections.abc import Mapping
from math import fsum
from pathlib import Path

Features = Mapping[str, float]

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS: dict[str, dict[str, float]] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))


def weigh(situation: str, features: Features) -> float:
    """The score of `features` in a situation, such as "leading, trumps, defender".

    Raises `LookupError` for a situation or a feature that has no weight.
    """
    try:
        weights = WEIGHTS[situation]
        return fsum(weights[name] * extent for name, extent in features.items())
    except KeyError as unknown:
        raise LookupError(
            f"{WEIGHTS_FILE.name} has no {unknown} for the situation {situation!r}. "
            "Check the spelling. If it is new, add it with a weight of 0 and refit."
        ) from None
