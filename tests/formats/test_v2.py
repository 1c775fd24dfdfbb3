"""Every later version must open this sample. Add a sample for a new format; never edit this one."""

import json
from pathlib import Path

from five_hundred import Rules
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.learner import Learner
from five_hundred.teaching.pad.saved import SavedPad
from five_hundred.teaching.papers import PAPERS
from five_hundred.teaching.practice import Practice
from five_hundred.teaching.progress_file import load_copy, read_copy, write_copy
from five_hundred.teaching.quiz import Quiz
from five_hundred.teaching.table.first_deal import FirstDeal
from five_hundred.teaching.table.playing import Playing

SAMPLE = Path(__file__).parent / "v2" / "progress.json"


def test_the_progress_file_holds_everything():
    learner = Learner(Rules(winning="first to 500"))
    progress = learner.progress
    assert load_copy(progress, read_copy(SAMPLE.read_bytes())).clashes == []
    assert (progress.rules, len(progress.history())) == (learner.rules, 7)
    marked = [tile.key for tile in Practice(learner, DRILLS["pack"]).frame().tiles if tile.chosen]
    assert marked == ["2S", "3H"]
    assert Quiz(learner, PAPERS["euchre"]).frame().note.headline == "1 of 2 right."
    table = Playing(learner)
    assert (table.settings.level, table.frame().title) == ("expert", "Your turn: follow hearts.")
    assert FirstDeal(learner, coached=False).game.slipped
    totals = progress.saved("score-pad", SavedPad.read).sheet.games[-1].totals
    assert totals == {"1": 100, "2": 100, "3": 10, "4": 0, "5": 20}

    assert all(key.startswith("v1/") for key in progress.unsaved)
    written, sample = json.loads(write_copy(progress)), json.loads(SAMPLE.read_bytes())
    assert (written["answers"], written["saved"]) == (sample["answers"], sample["saved"])
    assert set(written["places"]) == {"pack", "review", "euchre"}
