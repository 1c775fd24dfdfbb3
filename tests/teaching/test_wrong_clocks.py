"""What is worked out from the answers holds, whatever the clock said when they were given."""

from datetime import UTC, datetime, timedelta

import pytest

from five_hundred import Rules
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.learner import Learner
from five_hundred.progress.store import Progress
from five_hundred.saved_copies import load_copy, read_copy, write_copy
from five_hundred.table.history.own_mistakes import OWN_MISTAKE, lately_asked
from five_hundred.teaching.study.mastery import meter
from five_hundred.teaching.study.spaced_review import due_dates, due_skills

NOW, YEAR = 1_800_000_000, 365 * 86_400
SKILL, TRAP = "trump-winner", (Belief.NO_LEFT_BOWER,)


def answering(learner, seconds, marks):
    """Each sitting is a new page, which knows only what was stored."""
    progress = Progress(lambda: seconds)
    progress.open(learner.progress.texts())
    for right in marks:
        progress.add(Attempt(right, False, TRAP, () if right else TRAP, SKILL))
    return Learner(Rules(), progress)


@pytest.mark.parametrize(
    ("first", "then"),
    [(NOW + 3 * YEAR, NOW), (NOW, 0), (NOW, NOW), (NOW, -5), (10**12, NOW)],
    ids=["was ahead", "fell back to 1970", "stopped", "before 1970", "after 3000"],
)
def test_the_latest_answers_are_the_last_ones_given(first, then):
    marks = [False] * 5 + [True] * 4
    learner = answering(answering(Learner(Rules()), first, marks[:5]), then, marks[5:])
    elsewhere = Learner(Rules())
    load_copy(elsewhere.progress, read_copy(write_copy(learner.progress).encode()))
    for each in (learner, answering(learner, NOW, []), elsewhere):
        assert [attempt.right for attempt in each.progress.history()] == marks
        assert meter(each, SKILL).label == "Mastered"


def test_a_skill_last_answered_in_the_future_is_due_now_and_then_as_usual():
    learner = answering(answering(Learner(Rules()), NOW + 3 * YEAR, [False] * 5), NOW, [])
    assert due_skills(learner) == [SKILL]
    due = due_dates(answering(learner, NOW, [True] * 40))[SKILL] - datetime.fromtimestamp(NOW, UTC)
    assert timedelta(days=1) <= due <= timedelta(days=30)


def test_a_mistake_asked_in_the_future_is_not_resting_until_then():
    progress = Progress(lambda: NOW + YEAR)
    progress.add(Attempt(False, False, skill=OWN_MISTAKE, goal="mistake/a/1"))
    assert lately_asked(progress) == {"mistake/a/1"}
    progress.clock = lambda: NOW
    assert lately_asked(progress) == set()
