"""What a teacher is told about a class, and the files that it comes from."""

import csv
import io
import json
from dataclasses import replace
from pathlib import Path

import pytest

from five_hundred import Card, Rules, SetupError
from five_hundred.classroom import overview
from five_hundred.classroom.hand_in import read_hand_in
from five_hundred.classroom.handed_in import HandedIn
from five_hundred.classroom.membership import membership_of, nickname_from
from five_hundred.engine.terms import Terms
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.learner import Learner
from five_hundred.progress.serialise import Unreadable, dump, write_attempt
from five_hundred.saved_copies import write_copy
from five_hundred.teaching import questions
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.study.own_question import OwnQuestion
from five_hundred_widgets.app.command import main
from five_hundred_widgets.scenes import as_json
from tests.classroom.simulated_class import (
    after_lessons,
    file_of,
    practised,
    roster_of,
    with_answers,
)
from tools.simulated import falling, knowing
from tools.sitting import Sitting

BOWER = Belief.NO_LEFT_BOWER
FALL = Attempt(False, False, (BOWER,), (BOWER,), "trump-winner")
ESCAPE = Attempt(True, False, (BOWER,), (), "trump-winner")
RELEASED = Path(__file__).parents[1] / "formats" / "v1" / "progress.json"


def pressing(card):
    learner = Learner(Rules())
    Sitting(OwnQuestion(learner, questions.who_wins(Rules(), "9H AH JD KH", trumps="H"))).press(
        card, {}
    )
    return learner


def test_the_grid_says_what_is_done_where_they_are_and_where_a_belief_caught_them():
    learner = with_answers(FALL, FALL, learner=after_lessons(2))
    with_answers(
        Attempt(True, False, skill="scoring"), Attempt(True, False, skill="pack"), learner=learner
    )
    members = roster_of(Emu=learner).in_order()
    cells = overview.cells_of(members[0], overview.pages_shown(members))
    assert cells == ["done", "done !", "", "now", "", "begun", "", "", ""]


@pytest.mark.parametrize(
    "goal", ["work/quiz-2-k00000a/0", "work/quiz-2-k00000a.quebec/7", "euchre"]
)
def test_a_quiz_does_not_begin_the_lesson_that_it_asks_about(goal):
    learner = with_answers(Attempt(True, False, skill="scoring"), replace(ESCAPE, goal=goal))
    members = roster_of(Emu=learner).in_order()
    cells = overview.cells_of(members[0], overview.pages_shown(members))
    assert cells == ["", "", "", "", "", "now", "", "", ""]


def test_a_belief_is_held_from_a_fall_until_two_escapes():
    roster = roster_of(
        a=with_answers(FALL),
        b=with_answers(FALL, ESCAPE),
        c=with_answers(FALL, ESCAPE, ESCAPE),
        d=with_answers(FALL, ESCAPE, ESCAPE, FALL),
        e=with_answers(ESCAPE),
    )
    assert overview.common_beliefs(roster.in_order()) == [(BOWER, 3)]


@pytest.mark.parametrize(
    ("marks", "stuck"),
    [("xxx", True), ("xxvx", True), ("xxxv", False), ("xx", False), ("xvvxx", False)],
)
def test_stuck_is_three_of_the_last_four_wrong_and_the_last_of_them(marks, stuck):
    learner = with_answers(*(FALL if mark == "x" else ESCAPE for mark in marks))
    (member,) = roster_of(Emu=learner).in_order()
    assert member.standing.stuck_on == ("Who wins with trumps" if stuck else "")


def test_the_very_question_is_shown_with_what_was_chosen_and_what_was_right():
    roster = roster_of(a=pressing("AH"), b=pressing("KH"), c=pressing("JD"))
    first = roster.in_order()[0]
    frame = overview.miss_frame(roster.missed_by(first)[0], Terms())
    tiles = [(str(tile.shows), tile.tag) for tile in frame.tiles]
    assert tiles == [("9H", ""), ("AH", "Chosen"), ("JD", "Wins"), ("KH", "")]
    assert "left bower" in frame.note.lines[0]
    assert roster.most_missed()[1] == 2
    roster.remove(first.id)
    assert roster.most_missed() is None


@pytest.mark.parametrize("skill", DRILLS)
def test_a_miss_in_any_drill_is_kept_and_is_small(skill):
    learner = practised(Learner(Rules(), class_seed="a"), skill, falling, 2)
    roster = roster_of(Emu=learner)
    for attempt in learner.progress.history():
        assert bool(attempt.missed) != attempt.right
        assert len(dump(write_attempt(attempt))) < 8000
    for attempt in roster.missed_by(*roster.in_order()):
        assert {"wrong", "missed"} & {
            tile.mark for tile in overview.miss_frame(attempt, Terms()).tiles
        }


@pytest.mark.parametrize(
    "missed",
    [
        None,
        {"title": 3},
        {
            "title": "",
            "facts": [],
            "why": [],
            "rows": [{"layout": "x y", "label": "", "tiles": []}],
        },
        {
            "title": "",
            "facts": [],
            "why": [],
            "rows": [{"layout": "hand", "label": "", "tiles": [{"card": "1X"}]}],
        },
        {
            "title": "",
            "facts": [],
            "why": [],
            "rows": [{"layout": "hand", "label": "", "tiles": ["card"]}],
        },
    ],
)
def test_an_older_or_damaged_answer_shows_only_its_belief(missed):
    frame = overview.miss_frame(
        Attempt(False, False, (), (BOWER,), "trump-winner", missed=missed), Terms()
    )
    assert as_json(frame)["rows"] == []
    assert frame.note.trap == "The trap: thinking that the left bower keeps its printed suit."


def test_a_hand_in_has_answers_and_no_games_pad_or_secret():
    learner = pressing("AH")
    learner.progress.save("score-pad", {"names": "private"})
    data = file_of(learner, "Emu")
    assert set(json.loads(data)) == {
        "format",
        "version",
        "id",
        "nickname",
        "earlier",
        "rules",
        "answers",
    }
    assert b"private" not in data
    assert membership_of(learner.progress).secret.encode() not in data


def test_handing_in_twice_counts_once_in_any_order_and_either_kind_of_file():
    learner = with_answers(FALL)
    nameless = write_copy(learner.progress).encode()
    early = file_of(learner, "Emu")
    late = file_of(with_answers(ESCAPE, learner=learner), "Emu again")
    files = [nameless, early, late, write_copy(learner.progress).encode()]
    for order in (files, files[::-1]):
        roster = HandedIn()
        for data in order * 2:
            roster.hand_in(read_hand_in(data, "copy.json"))
        assert [member.standing.answers for member in roster.in_order()] == [2]


def test_two_learners_with_one_nickname_stay_two():
    roster = HandedIn()
    for nickname in ("Emu", "EMU"):
        roster.hand_in(read_hand_in(file_of(with_answers(FALL), nickname), ""))
    assert [member.nickname for member in roster.in_order()] == ["Emu", "EMU 2"]


def test_a_released_progress_file_goes_by_its_name():
    file = read_hand_in(RELEASED.read_bytes(), "Quokka.json")
    assert (file.nickname, file.answers) == ("Quokka", json.loads(RELEASED.read_bytes())["answers"])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 3}, "newer course"),
        ({"format": "other"}, "not a file of answers"),
        ({"id": "../x"}, "'id' is wrong"),
        ({"answers": {"a": {"skill": "pack"}}}, "answer 1 is damaged"),
        ({"rules": {"misere": "often"}}, "rules are wrong"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(change, cause):
    data = json.dumps(json.loads(file_of(with_answers(FALL), "Emu")) | change).encode()
    with pytest.raises(Unreadable, match=cause):
        read_hand_in(data, "")


def test_a_nickname_is_tidied_and_limited():
    assert nickname_from("  Se\u0061\u0301n \n\u202e\x1b\ue001B ") == "Seán B"
    for typed in (" \u200b", "x" * 25):
        with pytest.raises(SetupError, match="nickname"):
            nickname_from(typed)


def test_a_nickname_cannot_run_in_a_spreadsheet():
    text = overview.class_csv(roster_of(**{'=1+1,"x"': with_answers(FALL, ESCAPE)}), Terms())
    (row,) = csv.DictReader(io.StringIO(text.removeprefix("\ufeff")))
    assert (row["Nickname"], row["Answers"], row["Right"]) == ('\'=1+1,"x"', "2", "1")
    assert (row["False beliefs"], row["2 Trumps"]) == (BOWER.thinking_in(Terms()), "now")


def test_the_report_names_a_bad_file_and_sums_up_the_rest(tmp_path, capsys):
    (tmp_path / "emu.json").write_bytes(file_of(pressing("AH"), "Emu"))
    (tmp_path / "galah.json").write_bytes(file_of(with_answers(FALL, FALL, FALL), "Galah"))
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8\xff")
    main(["report", str(tmp_path), str(tmp_path / "emu.json")])
    out, err = capsys.readouterr()
    assert out.startswith("2 learners\n")
    assert "Stuck\nGalah  Who wins with trumps" in out
    assert "2 of 2  “The left bower keeps its printed suit”" in out
    assert (err.count("skipped"), "photo.jpg" in err) == (1, True)
    main(["report", str(tmp_path), "--learner", "emu"])
    assert f"{Card.parse('AH')} (Chosen)" in capsys.readouterr().out
    with pytest.raises(SystemExit, match="No file could be read"):
        main(["report", str(tmp_path / "photo.jpg")])


def test_somebody_who_is_always_right_holds_nothing():
    (member,) = roster_of(a=practised(after_lessons(7), "scoring", knowing, 3)).in_order()
    assert (member.standing.beliefs, member.standing.stuck_on) == ([], "")
