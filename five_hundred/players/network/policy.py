"""The network as a player, with no looking ahead."""

from pathlib import Path
from random import Random

from five_hundred.engine.actions import Action, Discard
from five_hundred.engine.cards import Hand
from five_hundred.engine.view import SeatView
from five_hundred.players.base_player import check_turn
from five_hundred.players.network.codes import DISCARD, OVER
from five_hundred.players.network.fast_deal import FastDeal
from five_hundred.players.network.inputs import Inputs
from five_hundred.players.network.layers import Layers
from five_hundred.players.network.notation import action_of, fast_deal
from five_hundred.players.network.weights import SHIPPED, read_weights


class Network:
    """Call it as any player is called. It takes no chances, so it leaves the `Random` alone.

    >>> from five_hundred import Deal, Rules
    >>> view = Deal.shuffled(Rules(), seed=7).seen_by("W")
    >>> Network()(view, Random(1)) in view.legal_actions()
    True
    """

    name = "network"

    def __init__(self, weights: Path = SHIPPED) -> None:
        self._stages = [Layers(**vars(stage)) for stage in read_weights(weights)]
        self._inputs = Inputs()

    def __call__(self, view: SeatView, random: Random) -> Action:
        check_turn(view, random)
        deal = fast_deal(view)
        if deal.phase != DISCARD:
            return action_of(self.choose(deal), deal)
        cards = []
        while deal.phase == DISCARD:
            deal.apply(card := self.choose(deal))
            cards.append(deal.tables.cards[card])
        return Discard(Hand(cards))

    def choose(self, deal: FastDeal) -> int:
        """The action for the seat whose turn it is, from what that seat can see."""
        if self._inputs.write(deal, 0) == 1:
            return self._inputs.choices.actions[0]
        return self._stages[deal.stage()].best(self._inputs)

    def play_out(self, deal: FastDeal) -> None:
        """Takes every seat, to the end of the deal."""
        while deal.phase != OVER:
            deal.apply(self.choose(deal))
