import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from five_hundred import Rules, SetupError
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.formats import Unreadable
from five_hundred.teaching.learner import Learner
from five_hundred.teaching.links import read_link, rules_query
from five_hundred.teaching.mastery import Attempt
from five_hundred.teaching.papers import PAPERS
from five_hundred.teaching.practice import Practice
from five_hundred.teaching.progress import Progress
from five_hundred.teaching.quiz import Quiz
from tests.formats.test_v1 import SAMPLES
from tests.tables import house_rules

FILE = (SAMPLES / "progress.json").read_text()
STORED = json.loads((SAMPLES / "browser.json").read_text())


def reloaded(learner):
    again = Learner(learner.rules)
    again.progress.open(learner.progress.unsaved)
    return again


@pytest.mark.parametrize("name", [*DRILLS, "test", "bridge"])
def test_a_reload_after_any_press_comes_back_to_the_same_table(name):
    def begin(learner):
        return Practice(learner, DRILLS[name]) if name in DRILLS else Quiz(learner, PAPERS[name])

    learner, random = Learner(Rules(), class_seed="seed"), Random(name)
    activity = begin(learner)
    for _ in range(25):
        typed = dict.fromkeys(activity.sitting.question.keys, "10")
        # A puzzle comes back after the computer's cards, and to its first try.
        activity.press(random.choice(sorted(activity.frame().keys - {"retry"})), typed)
        while activity.frame().wait:
            activity.press("go", {})
        if learner.progress.place(name):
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
    assert [progress.merge(FILE.encode())[0] for _ in range(2)] == [7, 0]
    assert len(progress.history()) == 8


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_resaved_by_an_editor_still_opens(encoding):
    assert Progress().merge(FILE.replace("\n", "\r\n").encode(encoding))[0] == 7


def test_answers_from_a_later_course_are_carried_whole():
    file = FILE.replace('"scoring"', '"finesse","new":1').replace("extra-tricks-score", "later")
    progress = Progress()
    progress.merge(file.encode())
    assert json.loads(progress.export())["answers"] == json.loads(file)["answers"]


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (b"", "it is empty"),
        (FILE[:400].encode(), "cut short or garbled at line"),
        (b"\x89PNG\xff\xfe", "not the kind of text"),
        (b"[" * 100_000, "not the kind of text"),
        (b'{"cells": []}', "not a progress file"),
        (FILE.replace('"version":1', '"version":2').encode(), "newer course"),
        (
            FILE.replace('"known":true', '"known":"yes"').encode(),
            "answer 7 is damaged: its 'known'",
        ),
        (FILE.replace("1798180060000", "9" * 30).encode(), "answer 7 is damaged"),
        (FILE.replace('"00c1"', '"../x"').encode(), "its id is wrong"),
        (FILE.replace("any time", "often").encode(), "misere cannot be 'often'"),
        (b" " * 5_000_001, "the limit is 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_the_cause_and_changes_nothing(file, message):
    progress = Progress()
    with pytest.raises(Unreadable, match=message):
        progress.merge(file)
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
    activity = Practice(learner, DRILLS[name]) if name in DRILLS else Quiz(learner, PAPERS[name])
    assert activity.frame().title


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
