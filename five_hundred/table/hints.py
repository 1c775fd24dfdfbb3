"""The coach whom a learner can ask at any turn."""

from random import Random

from five_hundred.engine.view import SeatView
from five_hundred.players.coach.advising import hint
from five_hundred.players.coach.names import named
from five_hundred.screens.frame import Note
from five_hundred.table.table import Coach
from five_hundred.table.turn import Tip


def _advice(view: SeatView) -> Tip:
    choice = hint(view, Random(0))
    headline = f"The coach suggests {named(choice.action, view)}."
    return Tip(choice.action, Note(headline, (choice.reason,), tone="coach"))


HINTS = Coach(_advice)
