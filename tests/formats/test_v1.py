"""Every later version must open these samples. Add samples for a new format; never edit these."""

import json
from pathlib import Path

from five_hundred import Rules
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.learner import Learner
from five_hundred.records.links import read_link
from five_hundred.records.parse_record import read_record
from five_hundred.records.spreadsheet import load_sheet
from five_hundred.saved_copies import load_copy, read_copy, write_copy
from five_hundred.score_pad import Pad
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.study.mastery import meter
from five_hundred.teaching.study.next_steps import watch_out_for
from five_hundred.teaching.study.practice import Practice
from five_hundred.teaching.study.quiz import Quiz
from five_hundred.teaching.study.quiz_plans import QUIZ_PLANS
from tests.table.playing import in_play
from tools.sitting import Sitting

SAMPLES = Path(__file__).parent / "v1"


def test_the_progress_file():
    learner, file = Learner(Rules()), (SAMPLES / "progress.json").read_bytes()
    assert load_copy(learner.progress, read_copy(file)).added == ["7 answers", "your rules"]
    assert learner.progress.rules == Rules(misere="any time", pack_size=45)
    assert [meter(learner, skill).label for skill in ("trick-winner", "scoring")] == [
        "Mastered",
        "Known",
    ]
    assert watch_out_for(learner) == [Belief.NO_LEFT_BOWER]
    assert json.loads(write_copy(learner.progress))["answers"] == json.loads(file)["answers"]


def test_the_browsers_items():
    learner = Learner(Rules(winning="first to 500"))
    learner.progress.open(json.loads((SAMPLES / "browser.json").read_bytes()))
    assert (learner.progress.rules, learner.progress.damaged) == (learner.rules, set())
    assert [attempt.fit for attempt in learner.progress.history("pack")] == [
        (Belief.FOURS_ALL_ALIKE,)
    ]
    frame = Sitting(Practice(learner, DRILLS["pack"])).frame()
    assert [tile.key for tile in frame.tiles if tile.chosen] == ["2S", "3H"]
    frame = Sitting(Quiz(learner, QUIZ_PLANS["review"])).frame()
    assert (frame.count, frame.title) == ("2 of 2", "Write both sides' scores.")


def test_the_link():
    link = read_link((SAMPLES / "link.txt").read_text().strip())
    assert (link.rules, link.seed) == (Rules(kitty_dealt="one packet", pack_size=45), "Room 4")


def test_no_stored_id_has_been_renamed():
    ids = json.loads((SAMPLES / "ids.json").read_bytes())
    assert set(ids["skills"]) <= set(DRILLS)
    assert set(ids["beliefs"]) <= {belief.id for belief in Belief}
    for switch, values in ids["switches"].items():
        assert [getattr(Rules(**{switch: value}), switch) for value in values] == values
        # Only the switches that differ are stored, so a default may never change.
        assert getattr(Rules(), switch) == values[0]


def test_the_record_the_score_sheet_and_the_deal_link():
    record = read_record((SAMPLES / "record.txt").read_bytes())
    assert (record.game.totals, record.last.now.to_act) == ({"NS": -130, "EW": -40}, "S")
    sheet = load_sheet((SAMPLES / "score.csv").read_bytes(), Rules()).sheet
    assert sheet.games[-1].totals == {"NS": 540, "EW": 70}
    deal = read_link((SAMPLES / "deal-link.txt").read_text().strip()).deal
    assert (deal.dealer, deal.held) == ("W", record.last.start.held)


def test_the_browsers_game_and_score_pad():
    learner = Learner(Rules())
    learner.progress.open(json.loads((SAMPLES / "saved.json").read_bytes()))
    table = in_play(learner)
    assert table.frame().title == "This game began under house rules."
    table.press("carry on")
    assert (table.settings.level, table.frame().title) == ("expert", "Your turn: follow hearts.")
    assert Pad(learner).frame().table[-1][2:] == ("100", "100", "10", "0", "20")
    assert not learner.progress.damaged
