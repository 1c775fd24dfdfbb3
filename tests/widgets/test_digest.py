"""Answers that come in a digest give just what they give one by one."""

import json
from dataclasses import replace

import pytest

from five_hundred import saved_copies
from five_hundred.progress import digest
from five_hundred.progress.digest import Digest
from five_hundred.progress.store import ANSWER, Progress
from five_hundred.saved_copies import answers_to_fit, write_copy
from five_hundred_widgets import Page
from tools.long_history import years_of_answers

ODD = {
    "later": {"skill": "unknown", "at": 7, "right": False, "fit": ["a-later-belief"], "more": [1]},
    "wrong clock": {"skill": "pack", "at": 5, "order": 1_800_000_000_000, "right": True},
    "set deal": {
        "skill": "set-deal",
        "at": 9,
        "right": True,
        "result": {"points": -40, "words": "7♥"},
    },
    "goal": {"skill": "trick-winner", "at": 9, "right": True, "goal": "winner/0", "known": True},
}


@pytest.fixture
def whole():
    progress = Progress(clock=lambda: 1_800_000_000)
    records = years_of_answers(400) | ODD
    progress.open({ANSWER + id: json.dumps(record) for id, record in records.items()})
    return progress


def as_sent(progress):
    return json.loads(json.dumps(progress.digest()))


def from_digest(whole, loose=None):
    progress = Progress(whole.clock)
    progress.open(loose or {}, digest=Digest(as_sent(whole)))
    return progress


def test_every_field_and_every_text_comes_back(whole):
    progress = from_digest(whole)
    assert [vars(each) for each in progress.history()] == [
        vars(replace(each, missed=None)) for each in whole.history()
    ]
    assert progress.texts() == whole.texts()
    assert from_digest(progress).texts() == whole.texts()


def test_a_copy_has_the_missed_questions_for_as_long_as_they_fit(whole, monkeypatch):
    assert '"missed"' in write_copy(whole)
    assert json.loads(write_copy(from_digest(whole))) == json.loads(write_copy(whole))
    unlimited = answers_to_fit(whole)
    monkeypatch.setattr(saved_copies, "FILE_LIMIT", len(write_copy(whole)) - 20_000)
    assert answers_to_fit(from_digest(whole)) == answers_to_fit(whole) != unlimited


def test_other_answers_take_their_places_and_a_damaged_one_is_still_told(whole):
    loose = {ANSWER + "early": '{"skill":"pack","at":1,"right":true}', ANSWER + "bad": "{"}
    progress = from_digest(whole, loose)
    assert [each.id for each in progress.history()] == ["early", *(a.id for a in whole.history())]
    assert progress.damaged == {ANSWER + "bad"}
    assert "bad" not in progress.digest()["ids"]


def test_starting_again_forgets_them_and_another_learner_has_none_of_them(whole):
    progress = from_digest(whole)
    progress.reset()
    assert (progress.history(), progress.unsaved) == ([], dict.fromkeys(whole.texts()))
    progress, other = from_digest(whole), Progress()
    other.open({ANSWER + "own": '{"skill":"pack","at":1,"right":true}'})
    progress.open({}, digest=Digest(as_sent(other)))
    assert progress.texts() == other.texts()


@pytest.mark.parametrize(
    "damage",
    [
        {"packed": "AAAA"},
        {"checksum": None},
        {"ids": ["one"]},
        {"kinds": []},
        {"kinds": ["{}"]},
        {"at": [-1] * 404},
        {"delay": ["0"] * 404},
    ],
    ids=lambda damage: next(iter(damage)),
)
def test_a_damaged_digest_is_dropped_and_the_answers_are_asked_for(whole, damage):
    visit, sent = Page().visit, []
    visit.storage.send = sent.append
    visit.hear({"stored": {}, "digest": as_sent(whole) | damage, "learner": "first"})
    assert sent == [{"digest": None, "learner": "first", "hello": True}]
    assert not visit.opened


def test_none_is_made_that_could_not_be_unpacked(whole, monkeypatch):
    monkeypatch.setattr(digest, "LARGEST", 1000)
    assert whole.digest() is None
