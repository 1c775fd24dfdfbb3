"""The network in PyTorch, with a critic beside it, and its weights as whole numbers."""

from array import array
from itertools import pairwise

import torch
from torch import Tensor, nn

from five_hundred.players.network import codes
from five_hundred.players.network.codes import ONE_HIDDEN, ONE_SCORE, PLACES
from five_hundred.players.network.weights import StageWeights

# By stage, the units of each hidden layer.
POLICY_UNITS = [(192, 128), (320, 256, 192), (128, 96)]
CRITIC_UNITS = [(192, 96), (256, 128), (128, 64)]


def _layers(*sizes: int) -> nn.Sequential:
    linear = [nn.Linear(before, after) for before, after in pairwise(sizes)]
    with torch.no_grad():
        linear[-1].weight *= 0.05
        linear[-1].bias.zero_()
    return nn.Sequential(*[part for layer in linear for part in (layer, nn.ReLU6())][:-1])


class Stage(nn.Module):
    """The `policy` scores the choices. The `critic` sees every hand, and values each seat's lot."""

    def __init__(self, stage: int) -> None:
        super().__init__()
        outputs = codes.CALL_OUTPUTS if stage == codes.CALLING else codes.OUTPUTS
        self.outputs = outputs
        self.policy = _layers(codes.INPUTS, *POLICY_UNITS[stage], outputs)
        everything = codes.INPUTS + codes.HIDDEN_INPUTS
        self.critic = _layers(everything, *CRITIC_UNITS[stage], codes.MOST_SEATS)
        if stage == codes.CALLING:
            # At first it should mostly pass, and bid low, or every deal would teach the same.
            leaning = [2.5, *[0, -0.5, -1.5, -2.5, -3.5] * 5, 0, -3, -1]
            self.linear()[-1].bias.data = torch.tensor(leaning)

    def linear(self) -> list[nn.Linear]:
        """The policy's layers."""
        return [layer for layer in self.policy if isinstance(layer, nn.Linear)]

    def _ones(self) -> list[tuple[int, int]]:
        """For each layer, what stands for 1 in the numbers that it reads, and in those it gives."""
        return list(pairwise([codes.YES, *[ONE_HIDDEN] * (len(self.linear()) - 1), ONE_SCORE]))

    def forward(self, numbers: Tensor, is_choice: Tensor) -> tuple[Tensor, Tensor]:
        """Each output's log chance, and the value for the seat in each slot."""
        rows = len(numbers)
        # PyTorch takes long to prepare for each new size of batch, so there are only a few.
        padded = nn.functional.pad(numbers, (0, 0, 0, -rows % 64))
        seen = padded.to(torch.bfloat16).mul_(1 / codes.YES)
        with torch.autocast("cpu", torch.bfloat16):
            scores = self.policy(seen[:, : codes.INPUTS])[:rows]
            values = self.critic(seen)[:rows]
        return scores.float().masked_fill(~is_choice, -1e4).log_softmax(1), values.float()

    def rounded(self) -> StageWeights:
        """The policy, with each unit's weights scaled to fill a byte."""
        layers = self.linear()
        weights, scales, biases = array("b"), array("q"), array("q")
        for layer, (reads, gives) in zip(layers, self._ones(), strict=True):
            step = layer.weight.detach().double().abs().amax(1).clamp_min(1e-9) / 127
            whole = (layer.weight.detach() / step[:, None]).round().long()
            weights.extend((whole if layer is layers[-1] else whole.T).flatten().tolist())
            scale = step * gives / reads
            scales.extend((scale * 2**PLACES).round().long().tolist())
            # The half rounds to the nearest.
            bias = layer.bias.detach().double() * gives + 0.5
            biases.extend((bias * 2**PLACES).round().long().tolist())
        sizes = [codes.INPUTS, *(layer.out_features for layer in layers)]
        return StageWeights(sizes, weights, scales, biases)

    def take_up(self, rounded: StageWeights) -> None:
        """Undoes `rounded`, as nearly as can be."""
        layers = self.linear()
        weights = torch.split(torch.tensor(rounded.weights), [x.weight.numel() for x in layers])
        scales = torch.split(torch.tensor(rounded.scales) / 2**PLACES, rounded.sizes[1:])
        biases = torch.split(torch.tensor(rounded.biases) / 2**PLACES, rounded.sizes[1:])
        parts = zip(layers, weights, scales, biases, self._ones(), strict=True)
        for layer, whole, scale, bias, (reads, gives) in parts:
            units, width = layer.weight.shape
            whole = whole.view(units, width) if layer is layers[-1] else whole.view(width, units).T
            step = scale * reads / gives
            layer.weight.data = (whole * step[:, None]).contiguous()
            layer.bias.data = (bias - 0.5) / gives
