"""A round with no target and two adjustments. Every later version must open both samples."""

import json
from pathlib import Path

import pytest

from five_hundred import Rules
from five_hundred.progress.serialise import Unreadable
from five_hundred.records.files import RecordError
from five_hundred.records.sheet_writing import write_sheet
from five_hundred.records.spreadsheet import load_sheet
from five_hundred.score_pad.saved import SavedPad

SAMPLES = Path(__file__).parent / "v3"
CSV = (SAMPLES / "score.csv").read_text()
PAD = json.loads((SAMPLES / "score-pad.json").read_text())


def test_the_file_and_the_stored_pad_hold_the_same_game():
    loaded, pad = load_sheet(CSV, Rules()), SavedPad.read(PAD)
    assert (loaded.sheet, loaded.dealers[-1], loaded.warnings) == (pad.sheet, "W", ())
    game = pad.sheet.games[-1]
    assert (game.totals, game.ending) == ({"NS": 520 - 100 + 40, "EW": 50 - 240}, None)
    assert pad.next_dealer == "E"


def test_the_samples_are_what_is_written_today():
    pad = SavedPad.read(PAD)
    assert json.loads(json.dumps(pad.written())) == PAD
    assert write_sheet(pad.sheet, pad.dealer).splitlines() == CSV.splitlines()


def test_a_newer_version_is_not_read_as_this_one():
    with pytest.raises(RecordError, match="newer version"):
        load_sheet(CSV.replace("version 2", "version 3"), Rules())
    with pytest.raises(Unreadable, match="newer version"):
        SavedPad.read(PAD | {"version": 3})
