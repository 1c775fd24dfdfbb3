"""A class is summed up as answers arrive, so nothing that is done often reads them all."""

import sqlite3
from random import Random

import pytest

from five_hundred import Rules
from five_hundred.classroom.overview import class_csv, miss_frame
from five_hundred.engine.terms import Terms
from five_hundred.progress.attempt import Attempt, DealResult
from five_hundred.progress.learner import Learner
from five_hundred.progress.store import ANSWER
from five_hundred.teaching.drills import DRILLS
from five_hundred_widgets import Page
from five_hundred_widgets.classroom.class_format import open_class
from five_hundred_widgets.classroom.stored_roster import StoredRoster
from tests.classroom.simulated_class import (
    after_lessons,
    joined,
    opened,
    practised,
    roster_of,
    seen_by,
    stored_by,
    teacher_of,
)
from tools.simulated import falling, knowing


def test_summing_up_one_answer_at_a_time_gives_what_the_whole_files_give(file):
    random, learners = Random(5), {}
    for nickname in ("Emu", "Galah", "Kookaburra"):
        source = after_lessons(1, Learner(Rules(), class_seed="room"))
        for skill in list(DRILLS)[:8]:
            practised(source, skill, random.choice([falling, falling, knowing]), 2)
        result = DealResult(random.randrange(500), "7♥")
        goal = "work/deals-1-k00000b.australian/0"
        source.progress.add(Attempt(True, False, skill="set-deal", goal=goal, result=result))
        visit, records = joined(nickname).visit, list(source.progress.records(ANSWER).items())
        # Some come late, as another browser's would.
        for id, record in records[5:] + records[:5]:
            visit.learner.progress.add_answers({id: record})
            visit.tell_class()
        learners[nickname] = source
    live, whole = StoredRoster(file), roster_of(**learners)
    assert class_csv(live, Terms()) == class_csv(whole, Terms())
    for ours, theirs in zip(live.in_order(), whole.in_order(), strict=True):
        assert ours.standing == theirs.standing
        wrong = [a.id for a in learners[ours.nickname].progress.history() if not a.right]
        assert [attempt.id for attempt in live.missed_by(ours)] == wrong[::-1]
    for _ in range(2):
        (ours, missers), (theirs, same) = live.most_missed(), whole.most_missed()
        assert (miss_frame(ours, Terms()).title, missers) == (
            miss_frame(theirs, Terms()).title,
            same,
        )
        for roster in (live, whole):
            roster.remove(roster.in_order()[0].id)
        live.catch_up()
    assert live.most_missed() is whole.most_missed() is None


def steps_of(job):
    """How many instructions SQLite runs for it, which no clock can blur."""
    steps = []

    def connect(*arguments, connect=sqlite3.connect, **keywords):
        connection = connect(*arguments, **keywords)
        connection.set_progress_handler(lambda: steps.append(1), 1)
        return connection

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect)
        job()
    return len(steps)


def test_a_press_a_start_and_the_teachers_page_do_no_more_work_for_more_answers(file):
    visit = opened(Page.contents, stored_by(joined("Emu"))).visit
    progress, costs = visit.learner.progress, []

    def answer():
        progress.add(Attempt(True, False, skill="pack"))
        visit.tell_class()

    for more in (10, 1000):
        for _ in range(more):
            progress.add(Attempt(True, False, skill="pack"))
        visit.tell_class()
        jobs = (answer, lambda: open_class(file.path), lambda: teacher_of(file))
        costs.append([steps_of(job) for job in jobs])
    assert costs[0] == costs[1]
    assert seen_by(teacher_of(file)) == {"Emu": 1012}


def test_answers_from_a_digest_reach_the_class_with_their_missed_questions(file):
    for nickname in ("Emu", "Galah"):
        source = practised(Learner(Rules(), class_seed="room"), "trick-winner", falling, 1)
        visit = joined(nickname).visit
        visit.hear({"stored": visit.learner.progress.texts(), "digest": source.progress.digest()})
    attempt, missers = StoredRoster(file).most_missed()
    assert (attempt.missed, missers) == (source.progress.history()[0].missed, 2)
