"""Uploads, links, limits and the rarer shapes of a score sheet, with typed-in answers."""

import pytest

from five_hundred import Rules, SetupError
from five_hundred.records.deals import GameRecord
from five_hundred.records.files import RecordError, uploaded
from five_hundred.records.links import deal_query, read_link
from five_hundred.records.parse_record import read_record
from five_hundred.records.sheets import ScoreSheet
from five_hundred.records.write_record import write_record
from tests.records.test_everyday_sheets import load, totals
from tests.records.test_records import CLEAN
from tests.tables import dealt

FIVE_WITH_NONE = {"Al": 20, "None": 20, "Cy": 40, "Di": 0, "Ed": 0}


def test_an_upload_is_held_to_the_limit_that_it_is_given():
    assert uploaded({"size": "200000", "file": "NTAw"}) == b"500"
    assert uploaded({"size": "900000", "file": "NTAw"}, limit=2_000_000) == b"500"
    with pytest.raises(RecordError, match="It is 900 kB, and the limit is 200 kB"):
        uploaded({"size": "900000"})
    with pytest.raises(RecordError, match="It is 3,000 kB, and the limit is 2,000 kB"):
        uploaded({"size": "3000000"}, limit=2_000_000)
    with pytest.raises(RecordError, match="did not arrive whole"):
        uploaded({"file": "NTA"})


def test_a_link_gives_the_dealer_and_then_the_holder_of_each_card():
    # West deals. Then come the joker, and the spades, hearts, clubs and diamonds from the top.
    query = "rules=australian&deal=" + "".join(
        ["4", "1", "1111222334", "11222333444", "1122334440", "12233344400"]
    )
    assert deal_query(dealt()) == query
    assert read_link(query).deal == dealt()


def test_a_record_gives_the_score_only_if_there_is_one():
    assert "Score" not in write_record(GameRecord.of(dealt()))
    assert "\nScore: NS 0, EW -40\n" in write_record(GameRecord.of(dealt(totals={"EW": -40})))


def test_the_last_deal_of_a_record_is_the_one_under_way():
    assert read_record(CLEAN).last.now.to_act == "S"


def test_a_name_is_one_line_of_up_to_40_characters():
    assert ScoreSheet(Rules(), ("x" * 40, "y")).name("EW") == "y"
    for name in ("x" * 41, " ", "a\nb", "a\u2028b"):
        with pytest.raises(SetupError, match="one line of 1 to 40"):
            ScoreSheet(Rules(), (name, "y"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        # The headings are repeated, as at the top of a second page.
        ("Who,Bid,Tricks / A,7H,8 / Who,Bid,Tricks / B,8S,6", {"A": 240, "B": -220}),
        # A misère that is one down took one trick.
        ("Who,Bid,Tricks / NS,misere,-1 / EW,7H,+1", {"NS": -230, "EW": 200}),
        ("Who,Bid,Tricks / NS,misere,= / EW,7H,+1", {"NS": 270, "EW": 200}),
        ("Who,Bid,Made / NS,misere,0 / EW,7H,=", {"NS": 280, "EW": 200}),
        ("Who,Bid,Tricks / Owls (EW),7H,8", {"NS": 20, "Owls (EW)": 200}),
        ("Team,Partner,Bid,Tricks / Reds,Ann,7H,8", {"Reds": 200, "EW": 20}),
        ("Who,Bid,Tricks 1,Tricks 2,Tricks 3 / 2,7H,2,7,1", {"1": 20, "2": 200, "3": 10}),
        ("Who,Bid,Al & Bo,Cy & Di / Al,7H,8,2", {"Al & Bo": 200, "Cy & Di": 20}),
        ("Who,Bid,Tricks,1,2 / 1,7H,8,200,20", {"1": 200, "2": 20}),
        # A side may be called by a word that would otherwise mean nobody.
        ("Who,Bid,Partner,Al,None,Cy,Di,Ed / Al,6S,None,3,3,4,0,0", FIVE_WITH_NONE),
        ("Who,Bid,Tricks,Us,Them / Us,7H,8,,", {"Us": 200, "EW": 20}),
        (
            "Who,Bid,Partner,Al,Bo,Cy,Di,Ed / Cy,7H,Al,3,2,5,0,0",
            {"Al": 100, "Bo": 20, "Cy": 100, "Di": 0, "Ed": 0},
        ),
    ],
)
def test_rarer_sheets_are_scored(text, expected):
    assert list(totals(load(text)).items()) == list(expected.items())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Who,Tricks / A,8", "No column clearly holds the bid"),
        ("Who,Bid,Tricks,Tricks NS,Tricks EW / NS,7H,8,0,10", "'8' under 'Tricks', 0 under their"),
        ("Who,Bid,1,2,3 / 2,7H,2,,", "Row 2: The tricks are missing"),
        (f"Who,Bid,Tricks / A,7H,8 / {'x' * 140_000}", "Row 3: it cannot be read"),
    ],
    ids=["no bid", "two counts", "too few counts", "huge cell"],
)
def test_rarer_faults_are_named(text, message):
    with pytest.raises(RecordError, match=message):
        load(text)
