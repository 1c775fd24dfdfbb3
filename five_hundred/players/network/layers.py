# cython: infer_types=True
"""One stage's layers. They use only whole numbers, so every build makes the very same choices."""

from array import array

from five_hundred.players.network.codes import PLACES
from five_hundred.players.network.inputs import Inputs

# The most that a unit may give, which keeps every sum within 32 bits.
MOST = 32_767


class Layers:
    """`sizes` has the inputs, each hidden layer's units, and the outputs.

    `weights` has each layer's in turn: by input for a hidden layer, so that an input of nought is
    skipped, and by output for the last, so that only the choices are scored. A unit's sum is
    multiplied by its scale, and then has its bias added.
    """

    def __init__(
        self, sizes: list[int], weights: "array[int]", scales: "array[int]", biases: "array[int]"
    ) -> None:
        self.depth = len(sizes) - 1
        self.sizes = sizes + [0] * (8 - len(sizes))
        self.weights, self.scales, self.biases = array("h", weights), scales, biases
        self.values, self.sums = [0] * 1024, [0] * 1024
        self.scores = [0] * 32

    def best(self, inputs: Inputs) -> int:
        """Fills in `scores` for the choices in the first row of `inputs`, and gives the best."""
        for number in range(self.sizes[0]):
            self.values[number] = inputs.numbers[number]
        first_weight = first_unit = 0
        for layer in range(self.depth - 1):
            self.pass_through(self.sizes[layer], self.sizes[layer + 1], first_weight, first_unit)
            first_weight += self.sizes[layer] * self.sizes[layer + 1]
            first_unit += self.sizes[layer + 1]
        width, best = self.sizes[self.depth - 1], 0
        for choice in range(inputs.choices.count):
            output, total = inputs.choices.outputs[choice], 0
            for number in range(width):
                total += self.values[number] * self.weights[first_weight + output * width + number]
            self.scores[choice] = self.scaled(total, first_unit + output)
            if self.scores[choice] > self.scores[best]:
                best = choice
        return inputs.choices.actions[best]

    def pass_through(self, width: int, units: int, first_weight: int, first_unit: int) -> None:
        for unit in range(units):
            self.sums[unit] = 0
        for number in range(width):
            value, row = self.values[number], first_weight + number * units
            if value:
                for unit in range(units):
                    self.sums[unit] += value * self.weights[row + unit]
        for unit in range(units):
            self.values[unit] = min(max(self.scaled(self.sums[unit], first_unit + unit), 0), MOST)

    def scaled(self, total: int, unit: int) -> int:
        return total * self.scales[unit] + self.biases[unit] >> PLACES
