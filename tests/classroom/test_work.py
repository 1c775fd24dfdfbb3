"""Work that is set, and its results."""

import pytest

from five_hundred import Rules, SetupError
from five_hundred.teaching.classroom import overview
from five_hundred.teaching.classroom.my_class import MyClass
from five_hundred.teaching.classroom.results import results_of
from five_hundred.teaching.classroom.set_quiz import SetQuiz
from five_hundred.teaching.classroom.work import Work, WorkKind
from five_hundred.teaching.exercises.attempt import Attempt, DealResult
from five_hundred.teaching.exercises.session import NEXT
from five_hundred.teaching.progress.learner import Learner
from tests.classroom.simulated_class import after_lessons, roster_of
from tests.teaching.playing import now, passing, play_on, press
from tools.simulated import falling, knowing, sit

QUIZ = Work.named("quiz-1-2-3-k00000a", Rules())
DEALS = Work.named("deals-2-k00000b", Rules())


def rows_of(work, roster):
    results = results_of(work, roster.in_order())
    return [(roster.members[id].nickname, *row) for id, row in results.rows.items()]


def test_a_quiz_is_the_same_for_all_whatever_their_rules_and_only_the_first_try_counts():
    asked, learners = [], [Learner(Rules()), Learner(Rules(pack_size=45), class_seed="x")]
    for learner, mind in zip(learners, (knowing, falling), strict=True):
        asked.append([])
        for _ in range(8):
            # Each question is on a page that has been loaded afresh.
            quiz = SetQuiz(learner, QUIZ)
            asked[-1].append(quiz.session.exercise)
            list(sit(quiz, mind))
            quiz.press(NEXT, {})
        learner.progress.keep_place(quiz.plan.name, None)
        assert SetQuiz(learner, QUIZ).frame().keys == {"close"}
    assert asked[0] == asked[1]
    learners[1].progress.add(Attempt(True, False, skill="pack", goal=f"{QUIZ.goal}/0"))
    roster = roster_of(Zed=learners[0], Abe=learners[1])
    best, worst = rows_of(QUIZ, roster)
    assert best == ("Zed", "8 of 8", *"✓" * 8)
    assert (worst[0], worst[2]) == ("Abe", "✕")
    assert [work.name for work in overview.all_work(roster)] == [QUIZ.name]


def test_everybody_gets_the_same_deals_once_and_the_points_are_the_engines():
    hands = []
    for learner in (Learner(Rules()), Learner(Rules(players=3))):
        page = MyClass(learner, None, DEALS)
        press(page, DEALS.name)
        table, points = page.screen, []
        for onward in ("next", "close"):
            hands.append(now(table).hands)
            assert not {"hint", "undo"} & table.frame().keys
            play_on(table, passing)
            scored = now(table).score().points
            points.append(scored["NS"] - scored["EW"])
            press(page, "review", "close", onward)
        assert [attempt.result.points for attempt in learner.progress.history()] == points
        assert page.frame().title == "Hand in your answers"
    assert hands[:2] == hands[2:]
    assert hands[0] != hands[1]


def test_deals_are_scored_as_in_duplicate():
    def scoring(*points):
        learner = Learner(Rules())
        for number, scored in enumerate(points):
            result = DealResult(scored, "7♥")
            learner.progress.add(
                Attempt(True, False, skill="set-deal", goal=f"{DEALS.goal}/{number}", result=result)
            )
        return learner

    roster = roster_of(a=scoring(-200, 50), b=scoring(180, 40), c=scoring(180), d=scoring())
    # On deal 1, b and c each beat a and tie with the other. On deal 2, a beats b.
    assert rows_of(DEALS, roster) == [
        ("c", "75%", "7♥ (+180)", ""),
        ("a", "50%", "7♥ (−200)", "7♥ (+50)"),
        ("b", "38%", "7♥ (+180)", "7♥ (+40)"),
        ("d", "", "", ""),
    ]


def test_lessons_lead_to_the_first_that_is_unfinished():
    work, learner = Work.new(WorkKind.LESSONS, [3, 1, 2], Rules()), after_lessons(1)
    (link,) = MyClass(learner, None, work).frame().links
    assert (link.label, link.href.split(".")[0]) == ("Do lessons 1 to 3", "02-trumps-and-bowers")
    assert rows_of(work, roster_of(a=learner)) == [("a", "1 of 3", "done", "", "")]


@pytest.mark.parametrize(
    ("kind", "number", "cause"),
    [("deals", 9, "1 to 8 deals"), ("lessons", 15, "at least one"), ("quiz", 8, "no questions")],
)
def test_work_that_cannot_be_done_says_why(kind, number, cause):
    with pytest.raises(SetupError, match=cause):
        Work.new(WorkKind(kind), [number], Rules())
    for name in (f"{kind}-{number}-k000000", f"{kind}-1-k000"):
        with pytest.raises(SetupError, match="cut short or damaged"):
            Work.named(name, Rules())
