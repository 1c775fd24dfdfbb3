"""Every later version must open these samples. Add one for a new format; never edit these."""

import shutil
from pathlib import Path

from five_hundred import Rules
from five_hundred.classroom.hand_in import read_hand_in
from five_hundred.classroom.handed_in import HandedIn
from five_hundred.classroom.membership import Membership
from five_hundred.classroom.overview import miss_frame
from five_hundred.classroom.results import all_results
from five_hundred.progress.beliefs import Belief
from five_hundred_widgets.classroom.class_format import open_class
from five_hundred_widgets.classroom.stored_roster import StoredRoster

SAMPLES = Path(__file__).parent / "v3"


def test_the_hand_in_file_has_earlier_nicknames_and_work_that_names_its_rules():
    file, roster = read_hand_in((SAMPLES / "hand-in.json").read_bytes(), ""), HandedIn()
    assert file.claim == Membership("abc", "Emu", ("Em",)).claim
    roster.hand_in(file)
    (deals,) = all_results(roster)
    assert deals.work.rules == Rules(misere="never")
    assert list(deals.rows().values()) == [["", "South: 7♥, made (+180)", ""]]


def test_the_class_file_has_summaries_and_two_learners_with_one_id(tmp_path):
    file = open_class(Path(shutil.copy(SAMPLES / "class.db", tmp_path)))
    roster = StoredRoster(file)
    emu, galah = roster.in_order()
    assert (file.setting("teacher"), file.setting("port")) == ("sample-key", "8870")
    assert file.learner_for(Membership("abc", "em").claim) == emu.id
    assert [sharers.members for sharers in roster.sharers()] == [[emu, galah]]
    assert (emu.standing.answers, emu.standing.beliefs) == (1, [Belief.NO_LEFT_BOWER])
    miss, missers = roster.most_missed()
    tiles = miss_frame(miss, emu.rules.terms).tiles
    assert [str(tile.shows) for tile in tiles if tile.mark == "wrong"] == ["AH"]
    assert missers == 2
    quiz, deals = all_results(roster)
    assert (quiz.title, roster.work[quiz.work]) == ("Quiz on lesson 2 (Minnesota rules)", False)
    assert [row[0] for row in deals.rows().values()] == ["100%", "0%"]
