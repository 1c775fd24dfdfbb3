"""The learner plays on from any point of a deal, with the other hands hidden and `club` in them."""

from collections.abc import Callable

from five_hundred.players import player
from five_hundred.progress.learner import Learner
from five_hundred.records.deals import DealRecord, GameRecord
from five_hundred.screens.actions import Close
from five_hundred.screens.frame import Button
from five_hundred.table.computers import learner_with
from five_hundred.table.saved import SavedGame
from five_hundred.table.table import Extras, Table, TableSetup


def playing_on(deal: DealRecord, seat: str, on_move: Callable[[DealRecord], None]) -> Table:
    """It closes at the end of the deal. Its learner is a stand-in, so nothing is stored."""
    setup = TableSetup(
        saved_as=lambda learner: "game",
        deal=lambda table: SavedGame(GameRecord((deal,)), "", seat),
        welcome=lambda table: table.invitation("Play on"),
        rules=deal.start.rules,
        seats=learner_with(player("club")),
        offers_claims=False,
        extras=lambda table, game: Extras((Button("Back to analysis", Close),)),
        on_move=lambda game: on_move(game.record.last),
        on_finish=lambda learner, game: Close(),
    )
    table = Table(Learner(deal.start.rules), setup)
    table.deal()
    return table
