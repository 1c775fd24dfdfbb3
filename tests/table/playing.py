"""Sits a learner at the table, and presses its keys."""

from random import Random

from five_hundred import Rules
from five_hundred.players import player
from five_hundred.progress.learner import Learner
from five_hundred.records.deals import GameRecord
from five_hundred.screens.frame import GO
from five_hundred.screens.rows import seat_at
from five_hundred.table.history.todays_deal import TODAY
from five_hundred.table.lesson_deals import LESSON_DEALS
from five_hundred.table.play import play_table
from five_hundred.table.saved import SavedGame, adjust
from five_hundred.table.table import Table
from tools.simulated import keys_for
from tools.sitting import Sitting

CLUB = player("club")


def in_play(learner):
    return Sitting(play_table(learner))


def lesson_deal(name, learner):
    return Sitting(Table(learner, LESSON_DEALS[name]))


def todays_deal(learner):
    return Sitting(Table(learner, TODAY))


def seated(deal=None, rules=None, seed="a", level="club"):
    table = in_play(Learner(rules or (deal.rules if deal else Rules()), class_seed=seed))
    adjust(table.learner.progress, level=level)
    if deal:
        begin(table, GameRecord.of(deal))
    else:
        press(table, "deal")
    return table


def begin(table, record, seat=None):
    table.keep(SavedGame(record, table.new_seed(), seat or seat_at(record.rules)))


def act(table, action):
    """Takes the next action, whoever's turn it is."""
    table.keep(table.game.with_last(table.game.record.last.after(action)))


def press(table, *keys):
    for key in keys:
        table.press(key)
    return table.frame()


def now(table):
    return table.game.now


def play_on(table, choose=CLUB, until=lambda deal: False, watch=lambda: None):
    while now(table).to_act and not until(now(table)):
        watch()
        view = now(table).seen_by(table.game.seat)
        press(table, *([GO] if table.frame().wait else keys_for(choose(view, Random(0)))))
    return table.frame()


def passing(view, random):
    return view.legal_actions()[0]


def reloaded(table):
    """The same table and address, from what was stored."""
    learner = Learner(table.learner.rules)
    learner.progress.open(table.learner.progress.unsaved)
    again = Sitting(Table(learner, table.setup))
    again.follow(table.address)
    return again
