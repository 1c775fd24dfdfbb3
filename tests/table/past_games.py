"""Games whose every result is known from the rules, for the tests of what is kept of them."""

from dataclasses import replace

from five_hundred import Deal, Rules
from five_hundred.progress.learner import Learner
from five_hundred.progress.store import Progress
from five_hundred.records.deals import DealRecord, GameRecord
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.kept_game import KeptGame
from five_hundred.table.history.losses import Losses
from five_hundred.table.saved import SavedGame
from tests.table.playing import in_play

# Noon in Greenwich on 3 February 2027.
NOON = 1_801_656_000
# With hearts as trumps, South takes every trick however the cards are played.
HANDS = {
    "S": "JK JH JD AH KH QH 10H 9H 8H 7H",
    "W": "6H 5S 6S 7S 5C 6C 7C 4D 5D 6D",
    "N": "5H 8S 9S 10S 8C 9C 10C 7D 8D 9D",
    "E": "4H JS QS KS JC QC KC 10D QD KD",
}


class Clock:
    def __init__(self):
        self.now = NOON

    def __call__(self):
        return self.now


def someone(stored=(), clock=None, rules=None):
    learner = Learner(rules or Rules(), Progress(clock or Clock()))
    learner.progress.open({"utc-offset": "0", **dict(stored)})
    return learner


def played_out(deal, *actions):
    record = DealRecord((deal,))
    for action in actions:
        record = record.after(action)
    while record.now.to_act:
        record = record.after(record.now.legal_actions()[0])
    return record


def game_of(*calls, seed="a"):
    """South calls first with those hearts in each deal, and the others pass."""
    deals, totals = [], None
    for call in calls:
        # The dealer moves on, and the seats before South's pass.
        before = -len(deals) % 4
        deal = Deal.from_hands(Rules(), HANDS, dealer="ESWN"[len(deals) % 4], totals=totals)
        discard = [] if call == "pass" else ["discard AS AC AD"]
        auction = ["pass"] * before + [call] + ["pass"] * (3 - before)
        deals.append(played_out(deal, *auction, *discard))
        totals = GameRecord(tuple(deals)).game.totals
    return SavedGame(GameRecord(tuple(deals)), seed, "S")


def at_the_table(game, learner=None):
    table = in_play(learner or someone())
    table.keep(game)
    return table


def fill(learner, count, game=None):
    """Keeps so many games, a day apart, that differ only in their seeds."""
    game = game or game_of("10H")
    kept = KeptGame.of(game.record, game.seed, game.seat, 0)
    for day in range(1, count + 1):
        at = (NOON - day * 86_400) * 1000
        Archive(learner.progress).keep(replace(kept, seed=f"old {day}", at=at))
    return learner


def settled(activity):
    """The frame once the browser has no more `GO` to press."""
    while activity.frame().wait:
        activity.press("go")
    return activity.frame()


def measured_at(*measures):
    """A learner with an unaided deal for each measure, the oldest first, all gone over."""
    learner = someone()
    archive = Archive(learner.progress)
    for number, measure in enumerate(measures):
        deal = played_out(Deal.shuffled(Rules(), number), *["pass"] * 4)
        game = KeptGame.of(GameRecord((deal,)), f"seed {number}", "S", at=number, aided=())
        archive.keep(game)
        archive.keep_losses(game.deals[0], Losses({}, measure=measure))
    return learner
