"""Every later version must open these samples. tests/browser/test_learners.py opens the shelves."""

import json
from pathlib import Path

from five_hundred import Rules
from five_hundred.classroom.membership import membership_of
from five_hundred.progress.store import Progress
from five_hundred.saved_copies import load_copy, read_copy, write_copy

SAMPLES = Path(__file__).parent / "v3"


def test_the_progress_file_has_a_name_and_an_order_that_is_not_the_clocks():
    data = (SAMPLES / "progress.json").read_bytes()
    copy, progress = read_copy(data), Progress()
    load_copy(progress, copy)
    assert (copy.name, progress.rules) == ("Zoë", Rules(misere="never"))
    assert [attempt.right for attempt in progress.history()] == [False, True]
    assert membership_of(progress).nickname == "Emu"
    assert json.loads(write_copy(progress))["answers"] == json.loads(data)["answers"]
