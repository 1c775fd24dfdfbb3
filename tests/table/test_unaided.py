"""Which deals count as unaided: help of any kind is marked, and the mark stays."""

import json

import pytest

from five_hundred import Deal, Rules
from five_hundred.saved_copies import load_copy, read_copy, write_copy
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.your_games import YourGames
from tests.table.past_games import HANDS, at_the_table, fill, game_of, someone
from tests.table.playing import in_play, now, passing, play_on, press, reloaded, seated, todays_deal

OWN = "v1/saved/game/own"


def at_my_call():
    return seated(Deal.from_hands(Rules(misere="never"), HANDS, dealer="E"))


def bidding_seven(table):
    press(table, "call 7H")
    play_on(table, passing)
    return table


def counted(learner):
    """Whether each deal is unaided, the oldest first."""
    return [deal.unaided for deal in reversed(Archive(learner.progress).deals())]


def load(into, other):
    return load_copy(into.progress, read_copy(write_copy(other.progress).encode()))


def test_a_deal_with_no_help_counts_even_after_it_is_studied_and_put_away():
    table = bidding_seven(at_my_call())
    press(table, "look back", "done", "more", "save record", "new game", "yes")
    assert counted(table.learner) == [True]
    elsewhere = someone()
    load(elsewhere, table.learner)
    assert counted(elsewhere) == [True]


@pytest.mark.parametrize(
    "keys",
    [
        ["hint", "go"],
        ["call pass", "undo"],
        ["hint", "go", "call pass", "undo"],
        ["call pass", "more", "replay deal", "yes"],
        ["more", "save record", "back to the game"],
    ],
)
def test_help_spoils_that_deal_alone_and_outlasts_a_reload(keys):
    table = at_my_call()
    press(table, *keys)
    table = bidding_seven(reloaded(table))
    press(table, "next deal")
    play_on(table)
    assert counted(table.learner) == [False, True]


def test_undoing_into_an_earlier_deal_spoils_both():
    table = bidding_seven(at_my_call())
    press(table, "next deal", "undo")
    play_on(table, passing)
    press(table, "next deal")
    play_on(table)
    assert counted(table.learner) == [False, False]


def test_opening_a_link_to_ones_own_deal_is_help():
    learner = (table := at_my_call()).learner
    learner.shared_deal = now(table)
    in_play(learner)
    learner.shared_deal = None
    assert counted(bidding_seven(table).learner) == [False]


def test_an_earlier_releases_deals_do_not_count_but_the_next_does():
    stored = json.loads(at_the_table(game_of("7H")).learner.progress.unsaved[OWN])
    del stored["aided"]
    table = in_play(someone({OWN: json.dumps(stored)}))
    assert counted(table.learner) == [False]
    press(table, "next deal")
    play_on(table)
    assert counted(table.learner) == [False, True]


@pytest.mark.parametrize("hint_is_here", [True, False])
def test_a_copy_from_before_a_hint_does_not_wash_it_out(hint_is_here):
    hinted = at_my_call()
    clean = bidding_seven(reloaded(hinted))
    press(hinted, "hint", "go")
    here, there = (hinted, clean) if hint_is_here else (clean, hinted)
    assert load(here.learner, there.learner).clashes == []
    assert counted(here.learner) == [False]


def played_today(learner, call=None):
    table = todays_deal(learner)
    press(table, "deal")
    if call:
        play_on(table, until=lambda deal: deal.to_act == "S")
        press(table, call)
    play_on(table)
    return learner


def test_todays_deal_counts_only_the_first_time_that_it_is_played():
    first, second = played_today(someone()), someone()
    (deal,) = Archive(first.progress).unaided()
    assert YourGames(first).frame().rows[0].tiles[0].shows.startswith("3 Feb: Deal of the day, ")
    second.progress.clock.now += 60
    load(played_today(second, "call 10NT"), first)
    assert counted(second) == [True, True]
    assert Archive(second.progress).unaided() == [deal]


def test_todays_deal_takes_no_other_games_place():
    archive = Archive(played_today(fill(someone(), 200)).progress)
    assert (len(archive.kept()), archive.unaided()) == (200, [])
