"""Keeping games: in Play, at the limit, and in a saved copy."""

import json
from dataclasses import replace

import pytest

from five_hundred.progress.serialise import Unreadable
from five_hundred.records.deals import GameRecord
from five_hundred.records.parse_record import read_record
from five_hundred.saved_copies import FILE_LIMIT, load_copy, read_copy, write_copy
from five_hundred.table.history import archive
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.kept_game import GameOutcome
from five_hundred.table.history.losses import DealPart, Losses
from five_hundred.table.saved import SavedGame, Slot
from five_hundred.teaching.study.next_steps import copy_reminder
from tests.table.past_games import NOON, at_the_table, fill, game_of, someone
from tests.table.playing import in_play, press

# A slam is worth 250, and ten hearts 500.
WON = game_of("pass", "7H", "10H")
BEGUN = game_of("7H", seed="b")


def games(learner):
    return [(game.outcome, game.score) for game in Archive(learner.progress).games()]


def load(learner, source):
    return load_copy(learner.progress, read_copy(write_copy(source.progress).encode()))


def earlier(game):
    """The same game, part-way through its first deal."""
    return replace(game, record=GameRecord((game.record.deals[0].first(2),)))


def test_a_new_game_keeps_the_finished_one_without_a_question():
    table = at_the_table(WON)
    assert games(table.learner) == [(GameOutcome.WON, (750, 0))]
    table.learner.progress.clock.now += 86_400
    press(table, "new game")
    assert (table.address, table.game.record.last.actions) == ("", ())
    (kept,) = Archive(someone(table.learner.progress.unsaved).progress).kept()
    assert (kept.at, read_record(kept.whole_record())) == (NOON * 1000, WON.record)
    assert [deal.replayed() for deal in kept.deals] == list(WON.record.deals)
    assert Slot.OWN.key == archive.OWN_GAME


def test_the_other_side_lost_that_game():
    assert games(at_the_table(replace(WON, seat="W")).learner) == [(GameOutcome.LOST, (0, 750))]


def test_an_undo_after_the_win_takes_the_win_back():
    table = at_the_table(WON)
    press(table, "undo")
    assert games(table.learner) == [(GameOutcome.UNFINISHED, (250, 0))]


def test_a_game_that_is_given_up_keeps_its_finished_deals():
    table = at_the_table(BEGUN)
    press(table, "more", "new game", "yes")
    press(table, "more", "new game", "yes")
    assert games(table.learner) == [(GameOutcome.UNFINISHED, (250, 0))]


def test_a_game_that_an_earlier_release_finished_is_kept():
    learner = someone({"v1/saved/game/own": json.dumps(WON.written())})
    press(in_play(learner), "new game")
    assert [game.at for game in Archive(learner.progress).kept()] == [NOON * 1000]


def test_two_tabs_keep_one_game_once():
    stored = at_the_table(WON).learner.progress.unsaved
    one, other = someone(stored), someone(stored)
    press(in_play(one), "new game")
    press(in_play(other), "new game")
    assert len(games(someone(one.progress.unsaved | other.progress.unsaved))) == 1


def test_the_old_game_is_stored_before_the_new_one_replaces_it():
    learner = someone(at_the_table(WON).learner.progress.unsaved)
    press(in_play(learner), "new game")
    assert [key.split("/")[1] for key in learner.progress.unsaved] == ["kept", "saved"]


def test_starting_again_leaves_the_games():
    learner = fill(someone(), 2)
    learner.progress.reset()
    assert len(games(learner)) == 2


def test_at_the_limit_nothing_goes_unasked():
    table = at_the_table(WON, fill(someone(), 200))
    before = dict(table.learner.progress.unsaved)
    assert "18 Jul 2026" in press(table, "new game").note.lines[1]
    assert read_record(table.press("save the oldest as a file").text) == game_of("10H").record
    press(table, "not now")
    assert table.learner.progress.unsaved == before
    press(table, "new game", "delete the oldest")
    seeds = [game.seed for game in Archive(table.learner.progress).kept()]
    assert (len(seeds), seeds[0], seeds[-1]) == (200, "a", "old 199")
    assert table.game != WON


def test_at_the_limit_the_new_game_can_be_let_go():
    table = at_the_table(WON, fill(someone(), 200))
    press(table, "new game", "don’t keep this one")
    assert ([game.seed for game in Archive(table.learner.progress).games()][::199]) == [
        "old 1",
        "old 200",
    ]


def test_an_answer_at_the_limit_does_not_cost_another_tabs_game():
    table = at_the_table(WON, fill(someone(), 200))
    press(table, "new game")
    table.keep(BEGUN)
    press(table, "delete the oldest")
    assert (table.game, len(Archive(table.learner.progress).kept())) == (BEGUN, 200)


@pytest.mark.slow
def test_two_hundred_of_the_longest_games_make_a_copy_that_loads_with_room_for_answers():
    learner = fill(someone(), 1, game_of(*["pass"] * 199, "10H"))
    games = Archive(learner.progress)
    (long_game,) = games.kept()
    for _ in range(199):
        games.keep(replace(long_game, seed=learner.new_seed()))
    copy = write_copy(learner.progress).encode()
    assert len(read_copy(copy).kept) == 200
    # An answer takes about 300 bytes, if one in five is wrong.
    assert len(copy) + 45_000 * 300 < FILE_LIMIT


def test_home_suggests_a_copy_for_games_that_are_in_none():
    learner = fill(someone(), 3)
    assert copy_reminder(learner) == "3 games are only in this browser."
    other = someone()
    load(other, learner)
    learner.progress.mark_copied()
    assert copy_reminder(learner) == copy_reminder(other) == ""
    assert copy_reminder(fill(learner, 7)) == "4 games are only in this browser."


def test_a_copy_brings_games_and_findings_once():
    source = at_the_table(BEGUN, fill(someone(), 60)).learner
    found = Losses({DealPart.BIDDING: 70}, (0,))
    for deal in Archive(source.progress).deals():
        Archive(source.progress).keep_losses(deal, found)
    learner = fill(someone(), 10)
    assert load(learner, source).added == ["your game", "50 past games"]
    assert (len(games(learner)), Archive(learner.progress).unjudged()) == (61, [])
    again = load(learner, source)
    assert (again.added, again.clashes, again.left_out) == ([], [], 0)


def test_a_copy_with_too_many_games_pushes_none_out():
    learner = fill(someone(), 199, BEGUN)
    loaded = load(learner, fill(someone(), 3))
    assert (loaded.added, loaded.left_out) == (["1 past game"], 2)
    won = [
        game.seed for game in Archive(learner.progress).kept() if game.outcome is GameOutcome.WON
    ]
    assert (len(games(learner)), won) == (200, ["old 1"])


def moved_on():
    table = at_the_table(WON)
    press(table, "new game")
    table.keep(BEGUN)
    return table.learner


@pytest.mark.parametrize("swapped", [False, True])
@pytest.mark.parametrize(
    ("behind", "ahead", "on_the_table", "count"),
    [
        (earlier(WON), lambda: at_the_table(WON).learner, WON, 1),
        (WON, lambda: at_the_table(BEGUN).learner, BEGUN, 2),
        (WON, moved_on, BEGUN, 2),
        (earlier(WON), moved_on, BEGUN, 2),
    ],
)
def test_copies_merge_with_no_question_where_nothing_is_lost(
    behind, ahead, on_the_table, count, swapped
):
    here, there = at_the_table(behind).learner, ahead()
    if swapped:
        here, there = there, here
    assert load(here, there).clashes == []
    assert here.progress.saved("game/own", SavedGame.read) == on_the_table
    assert len(games(here)) == count


def test_two_different_games_in_progress_still_need_a_question():
    here = at_the_table(BEGUN).learner
    assert len(load(here, at_the_table(game_of("8H", seed="b")).learner).clashes) == 1


@pytest.mark.parametrize(
    "damage",
    [{"deals": []}, {"deals": [1]}, {"seat": "X"}, {"score": [1]}, {"outcome": "?"}, {"at": -1}],
)
def test_a_damaged_game_is_left_alone_in_a_browser_and_refused_in_a_file(damage):
    file = json.loads(write_copy(fill(someone(), 1).progress))
    (record,) = file["kept"].values()
    record.update(damage)
    with pytest.raises(Unreadable, match="kept game 1 is damaged"):
        read_copy(json.dumps(file).encode())
    learner = fill(someone({"v1/kept/x": json.dumps(record)}), 1)
    assert len(read_copy(write_copy(learner.progress).encode()).kept) == 1
    assert learner.progress.damaged == {"v1/kept/x"}


@pytest.mark.parametrize(
    ("section", "items", "message"),
    [
        ("kept", [], "its 'kept' is missing or wrong"),
        ("kept", {str(number): {} for number in range(1001)}, "the limit is 1000"),
        ("judged", {"a": {"lost": {"play": -1}, "mistakes": []}}, "finding 1 is damaged"),
        ("judged", {"a": {"lost": {}, "mistakes": [3, 3]}}, "its 'mistakes' is wrong"),
    ],
    ids=["no table", "too many", "lost", "mistakes"],
)
def test_a_bad_section_is_refused_with_its_cause(section, items, message):
    file = json.loads(write_copy(someone().progress)) | {section: items}
    with pytest.raises(Unreadable, match=message):
        read_copy(json.dumps(file).encode())
