"""A lesson's stars come from first answers, and practice can better them."""

from itertools import chain, repeat

import pytest

from five_hundred import Rules
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.learner import Learner
from five_hundred.teaching import course
from five_hundred.teaching.course import DEAL_LESSON, LESSONS, TEST_LESSON
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.study.end_cards import lesson_end
from five_hundred.teaching.study.practice import Practice
from five_hundred.teaching.study.quiz import Quiz
from five_hundred.teaching.study.quiz_plans import QUIZ_PLANS
from five_hundred.teaching.study.round_session import RoundSession
from five_hundred.teaching.study.rounds import ROUNDS
from five_hundred.teaching.study.stars import stars
from tests.table.playing import lesson_deal
from tests.teaching.walking import answer, do_rounds, finish, play_out
from tools.simulated import falling, knowing
from tools.sitting import Sitting

FIRST, SECOND = LESSONS[:2]


@pytest.fixture
def learner():
    return Learner(Rules(), class_seed="stars")


def do_round(learner, name, *minds):
    """Answers with each of `minds` in turn, and then gets the rest right."""
    round = Sitting(RoundSession(learner, ROUNDS[name]))
    for mind in minds:
        if "next" in round.frame().actions:
            round.press("next")
        answer(round, mind)
    finish(round)


def test_a_lesson_has_no_stars_until_it_is_finished(learner):
    assert [stars(learner, lesson) for lesson in LESSONS] == [0] * len(LESSONS)
    do_rounds(learner, "trumps")
    assert stars(learner, SECOND) == 0
    do_rounds(learner, "bowers")
    assert (stars(learner, FIRST), stars(learner, SECOND)) == (0, 3)


@pytest.mark.parametrize(
    ("minds", "expected"),
    [
        ((falling,), 2),
        ((falling, falling, falling), 2),
        ((falling, knowing, falling), 1),
        ((falling, knowing, falling, knowing, falling), 1),
    ],
)
def test_each_question_missed_first_time_costs_a_star_but_one_is_left(learner, minds, expected):
    do_rounds(learner, "winner", "trumps")
    do_round(learner, "bowers", *minds)
    assert (stars(learner, FIRST), stars(learner, SECOND)) == (3, expected)


def test_a_hint_costs_a_star(learner):
    round = Sitting(RoundSession(learner, ROUNDS["winner"]))
    round.press("hint")
    finish(round)
    assert stars(learner, FIRST) == 2


def test_practice_on_the_missed_skill_wins_a_star_back_and_never_loses_one(learner):
    do_round(learner, "winner", falling)
    seen = []
    # Practice opens with a worked answer, which shows nothing.
    for skill in ("winning-card", "trick-winner"):
        practice = Sitting(Practice(learner, DRILLS[skill]))
        for mind in (knowing, falling, knowing, falling):
            answer(practice, mind)
            practice.press("next")
            seen.append(stars(learner, FIRST))
    assert seen == [2, 2, 2, 2, 2, 2, 3, 3]


def test_the_ending_shows_the_stars_and_leads_to_practice_on_what_was_missed(learner):
    assert lesson_end(FIRST, learner).stars == 0
    do_round(learner, "winner", knowing, falling)
    card = lesson_end(FIRST, learner)
    assert (card.stars, card.links[-2].href) == (2, f"{FIRST.file}#winning-card")
    assert card.parts[1].lines == (FIRST.watch_for,)
    learner.progress.add(Attempt(True, False), skill="winning-card")
    card = lesson_end(FIRST, learner)
    assert (card.stars, card.links[-2].label) == (3, "Practise more")


def test_a_deal_with_an_illegal_card_is_bettered_by_one_without(learner):
    seen = []
    for clean in (False, False, True, False):
        learner.progress.add(Attempt(clean, True), skill=course.FIRST_DEAL, goal=course.CONTRACT)
        seen.append(lesson_end(DEAL_LESSON, learner).stars)
    assert seen == [2, 2, 3, 3]


def test_a_failed_contract_costs_no_star_and_the_ending_says_so():
    learners = (Learner(Rules(), class_seed=f"s{number}") for number in range(20))
    failed = next(
        who for who in learners if play_out(lesson_deal("contract", who)).score().points["NS"] < 0
    )
    card = lesson_end(DEAL_LESSON, failed)
    assert (card.stars, card.stars_for) == (3, "for legal play, win or lose")


def test_the_big_test_keeps_the_stars_of_its_best_go(learner):
    quiz, seen = Sitting(Quiz(learner, QUIZ_PLANS["test"])), []
    for misses in (3, 1, 2, 0):
        minds = chain(repeat(falling, misses), repeat(knowing))
        for _, mind in zip(quiz.place.tickets, minds, strict=False):
            answer(quiz, mind)
            quiz.press("next")
        quiz.press("go again")
        seen.append(lesson_end(TEST_LESSON, learner).stars)
    assert seen == [1, 2, 2, 3]


def test_every_question_of_a_lesson_has_practice_there_to_better_it():
    for lesson in LESSONS:
        rounds = (round for round in ROUNDS.values() if round.page == lesson.file)
        assert {goal.skill for round in rounds for goal in round.goals} <= set(lesson.skills)
