"""A good club player, who goes by instinct and never looks ahead."""

from random import Random

from five_hundred.engine.actions import Action
from five_hundred.engine.view import SeatView
from five_hundred.players.base_player import Choice, Player, check_turn
from five_hundred.players.coach.hints import ONLY_CARD, explained
from five_hundred.players.principles import pointers


class Club(Player):
    """Takes the network's first choice. It takes no chances, so it leaves the `Random` alone."""

    name = "club"

    def __call__(self, view: SeatView, random: Random) -> Action:
        # Imported here so that a lesson can open before the network has been downloaded.
        from five_hundred.players.network.instinct import doubts

        check_turn(view, random)
        return next(iter(doubts(view, suits_only=self.suits_only)))

    def choose(self, view: SeatView, random: Random) -> Choice:
        action = self(view, random)
        if view.play and len(view.legal_actions()) == 1:
            return Choice(action, ONLY_CARD)
        return Choice(action, str(explained(view, action, pointers(view, [action]))))
