"""Sheets with a column of bids for each side, or with the bid's number under "Number"."""

import pytest

from five_hundred.records.files import RecordError
from tests.records.test_everyday_sheets import load, totals


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Us bid,Them bid,Tricks / 7H,,8 / ,8S,6", "Us,Them"),
        ("Hand,Our bid,Their bid,Made / 1,7H,-,8 / 2,pass,8S,6", "Us,Them"),
        ("We bid,They bid,Result / 7H,,+1 / ,8S,-2", "We,They"),
        ("Bid (EW),Bid (NS),Tricks / ,7H,8 / 8S,,6", "NS,EW"),
        ("bid_NS,bid_EW,tricks / 7H,,8 / ,8S,6", "NS,EW"),
        ("Bid (Reds),Bid (Blues),Tricks / 7H,,8 / ,8S,6", "Reds,Blues"),
        ("Al & Bo's call,Cy & Di's call,Won / 7H,,8 / ,8S,6", "Al & Bo,Cy & Di"),
        ("North bid,East bid,South bid,West bid,Tricks / ,,7H,,8 / ,8S,,,6", "NS,EW"),
        ("Team,Al bid,Bo bid,Cy bid,Di bid,Tricks / A,7H,,,,8 / B,,,,8S,6", "A,B"),
        ("Us bid,Us tricks,Them bid,Them tricks / 7H,8,,2 / ,4,8S,6", "Us,Them"),
        ("Us bid,Us tricks,Them bid,Them tricks / 7H,8 / ,,8S,6", "Us,Them"),
        ("Us bid,Them bid,Tricks,Us,Them / 7H,,8,200,20 / ,8S,6,240,-220", "Us,Them"),
        ("Us bid,Them bid,Suit,Tricks / 7,,Hearts,8 / ,8,Spades,6", "Us,Them"),
        ("Us bid,Them bid,Number,Tricks / Hearts,,7,8 / ,Spades,8,6", "Us,Them"),
        ("Us bid,Us suit,Them bid,Them suit,Tricks / 7,H,-,-,8 / ,,8,S,6", "Us,Them"),
        ("Bidder,Us bid,Them bid,Tricks / We,7H,7D,8 / Them,7NT,8S,6", "Us,Them"),
        ("Bidder,NS bid,EW bid,Tricks / North,7H,7D,8 / Ann,,8S,6", "NS,EW"),
        ("Us bid,Them bid,Tricks / 7H,,8 / pass,pass, / ,8S,6 / Total,240,-220", "Us,Them"),
        # With a bidder and a bid of its own, a sheet's further bids are only remarks.
        ("Bidder,Bid,Us bid,Them bid,Tricks / A,7H,6S,6D,8 / B,8S,,,6", "A,B"),
        ("Bidder,Number,Suit,Tricks / A,7,H,8 / B,8,S,6", "A,B"),
        ("Bidder,No.,Trumps,Tricks won / A,seven,H,8 / B,8,S,6", "A,B"),
        ("Bidder,Bid,Number,Result / A,Hearts,7,+1 / B,Spades,8,-2", "A,B"),
        ("Bidder,Number,Suit,Tricks,Made / A,7,H,8,yes / B,8,S,6,no", "A,B"),
        ("Bidder,Number,Suit,A tricks,B tricks / A,7,H,8,2 / B,8,S,4,6", "A,B"),
        ("No,Bidder,Number,Suit,Tricks / 1,A,7,H,8 / 2,B,8,S,6", "A,B"),
        # Here it numbers the deals.
        ("Number,Bidder,Bid,Tricks / 6,A,7H,8 / 7,B,8S,6", "A,B"),
        ("Number,Bidder,Tricks,Suit,Won / 1,A,7,H,8 / 2,B,8,S,6", "A,B"),
        ("Number,Bidder,Tricks,Suit,Won / 6,A,7,H,8 / 7,B,8,S,6", "A,B"),
    ],
)
def test_seven_hearts_made_and_eight_spades_lost_score_the_same_in_each_layout(text, names):
    loaded = load(text)
    first, second = names.split(",")
    assert (totals(loaded), loaded.warnings) == ({first: 240, second: -220}, ())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Us bid,Them bid,Tricks / ,7H,8", {"Us": 20, "Them": 200}),
        ("Us bid,Us suit,Them bid,Them suit,Tricks / 6,none,,,6", {"Us": 120, "Them": 40}),
        ("Us bid,Us suit,Them bid,Them suit,Tricks / ,,,misère,0", {"Us": 0, "Them": 250}),
        ("Al bid,Bo bid,Cy bid,Al,Bo,Cy / ,7H,,2,7,1", {"Al": 20, "Bo": 200, "Cy": 10}),
        ("Bidder,Number,Suit,Tricks / A,misère,,0 / B,,misère,1", {"A": 250, "B": -250}),
    ],
)
def test_rarer_rows_are_scored(text, expected):
    assert list(totals(load(text)).items()) == list(expected.items())


def test_the_sheets_own_totals_are_still_checked():
    loaded = load("Us bid,Them bid,Tricks,Us,Them / 7H,,8,200,20 / Total,,,200,30")
    assert loaded.warnings == ("Row 3 says 30 under 'Them', but the deals make it 20.",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Us bid,Them bid,Tricks / 7H,6S,8", "Row 2: There is a bid under 'Us bid' and 'Them"),
        ("Us bid,Them bid,Tricks / ,,8", "Row 2: The bid is missing.* 'Us bid' or 'Them bid'"),
        ("Us bid,Them bid,Tricks / pass,,8 / 7H,,8", "Row 2: When all pass"),
        ("Us bid,Them bid,Tricks / 7X,,8", "Row 2: '7X' is not a bid"),
        ("Us bid,Them bid,Tricks / 7H,,8,9", "Row 2: it has more cells"),
        ("Us bid,Them bid / 7H,", "No column clearly holds the tricks"),
        ("Us bid,We bid,Tricks / 7H,,8", "No column clearly holds the bid"),
        ("Who,Us bid,Them bid,Tricks / Them,7H,,8", "Row 2: There is a bid under 'Us bid'"),
        ("Us bid,Them bid,Us tricks,Them tricks / ,,3,7", "Row 2: The bid is missing"),
        ("Al bid,Bo bid,Cy bid,Di bid,Tricks / 7H,,,,8 / ,6S,,,6", "which side 'Bo' .* 'team'"),
        ("Us,,Them, / Bid,Tricks,Bid,Tricks / 7H,8,,2", "No column clearly holds the bidder"),
        ("Bid made,Bid lost,Tricks / 7H,,8", "No column clearly holds the bid"),
        ("Number,Bidder,Suit,Won / 1,A,H,8 / 2,B,S,6", "Row 2: .* '1' under 'Number'"),
        ("Bidder,Number,Suit,Tricks / A,7,H,8 / B,5,S,4", "Row 3: .* '5' under 'Number'"),
        ("Bidder,Number,Suit,Tricks / A,7,H,8 / B,,S,6", "Row 3: .* needs a number from 6 to 10"),
        ("Number,Bidder,Suit,Tricks / 1,A,H,8 / 2,B,S,6", "Row 2: .* '1' under 'Number'"),
        ("No,Bidder,Number,Suit,Won / 6,A,7,H,8", "The column 'No' could be read as 'Bid' or"),
        ("Bidder,Number,Suit,Tricks,Result / A,7,H,8,+1", "The column 'Number' could be read as"),
        (
            "Bidder,Number,Suit,Tricks,Won / A,8,H,7,9 / B,6,S,7,7",
            "'7' under 'Tricks' and '9' under",
        ),
    ],
)
def test_a_doubt_is_refused_with_its_cause(text, message):
    with pytest.raises(RecordError, match=message):
        load(text)
