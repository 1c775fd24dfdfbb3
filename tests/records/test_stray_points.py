"""Points outside the columns of scores. 8♦ is 280, 7♣ 160 and 6♥ 100. A slash ends a row."""

import pytest

from five_hundred.records.files import RecordError
from tests.records.test_checked_sheets import games
from tests.records.test_everyday_sheets import load

SHEET = "{} / Who,Bid,Tricks,Notes / Owls,8D,8,{} / Cats,6H,7, / {}"


def with_words(place, words):
    cells = ["Club night", "", "Tea break"]
    cells[place] = words
    return load(SHEET.format(*cells))


@pytest.mark.parametrize(("place", "row"), [(0, 1), (1, 3), (2, 5)])
@pytest.mark.parametrize(
    "words", ["Owls v Cats - Cats start on 150", "Cats lose 75", "50 off Owls"]
)
def test_points_beside_a_name_are_warned_of_by_row(place, row, words):
    (warning,) = with_words(place, words).warnings
    assert warning.startswith(f"Row {row} ")


@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize(
    "words", ["Owls 20 May 2030", "Owls at table 20", "Owls play to 500", "Cats owe $20"]
)
def test_other_numbers_are_not_points(place, words):
    assert with_words(place, words).warnings == ()


def test_the_defenders_tricks_are_enough():
    loaded = load("Who,Bid,Opp tricks / Owls,8D,2 / Cats,7C,4 / Cats,misere,10")
    assert games(loaded) == [{"Owls": 320, "Cats": 110}]


@pytest.mark.parametrize("last", ["30,-160,10", "310,-140,10"])
def test_three_columns_of_points_are_three_players(last):
    loaded = load(f"Who,Bid,Tricks,Mia,Raj,Sue / Mia,8D,8,280,20,0 / Raj,7C,6,{last}")
    assert (games(loaded), loaded.warnings) == ([{"Mia": 310, "Raj": -140, "Sue": 10}], ())


def test_five_columns_of_points_are_five_players():
    # The two contractors share the bid's value.
    sheet = "Who,Partner,Bid,Tricks,Mia,Raj,Sue,Tom,Kim / Mia,Sue,8D,8,140,{},140,0,10"
    assert games(load(sheet.format(10))) == [
        {"Mia": 140, "Raj": 10, "Sue": 140, "Tom": 0, "Kim": 10}
    ]
    with pytest.raises(RecordError, match="points do not fit the 2 tricks left"):
        load(sheet.format(20))


@pytest.mark.parametrize(("note", "owls", "cats"), [("", 260, 120), ("Cats revoked", 310, 70)])
def test_a_penalty_beside_a_deal_is_taken_off_and_shown(note, owls, cats):
    loaded = load(f"Who,Bid,Tricks,Penalty,Notes / Owls,8D,8,50,{note} / Cats,6H,7,,")
    assert games(loaded) == [{"Owls": owls, "Cats": cats}]
    assert "Row 2" in loaded.warnings[0]
