"""A score sheet that carries its rules and dealer. Every later version must open the sample."""

from pathlib import Path

from five_hundred import Rules
from five_hundred.records.sheet_writing import write_sheet
from five_hundred.records.spreadsheet import load_sheet

SAMPLE = Path(__file__).parent / "v2" / "score.csv"


def test_the_sheet_opens_with_its_names_rules_and_dealer_under_any_rules():
    loaded = load_sheet(SAMPLE.read_bytes(), Rules(players=6, misere="never"))
    assert (loaded.sheet.names, loaded.dealers[-1]) == (("Ann & Bob", "Cy & Di"), "W")
    assert (loaded.sheet.rules, loaded.warnings) == (Rules(values="perfect"), ())
    # On the Perfect table 7♥ is 180 and 8♠ is 220.
    assert loaded.sheet.games[-1].totals == {"NS": 180 + 40, "EW": 20 - 220}


def test_the_sample_is_what_is_written_today():
    loaded = load_sheet(SAMPLE.read_bytes(), Rules())
    assert (
        write_sheet(loaded.sheet, loaded.dealers[-1]).splitlines()
        == SAMPLE.read_text().splitlines()
    )
