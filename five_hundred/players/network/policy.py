# cython: infer_types=True
"""The network choosing for whoever is to act, with no looking ahead."""

from five_hundred.players.network.codes import CALLING, OVER, WINNING_TRICKS
from five_hundred.players.network.fast_deal import FastDeal
from five_hundred.players.network.inputs import Inputs
from five_hundred.players.network.layers import Layers


class Network:
    """`looks` counts the positions that it has scored, which is nearly all of its work.

    It writes in its own buffers, so each thread needs its own. `loading.py` makes one.
    """

    def __init__(self, calling: Layers, winning: Layers, losing: Layers) -> None:
        self.calling, self.winning, self.losing = calling, winning, losing
        self.inputs = Inputs()
        self.choices = self.inputs.choices
        self.scores, self.looks = [0] * 32, 0

    def choose(self, deal: FastDeal) -> int:
        """The best action, by what the seat to act can see. It fills in `choices` and `scores`."""
        if self.inputs.write(deal, 0) == 1:
            self.scores[0] = 0
            return self.choices.actions[0]
        self.looks += 1
        layers = self.calling
        if deal.stage() != CALLING:
            layers = self.winning if deal.stage() == WINNING_TRICKS else self.losing
        best = layers.best(self.inputs)
        for choice in range(self.choices.count):
            self.scores[choice] = layers.scores[choice]
        return best

    def play_out(self, deal: FastDeal) -> None:
        """Takes every seat, to the end of the deal."""
        while deal.phase != OVER:
            deal.apply(self.choose(deal))
