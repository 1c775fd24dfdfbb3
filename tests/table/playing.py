"""Sits a learner at the table in Play, and presses its keys."""

from random import Random

from five_hundred import Rules
from five_hundred.players import player
from five_hundred.progress.learner import Learner
from five_hundred.records.deals import GameRecord
from five_hundred.screens.frame import GO
from five_hundred.table.full_game import FullGame
from tools.simulated import keys_for

CLUB = player("club")


def seated(deal=None, rules=None, seed="a", level="club"):
    table = FullGame(Learner(rules or (deal.rules if deal else Rules()), class_seed=seed))
    table.adjust(level=level)
    table.begin(deal and GameRecord.of(deal))
    return table


def press(table, *keys):
    for key in keys:
        assert key in table.frame().keys
        table.press(key, {})
    return table.frame()


def now(table):
    return table.game.record.last.now


def play_on(table, choose=CLUB, until=lambda deal: False, watch=lambda: None):
    while now(table).to_act and not until(now(table)):
        watch()
        view = now(table).seen_by(table.game.seat)
        press(table, *([GO] if table.frame().wait else keys_for(choose(view, Random(0)))))
    return table.frame()


def passing(view, random):
    return view.legal_actions()[0]


def reloaded(table):
    learner = Learner(table.learner.rules)
    learner.progress.open(table.learner.progress.unsaved)
    return FullGame(learner)
