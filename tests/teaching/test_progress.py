import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from five_hundred import Rules, SetupError, saved_copies
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.learner import Learner
from five_hundred.progress.serialise import Unreadable
from five_hundred.progress.store import Progress
from five_hundred.records.links import link_query, read_link, rules_query
from five_hundred.saved_copies import load_copy, read_copy, write_copy
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.study.practice import Practice
from five_hundred.teaching.study.quiz import Quiz
from five_hundred.teaching.study.quiz_plans import QUIZ_PLANS
from tests.formats.test_v1 import SAMPLES
from tests.formats.test_v2 import SAMPLE
from tests.tables import house_rules
from tools.long_history import years_of_answers
from tools.sitting import Sitting

FILE = (SAMPLES / "progress.json").read_text()
STORED = json.loads((SAMPLES / "browser.json").read_text())
WHOLE = SAMPLE.read_text()
GAME_AND_PAD = json.loads((SAMPLES / "saved.json").read_text())


def load(progress, file):
    return load_copy(progress, read_copy(file if isinstance(file, bytes) else file.encode()))


def whole_with(section, items):
    file = json.loads(WHOLE)
    file[section] |= items
    return json.dumps(file).encode()


def reloaded(learner):
    again = Learner(learner.rules)
    again.progress.open(learner.progress.unsaved)
    return again


@pytest.mark.parametrize("name", [*DRILLS, "test", "bridge"])
def test_a_reload_after_any_press_comes_back_to_the_same_table(name):
    def begin(learner):
        return (
            Sitting(Practice(learner, DRILLS[name]))
            if name in DRILLS
            else Sitting(Quiz(learner, QUIZ_PLANS[name]))
        )

    learner, random = Learner(Rules(), class_seed="seed"), Random(name)
    activity = begin(learner)
    for _ in range(25):
        typed = dict.fromkeys(activity.session.question.keys, "10")
        # A puzzle comes back after the computer's cards, and to its first try.
        activity.press(
            random.choice(sorted(activity.frame().actions.keys() - {"retry", "show"})), typed
        )
        while activity.frame().wait:
            activity.press("go")
        again = reloaded(learner)
        before, after = activity.frame(), begin(again).frame()
        assert (after.title, after.rows, after.buttons, after.meter) == (
            before.title,
            before.rows,
            before.buttons,
            before.meter,
        )
        assert again.progress.history() == learner.progress.history()


def test_importing_merges_and_twice_is_once():
    progress = Progress()
    progress.add(Attempt(True, False, skill="pack"))
    assert [load(progress, FILE).added for _ in range(2)] == [["7 answers", "your rules"], []]
    assert len(progress.history()) == 8


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_resaved_by_an_editor_still_opens(encoding):
    assert read_copy(WHOLE.replace("\n", "\r\n").encode(encoding)) == read_copy(WHOLE.encode())


def test_answers_from_a_later_course_are_carried_whole():
    file = FILE.replace('"scoring"', '"finesse","new":1').replace("extra-tricks-score", "later")
    progress = Progress()
    load(progress, file)
    assert json.loads(write_copy(progress))["answers"] == json.loads(file)["answers"]


def test_a_saved_item_from_a_later_course_is_carried_whole():
    progress = Progress()
    load(progress, whole_with("saved", {"league": {"round": 3}}))
    assert json.loads(write_copy(progress))["saved"]["league"] == {"round": 3}


def test_loading_replaces_no_game_or_sheet_and_asks_about_those_that_differ():
    progress = Progress()
    progress.open(GAME_AND_PAD)
    assert load(progress, WHOLE).clashes == []
    saved = json.loads(WHOLE)["saved"]
    others = {
        "game/own": saved["game/unaided"],
        "score-pad": saved["score-pad"] | {"rows": []},
        "table": saved["table"] | {"level": "novice"},
    }
    progress.unsaved = {}
    loaded = load(progress, whole_with("saved", others))
    assert [clash.question for clash in loaded.clashes] == [
        "Which game will you keep? Here: deal 2 (7♠ after 1 trick), score −130 to −40. "
        "In the copy: deal 1 (bidding), score 0 to 0.",
        "Which score sheet will you keep? Here: 2 deals, score 100 to 100 to 10 to 0 to 20. "
        "In the copy: 0 deals, score 0 to 0 to 0 to 0 to 0.",
    ]
    assert (loaded.added, progress.unsaved) == ([], {})


def test_a_damaged_item_does_not_spoil_a_copy_and_is_set_aside_by_one():
    progress = Progress()
    progress.open(GAME_AND_PAD | {"v1/saved/game/own": '{"record": "?"}', "v1/place/pack": "{}"})
    copy = read_copy(write_copy(progress).encode())
    assert (set(copy.saved), copy.places) == ({"table", "score-pad"}, {})
    assert "your game" in load(progress, WHOLE).added
    assert '{"record": "?"}' in progress.unsaved.values()


def test_whatever_is_written_can_be_loaded_though_the_oldest_questions_go(monkeypatch):
    progress = Progress()
    progress.add_answers(years_of_answers(200))
    for number in range(600):
        progress.save(f"league-{number}", {})
    whole = write_copy(progress)
    monkeypatch.setattr(saved_copies, "FILE_LIMIT", len(whole) - 10_000)
    again = Progress()
    load(again, write_copy(progress))
    assert again.history() == progress.history()
    has_question = [bool(attempt.missed) for attempt in again.history() if not attempt.right]
    assert has_question == sorted(has_question)
    assert set(has_question) == {False, True}


def test_only_answers_that_no_copy_holds_are_counted():
    progress = Progress()
    progress.add(Attempt(True, False, skill="pack"))
    load(progress, FILE)
    assert progress.uncopied == 1
    progress.mark_copied()
    assert progress.uncopied == 0
    progress.reset()
    progress.add(Attempt(True, False, skill="pack"))
    assert progress.uncopied == 1


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (b"", "it is empty"),
        (FILE[:400].encode(), "cut short or garbled at line"),
        (b"\x89PNG\xff\xfe", "not the kind of text"),
        (b"[" * 100_000, "not the kind of text"),
        (b'{"cells": []}', "not a progress file"),
        (FILE.replace('"version":1', '"version":4').encode(), "newer course"),
        (
            FILE.replace('"known":true', '"known":"yes"').encode(),
            "answer 7 is damaged: its 'known'",
        ),
        (FILE.replace("1798180060000", "9" * 30).encode(), "answer 7 is damaged"),
        (FILE.replace('"00c1"', '"../x"').encode(), "its id is wrong"),
        (FILE.replace("any time", "often").encode(), "misere cannot be 'often'"),
        (WHOLE.replace("9D, 6D", "7S, 6D").encode(), "the game is damaged: Line 26"),
        (WHOLE.replace('"7H"', '"11H"').encode(), "the score sheet is damaged"),
        (WHOLE.replace('"places"', '"plaices"').encode(), "its 'places' is missing"),
        (whole_with("places", {"pack": {}}), "the place in 'pack' is damaged"),
        (whole_with("saved", {"a b": {}}), "'a b' in its 'saved' is wrong"),
        (whole_with("saved", {"game/own": {"record": "x" * 300_000}}), "limit of 300 kB"),
        (bytes(50_000_001), "the limit is 50 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_the_cause_and_changes_nothing(file, message):
    progress = Progress()
    with pytest.raises(Unreadable, match=message):
        load(progress, file)
    assert (progress.history(), progress.unsaved) == ([], {})


def test_a_damaged_item_is_set_aside_and_a_newer_one_left_alone():
    progress = Progress()
    progress.open(STORED | {"v1/rules": "{oops", "v2/rules": "anything"})
    assert (progress.damaged, progress.newer, len(progress.history())) == (
        {"v1/rules"},
        {"v2/rules"},
        1,
    )
    progress.keep_rules(Rules())
    assert sorted(progress.unsaved.values()) == ["{oops", "{}"]
    progress.reset()
    assert (progress.history(), progress.rules) == ([], Rules())
    assert "v2/rules" not in progress.unsaved


json_values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 99) | st.sampled_from(["", "2S", "pack", "10"]),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)


@given(st.sampled_from(["pack", "review"]), st.data())
def test_no_change_to_a_stored_place_breaks_the_page(name, data):
    place = json.loads(STORED[f"v1/place/{name}"])
    part = data.draw(st.sampled_from([place, place["work"], place["tickets"][-1]]))
    part[data.draw(st.sampled_from(sorted(part)))] = data.draw(json_values)
    learner = Learner(Rules(winning="first to 500"))
    learner.progress.open({f"v1/place/{name}": json.dumps(place)})
    activity = (
        Sitting(Practice(learner, DRILLS[name]))
        if name in DRILLS
        else Sitting(Quiz(learner, QUIZ_PLANS[name]))
    )
    assert activity.frame().title


@given(st.data())
def test_any_change_to_a_saved_item_is_read_or_refused(data):
    file = json.loads(WHOLE)
    parts = [*file["saved"].values(), *file["saved"]["score-pad"]["rows"], *file["places"].values()]
    part = data.draw(st.sampled_from(parts))
    part[data.draw(st.sampled_from(sorted(part)))] = data.draw(json_values)
    progress = Progress()
    try:
        load(progress, json.dumps(file))
    except Unreadable:
        assert progress.unsaved == {}
    else:
        assert read_copy(write_copy(progress).encode()).saved == file["saved"]


@pytest.mark.parametrize("name", ["link.txt", "deal-link.txt"])
def test_a_link_is_written_as_it_is_read(name):
    link = read_link((SAMPLES / name).read_text().strip())
    assert read_link(link_query(link)) == link


@pytest.mark.parametrize("rules", house_rules(random_mixes=10), ids=repr)
def test_any_rules_travel_in_a_link(rules):
    assert read_link(f"?token=x&{rules_query(rules)}").rules == rules


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("rules=americn", "Did you mean 'american'"),
        ("misere=often", "misere cannot be 'often'"),
        ("seed=" + "x" * 41, "longer than 40"),
        ("x" * 2001, "longer than 2000"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_link_names_the_cause(query, message):
    with pytest.raises(SetupError, match=message):
        read_link(query)
