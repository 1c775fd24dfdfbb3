"""Every later version must open these samples. tests/browser/test_learners.py opens the shelves."""

import json
from pathlib import Path

from five_hundred import Rules
from five_hundred.classroom.membership import membership_of
from five_hundred.progress.store import Progress
from five_hundred.saved_copies import load_copy, read_copy, write_copy
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.measure import Measure

SAMPLES = Path(__file__).parent / "v3"


def test_the_progress_file_has_a_name_and_an_order_that_is_not_the_clocks():
    data = (SAMPLES / "progress.json").read_bytes()
    copy, progress = read_copy(data), Progress()
    load_copy(progress, copy)
    assert (copy.name, progress.rules) == ("Zoë", Rules(misere="never"))
    assert [attempt.right for attempt in progress.history()] == [False, True]
    assert membership_of(progress).nickname == "Emu"
    assert json.loads(write_copy(progress))["answers"] == json.loads(data)["answers"]


def test_unaided_deals_and_their_measures_open_whole():
    data, progress = (SAMPLES / "unaided.json").read_bytes(), Progress()
    load_copy(progress, read_copy(data))
    archive = Archive(progress)
    assert [deal.unaided for deal in archive.on_the_table().deals] == [False, True]
    passed, helped = archive.kept()[0].deals
    assert (passed.unaided, helped.unaided) == (True, False)
    assert archive.losses(passed).measure == Measure(-25, -10, {"bid-your-count": (1, 1, 25)})
    assert json.loads(write_copy(progress)) == json.loads(data)
