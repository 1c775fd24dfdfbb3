"""Every later version must open this sample. Add a sample for a new format; never edit this one."""

import json
from pathlib import Path

from five_hundred import Rules
from five_hundred.progress.learner import Learner
from five_hundred.saved_copies import load_copy, read_copy, write_copy
from five_hundred.teaching.study.next_steps import continue_link
from five_hundred.teaching.study.path import milestones
from five_hundred.teaching.study.round_session import RoundSession
from five_hundred.teaching.study.rounds import ROUNDS

SAMPLE = Path(__file__).parent / "v2" / "path.json"


def test_answers_keep_their_goals_and_a_round_its_place():
    learner = Learner(Rules())
    load_copy(learner.progress, read_copy(SAMPLE.read_bytes()))
    assert [step.name for step in milestones(learner) if step.done] == ["winner", "trumps"]
    assert continue_link(learner).href == "02-trumps-and-bowers.ipynb#round-bowers"
    frame = RoundSession(learner, ROUNDS["bowers"]).frame()
    assert "the left bower beats the right" in frame.note.trap
    written, sample = json.loads(write_copy(learner.progress)), json.loads(SAMPLE.read_bytes())
    assert (written["answers"], written["places"]) == (sample["answers"], sample["places"])
