import csv
import io
import json
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from five_hundred import Bid, Rules, SetupError
from five_hundred.engine.bids import PASS
from five_hundred.records.files import RecordError
from five_hundred.records.sheet_writing import write_sheet
from five_hundred.records.sheets import Adjustment, Entry, ScoreSheet, folded
from five_hundred.records.spreadsheet import load_sheet
from five_hundred_widgets.app.command import main
from tests.formats.test_v1 import SAMPLES
from tests.tables import EVERY_PAIR

CLEAN = (SAMPLES / "score.csv").read_text()
# 200 + 30 + 0 + 0 + 250 + 60, and 20 - 240 + 0 + 250 + 0 + 40
TOTALS = {"NS": 540, "EW": 70}
SPELT = CLEAN.replace("7H", "seven ♥").replace("misere", "Misère").replace("6NT", "6 No Trumps")


def totals(data, rules=None):
    sheet = load_sheet(data, rules or Rules()).sheet
    return {sheet.name(side): total for side, total in sheet.games[-1].totals.items()}


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace("\n", "\r\n"),
        "sep=;\n" + CLEAN.replace(",", " ; ").upper(),
        SPELT.replace(",", "\t").encode("utf-16"),
        SPELT.encode("utf-16-le"),
        SPELT.encode("utf-16-be"),
        SPELT.encode("utf-32"),
        SPELT.encode(),
        CLEAN.encode() + b"\x1a",
        CLEAN.replace(",10\n", ",1.0E+01\n"),
        SPELT.encode("utf-8-sig"),
        CLEAN.replace("misere", "misère").encode("cp1252"),
        CLEAN.replace("misere", "misère").replace("\n", "\r").encode("mac-roman"),
        "Saturday night, at Gran's\n\n" + CLEAN.replace("\n", "\n,,\n\n"),
        "\n".join(f"x,{c},{a},{b}" for a, b, c in csv.reader(CLEAN.splitlines())),
        CLEAN.replace("NS", "north-south").replace("EW", "E/W").replace(",8\n", ",8.0\n"),
        CLEAN.replace(",pass,", "pass,,").replace(",6\n", ",six\n") + "Total,,\n",
        CLEAN.replace(",pass,", "NS,Pass,0"),
    ],
)
def test_a_sheet_as_people_save_it_scores_as_a_clean_one(data):
    assert totals(data) == TOTALS


def test_names_take_the_sides_as_they_first_appear():
    named = CLEAN.replace("NS", "We").replace("EW", "They").replace("We,6C", "WE,6C")
    assert totals(named) == {"We": 540, "They": 70}


def test_other_tables_are_recognised():
    three = "bidder,bid,tricks,Player 1,Player 2,Player 3\n2,7H,7,2,,1\n"
    five = "bidder,bid,tricks,partner,1,2,3,4,5\n1,7H,8,4,5,2,0,3,\n"
    assert list(totals(three).values()) == [20, 200, 10]
    assert list(totals(five).values()) == [100, 20, 0, 100, 0]
    assert totals("bidder,bid,tricks\n246,7H,8\n") == {"135": 20, "246": 200}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (CLEAN + "EW,6S,6\n", "Row 8: The game is over"),
        (CLEAN.replace("8S,7", "8S,11"), "Row 3: The tricks must be a whole number from 0 to 10"),
        (CLEAN.replace("8S,7", "8S,7.5"), "Row 3: '7.5' is not a number of tricks"),
        (CLEAN.replace("8S,7", "8S,"), "Row 3: The tricks are missing"),
        (CLEAN.replace("8S,7", "8S,7,5"), "Row 3: it has more cells than there are headings"),
        (CLEAN.replace("8S", "5S"), "Row 3: '5S' is not a bid"),
        (CLEAN.replace("8S", "8"), "Row 3: '8' is not a bid"),
        (CLEAN.replace("EW,8S", "NZ,8S"), "Row 3: .* which side 'NZ' is on"),
        (CLEAN.replace(",pass,", ",pass,4"), "Row 4: When all pass, no tricks are played"),
        ("bidder,bid,tricks\nAl,6S,6\nBo,6S,6\nCy,6S,6", "Row 4: .* which side 'Cy' is on"),
        ("bidder,bid,tricks,Tricks\nNS,7H,8,9", "Row 2: The tricks do not agree"),
        ("bidder,bid\nNS,7H\n", "No column clearly holds the tricks"),
        (b"PK\x03\x04\x14\x00", "not plain text"),
        ("", "It is empty"),
        (b"x" * 200_001, "the limit is 200 kB"),
        ("bidder,bid,tricks\n" + ",pass,\n" * 501, "the limit is 500"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_what_cannot_be_scored_is_refused_with_its_row_and_cause(data, message):
    with pytest.raises(RecordError, match=message):
        load_sheet(data, Rules())


awkward = st.sampled_from(
    [
        "=1+1",
        "<b>",
        "'quoted",
        "-Ann",
        "@x",
        "EW",
        "pass",
        "a;b",
        'a,"b"',
        "We",
        "2",
        "NS",
        "1",
        "none",
        "-",
        "Total",
        "a;=1+1",
        "a; '=b",
        "A & B",
        "B and A",
        "Us",
        "x (Us)",
        "|",
        "ditto",
        "Penalty",
        "Game 2",
        "7H",
    ]
)
words = st.text(st.characters(categories=["Lu", "Ll", "Nd", "P", "S"]), min_size=1, max_size=9)


def test_an_accent_typed_two_ways_is_one_name():
    with pytest.raises(SetupError, match="the same"):
        ScoreSheet(Rules(), ("Zo\u00eb", "Zoe\u0308"))


@settings(max_examples=200)
@given(st.sampled_from([3, 4, 5, 6]), st.lists(awkward | words, min_size=5, unique_by=folded))
def test_names_come_back_unchanged_and_never_as_formulas(players, names):
    rules = Rules(players=players)
    sides = rules.table.sides
    defenders = ((sides[0], 2),) if len(sides) > 2 else ()
    partner = sides[1] if players == 5 else None
    entries = (
        Entry(sides[-1], Bid.parse("7H"), 8, partner, defenders),
        Entry(None, PASS),
        Adjustment(sides[-1], -30, normalize("NFC", names[-1])),
        Entry(sides[0], Bid.parse("misere"), 1),
    )
    sheet = ScoreSheet(rules, tuple(names[: len(sides)]), entries)
    text = write_sheet(sheet)
    for separator in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert not [c for c in cells if c[:1] in tuple("=+-@") and not c[1:].isdecimal()]
    # A sheet is read in composed form, in which a few symbols are spelt differently.
    composed = [normalize("NFC", name) for name in sheet.names]
    assert load_sheet(text.encode(), Rules()).sheet == ScoreSheet(rules, tuple(composed), entries)


@pytest.mark.parametrize("rules", EVERY_PAIR)
def test_our_own_sheet_has_one_reading_even_if_its_tricks_only_repeat_the_bids(rules):
    first, second, *_ = sides = rules.table.sides
    defenders = ((first, 3),) if len(sides) > 2 else ()
    entries = [Entry(second, Bid.parse("7S"), 7, None, defenders)]
    if rules.misere != "never":
        entries.append(Entry(second, Bid.parse("misere"), 3))
    if rules.all_pass == "no trumps":
        entries.append(Entry(second, PASS, 0, None, ((first, 10),) if defenders else ()))
    sheet = ScoreSheet(rules, sides, tuple(entries))
    assert load_sheet(write_sheet(sheet), Rules()).sheet == sheet


def test_the_command_scores_a_file_or_exits_with_the_cause(capsys, tmp_path):
    main(["score", str(SAMPLES / "score.csv"), "--json"])
    said = json.loads(capsys.readouterr().out)
    assert (said["totals"], said["winner"]) == (TOTALS, "NS")
    with pytest.raises(SystemExit, match="Row 5: These rules have no misère"):
        main(["score", str(SAMPLES / "score.csv"), "--rules", "quick-guide"])
    with pytest.raises(SystemExit, match=r"lost\.csv: No such file"):
        main(["score", str(tmp_path / "lost.csv")])
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252", "mac-roman"])
def test_an_accented_name_is_read_in_each_promised_encoding(encoding):
    text = "Bidder,Bid,Tricks\nChloé & Max,7H,8\nLee & Sam,6S,7\n"
    assert totals(text.encode(encoding)) == {"Chloé & Max": 230, "Lee & Sam": 60}


@pytest.mark.parametrize("line_end", ["\r", "\n", "\r\n"])
@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Zoë", b"Zo\xeb"),
        ("Björn", b"Bj\xf6rn"),
        ("Søren", b"S\xf8ren"),
        ("Jürgen", b"J\xfcrgen"),
        ("Raúl", b"Ra\xfal"),
        # These two are in Mac Roman, with bytes that mean nothing in Windows-1252.
        ("Inès", b"In\x8fs"),
        ("François", b"Fran\x8dois"),
    ],
)
def test_line_ends_do_not_change_how_accents_are_read(name, written, line_end):
    rows = [b"Bidder,Bid,Tricks", written + b",7H,8", b"Lee,6S,7", b""]
    assert totals(line_end.encode().join(rows)) == {name: 230, "Lee": 60}


@pytest.mark.parametrize("names", [("\u200b", "Bo"), ("Al", "Al\u200b"), ("EW", "\u200b")])
def test_names_that_differ_only_invisibly_still_make_a_file_that_loads(names):
    sheet = ScoreSheet(Rules(), names, (Entry("NS", Bid.parse("7H"), 8),))
    assert list(totals(write_sheet(sheet).encode()).values()) == [200, 20]


def test_the_command_uses_a_sheets_own_rules_unless_told_otherwise(capsys, tmp_path):
    sheet = ScoreSheet(
        Rules.preset("quick-guide"), ("NS", "EW"), (Entry("NS", Bid.parse("7S"), 7),)
    )
    (file := tmp_path / "night.csv").write_text(write_sheet(sheet))
    main(["score", str(file), "--json"])
    out, err = capsys.readouterr()
    # Spades are the top suit in the quick guide, and the lowest in Australia.
    assert json.loads(out)["totals"] == {"NS": 200, "EW": 30}
    assert "scored by its own rules, 'quick-guide'" in err
    main(["score", str(file), "--json", "--rules", "australian"])
    out, err = capsys.readouterr()
    assert json.loads(out)["totals"] == {"NS": 140, "EW": 30}
    assert "rules are 'quick-guide', but it is scored by 'australian'" in err
    assert "Row 2 says 200 under 'total: NS', but the deals make it 140" in err
    assert len(json.loads(out)["warnings"]) == 2
