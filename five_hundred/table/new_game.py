"""Begins another game in Play, and puts the last one away in Your games."""

from functools import partial

from five_hundred.engine.words import counted
from five_hundred.progress.store import SAVED
from five_hundred.screens.actions import Close
from five_hundred.screens.frame import Button, Frame, Note
from five_hundred.screens.stack import Screen, Still
from five_hundred.table.game_slots import is_over
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.game_words import day_played, day_words, game_result, record_file
from five_hundred.table.history.kept_game import KeptGame
from five_hundred.table.saved import SavedGame, Slot
from five_hundred.table.table import Table


def new_game(table: Table, game: SavedGame) -> object:
    """Begins a game in place of `game`. If that is unfinished, it asks first."""
    begin = partial(_put_away_and_begin, table, game)
    if is_over(game.record):
        return Close(everything=True, then=begin())
    return table.ask_first("Give up this game and start another?", "Yes, new game", begin)


def _put_away_and_begin(table: Table, game: SavedGame) -> Screen | None:
    """Keeps the finished deals of `game`, and begins another. With no room, it asks first."""
    progress = table.learner.progress
    archive = Archive(progress)
    at = archive.last_played(progress.record(SAVED + Slot.OWN.key) or {})
    kept = KeptGame.of(game.record, game.seed, game.seat, at, game.aided)
    if kept.deals and archive.kept() and not archive.has_room_for(kept):
        return _no_room(table, game, archive)
    # The old game is written first, so a browser that has no room for it stores neither.
    if kept.deals:
        archive.keep(kept)
    table.deal()
    archive.forget_stray_losses()
    return None


def _no_room(table: Table, game: SavedGame, archive: Archive) -> Screen:
    """Asks what is to go. If another tab has played on since, nothing does."""
    kept = archive.kept()
    oldest = kept[-1]

    def delete_oldest() -> Close:
        if table.game != game:
            return Close()
        archive.delete(oldest)
        return Close(then=_put_away_and_begin(table, game))

    def let_it_go() -> Close:
        if table.game == game:
            table.deal()
            archive.forget_stray_losses()
        return Close()

    lines = (
        f"It holds {counted(len(kept), 'game')}. To keep this one, another must go.",
        f"The oldest is from {day_words(day_played(oldest, archive.progress))}. "
        f"{game_result(oldest)}.",
    )
    buttons = (
        Button("Not now", Close, main=True),
        Button("Save the oldest as a file", partial(record_file, oldest, archive.progress)),
        Button("Delete the oldest", delete_oldest),
        Button("Don’t keep this one", let_it_go),
    )
    return Still(Frame("Your games is full.", note=Note(lines=lines), buttons=buttons))
