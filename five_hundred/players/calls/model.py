"""The learned bidding model, run in plain Python. `python -m tools.learn_bidding` writes it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from operator import mul
from pathlib import Path

MODEL_FILE = Path(__file__).with_name("model.json")

Rows = Sequence[Sequence[float]]
# One number for each row of inputs.
Predictor = Callable[[Rows], list[float]]


@dataclass(frozen=True)
class Network:
    """A small neural network. Each unit of each layer is its weights, and last its bias."""

    layers: list[list[list[float]]]

    def __call__(self, rows: Rows) -> list[float]:
        return [self._output(row) for row in rows]

    def _output(self, row: Sequence[float]) -> float:
        *hidden, (last,) = self.layers
        for layer in hidden:
            inputs = (*row, 1.0)
            row = [max(0.0, sum(map(mul, unit, inputs))) for unit in layer]
        # Versions of Python round a sum differently, and must still make the same call.
        return round(sum(map(mul, last, (*row, 1.0))), 5)


@dataclass(frozen=True)
class BiddingModel:
    """What self-play has taught.

    - `tricks`: the contractors' mean tricks if a bid ends the auction, from `CallFeatures`.
    - `misere`: the chance of making a misère, likewise.
    - `afterwards`: what a call gains, in hundreds of points, because the auction may go on.
    - `spreads`: by `spread_name`, a base and a slope that give each number of tricks its log odds.
    - `clues`: by what a player called, the weights of their hand's features.
    - `open_hands`: by kind of contract, how far the solver's result lies from a forecast, on
      average and as a variance.
    """

    tricks: Predictor
    misere: Predictor
    afterwards: Predictor
    spreads: dict[str, list[list[float]]]
    clues: dict[str, list[float]]
    open_hands: dict[str, list[float]]


@cache
def shipped_model() -> BiddingModel:
    stored = json.loads(MODEL_FILE.read_text(encoding="utf-8"))
    networks = [Network(stored[name]) for name in ("tricks", "misere", "afterwards")]
    tricks, misere, afterwards = networks
    return BiddingModel(
        tricks, misere, afterwards, stored["spreads"], stored["clues"], stored["open_hands"]
    )
