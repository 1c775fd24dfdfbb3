"""Who sits in each seat, and how a computer player takes its turn."""

from collections.abc import Callable, Mapping
from random import Random

from five_hundred.engine.seats import Seat
from five_hundred.players import Player, player
from five_hundred.records.deals import DealRecord
from five_hundred.table.saved import GENTLE, SavedGame, Settings

# A seat with no computer player in it.
PERSON = None
Seating = Callable[[SavedGame, Settings], Mapping[Seat, Player | None]]


def learner_with(others: Player) -> Seating:
    """One person, and `others` in the other seats."""
    return lambda game, settings: {
        seat: PERSON if seat == game.seat else others for seat in game.record.rules.table.seats
    }


def as_chosen(game: SavedGame, settings: Settings) -> dict[Seat, Player | None]:
    """The game's own company, or else one person and players of the level in the settings."""
    table = game.record.rules.table
    if game.company:
        levels = [who.level for who in game.company]
    elif settings.level == GENTLE:
        levels = ["club" if game.seat in table.side_of(seat) else "novice" for seat in table.seats]
    else:
        levels = [settings.level] * len(table.seats)
    return {
        seat: player(level) if level and seat != game.seat else PERSON
        for seat, level in zip(table.seats, levels, strict=True)
    }


def after_move(deal: DealRecord, mover: Player, seed: str) -> DealRecord:
    """The deal once `mover` has taken the turn. The same `seed` answers the same play alike."""
    assert deal.now.to_act
    random = Random(f"{seed}/{len(deal.actions)}")
    return deal.after(mover(deal.now.seen_by(deal.now.to_act), random))


class Replay:
    """The same cards again, with a player of this `level` in `seat` and `club` in the others."""

    def __init__(self, deal: DealRecord, seat: str, level: str, seed: str = "") -> None:
        self.record = deal.first(0)
        self._seat, self._level, self._seed = seat, level, seed

    @property
    def is_done(self) -> bool:
        """Whether the deal is over."""
        return not self.record.now.to_act

    def step(self) -> None:
        """Plays up to and including one choice in that seat, so that no press does much work."""
        while seat := self.record.now.to_act:
            level = self._level if seat == self._seat else "club"
            self.record = after_move(self.record, player(level), self._seed)
            if seat == self._seat:
                break
