"""Every later version must open these samples. Add one for a new format; never edit these."""

import shutil
from contextlib import closing
from pathlib import Path

from five_hundred import Rules
from five_hundred.teaching.classroom import overview
from five_hundred.teaching.classroom.hand_in import read_hand_in
from five_hundred.teaching.classroom.membership import Membership
from five_hundred.teaching.classroom.results import results_of
from five_hundred.teaching.classroom.roster import Roster
from five_hundred_widgets.classroom.class_file import ClassFile
from five_hundred_widgets.classroom.stored_roster import StoredRoster

SAMPLES = Path(__file__).parent / "v2"


def assert_has_emu(roster):
    (emu,) = roster.in_order()
    assert (emu.nickname, emu.learner.rules) == ("Emu", Rules(misere="never"))
    (miss,) = map(overview.miss_frame, overview.missed_by(emu))
    assert [str(tile.shows) for tile in miss.tiles if tile.mark == "wrong"] == ["AH"]
    deals = overview.all_work(roster)[-1]
    assert results_of(deals, [emu]).rows[emu.id] == ["", "South: 7♥, made (+180)", ""]


def test_the_hand_in_file():
    roster = Roster()
    roster.hand_in(read_hand_in((SAMPLES / "hand-in.json").read_bytes(), ""))
    assert_has_emu(roster)


def test_the_class_file(tmp_path):
    path = Path(shutil.copy(SAMPLES / "class.db", tmp_path))
    with closing(ClassFile.checked(path)) as file:
        assert_has_emu(StoredRoster(file))
        assert (file.setting("teacher"), file.setting("port")) == ("sample-key", "8870")
        assert [work.title for work in file.work()] == ["Play 2 deals", "Quiz on lesson 2"]


def test_an_id_is_the_start_of_the_secrets_sha_256():
    assert Membership.read({"secret": "abc", "nickname": "Emu"}).id == "ba7816bf8f01cfea"
