"""Deals that a teacher has set: everybody gets the same cards, seat and opponents.

There is one try at each, with no hints and no undo, so that results compare.
"""

from functools import partial
from zlib import crc32

from five_hundred.classroom.work import SET_DEAL, WORK, Work
from five_hundred.engine.deal import Deal
from five_hundred.players import player
from five_hundred.progress.attempt import Attempt, DealResult
from five_hundred.progress.learner import Learner
from five_hundred.progress.store import SAVED
from five_hundred.screens.actions import Close
from five_hundred.screens.frame import Button, Frame
from five_hundred.table.computers import learner_with
from five_hundred.table.results import contract_result, margin
from five_hundred.table.saved import SavedGame, Slot
from five_hundred.table.studying import look_back_button
from five_hundred.table.table import Extras, Table, TableSetup

DONE = Button("Done", Close, main=True)


def set_deals(learner: Learner, work: Work) -> Table:
    """The table for this work, at the deal that was begun or else the next."""
    setup = TableSetup(
        # Each set has a table of its own, so that opening one never clears another.
        saved_as=lambda learner: f"{Slot.CLASS.key}-{crc32(work.name.encode()):08x}",
        deal=partial(_deal, work),
        welcome=lambda table: Frame("You have played these deals.", buttons=(DONE,)),
        rules=work.rules,
        is_stale=lambda learner, game: game.seed not in _seeds(work),
        seats=learner_with(player("club")),
        extras=partial(_extras, work),
        on_finish=partial(_count, work),
    )
    table = Table(learner, setup)
    _tidy_tables(work, table)
    if not table.game and _left(work, learner):
        table.deal()
    return table


def _seeds(work: Work) -> list[str]:
    return [f"{WORK}/{work.stem}/{number}" for number in range(work.size)]


def _left(work: Work, learner: Learner) -> list[int]:
    tries = work.first_tries(learner)
    return [number for number in range(work.size) if number not in tries]


def _deal(work: Work, table: Table) -> SavedGame:
    seed = _seeds(work)[_left(work, table.learner)[0]]
    return SavedGame.of(Deal.shuffled(work.rules, seed), seed)


def _extras(work: Work, table: Table, game: SavedGame) -> Extras:
    count = f"Deal {_seeds(work).index(game.seed) + 1} of {work.size}"
    if game.now.to_act:
        return Extras(count=count)
    onward = Button("Next deal", table.deal, main=True) if _left(work, table.learner) else DONE
    return Extras((onward, look_back_button(table, game)), count=count)


def _count(work: Work, learner: Learner, game: SavedGame) -> None:
    if (number := _seeds(work).index(game.seed)) in _left(work, learner):
        result = DealResult(margin(game.now, game.seat), contract_result(game.now))
        attempt = Attempt(True, False, result=result)
        learner.progress.add(attempt, skill=SET_DEAL, goal=f"{work.goal}/{number}")


def _tidy_tables(work: Work, table: Table) -> None:
    """Clears other sets' finished deals, and takes over one that an earlier release began."""
    progress, own = table.learner.progress, table.setup.saved_as(table.learner)
    for ending in progress.sizes(SAVED + Slot.CLASS.key):
        name = Slot.CLASS.key + ending
        if name == own or not (game := progress.saved(name, SavedGame.read)):
            continue
        is_ours = game.seed in _seeds(work) and game.record.rules == work.rules
        if is_ours and not table.game:
            table.keep(game)
        if is_ours or not game.now.to_act:
            progress.keep_item(SAVED + name, None)
