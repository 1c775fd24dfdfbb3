"""The two buttons that study a deal. Their screens load the network, so they are imported late."""

from five_hundred.records.board_position import BoardPosition
from five_hundred.records.deals import DealRecord
from five_hundred.screens.actions import Opens
from five_hundred.screens.frame import Button
from five_hundred.screens.stack import Screen
from five_hundred.table.saved import SavedGame
from five_hundred.table.seat_rows import Aids
from five_hundred.table.table import Table


def look_back(deal: DealRecord, seat: str, aids: Aids, suits_only: bool = False) -> Screen:
    """The coach goes over a finished deal."""
    from five_hundred.table.deal_review import DealReview

    return DealReview(deal, seat, aids, suits_only=suits_only)


def analyse(deal: DealRecord, seat: str) -> Screen:
    """The analysis board, at the start of a deal."""
    from five_hundred.table.analysis.board import AnalysisBoard

    return AnalysisBoard(BoardPosition(deal, seat))


def look_back_button(table: Table, game: SavedGame, *, main: bool = False) -> Button:
    """For the deal that is on the table."""
    opens = Opens(look_back, game.record.last, game.seat, table.aids, table.setup.calls.suits_only)
    return Button("Look back", opens, main=main)


def analyse_button(game: SavedGame) -> Button:
    """For the latest deal of a game."""
    return Button("Analyse", Opens(analyse, game.record.last, game.seat))
