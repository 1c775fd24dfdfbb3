"""A player who imagines the hidden cards many times over, and solves each layout."""

from random import Random

from five_hundred.engine.view import SeatView
from five_hundred.players.advising import advised
from five_hundred.players.base_player import Choice, check_turn
from five_hundred.players.club import Club


class Expert(Club):
    """Takes the first of the advice. Without four players it plays its cards as `club` does."""

    name = "expert"

    def __init__(self, effort: float = 1, *, suits_only: bool = False) -> None:
        super().__init__(suits_only=suits_only)
        self.effort = effort

    def choose(self, view: SeatView, random: Random) -> Choice:
        check_turn(view, random)
        best = next(advised(view, random, self.effort, suits_only=self.suits_only))
        return Choice(best.action, str(best.reason))
