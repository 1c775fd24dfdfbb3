import pytest

from five_hundred import Game, IllegalAction, NotationError, SetupError
from tests.tables import AUSTRALIAN, QUICK

AVONDALE = {
    6: (40, 60, 80, 100, 120),
    7: (140, 160, 180, 200, 220),
    8: (240, 260, 280, 300, 320),
    9: (340, 360, 380, 400, 420),
    10: (440, 460, 480, 500, 520),
}


@pytest.mark.parametrize(("rules", "columns"), [(AUSTRALIAN, "S C D H NT"), (QUICK, "C D H S NT")])
def test_the_whole_table_made_and_failed(rules, columns):
    for tricks, row in AVONDALE.items():
        for suit, worth in zip(columns.split(), row, strict=True):
            bid, game = f"{tricks}{suit}", Game(rules)
            assert game.record("NS", bid, tricks).totals == {"NS": worth, "EW": 100 - 10 * tricks}
            assert game.record("EW", bid, 5).totals == {"NS": 50, "EW": -worth}


@pytest.mark.parametrize(
    ("bid", "tricks", "ours", "theirs", "line"),
    [
        ("7H", 9, 200, 10, "Made"),
        ("8D", 7, -280, 30, "Failed"),
        ("7S", 0, -140, 100, "Failed"),
        ("6S", 10, 250, 0, "Slam"),
        ("8S", 10, 250, 0, "Slam"),
        ("8C", 10, 260, 0, "Made"),
        ("misere", 0, 250, 0, "Made"),
        ("misere", 1, -250, 0, "Failed"),
        ("open misere", 0, 500, 0, "Made"),
        ("open misere", 1, -500, 0, "Failed"),
    ],
)
def test_one_deal(bid, tricks, ours, theirs, line):
    (score,) = Game(AUSTRALIAN).record("NS", bid, tricks=tricks).scores
    assert score.points == {"NS": ours, "EW": theirs}
    assert type(score.lines[0]).__name__ == line


@pytest.mark.parametrize(
    ("rules", "ns", "ew", "result", "winner", "reason"),
    [
        (AUSTRALIAN, 460, 0, ("NS", "6S", 6), "NS", "WonOnContract"),
        (AUSTRALIAN, 450, 0, ("NS", "6S", 6), None, "NoneType"),
        (AUSTRALIAN, 490, 0, ("EW", "7S", 8), None, "NoneType"),
        (AUSTRALIAN, 600, 0, ("NS", "6S", 5), None, "NoneType"),
        (AUSTRALIAN, 600, 460, ("EW", "6S", 6), "EW", "WonOnContract"),
        (AUSTRALIAN, -360, 0, ("NS", "7S", 6), "EW", "BackDoor"),
        (AUSTRALIAN, -350, 0, ("NS", "7S", 6), None, "NoneType"),
        (QUICK, 490, 0, ("EW", "7S", 9), "NS", "FirstToGoal"),
        (QUICK, 490, 460, ("EW", "6C", 6), "EW", "WonOnContract"),
        (QUICK, -380, 0, ("NS", "7C", 6), "EW", "BackDoor"),
    ],
)
def test_the_end_of_the_game(rules, ns, ew, result, winner, reason):
    game = Game(rules, totals={"NS": ns, "EW": ew}).record(*result)
    assert (game.winner, type(game.ending).__name__) == (winner, reason)


def test_recording_makes_a_new_game_with_one_more_row():
    first = Game(AUSTRALIAN).record("north", "7H", tricks=8)
    second = first.record("N-S", "7H", tricks=8).record(None, "pass")
    assert (first.totals, second.totals) == ({"NS": 200, "EW": 20}, {"NS": 400, "EW": 40})
    assert len(second.scores) == 3


@pytest.mark.parametrize(
    ("rules", "result", "error", "message"),
    [
        (AUSTRALIAN, ("NS", "7H", 11), SetupError, "from 0 to 10"),
        (AUSTRALIAN, ("NS", "7H", "8"), SetupError, "whole number"),
        (AUSTRALIAN, ("NS", "7H"), SetupError, "whole number"),
        (AUSTRALIAN, ("NE", "7H", 7), NotationError, "NS or EW"),
        (AUSTRALIAN, (None, "7H", 7), SetupError, "which side"),
        (AUSTRALIAN, ("NS", "pass", 7), SetupError, "no tricks are played"),
        (QUICK, ("NS", "misere", 0), IllegalAction, "no misère"),
    ],
)
def test_impossible_results_are_refused(rules, result, error, message):
    with pytest.raises(error, match=message):
        Game(rules).record(*result)


def test_nothing_is_recorded_after_the_end():
    with pytest.raises(IllegalAction, match="game is over"):
        Game(AUSTRALIAN).record("NS", "10H", 10).record("EW", "6S", 6)
