"""Makes a `Network` from a file of weights, which is read once."""

from array import array
from functools import cache
from itertools import pairwise
from pathlib import Path

from five_hundred.players.network import layers
from five_hundred.players.network.layers import Layers
from five_hundred.players.network.policy import Network
from five_hundred.players.network.weights import SHIPPED, StageWeights, read_weights

COMPILED = not layers.__file__.endswith(".py")
# Added to a weight, so that it is never negative.
OFFSET = 128

_weights = cache(read_weights)


def new_network(weights: Path = SHIPPED) -> Network:
    """The network that has learnt these `weights`."""
    return Network(*map(layers_of, _weights(weights)))


def layers_of(stage: StageWeights) -> Layers:
    """One stage's layers, in the form that is quickest here."""
    if COMPILED:
        return Layers(stage)

    class LayersOfLongNumbers(Layers):
        """Plain Python adds a whole row of weights ten times sooner as one very long number."""

        def add_up(self, first_weight: int, size: int) -> None:
            rows, values = _rows(stage)[first_weight], self.values[: self.lit]
            total = sum(value * rows[unit] for value, unit in zip(values, self.units, strict=False))
            offset = OFFSET * sum(values)
            sums = array("I", total.to_bytes(4 * size, "little"))
            self.sums[:size] = [each - offset for each in sums]

    return LayersOfLongNumbers(stage)


@cache
def _rows(stage: StageWeights) -> dict[int, list[int]]:
    """By each hidden layer's first weight, its rows as numbers with 32 bits for each unit."""
    raised = array("I", [weight + OFFSET for weight in stage.weights])
    found, first = {}, 0
    for width, size in pairwise(stage.sizes[:-1]):
        starts = range(first, first + width * size, size)
        found[first] = [int.from_bytes(raised[at : at + size], "little") for at in starts]
        first += width * size
    return found
