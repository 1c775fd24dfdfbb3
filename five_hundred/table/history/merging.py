"""Loading a saved copy's games into a browser that has games of its own."""

from collections.abc import Mapping

from five_hundred.progress.serialise import Record
from five_hundred.progress.store import SAVED, Progress
from five_hundred.table.game_slots import is_over
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.kept_game import KeptGame, deal_text
from five_hundred.table.history.losses import Losses
from five_hundred.table.saved import SavedGame, Slot


class Merge:
    """Counts the games that were `added` to Your games, and those `left_out` for want of room."""

    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.archive = Archive(progress)
        self.added = 0
        self.left_out = 0

    def add_kept(self, games: list[KeptGame]) -> None:
        """Takes the games that the browser lacks. If not all fit, the newest come first."""
        held = {game.id for game in self.archive.kept()}
        for game in sorted(games, key=lambda game: -game.at):
            if game.id not in held and not self._keep(game):
                self.left_out += 1
            held.add(game.id)

    def add_losses(self, losses: Mapping[str, Losses]) -> None:
        """Takes the coach's findings, by deal, so that no deal is gone over twice."""
        for deal in self.archive.unjudged() if losses else ():
            if deal.id in losses:
                self.archive.keep_losses(deal, losses[deal.id])

    def pool_help(self, name: str, ours: object, theirs: object, stored: Record) -> Record:
        """If both have one game, a deal that was aided in either is marked in both.

        It is given the copy's `stored` record of `theirs`, and returns the one to use instead.
        """
        if not (isinstance(ours, SavedGame) and isinstance(theirs, SavedGame)):
            return stored
        if ours.seed != theirs.seed or ours.aided == theirs.aided:
            return stored
        marks: Record = {"aided": sorted(ours.aided | theirs.aided)}
        self.progress.save(name, (self.progress.record(SAVED + name) or {}) | marks)
        return stored | marks

    def choose(self, name: str, ours: object, theirs: object, stored: Record) -> object | None:
        """Which of two saved items of this name to have, or None if only the learner can say.

        `stored` is the copy's record of `theirs`. A finished game makes way by being put away.
        """
        if ours == theirs:
            return ours
        if not (isinstance(ours, SavedGame) and isinstance(theirs, SavedGame)):
            return None
        if _leads_to(theirs, ours.seed, _texts(ours)):
            return ours
        if _leads_to(ours, theirs.seed, _texts(theirs)):
            return theirs
        if name == Slot.TODAY.key:
            # Its seed ends in its date.
            is_stale = ours.seed < theirs.seed and not ours.record.last.now.to_act
            return theirs if is_stale else ours
        if name != Slot.OWN.key:
            return None
        if self._is_kept(theirs) or self._put_away(theirs, stored):
            return ours
        if self._is_kept(ours) or self._put_away(ours, self.progress.record(SAVED + name)):
            return theirs
        return None

    def _is_kept(self, game: SavedGame) -> bool:
        same_seed = (kept for kept in self.archive.kept() if kept.seed == game.seed)
        return any(
            _leads_to(game, kept.seed, [deal.record for deal in kept.deals]) for kept in same_seed
        )

    def _put_away(self, game: SavedGame, stored: Record | None) -> bool:
        if not is_over(game.record):
            return False
        at = self.archive.last_played(stored or {})
        return self._keep(KeptGame.of(game.record, game.seed, game.seat, at, game.aided))

    def _keep(self, game: KeptGame) -> bool:
        if not self.archive.has_room_for(game):
            return False
        self.archive.keep(game)
        self.added += 1
        return True


def _texts(game: SavedGame) -> list[str]:
    return [deal_text(deal) for deal in game.record.deals]


def _leads_to(game: SavedGame, seed: str, deals: list[str]) -> bool:
    """Whether `game` is the one with this seed and these deals, at the same or an earlier point."""
    *finished, last = _texts(game)
    if game.seed != seed or len(deals) <= len(finished):
        return False
    # A record is written in the order of play, so a deal's text only ever grows at its end.
    return deals[: len(finished)] == finished and deals[len(finished)].startswith(last.rstrip())
