"""Score sheets as people keep them. A slash stands for the end of a row."""

import pytest

from five_hundred import Bid, Rules
from five_hundred.records.files import RecordError
from five_hundred.records.spreadsheet import load_sheet

# 7♥ made with 8 is 200 and 20. Then 8♠ by the other side, two short, is 40 and -240.
TOTALS = [240, -220]


def load(text, rules=None):
    return load_sheet(text.replace(" / ", "\n"), rules or Rules())


def totals(loaded):
    return dict(zip(loaded.sheet.names, loaded.sheet.games[-1].totals.values(), strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "Declarer,Winning bid,Tricks made / A,7H,8 / B,8S,6",
        "Who bid?,Call,Took / A,7H,8 / B,8S,6",
        "BidBy,Bid,TricksWon / A,7H,8 / B,8S,6",
        "Team,Bid,Tricks,Tricks won / A,7H,7,8 / B,8S,8,6",
        "Team,Bid,Tricks,Made / A,7H,7,8 / B,8S,8,6",
        "Team,Bid,Tricks,Result / A,7H,7,+1 / B,8S,8,-2",
        "Team,Bid,Tricks,A,B / A,7H,7,8,2 / B,8S,8,4,6",
        "Team,Bid,Tricks (bid),Tricks (won) / A,7H,7,8 / B,8S,8,6",
        "Team,Bid,Tricks,Made / A,7H,8,yes / B,8S,6,no",
        "Team,Bid,Tricks,Won / A,7H,8,1 / B,8S,6,0",
        "Team,Bid,Tricks,Result / A,7H,8,200 / B,8S,6,-240",
        "Caller,Bid,Trumps,Won / A,7,♥,8 / B,eight,Spades,6",
        "Caller,Tricks,Suit,Made / A,7,H,8 / B,8,S,6",
        "Caller,Tricks bid,Suit,Tricks / A,7,H,8 / B,8,S,6",
        "Caller,Bid,Tricks,Won / A,Hearts,7,8 / B,Spades,8,6",
        "Caller,Bid,Suit,Won / A,7,H,8 / ,,pass, / B,8,S,6",
        "Bidder,Bid,Tricks (NS),Tricks (EW) / N,7H,8,2 / W,8S,4,6",
        "Bidder,Bid,Tricks (NS) / NS,7H,8 / EW,8S,4",
        "Bidder,Bid,Their tricks,Our tricks / We,7H,2,8 / They,8S,6,4",
        "Bidder,Bid,Us,Them / Us,7H,8, / Them,8S,,6",
        "Bidder,Bid,N,E,S,W / N,7H,5,2,3,0 / E,8S,1,2,3,4",
        "Bidder,Bid,Bidder tricks,Defender tricks / A,7H,8,2 / B,8S,6,4",
        "Bidder,Bid,Result / A,7H,1 over / B,8S,down two",
        "Bidder,Bid,Tricks / A,7H,+1 / B,8S,−2",
        "Bidder,Bid,Tricks / A,7H,+8 / B,8S,+6",
        "Bidder,Bid,Tricks / A,7H,8/10 / B,8S,took 6",
        "| Bidder | Bid | Tricks | / |---|---|---| / | A | 7H | 8 | / | B | 8S | 6 |",
        "Bidder,Bid,Tricks / Winners,7H,8 / Total Eclipse,8S,6",
        "Bidder,Bid,Tricks / A,7H,8 / Subtotal,200,20 / B,8S,6 / Game over",
        "Bidder,Bid,Tricks,A,B / A,7H,8,200,20 / B,8S,6,240,(220)",
        "Bidder,Bid,Tricks,A score,B score / A,7H,8,200,20 / B,8S,6,40,-240 / Total,,,240,-220",
        "Bidder,Bid,Tricks,Points / A,7H,8,200 / B,8S,6,-240 / Final score: A 240; B -220",
    ],
)
def test_every_way_of_keeping_two_deals_gives_the_same_totals_without_a_warning(text):
    loaded = load(text)
    assert (list(totals(loaded).values()), loaded.warnings) == (TOTALS, ())


@pytest.mark.parametrize(
    ("bid", "spellings"),
    [
        ("7H", "7 of hearts, seven in hearts, Hearts 7, ♥7, 7-H, 7 hts, 7H (200)"),
        ("6NT", "6 no, 6N, six no-trumps, 6 no's, 6 N.T., NT 6"),
        ("misere", "closed misère, Mis, misery, nello, Misère (closed)"),
        ("open misere", "open mis, lay-down misère, misère ouverte, Misere (open), open nullo"),
    ],
)
def test_table_talk_is_understood(bid, spellings):
    for spelling in spellings.split(", "):
        assert load(f"Who,Call,Tricks / A,{spelling},0").sheet.entries[0].bid == Bid.parse(bid)


@pytest.mark.parametrize("words", ["no bid", "Passed out", "thrown in", "all pass", "re-deal"])
def test_a_deal_that_nobody_bid_for_scores_nothing(words):
    loaded = load(f"Who,Call,Won / NS,7H,8 / ,{words},")
    assert (len(loaded.sheet.entries), totals(loaded)) == (2, {"NS": 200, "EW": 20})


def test_a_misere_may_stand_in_the_suit_column():
    assert totals(load("Who,Bid,Suit,Won / NS,,Misère,0 / EW,6,none,6")) == {"NS": 290, "EW": 120}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Team,Bidder,Bid,Tricks / Reds,Ann,7H,8 / Reds,Bob,6S,7", "Reds"),
        ("Player,Pair,Bid,Tricks / Ann,Reds,7H,8 / Ann,,6S,7", "Reds"),
        ("Team,Bidder,Bid,Tricks / Reds,N,7H,8 / Reds,E,6S,7", "Reds"),
        ("Bidder,Bid,Tricks / Ann (Us),7H,8 / Bob (Us),6S,7", "Us"),
        ("Bidder,Bid,Tricks / North (Ann),7H,8 / South (Bob),6S,7", "NS"),
        ("Bidder,Bid,Tricks / We,7H,8 / We,6S,7", "We"),
        ("Bidder,Bid,Tricks / We,7H,8 / Us,6S,7", "We"),
        ("Bidder,Bid,Tricks / Ann & Bob,7H,8 / bob/ann,6S,7", "Ann & Bob"),
        ("Bidder,Bid,Tricks / Ann & Bob,7H,8 / Bob,6S,7", "Ann & Bob"),
        ("Bidder,Bid,Tricks / The Smiths,7H,8 / Smiths,6S,7", "The Smiths"),
    ],
)
def test_partners_are_one_side_however_they_are_named(text, name):
    assert totals(load(text)) == {name: 240, "EW": 50}


@pytest.mark.parametrize("headings", ["Ann,Bob,Cy", "Ann's tricks,Bob's tricks,Cy's tricks"])
def test_three_players_are_known_by_their_columns(headings):
    loaded = load(f"Hand,Bidder,Bid,{headings} / 1,Bob,7H,2,7,1")
    assert totals(loaded) == {"Ann": 20, "Bob": 200, "Cy": 10}


@pytest.mark.parametrize(
    "closing", ["Winner,NS", "Winner: North-South", ",,Winners,NS", "NS win!", "WINNER,,NS"]
)
def test_a_closing_row_may_name_the_winner(closing):
    loaded = load(f"Bidder,Bid,Tricks / NS,10H,10 / {closing}")
    assert (totals(loaded), loaded.warnings) == ({"NS": 500, "EW": 0}, ())


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (
            "Bidder,Bid,Tricks,A,B / A,7H,8,200,20 / B,8S,6,250,-220",
            "Row 3 says 250 under 'A', but the deals make it 240.",
        ),
        (
            "Bidder,Bid,Tricks,Score (Us) / Us,7H,8,210 / Them,8S,6,260",
            "Row 2 says 210 under 'Score (Us)', but the deals make it 200. "
            "That column differs in 1 later row too.",
        ),
        ("Bidder,Bid,Tricks,Score / A,7H,8,220", "Row 2 says 220 under 'Score'"),
        ("Bidder,Bid,Tricks,A,B / A,7H,8,200,20 / Totals,,,200,30", "Row 3 says 30 under 'B'"),
        ("Bidder,Bid,Tricks / NS,7H,8 / Final score: NS 200 EW 30", "Row 3 says 30 for East–West"),
        ("Bidder,Bid,Tricks / NS,10H,10 / Winner,EW", "West won, but the deals give it to North"),
        ("Bidder,Bid,Tricks / NS,7H,8 / Winner: NS", "South won, but the game is not over"),
        ("Bidder,Bid,Tricks / Ann & Bob,7H,8 / Anne & Bob,6S,7", "were read as two sides"),
        ("Bidder,Bid,Tricks / Al (Red),7H,8 / Bo (Red),6S,7", "were read as two sides"),
        ("Team,Player,Bid,Tricks / A,Al,7H,8 / B,Al,6S,7", "Row 3: 'Al' has changed sides"),
        (
            "Rules: Gran's / Bidder,Bid,Tricks / A,7H,8",
            "Row 1: The rules there were not understood",
        ),
    ],
)
def test_a_sheet_that_disagrees_with_itself_is_read_with_a_warning(text, warning):
    (only,) = load(text).warnings
    assert warning in only


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Team,Bid,Tricks,Tricks won / A,7H,9,8", "Row 2: .* '9' under 'Tricks' and '8' under"),
        ("Bidder,Bid,Tricks,Made / A,7H,8,no", "Row 2: .* '8' under 'Tricks' and 'no' under"),
        ("Bidder,Bid,Tricks,Tricks lost / A,7H,8,3", "Row 2: .* '3' under 'Tricks lost'"),
        ("Team,Bid,Tricks,Tricks won / A,7H,7,8 / B,8S,8,", "Row 3: The tricks are missing"),
        ("Team,Bid,Tricks,Made / A,7H,7,yes / B,8S,8,no", "Row 3: .* 'no' under 'Made'"),
        ("Team,Bid,Made / A,7H,yes", "Row 2: .* not clear from 'yes' under 'Made'"),
        ("Team,Bid,Result / A,7H,1 / B,8S,0", "not clear from '1' under 'Result'"),
        ("Team,Bid,Tricks / A,7H,1 / B,8S,-2", "Row 2: .* not clear from '1' under 'Tricks'"),
        ("Team,Bid,Tricks / A,9H,+3", "Row 2: .* from 0 to 10, not 12"),
        ("Team,Bid,Suit,Tricks / A,7H,Spades,8", "'7H' under 'Bid' and 'Spades' under 'Suit'"),
        ("Team,Bid,Suit,Tricks / A,7,,8", "Row 2: .* and a suit or NT"),
        ("Declarer,Caller,Bid,Tricks / A,B,7H,8", "'Declarer' could be read as 'Bidder' or"),
        ("Team,Bid,NS tricks,EW tricks / NS,7H,8,3", "Row 2: The tricks do not agree"),
        ("Team,Bid,NS tricks,EW tricks / Ann,7H,8,2", "Row 2: .* which side 'Ann' is on"),
        ("Team,Bid,NS tricks,EW tricks / NS,7H,8,2 / ,,3,7", "Row 3: The bid is missing"),
        ("Team,Bid,Tricks / Winners,7X,8", "Row 2: '7X' is not a bid"),
        (
            "Team,Bid,Tricks,Rules / A,7H,8,american / A,6S,6,australian",
            "column 'Rules' names other",
        ),
    ],
)
def test_two_possible_readings_get_a_question_that_names_the_column(text, question):
    with pytest.raises(RecordError, match=question):
        load(text)


@pytest.mark.parametrize(
    "title", ["American rules", "Friday at Gran's (American rules)", "Rules:,american"]
)
def test_a_title_may_name_the_rules(title):
    loaded = load(f"{title} / Bidder,Bid,Tricks / A,7H,8")
    assert loaded.own_rules == loaded.sheet.rules == Rules.preset("american")


@pytest.mark.parametrize("title", ["The American Club", "Not American rules"])
def test_a_title_that_does_not_name_them_leaves_the_readers_own(title):
    mine = Rules(values="perfect")
    assert load(f"{title} / Bidder,Bid,Tricks / A,7H,8", mine).sheet.rules == mine


def test_the_first_dealer_is_counted_back_from_one_that_is_given():
    assert load("Dealer,Bidder,Bid,Tricks / ,A,7H,8 / North,B,8S,6").dealers == ("W",)
