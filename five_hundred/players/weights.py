"""Rules of thumb, and how much each counts.

A rule is a name and how far it applies, mostly 0 or 1. The weights in `weights.json` come from
`python -m tools.fit_club`, which docs/players.md describes.
"""

import json
from collections.abc import Mapping
from pathlib import Path

Merits = Mapping[str, float]

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS: dict[str, dict[str, float]] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))


def weigh(situation: str, merits: Merits) -> float:
    weights = WEIGHTS.get(situation, {})
    return sum(weights.get(rule, 0) * extent for rule, extent in merits.items())
