"""Years of a simulated learner's games, which `club` plays in every seat."""

from random import Random

from five_hundred import Deal, Rules
from five_hundred.players import player
from five_hundred.progress.learner import Learner
from five_hundred.records.deals import GameRecord
from five_hundred.table.history.archive import MOST_GAMES, Archive
from five_hundred.table.history.kept_game import KeptGame
from five_hundred.table.history.losses import DealPart, Losses
from five_hundred.table.play import play_table
from five_hundred.table.saved import SavedGame


def _club_game(seed: int) -> GameRecord:
    club, rules = player("club"), Rules()
    record = GameRecord.of(Deal.shuffled(rules, seed))
    while True:
        deal = record.last
        while seat := deal.now.to_act:
            deal = deal.after(club(deal.now.seen_by(seat), Random(0)))
        record = record.with_last(deal)
        if record.game.ending:
            return record
        dealer = rules.table.left_of(deal.start.dealer)
        cards = f"{seed}/{len(record.deals)}"
        record = record.dealing(
            Deal.shuffled(rules, cards, dealer=dealer, totals=record.game.totals)
        )


def years_of_games() -> dict[str, str | None]:
    """A browser with one place left in Your games, and a finished game on the table."""
    learner = Learner(Rules())
    archive = Archive(learner.progress)
    for number in range(1, MOST_GAMES):
        game = KeptGame.of(_club_game(number), str(number), "S", number)
        archive.keep(game)
        for deal in game.deals:
            archive.keep_losses(deal, Losses(dict.fromkeys(DealPart, 30), (5, 17)))
    play_table(learner).keep(SavedGame(_club_game(0), "0", "S"))
    return learner.progress.unsaved
