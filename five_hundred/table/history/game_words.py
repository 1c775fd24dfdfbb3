"""A kept game and its deals, in a few words each."""

from datetime import date

from five_hundred.engine.bids import PASS
from five_hundred.engine.terms import Terms
from five_hundred.engine.words import capital, signed
from five_hundred.progress.store import Progress
from five_hundred.screens.actions import Download
from five_hundred.screens.narration import name_of
from five_hundred.table.history.daily import day_of
from five_hundred.table.history.kept_game import KeptDeal, KeptGame


def day_words(day: date, *, year: bool = True) -> str:
    """Such as '3 Feb 2027'."""
    return f"{day.day} {day:%b} {day.year}" if year else f"{day.day} {day:%b}"


def day_played(game: KeptGame, progress: Progress) -> date:
    """The learner's date when a game was last played."""
    return progress.day_of(game.at / 1000)


def game_result(game: KeptGame) -> str:
    """Such as 'Won, 520 to 180'."""
    ours, theirs = game.score
    what = "deal of the day" if day_of(game.seed) else game.outcome.value
    return f"{capital(what)}, {signed(ours)} to {signed(theirs)}"


def deal_result(deal: KeptDeal, terms: Terms) -> str:
    """Such as 'You made 7♥'."""
    if not deal.contractor:
        return "Everybody passed" if deal.bid == PASS else "Nobody bid more than an inkle"
    verb = "made" if deal.made else "did not make"
    return f"{name_of(deal.contractor, deal.seat)} {verb} {terms.call(deal.bid)}"


def record_file(game: KeptGame, progress: Progress) -> Download:
    """The game as a file that Play can load."""
    return Download(f"500-game-{day_played(game, progress)}.txt", game.whole_record())
