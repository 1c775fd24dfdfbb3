"""Every later version must open this sample. Add a sample for a new format; never edit this one."""

import json
from pathlib import Path

from five_hundred import Rules
from five_hundred.progress.learner import Learner
from five_hundred.saved_copies import load_copy, read_copy, write_copy
from five_hundred.score_pad.saved import SavedPad
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.study.practice import Practice
from five_hundred.teaching.study.quiz import Quiz
from five_hundred.teaching.study.quiz_plans import QUIZ_PLANS
from tests.table.playing import in_play, lesson_deal
from tools.sitting import Sitting

SAMPLE = Path(__file__).parent / "v2" / "progress.json"


def test_the_progress_file_holds_everything():
    learner = Learner(Rules(winning="first to 500"))
    progress = learner.progress
    assert load_copy(progress, read_copy(SAMPLE.read_bytes())).clashes == []
    assert (progress.rules, len(progress.history())) == (learner.rules, 7)
    marked = [
        tile.key for tile in Sitting(Practice(learner, DRILLS["pack"])).frame().tiles if tile.chosen
    ]
    assert marked == ["2S", "3H"]
    assert Sitting(Quiz(learner, QUIZ_PLANS["euchre"])).frame().note.headline == "1 of 2 right."
    table = in_play(learner)
    assert table.frame().title == "This game began under house rules."
    table.press("carry on")
    assert (table.settings.level, table.frame().title) == ("expert", "Your turn: follow hearts.")
    assert lesson_deal("unaided", learner).game.slipped
    totals = progress.saved("score-pad", SavedPad.read).sheet.games[-1].totals
    assert totals == {"1": 100, "2": 100, "3": 10, "4": 0, "5": 20}

    assert all(key.startswith("v1/") for key in progress.unsaved)
    written, sample = json.loads(write_copy(progress)), json.loads(SAMPLE.read_bytes())
    assert (written["answers"], written["saved"]) == (sample["answers"], sample["saved"])
    assert set(written["places"]) == {"pack", "review", "euchre"}
