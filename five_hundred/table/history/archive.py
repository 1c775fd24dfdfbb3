"""All of the learner's own games: those that are kept, and the one on the table in Play.

A game is put away only when it leaves the table. Until then it can be undone, even after a win,
and what is counted here simply follows it. Nothing here loads the computer players.
"""

from five_hundred.progress.serialise import Record, Unreadable, field_of, list_of, read_time
from five_hundred.progress.store import JUDGED, KEPT, SAVED, Progress
from five_hundred.table.history.kept_game import KeptDeal, KeptGame, replay
from five_hundred.table.history.losses import Losses

MOST_GAMES = 200
# `Slot.OWN.key`, which cannot be imported without the computer players.
OWN_GAME = "game/own"


class Archive:
    """The games in a learner's progress, and what the coach has found in their deals."""

    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        # The game on the table as it was last stored, and what was made of it.
        self._last_seen: tuple[Record | None, KeptGame | None] = (None, None)

    def kept_by_name(self) -> dict[str, KeptGame]:
        """The games that have been put away, by the names of their items."""
        names = self.progress.sizes(KEPT)
        games = {name: self.progress.item(KEPT + name, KeptGame.read) for name in names}
        return {name: game for name, game in games.items() if game}

    def kept(self) -> list[KeptGame]:
        """The games that have been put away, the newest first."""
        games = self.kept_by_name().values()
        return sorted(games, key=lambda game: (game.at, game.id), reverse=True)

    def on_the_table(self) -> KeptGame | None:
        """The learner's own game in Play, once it has a finished deal."""
        stored = self.progress.record(SAVED + OWN_GAME)
        if stored != self._last_seen[0]:
            self._last_seen = (stored, self.summary_of(stored) if stored else None)
        return self._last_seen[1]

    def summary_of(self, stored: Record) -> KeptGame | None:
        """What there is to keep of a game that was saved on a table, if anything."""
        try:
            record = replay(field_of(stored, "record", str))
            seed, seat = field_of(stored, "seed", str), field_of(stored, "seat", str)
            aided = list_of(stored["aided"], "aided", int) if "aided" in stored else None
        except Unreadable:
            return None
        if not record or seat not in record.rules.table.seats:
            return None
        game = KeptGame.of(record, seed, seat, self.last_played(stored), aided)
        return game if game.deals else None

    def last_played(self, stored: Record) -> int:
        """When a game on a table was last played, or now if an earlier release saved it."""
        try:
            return read_time(stored, "at")
        except Unreadable:
            return self.progress.now()

    def games(self) -> list[KeptGame]:
        """Every game, the newest first, starting with the one on the table."""
        current = self.on_the_table()
        return [current, *self.kept()] if current and not self.is_kept(current) else self.kept()

    def deals(self) -> list[KeptDeal]:
        """Every finished deal, once, the newest first."""
        deals = {deal.id: deal for game in self.games() for deal in reversed(game.deals)}
        return list(deals.values())

    def is_kept(self, game: KeptGame) -> bool:
        """Whether `game` has been put away."""
        return any(kept.id == game.id for kept in self.kept())

    def has_room_for(self, game: KeptGame) -> bool:
        """Whether `game` can be kept within the limit."""
        return len(self.progress.sizes(KEPT).keys() | {game.id}) <= MOST_GAMES

    def keep(self, game: KeptGame) -> None:
        """Puts a game away. Ask `has_room_for` first."""
        self.progress.keep_item(KEPT + game.id, game.written())

    def delete(self, game: KeptGame) -> None:
        """Removes a kept game, and what the coach found in it."""
        for name, kept in self.kept_by_name().items():
            if kept.id == game.id:
                self.progress.keep_item(KEPT + name, None)
        self.forget_stray_losses()

    def losses(self, deal: KeptDeal) -> Losses | None:
        """What the coach found in a deal, or None until it has been gone over."""
        return self.progress.item(JUDGED + deal.id, Losses.read)

    def keep_losses(self, deal: KeptDeal, losses: Losses) -> None:
        """Stores what the coach found in a deal."""
        self.progress.keep_item(JUDGED + deal.id, losses.written())

    def unjudged(self) -> list[KeptDeal]:
        """The deals that the coach has yet to go over, the newest first."""
        return [deal for deal in self.deals() if not self.losses(deal)]

    def unaided(self) -> list[KeptDeal]:
        """The deals that were played with no help, the newest first.

        Two browsers may each have played the same cards. Only the first time counts.
        """
        firsts: dict[tuple[str, int], KeptDeal] = {}
        for game in sorted(self.games(), key=lambda game: game.at):
            for number, deal in enumerate(game.deals):
                firsts.setdefault((game.seed, number), deal)
        return list({d.id: d for d in reversed(firsts.values()) if d.unaided}.values())

    def forget_stray_losses(self) -> None:
        """Removes the findings on deals that were undone, replayed or deleted."""
        if judged := self.progress.sizes(JUDGED):
            for name in judged.keys() - {deal.id for deal in self.deals()}:
                self.progress.keep_item(JUDGED + name, None)
