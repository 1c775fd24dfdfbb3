"""A reading must account for every bidder and every figure. A slash ends a row.

8♦ is 280, 7♣ 160, 7♠ 140, 6♥ 100 and 6♠ 40. Defenders score 10 a trick.
"""

import json
from random import Random

import pytest

from five_hundred import Game, Rules
from five_hundred.records.files import RecordError
from five_hundred.records.sheets import Adjustment
from five_hundred.records.spreadsheet import load_sheet
from five_hundred_widgets.app.command import main
from tests.records.test_everyday_sheets import load, totals

PLAIN = "Who,Bid,Tricks"


def games(loaded):
    return [dict(zip(s.names, s.games[-1].totals.values(), strict=True)) for s in loaded.games]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f"{PLAIN},Mia & Tom,Raj & Sue / Mia,8D,8,, / Tom,6H,7,,", "Mia & Tom,EW"),
        (f"{PLAIN},Mia/Tom,Raj/Sue / Mia,8D,8,280,20 / Tom,6H,7,380,50", "Mia/Tom,Raj/Sue"),
        (f"{PLAIN},Them,Us / Mia,8D,8,20,280 / Tom,6H,7,30,100", "Us,Them"),
        (f"{PLAIN},Reds,Blues / Mia,8D,8,280,20 / Tom,6H,7,100,30", "Reds,Blues"),
        (f"{PLAIN},Total / Mia,8D,8,280 / Tom,6H,7,380", "Mia & Tom,EW"),
        (
            f"{PLAIN},Mia,Raj,Tom,Sue / Mia,8D,8,280,20,280,20 / Tom,6H,7,100,30,100,30",
            "Mia & Tom,Raj & Sue",
        ),
        ("Who,Partner,Bid,Tricks / Mia,Tom,8D,8 / Tom,Mia,6H,7", "Mia & Tom,EW"),
        (f"Mia & Tom v Raj & Sue / {PLAIN} / Mia,8D,8 / Tom,6H,7", "Mia & Tom,Raj & Sue"),
        ("Seat,Player,Bid,Tricks / N,Mia,8D,8 / S,Tom,6H,7", "NS,EW"),
        (f"{PLAIN} / Owls,8D,8 / Ditto,6H,7", "Owls,EW"),
        (f"{PLAIN} / Owls,8D,8 / Tea break / 〃,6H,7", "Owls,EW"),
        (f"{PLAIN} / Owls,8D,8 / Owls,6H,7 / Scorer: Kim / Signed,K. Ng", "Owls,EW"),
        ("Date,Table,Who,Bid,Tricks / 3/4/2030,20,Owls,8D,8 / 3/4/2030,20,Owls,6H,7", "Owls,EW"),
        ("Game,Who,Bid,Tricks / 1,Owls,8D,8 / 2,Owls,6H,7", "Owls,EW"),
        ("Owls,Cats,Tricks / 8D,,8 / ,pass, / 6H,,7", "Owls,Cats"),
    ],
)
def test_partners_who_bid_in_turn_are_one_side(text, names):
    loaded = load(text)
    assert (games(loaded), loaded.warnings) == (
        [dict(zip(names.split(","), (380, 50), strict=True))],
        (),
    )


@pytest.mark.parametrize("seed", range(40))
def test_the_points_seat_four_players_and_any_changed_figure_is_named(seed):
    random, game, rows = Random(seed), Game(Rules()), []
    running = seed % 2
    while not game.ending and len(rows) < 8:
        who = random.choice(["Mia", "Raj", "Tom", "Sue"])
        bid, tricks = random.choice(["6H", "7C", "7S", "8D"]), random.randint(6, 9)
        game = game.record("NS" if who in ("Mia", "Tom") else "EW", bid, tricks)
        points = game.totals if running else game.scores[-1].points
        rows.append([who, bid, tricks, *points.values()])

    def loaded():
        return load(" / ".join([f"{PLAIN},Us,Them", *(",".join(map(str, row)) for row in rows)]))

    assert sorted(totals(loaded()).values()) == sorted(game.totals.values())
    assert loaded().warnings == ()
    place = random.randrange(len(rows))
    rows[place][random.choice([3, 4])] += 1000
    assert sorted(totals(loaded()).values()) == sorted(game.totals.values())
    assert loaded().warnings[0].startswith(f"Row {place + 2} says")


@pytest.mark.parametrize(
    "text",
    [
        f"{PLAIN},Owls,Cats / Owls,8D,8,280,20 / Revoke,,,-50, / Cats,7C,7,30,160",
        f"{PLAIN},Owls,Cats / Owls,8D,8,280,20 / Revoke,,,-50, / Cats,7C,7,260,180",
        f"{PLAIN},Owls,Cats / Owls,8D,8,280,20 / Revoke,,,230,20 / Cats,7C,7,260,180",
        f"{PLAIN},Owls,Cats / Owls,8D,8,280,20 / Revoke,,,50, / Cats,7C,7,260,180",
        f"{PLAIN},Score / Owls,8D,8,280 / Owls,Revoke,,-50 / Cats,7C,7,160",
        f"{PLAIN} / Owls,8D,8 / Revoke,Owls -50 / Cats,7C,7",
    ],
)
def test_a_penalty_is_an_adjustment_however_it_is_written(text):
    loaded = load(text)
    assert (totals(loaded), loaded.warnings) == ({"Owls": 260, "Cats": 180}, ())
    assert loaded.sheet.entries[1] == Adjustment("NS", -50, "Revoke")


def test_six_players_and_a_penalty_are_settled_by_the_points():
    rows = [f"{n},{who},6S,7,40,30" for n, who in enumerate(["Al", "Cy", "Ed"], start=1)]
    rows += [f"{n},{who},6S,7,30,40" for n, who in enumerate(["Bo", "Di", "Flo"], start=4)]
    text = " / ".join([f"Hand,{PLAIN},Us,Them", *rows, "Revoke,,,,-50,"])
    loaded = load(text, Rules(players=6))
    assert (totals(loaded), loaded.warnings) == ({"Us": 160, "Them": 210}, ())


def test_a_penalty_after_the_last_deal_can_take_back_a_win():
    game = load(f"{PLAIN} / Owls,10NT,10 / Penalty: Owls -100 / Cats,6S,6").sheet.games[-1]
    assert (game.totals, game.ending) == ({"NS": 460, "EW": 40}, None)


@pytest.mark.parametrize(
    "text",
    [
        f"Game,{PLAIN} / 1,Owls,8D,8 / 1,Cats,7C,7 / 2,Cats,6S,6",
        f"Game,{PLAIN} / 1,Owls,8D,8 / ,Cats,7C,7 / 2,Cats,6S,6",
        f"Game 1 / {PLAIN} / Owls,8D,8 / Cats,7C,7 / Game 2 / {PLAIN} / Cats,6S,6",
        f"Hand,{PLAIN},Owls,Cats / 1,Owls,8D,8,280,20 / 2,Cats,7C,7,310,180 / 1,Cats,6S,6,40,40",
    ],
)
def test_each_game_on_a_sheet_is_scored_alone(text):
    loaded = load(text)
    assert games(loaded) == [{"Owls": 310, "Cats": 180}, {"Owls": 40, "Cats": 40}]
    assert loaded.warnings == ()


ROUND = f"{PLAIN} / Owls,8D,8 / Owls,8D,9 / Cats,7C,7 / Cats,6S,5"


@pytest.mark.parametrize("title", ["Rules: four deals; no target", "4 hands - best score wins"])
def test_a_round_with_no_target_plays_on_past_500(title):
    game = load(f"{title} / {ROUND}").sheet.games[-1]
    assert (game.totals, game.winner) == ({"NS": 640, "EW": 150}, "NS")


@pytest.mark.parametrize(
    ("text", "question"),
    [
        (ROUND, "Row 4: The game is over.* Owls win.* 'Game 2'.* four deals, no target"),
        (f"{PLAIN} / Mia,8D,8 / Raj,6H,7 / Tom,6S,6", "Row 4: .* which side 'Tom'.* 'team'"),
        (
            f"Dealer,{PLAIN} / Mia,Mia,8D,8 / Raj,Tom,6H,7 / Tom,Mia,6S,6",
            "Row 3: .* which side 'Tom'",
        ),
        # Only by being partners would they finish no game early, but that proves nothing.
        (f"{PLAIN} / Mia,10NT,10 / Tom,6S,6", "Row 3: The game is over"),
        (f"Hand,{PLAIN} / 1,Owls,8D,8 / 2,Cats,7C,7 / 1,Cats,6S,6", "The column 'Hand' could"),
        (f"{PLAIN} / Owls,8D,8 / Owls fined 50", "Row 3 could give points to add or .* take off"),
        (f"{PLAIN} / Owls,8D,8 / Penalty,-50", "Row 3: Nothing shows whose −50"),
        (f"{PLAIN} / Us,8D,8 / Them,, / Us,6S,6", "Row 3: The bid is missing"),
        (
            "Who,Bid,Tricks,Mia took,Raj took,Tom took / Mia,8D,8,,,",
            "Row 2: .* those of Raj and Tom",
        ),
    ],
)
def test_no_reading_or_two_is_a_question_that_names_the_row_or_column(text, question):
    with pytest.raises(RecordError, match=question):
        load(text)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (
            f"{PLAIN},Us,Them / Mia,8D,8,280,20 / Raj,7C,7,310,180 / Mia,6H,5,410,230",
            "Row 4 says 410",
        ),
        (f"{PLAIN},Us,Them / Us,8D,8,280,20 / Talking,,,-50,", "Row 3 says −50 under 'Us'"),
        (f"{PLAIN},Forfeit / Us,8D,8,-50", "Row 2 says −50 under 'Forfeit'"),
        (f"{PLAIN} / Us,8D,8 / Total,280,30", "Row 3 says 30, but"),
        ("Team,Bid,Tricks / Team 1,8D,8 / Final: Team 1 290", "Row 3 says 290 for Team 1"),
        (
            f"{PLAIN},Us,Them / Us,8D,8,28O,20 / Us,6H,7,380,50",
            "Row 2: '28O' under 'Us' is not a score",
        ),
        (f"{PLAIN} / Owls,8D,8 / Cats,mizair,", "Row 3 may be a deal"),
        (f"{PLAIN} / Owls,8D,8 / Cats;7C;7", "Row 3 may be a deal"),
    ],
)
def test_whatever_the_one_reading_leaves_over_is_named(text, warning):
    (only,) = load(text).warnings
    assert only.startswith(warning)


def test_a_name_whose_accents_were_guessed_is_shown():
    text = "Who,Bid,Tricks\nBjörn,8D,8\nLee,6H,7\n"
    (warning,) = load_sheet(text.encode("cp1252"), Rules()).warnings
    assert "check 'Björn'" in warning
    assert load_sheet(text.encode(), Rules()).warnings == ()


def test_the_command_tells_each_game_by_the_sheets_own_names(tmp_path, capsys):
    (file := tmp_path / "night.csv").write_text(
        f"{PLAIN}\nHandicap: Owls +20\nOwls,10NT,10\nGame 2\nCats,6S,6\n"
    )
    main(["score", str(file)])
    out = capsys.readouterr().out
    assert "Owls +20" in out
    assert "Owls 540, Cats 0\nOwls win" in out
    assert "North" not in out
    main(["score", str(file), "--json"])
    report = json.loads(capsys.readouterr().out)
    assert [game["winner"] for game in report["games"]] == ["Owls", None]
    assert report["totals"] == {"Owls": 40, "Cats": 40}
