"""A player who imagines the hidden cards many times over, and plays each layout out."""

from random import Random

from five_hundred.engine.actions import Action
from five_hundred.engine.view import SeatView
from five_hundred.players.base_player import Choice, Player, check_turn
from five_hundred.players.coach.advising import hint
from five_hundred.players.judge.ranking import Ranking


class Expert(Player):
    """Takes the judge's first choice. Its reason is the coach's hint."""

    name = "expert"

    def __init__(self, effort: float = 1, *, suits_only: bool = False) -> None:
        super().__init__(suits_only=suits_only)
        self.effort = effort

    def __call__(self, view: SeatView, random: Random) -> Action:
        check_turn(view, random)
        return Ranking(view, random, self.effort, suits_only=self.suits_only).best

    def choose(self, view: SeatView, random: Random) -> Choice:
        check_turn(view, random)
        return hint(view, random, self.effort, suits_only=self.suits_only)
