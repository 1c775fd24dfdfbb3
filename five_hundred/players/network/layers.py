# cython: infer_types=True
"""One stage's layers. They use only whole numbers, so every build makes the very same choices."""

from five_hundred.players.network.codes import BRIGHTEST, PLACES
from five_hundred.players.network.inputs import Inputs
from five_hundred.players.network.weights import StageWeights


class Layers:
    """The arithmetic that turns a row of inputs into a score for each choice."""

    def __init__(self, stage: StageWeights) -> None:
        self.depth = len(stage.sizes) - 1
        self.sizes = stage.sizes + [0] * (8 - len(stage.sizes))
        self.weights, self.scales, self.biases = stage.weights, stage.scales, stage.biases
        # The first `lit` of these are for the last layer's units that are above nought.
        self.lit, self.units, self.values = 0, [0] * 1024, [0] * 1024
        self.sums, self.scores = [0] * 1024, [0] * 32

    def best(self, inputs: Inputs) -> int:
        """Fills in `scores` for the choices in the first row of `inputs`, and gives the best."""
        self.lit = 0
        for unit in range(self.sizes[0]):
            self.light(unit, inputs.numbers[unit])
        first_weight = first_unit = 0
        for layer in range(self.depth - 1):
            size = self.sizes[layer + 1]
            self.add_up(first_weight, size)
            self.lit = 0
            for unit in range(size):
                self.light(unit, self.scaled(self.sums[unit], first_unit + unit))
            first_weight += self.sizes[layer] * size
            first_unit += size
        width, best = self.sizes[self.depth - 1], 0
        for choice in range(inputs.choices.count):
            output, total = inputs.choices.outputs[choice], 0
            row = first_weight + output * width
            for place in range(self.lit):
                total += self.values[place] * self.weights[row + self.units[place]]
            self.scores[choice] = self.scaled(total, first_unit + output)
            if self.scores[choice] > self.scores[best]:
                best = choice
        return inputs.choices.actions[best]

    def light(self, unit: int, value: int) -> None:
        # With no `if`, since a processor cannot guess which units are lit.
        lit = self.lit
        self.units[lit], self.values[lit] = unit, min(value, BRIGHTEST)
        self.lit = lit + (value > 0)

    def add_up(self, first_weight: int, size: int) -> None:
        """Fills in the next layer's `sums`. Four products fit in 16 bits, which is much quicker."""
        for place in range(self.lit, self.lit + 3):
            self.units[place] = self.values[place] = 0
        for unit in range(size):
            self.sums[unit] = 0
        for place in range(0, self.lit, 4):
            a, row_a = self.values[place], first_weight + self.units[place] * size
            b, row_b = self.values[place + 1], first_weight + self.units[place + 1] * size
            c, row_c = self.values[place + 2], first_weight + self.units[place + 2] * size
            d, row_d = self.values[place + 3], first_weight + self.units[place + 3] * size
            for unit in range(size):
                four = a * self.weights[row_a + unit] + b * self.weights[row_b + unit]
                four += c * self.weights[row_c + unit] + d * self.weights[row_d + unit]
                self.sums[unit] += four

    def scaled(self, total: int, unit: int) -> int:
        return total * self.scales[unit] + self.biases[unit] >> PLACES
