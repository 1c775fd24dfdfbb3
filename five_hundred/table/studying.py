"""The two buttons that study a deal. Their screens load the network, so they are imported late."""

from five_hundred.records.board_position import BoardPosition
from five_hundred.records.deals import DealRecord
from five_hundred.screens.actions import Close, Opens
from five_hundred.screens.frame import Button, Frame
from five_hundred.screens.stack import Screen, Still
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


def look_back_at(table: Table, game: SavedGame, deal: DealRecord) -> Opens:
    """It opens the look back of the one person in `game`, or else asks whose is wanted."""
    suits_only = table.setup.calls.suits_only
    own = {s: Opens(look_back, deal, s, table.aids, suits_only) for s in table.people(game)}
    if len(own) == 1:
        return own.popitem()[1]
    buttons = (Button(seat.name, opens, key=seat) for seat, opens in own.items())
    return Opens(Still, Frame("Whose choices?", buttons=(*buttons, Button("Done", Close))))


def look_back_button(table: Table, game: SavedGame, *, main: bool = False) -> Button:
    """For the deal that is on the table."""
    return Button("Look back", look_back_at(table, game, game.record.last), main=main)


def analyse_button(game: SavedGame) -> Button:
    """For the latest deal of a game."""
    return Button("Analyse", Opens(analyse, game.record.last, game.seat))
