"""Play, with each game put away in Your games when the next one begins."""

from collections.abc import Mapping
from dataclasses import replace

from five_hundred.engine.words import counted
from five_hundred.progress.store import SAVED
from five_hundred.screens.frame import BACK, Button, Download, Frame, Link, Note
from five_hundred.table.full_game import FullGame
from five_hundred.table.game_slots import is_over
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.game_words import (
    day_played,
    day_words,
    game_result,
    record_file,
)
from five_hundred.table.history.kept_game import KeptGame
from five_hundred.table.saved import SavedGame, Slot
from five_hundred.teaching.course import YOUR_GAMES

DELETE_OLDEST = "delete oldest"
SAVE_OLDEST = "save oldest"
LET_GO = "let go"


class KeepingTable(FullGame):
    """The table in Play. It dates the learner's own game, and keeps it when they start another."""

    @property
    def archive(self) -> Archive:
        """The games that the learner has kept."""
        return Archive(self.learner.progress)

    def keep(self, game: SavedGame) -> None:
        progress = self.learner.progress
        dated = game.written() | {"at": int(progress.clock() * 1000)}
        progress.save(self.slot.key, dated, game)

    def frame(self) -> Frame:
        frame, game = super().frame(), self.game
        if self.screen or self.slot is not Slot.OWN or not (game and is_over(game.record)):
            return frame
        return replace(frame, links=(*frame.links, Link(YOUR_GAMES, "Your games")))

    def ask_for_new_game(self, game: SavedGame) -> None:
        if is_over(game.record):
            self.put_away_and_begin(game)
        else:
            question = "Give up this game and start another?"
            self.ask_first(question, "Yes, new game", lambda: self.put_away_and_begin(game))

    def put_away_and_begin(self, game: SavedGame) -> None:
        """Keeps the finished deals of `game`, and begins another. With no room, it asks first."""
        archive = self.archive
        at = archive.last_played(self.learner.progress.record(SAVED + self.slot.key) or {})
        kept = KeptGame.of(game.record, game.seed, game.seat, at)
        if kept.deals and archive.kept() and not archive.has_room_for(kept):
            self.screen = NoRoom(self, game)
            return
        # The old game is written first, so a browser that has no room for it stores neither.
        if kept.deals:
            archive.keep(kept)
        self.begin()
        archive.forget_stray_losses()


class NoRoom:
    """Asks what is to go, when Your games is too full to keep `game`."""

    def __init__(self, table: KeepingTable, game: SavedGame) -> None:
        self.table = table
        self.game = game
        kept = table.archive.kept()
        self.count = len(kept)
        self.oldest = kept[-1]

    def frame(self) -> Frame:
        day = day_words(day_played(self.oldest, self.table.learner.progress))
        lines = (
            f"It holds {counted(self.count, 'game')}. To keep this one, another must go.",
            f"The oldest is from {day}. {game_result(self.oldest)}.",
        )
        buttons = (
            Button(BACK, "Not now", main=True),
            Button(SAVE_OLDEST, "Save the oldest as a file"),
            Button(DELETE_OLDEST, "Delete the oldest"),
            Button(LET_GO, "Don’t keep this one"),
        )
        return Frame("Your games is full.", note=Note(lines=lines), buttons=buttons)

    def press(self, key: str, typed: Mapping[str, str]) -> Download | None:
        table = self.table
        if key == SAVE_OLDEST:
            return record_file(self.oldest, table.learner.progress)
        table.screen = None
        # Another tab may have played on since, and nobody agreed to lose that.
        if table.game != self.game:
            return None
        if key == DELETE_OLDEST:
            table.archive.delete(self.oldest)
            table.put_away_and_begin(self.game)
        else:
            table.begin()
            table.archive.forget_stray_losses()
        return None
