"""Every later version must open these samples. Add one for a new format; never edit these."""

import shutil
from pathlib import Path

from five_hundred import Rules
from five_hundred.classroom import overview
from five_hundred.classroom.hand_in import read_hand_in
from five_hundred.classroom.handed_in import HandedIn
from five_hundred.classroom.membership import Membership
from five_hundred.classroom.results import all_results
from five_hundred_widgets.classroom.class_format import open_class
from five_hundred_widgets.classroom.stored_roster import StoredRoster

SAMPLES = Path(__file__).parent / "v2"


def assert_has_emu(roster):
    (emu,) = roster.in_order()
    assert (emu.nickname, emu.rules) == ("Emu", Rules(misere="never"))
    (miss,) = (overview.miss_frame(each, emu.rules.terms) for each in roster.missed_by(emu))
    assert [str(tile.shows) for tile in miss.tiles if tile.mark == "wrong"] == ["AH"]
    deals = all_results(roster)[-1]
    assert deals.rows()[emu.id] == ["", "South: 7♥, made (+180)", ""]


def test_the_hand_in_file():
    roster = HandedIn()
    roster.hand_in(read_hand_in((SAMPLES / "hand-in.json").read_bytes(), ""))
    assert_has_emu(roster)


def test_the_class_file(tmp_path):
    path = Path(shutil.copy(SAMPLES / "class.db", tmp_path))
    # The first time updates it.
    for file in (open_class(path), open_class(path)):
        assert_has_emu(StoredRoster(file))
        assert (file.setting("teacher"), file.setting("port")) == ("sample-key", "8870")
        assert [work.title for work in file.work()] == ["Play 2 deals", "Quiz on lesson 2"]


def test_an_id_is_the_start_of_the_secrets_sha_256():
    assert Membership.read({"secret": "abc", "nickname": "Emu"}).id == "ba7816bf8f01cfea"
