import pytest

from five_hundred import Rules
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.learner import Learner
from five_hundred.progress.store import Progress
from five_hundred.teaching.course import LESSONS
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.study.mastery import meter
from five_hundred.teaching.study.next_steps import continue_link
from five_hundred.teaching.study.quiz import Quiz
from five_hundred.teaching.study.quiz_plans import QUIZ_PLANS
from five_hundred.teaching.study.spaced_review import due_skills
from tests.tables import house_rules
from tools.simulated import believing, is_labelled, is_named_in_time, knowing, sit, study, taught_in
from tools.sitting import Sitting

DAY = 86_400


class Clock:
    now = 1_800_000_000

    def __call__(self):
        return self.now


@pytest.fixture
def learner():
    return Learner(Rules(), Progress(Clock()), class_seed="seed")


def take(learner, name, mind):
    quiz = Sitting(Quiz(learner, QUIZ_PLANS[name]))
    for _ in quiz.place.tickets:
        assert ("hint" in quiz.frame().actions) == (name == "review")
        list(sit(quiz, mind))
        quiz.press("next")
    return quiz


def test_a_skill_falls_due_and_comes_back_less_often_once_remembered(learner):
    list(study(learner, LESSONS[0], knowing))
    gaps = []
    for _ in range(3):
        assert due_skills(learner) == []
        gaps.append(0)
        while len(due_skills(learner)) < 2:
            learner.progress.clock.now += DAY
            gaps[-1] += 1
        assert set(due_skills(learner)) == {"trick-winner", "winning-card"}
        take(learner, "review", knowing)
    assert gaps[0] <= 2 < gaps[1] < gaps[2]


def test_review_is_three_minutes_of_what_is_due_leaning_on_open_traps(learner):
    for lesson in LESSONS[:2]:
        list(study(learner, lesson, knowing))
    fall = (Belief.BOWERS_SWAPPED,)
    learner.progress.add(Attempt(False, False, fall, fall, skill="trump-winner"))
    learner.progress.clock.now += 5 * DAY
    tickets = Sitting(Quiz(learner, QUIZ_PLANS["review"])).place.tickets
    assert 180 <= sum(DRILLS[ticket.skill].seconds for ticket in tickets) < 215
    assert {ticket.skill for ticket in tickets} == {*LESSONS[0].skills, *LESSONS[1].skills}
    assert Belief.BOWERS_SWAPPED in [ticket.aim for ticket in tickets]


def test_a_quiz_says_so_when_new_rules_start_it_again(learner):
    list(sit(Sitting(Quiz(learner, QUIZ_PLANS["test"])), knowing))
    learner.rules = Rules(misere="never")
    assert "started again" in Sitting(Quiz(learner, QUIZ_PLANS["test"])).frame().note.lines[0]


@pytest.mark.parametrize("name", ["euchre", "test", "review"])
def test_a_quiz_shows_its_result_again_after_a_link_is_followed(learner, name):
    list(study(learner, LESSONS[0], knowing))
    result = take(learner, name, believing(Belief.BOWER_BEATS_JOKER)).frame()
    next(study(learner, LESSONS[1], knowing))
    assert result.note.headline.endswith("right.")
    assert Sitting(Quiz(learner, QUIZ_PLANS[name])).frame() == result
    learner.progress.clock.now += DAY
    assert (Sitting(Quiz(learner, QUIZ_PLANS[name])).frame() == result) == (name == "euchre")


def test_going_again_gives_a_class_new_questions_that_survive_a_reload(learner):
    quiz = take(learner, "euchre", knowing)
    first = quiz.place.tickets
    quiz.press("go again")
    assert quiz.place.tickets != first
    assert Sitting(Quiz(learner, QUIZ_PLANS["euchre"])).place.tickets == quiz.place.tickets


def test_review_with_nothing_to_review_points_to_the_first_lesson(learner):
    assert Sitting(Quiz(learner, QUIZ_PLANS["review"])).frame().links[0].href == LESSONS[0].file


def test_a_bridge_player_is_credited_with_what_they_pass_and_sent_to_the_rest(learner):
    summary = take(learner, "bridge", believing(Belief.BRIDGE_SUIT_ORDER)).frame()
    assert summary.note.headline == "7 of 8 right."
    assert [link.href for link in summary.links] == ["05-the-bidding-ladder.ipynb"]
    known = {skill for skill in DRILLS if meter(learner, skill).label == "Known"}
    assert known == {
        "trick-winner",
        "winning-card",
        "trump-winner",
        "legal-cards",
        "auction",
        "whose-turn",
        "scoring",
        "game-over",
    }


@pytest.mark.parametrize(
    ("game", "habit"), [("euchre", Belief.BOWER_BEATS_JOKER), ("bridge", Belief.NO_LEFT_BOWER)]
)
def test_a_habit_about_trumps_leads_to_lesson_2_and_not_lesson_1(learner, game, habit):
    take(learner, game, believing(habit))
    assert continue_link(learner).href.startswith("02-trumps-and-bowers.ipynb#")


@pytest.mark.parametrize("rules", house_rules(random_mixes=4), ids=repr)
def test_every_quiz_can_be_passed_under_any_rules(rules):
    learner = Learner(rules, class_seed="seed")
    for name in ("euchre", "bridge", "test", "review"):
        assert all(take(learner, name, knowing).place.results)


@pytest.mark.slow
def test_endless_practice_names_simulated_believers_in_time():
    """A quick sample. benchmarks/diagnosis.py measures each belief."""
    rules = Rules()
    named = [
        is_named_in_time(rules, lesson, belief, seed)
        for lesson in LESSONS
        for belief in taught_in(lesson, rules)
        for seed in range(4)
    ]
    assert len(named) == 4 * sum(belief.is_mistaken(rules) for belief in Belief)
    assert sum(named) >= 0.9 * len(named)


@pytest.mark.slow
def test_simulated_learners_who_only_slip_are_not_labelled():
    assert sum(is_labelled(Rules(), seed) for seed in range(10)) == 0
