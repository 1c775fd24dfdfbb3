"""How `club` and `expert` fare with the learner's cards, against the same other players."""

from random import Random

from five_hundred.engine.deal import Deal
from five_hundred.players import player
from five_hundred.players.game_value import lead_of
from five_hundred.records.deals import DealRecord
from five_hundred.table.saved import SavedGame

LEVELS = ("club", "expert")
# The level of every other seat.
OTHERS = "club"


class Rivals:
    """Plays a one-deal game again with each level in the learner's seat, a `step` at a time."""

    def __init__(self, game: SavedGame) -> None:
        self.seed = game.seed
        self.seat = game.seat
        self.deals = dict.fromkeys(LEVELS, game.record.last.first(0))

    @property
    def begun(self) -> bool:
        """Whether any step has been taken."""
        return any(deal.actions for deal in self.deals.values())

    @property
    def done(self) -> bool:
        """Whether both have finished."""
        return not any(deal.now.to_act for deal in self.deals.values())

    def step(self) -> None:
        """Plays up to and including one choice in the learner's seat."""
        level = next(level for level, deal in self.deals.items() if deal.now.to_act)
        while seat := self.deals[level].now.to_act:
            self.deals[level] = self._moved(self.deals[level], level)
            if seat == self.seat:
                break

    def _moved(self, deal: DealRecord, level: str) -> DealRecord:
        seat = deal.now.to_act
        assert seat
        # The table's own seed, so that the others answer the same play in the same way.
        random = Random(f"{self.seed}/1/{len(deal.actions)}")
        mover = player(level if seat == self.seat else OTHERS)
        return deal.after(mover(deal.now.seen_by(seat), random))


def margin(deal: Deal, seat: str) -> int:
    """The points that a seat's side scored in a finished deal, less the mean of the others'."""
    table = deal.rules.table
    return round(lead_of(table.side_of(table.seat(seat)), deal.score().points))
