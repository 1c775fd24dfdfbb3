"""How much a full Your games slows the pages down, in milliseconds of processor time.

The games are played by `club` in every seat, so the learner is a simulated one.
"""

import json
import time
from collections.abc import Callable
from random import Random
from statistics import median, quantiles

from five_hundred import Deal, Rules
from five_hundred.players import player
from five_hundred.progress.learner import Learner
from five_hundred.records.deals import GameRecord
from five_hundred.saved_copies import load_copy, read_copy, write_copy
from five_hundred.screens.frame import GO
from five_hundred.table.history.archive import MOST_GAMES, Archive
from five_hundred.table.history.kept_game import KeptGame, replay
from five_hundred.table.history.losses import DealPart, Losses
from five_hundred.table.history.review import Review
from five_hundred.table.history.your_games import YourGames
from five_hundred.table.play import play_table
from five_hundred.table.saved import SavedGame
from tools.sitting import Sitting

REPEATS = 5


def club_game(seed: int) -> GameRecord:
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


def stored_items() -> dict[str, str | None]:
    """A browser with one place left in Your games, and a finished game on the table."""
    learner = Learner(Rules())
    archive = Archive(learner.progress)
    for number in range(1, MOST_GAMES):
        game = KeptGame.of(club_game(number), str(number), "S", number)
        archive.keep(game)
        for deal in game.deals:
            archive.keep_losses(deal, Losses(dict.fromkeys(DealPart, 30), (5, 17)))
    play_table(learner).keep(SavedGame(club_game(0), "0", "S"))
    return learner.progress.unsaved


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def main() -> None:
    stored = json.dumps(stored_items())

    def opened() -> Learner:
        replay.cache_clear()
        learner = Learner(Rules())
        learner.progress.open(json.loads(stored))
        return learner

    def new_game() -> Callable[[], object]:
        table = Sitting(play_table(opened()))
        table.frame()
        return lambda: (table.press("new game"), table.frame())

    def older() -> Callable[[], object]:
        page = Sitting(YourGames(opened()))
        page.frame()
        return lambda: (page.press("older"), page.frame())

    copy = write_copy(opened().progress).encode()
    print(f"{len(Archive(opened().progress).deals())} deals, in a copy of {len(copy) // 1000} kB")
    tasks: dict[str, Callable[[], Callable[[], object]]] = {
        "Open any page": lambda: opened,
        "Open Review": lambda: lambda: Sitting(Review(opened())).frame(),
        "Open Your games": lambda: lambda: Sitting(YourGames(opened())).frame(),
        "Press Older": older,
        "Press New game": new_game,
        "Load the copy": lambda: lambda: load_copy(Learner(Rules()).progress, read_copy(copy)),
    }
    for name, prepare in tasks.items():
        print(f"{name}: {median(milliseconds(prepare()) for _ in range(REPEATS)):.0f}")
    page, slices = Sitting(YourGames(opened())), []
    while page.frame().wait:
        slices.append(milliseconds(lambda: (page.press(GO), page.frame())))
    print(f"Judge a decision: {median(slices):.0f}, p95 {quantiles(slices, n=20)[-1]:.0f}")


if __name__ == "__main__":
    main()
