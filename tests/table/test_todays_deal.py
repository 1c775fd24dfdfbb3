"""Today's deal: the same for everybody, and kind at midnight."""

import re
from datetime import date, timedelta
from random import Random

import pytest

from five_hundred import Rules
from five_hundred.players import player
from five_hundred.saved_copies import load_copy, read_copy, write_copy
from five_hundred.table.history import daily
from tests.table.past_games import settled, someone
from tests.table.playing import now, press, todays_deal
from tools.simulated import keys_for

DAY = 86_400


def dealt(learner=None):
    table = todays_deal(learner or someone())
    press(table, "deal")
    return table


def take_turn(table, level="club"):
    settled(table)
    if now(table).to_act:
        random = Random(f"{table.game.seed}/1/{len(table.game.record.last.actions)}")
        press(table, *keys_for(player(level)(now(table).seen_by("S"), random)))


def finish(table, level="club"):
    while now(table).to_act:
        take_turn(table, level)
    return settled(table)


def test_house_rules_and_class_codes_do_not_change_it():
    learner = someone(rules=Rules(players=5))
    learner.class_seed = "room4"
    assert "Australian rules" in todays_deal(learner).frame().note.lines[-1]
    assert now(dealt(learner)) == now(dealt())
    assert now(dealt()).rules == Rules()


@pytest.mark.parametrize(("offset", "day"), [("0", 3), ("780", 4), ("-720", 3), ("660", 3)])
def test_the_date_is_the_browsers(offset, day):
    assert dealt(someone({"utc-offset": offset})).game.seed == f"today/2027-02-0{day}"


def test_each_day_has_new_cards_with_five_trumps_to_bid_on():
    hands = [daily.deal_of(date(2027, 1, 1) + timedelta(day)).hands["S"] for day in range(100)]
    assert len(set(map(str, hands))) == 100
    for hand in hands:
        cards = str(hand).split()
        trumps = [
            sum(card in ("JK", f"J{other}") or card.endswith(suit) for card in cards)
            for suit, other in ("SC", "CS", "DH", "HD")
        ]
        assert max(trumps) >= 5


@pytest.mark.parametrize("level", ["club", "expert"])
def test_whoever_plays_as_a_rival_does_is_level_with_it(level):
    table = dealt()
    frame = finish(table, level)
    rows = {name: rest for name, *rest in frame.panels[0].table}
    points = now(table).score().points
    assert int(rows["You"][1].replace("−", "-")) == points["NS"] - points["EW"]
    assert rows["You"] == rows[level.title()]
    assert f"level with {level.title()}" in frame.share
    assert not re.search("[♠♣♦♥]|NT|isère", frame.share)
    assert not {"deal", "today’s deal", "undo", "hint"} & frame.actions.keys()


def test_a_deal_that_was_begun_outlasts_midnight():
    table = dealt()
    take_turn(table)
    table.learner.progress.clock.now += DAY
    table = todays_deal(table.learner)
    assert "**Deal of 3 Feb 2027**" in table.frame().facts
    press(table, "today’s deal", "no")
    assert "3 Feb 2027" in finish(table).share
    assert todays_deal(table.learner).frame().actions.keys() == {"deal"}
    press(table, "today’s deal")
    assert table.game.seed == "today/2027-02-04"


def test_a_copy_from_another_day_raises_no_question():
    yesterday, today = dealt(), someone()
    today.progress.clock.now += DAY
    table = dealt(today)
    copy = read_copy(write_copy(yesterday.learner.progress).encode())
    assert load_copy(today.progress, copy).clashes == []
    assert table.game.seed == "today/2027-02-04"
