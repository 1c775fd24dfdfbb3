"""Each sentence of a scene is read back, and checked against the cards that were played."""

import re
from random import Random

import pytest

from five_hundred import Deal, Rules
from five_hundred.engine.rules import PRESETS
from five_hundred.records.deals import DealRecord, GameRecord
from five_hundred.table.moments import cheer
from tests.table.playing import CLUB, play_on, seated
from tests.tables import dealt


def played(deal, *calls):
    record = DealRecord((deal,))
    for call in calls:
        record = record.after(call)
    while seat := record.now.to_act:
        record = record.after(CLUB(record.now.seen_by(seat), Random(0)))
    return record


def check(line, deal, you):
    number = int(re.search(r"trick (\d+)", line)[1])
    trick, seats = deal.tricks[number - 1], {s.place: s for s in deal.rules.table.seats}
    who = (seats | {"You": you})[re.match(r"Player \d|\w+", line)[0]]
    cards = dict(trick.plays)
    if "got rid of" in line:
        assert (cards[who].label in line, trick.winner != who) == (True, True)
        return "got rid"
    assert trick.winner == who
    if "trumped" in line:
        assert f"{trick.seats[0].place}’s {trick.cards[0].label} in" in line
        assert trick.order.is_trump(cards[who])
        assert not trick.order.is_trump(trick.cards[0])
        return "trumped"
    assert cards[who].label in line
    theirs = sum(each.winner in deal.contractors for each in deal.tricks[:number])
    if "made the bid" in line:
        assert theirs == deal.contract.bid.tricks
        return "made"
    if "beat the bid" in line:
        assert (who in deal.contractors, number - theirs) == (False, 11 - deal.contract.bid.tricks)
        return "beat"
    if "on the way" in line:
        assert ("making" in line) == (who in deal.contractors) == bool(deal.score().made_by)
        return "on the way"
    if "caught" in line:
        assert (deal.contract.bid.misere, theirs) == (True, 1)
        return "caught"
    return "small"


def test_every_scene_tells_a_true_moment_to_whoever_did_well():
    kinds = set()
    for rules in (*PRESETS.values(), *(Rules(players=players) for players in (3, 5, 6))):
        for seed in range(12):
            record = played(Deal.shuffled(rules, seed))
            deal = record.now
            if not deal.contract or GameRecord((record,)).game.ending:
                continue
            for seat in rules.table.seats:
                scene = cheer(GameRecord((record,)), [seat], seat)
                if (seat in deal.contractors) == bool(deal.score().made_by):
                    kinds.add(check(scene.line, deal, seat))
                    took_all = all(trick.winner in deal.contractors for trick in deal.tricks)
                    assert scene.kind == ("slam" if took_all and deal.tricks[9:] else "made")
                else:
                    assert (scene and scene.kind) == (
                        "failed" if seat == deal.contract.contractor else None
                    )
    assert kinds == {"got rid", "trumped", "made", "beat", "on the way", "caught", "small"}


@pytest.mark.parametrize(
    ("seat", "kind", "headline"),
    [("S", "won", "You and Galah win!"), ("E", "lost", "Not this time.")],
)
def test_the_end_of_a_game(seat, kind, headline):
    table = seated(dealt("7H, pass, pass, pass", totals={"NS": 460}))
    table.keep(type(table.game)(table.game.record, "b", seat))
    scene = play_on(table).felt.cheer
    assert (scene.kind, scene.headline) == (kind, headline)
    assert scene.line.startswith("Remember deal 1? Galah made 7♥." if seat == "S" else "The best")
