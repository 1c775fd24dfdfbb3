"""The page that a link to a position opens."""

from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import Frame, Link, Note
from five_hundred.screens.stack import Screen, Still
from five_hundred.table.analysis.board import AnalysisBoard
from five_hundred.teaching import course


def linked_board(learner: Learner) -> Screen:
    """The board at the link's position or, without one, the way to a deal."""
    if learner.shared_position:
        return AnalysisBoard(learner.shared_position, closes=False)
    note = Note(lines=("Finish a deal in Play, or load one there, and press Analyse.",))
    play = Link(course.PLAY, "Play", main=True)
    return Still(Frame("There is no deal to analyse.", note=note, links=(play,)))
