"""Work that is set, and its results."""

import json
from dataclasses import replace

import pytest

from five_hundred import Deal, Rules, SetupError
from five_hundred.classroom.hand_in import read_hand_in
from five_hundred.classroom.handed_in import HandedIn
from five_hundred.classroom.my_class import MyClass
from five_hundred.classroom.results import all_results
from five_hundred.classroom.set_quiz import SetQuiz
from five_hundred.classroom.work import Work, WorkKind
from five_hundred.progress.attempt import Attempt, DealResult
from five_hundred.progress.learner import Learner
from five_hundred.progress.store import SAVED
from five_hundred.records.links import LONGEST_QUERY, SharedLink, link_query, read_link
from five_hundred_widgets import Page
from tests.classroom.simulated_class import (
    after_lessons,
    file_of,
    joined,
    opened,
    roster_of,
    set_work,
    stored_by,
    teacher_of,
    with_answers,
)
from tests.classroom.simulated_class import press as press_board
from tests.table.playing import now, passing, play_on, press
from tests.tables import EVERY_PAIR
from tests.widgets.shared_browser import plain
from tools.simulated import falling, knowing, sit
from tools.sitting import Sitting

QUIZ = Work.named("quiz-1-2-3-k00000a", Rules())
MINNESOTA = Rules.preset("minnesota")
DEALS = Work.named("deals-2-k00000b", Rules())


def rows_of(work, roster):
    roster.offer(work, offered=True)
    (results,) = (each for each in all_results(roster) if each.work == work)
    return [(roster.members[id].nickname, *row) for id, row in results.rows().items()]


def test_a_quiz_is_the_same_for_all_whatever_their_rules_and_only_the_first_try_counts():
    asked, learners = [], [Learner(Rules()), Learner(Rules(pack_size=45), class_seed="x")]
    for learner, mind in zip(learners, (knowing, falling), strict=True):
        asked.append([])
        for _ in range(8):
            # Each question is on a page that has been loaded afresh.
            quiz = Sitting(SetQuiz(learner, QUIZ))
            asked[-1].append(quiz.session.exercise)
            list(sit(quiz, mind))
            quiz.press("next", {})
        learner.progress.keep_place(quiz.plan.name, None)
        assert SetQuiz(learner, QUIZ).frame().actions.keys() == {"done"}
    assert asked[0] == asked[1]
    learners[1].progress.add(Attempt(True, False, skill="pack", goal=f"{QUIZ.goal}/0"))
    roster = roster_of(Zed=learners[0], Abe=learners[1])
    assert [results.work for results in all_results(roster)] == [QUIZ]
    best, worst = rows_of(QUIZ, roster)
    assert best == ("Zed", "8 of 8", *"✓" * 8)
    assert (worst[0], worst[2]) == ("Abe", "✕")


def test_everybody_gets_the_same_deals_once_and_the_points_are_the_engines():
    hands = []
    for learner in (Learner(Rules()), Learner(Rules(players=3))):
        page = Sitting(MyClass(learner, None, DEALS))
        press(page, DEALS.name)
        table, points = Sitting(page.top), []
        for onward in ("next deal", "done"):
            hands.append(now(table).hands)
            assert not {"hint", "undo"} & table.frame().actions.keys()
            play_on(table, passing)
            scored = now(table).score().points
            points.append(scored["NS"] - scored["EW"])
            press(page, "look back", "done", onward)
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
    for name in (f"{kind}-{number}-k000000", f"{kind}-1-k000", f"{kind}-1-k000000.minne"):
        with pytest.raises(SetupError, match="cut short or damaged"):
            Work.named(name, Rules())


def answer_to(name, number=0, *, right=True):
    return Attempt(right, False, skill="pack", goal=f"work/{name}/{number}")


def test_a_name_and_a_link_carry_any_rules():
    for rules in EVERY_PAIR:
        work = Work.new(WorkKind.DEALS, [2], rules)
        query = link_query(SharedLink(rules, work=work.name))
        assert len(query) < LONGEST_QUERY
        assert Work.named(read_link(query).work, MINNESOTA) == work


def test_the_bar_names_the_rules_that_mark_a_quiz_while_it_is_open(file):
    teacher = teacher_of(file)
    teacher.visit.choose(MINNESOTA)
    name = set_work(teacher, "quiz", lessons="2")
    page = joined("Emu")
    bar = page.visit.panels[0]
    assert "Australian" in bar.describe()
    press_board(page, name)
    assert page.screens.top.place.rules == MINNESOTA
    assert "Minnesota" in bar.describe()


@pytest.mark.parametrize("name", ["quiz-2-k00000a", "quiz-2-k00000a.minnesota"])
def test_linked_work_keeps_its_rules_when_the_learner_changes_theirs(name):
    page = opened(Page.my_class, link=f"rules=minnesota&work={name}")
    page.visit.choose_as_own(Rules(pack_size=45))
    press_board(page, "quiz-2-k00000a.minnesota")
    assert page.screens.top.place.rules == MINNESOTA


@pytest.mark.parametrize("work", [QUIZ, DEALS], ids=["quiz", "deals"])
def test_a_reload_stays_in_the_work_and_back_leaves_it(work):
    page = opened(Page.my_class, link=f"work={work.name}")
    listed = page.describe()
    address, begun = press_board(page, work.name)["address"], page.describe()
    page = opened(Page.my_class, stored_by(page), link=f"work={work.name}")
    page.hear({"address": address})
    assert page.describe() == begun != listed
    page.hear({"address": ""})
    assert (page.describe(), len(page.visit.learner.progress.history())) == (listed, 0)


def test_answers_under_different_rules_are_never_in_one_table():
    roster = roster_of(
        a=with_answers(answer_to("quiz-2-k00000a.minnesota")),
        # These two are as the last release stored them, without their rules.
        b=with_answers(answer_to("quiz-2-k00000a")),
        c=with_answers(answer_to("quiz-2-k00000a"), learner=Learner(MINNESOTA)),
        d=with_answers(
            answer_to("quiz-2-k00000a", right=False),
            answer_to("quiz-2-k00000a.minnesota"),
            answer_to("quiz-2-k00000a.minnesota", 1),
        ),
    )
    tables = {
        results.title: {
            roster.members[id].nickname: row[0] for id, row in results.rows().items() if row[0]
        }
        for results in all_results(roster)
    }
    one = "1 of 1 so far"
    assert tables == {
        "Quiz on lesson 2 (Minnesota rules)": {"a": one, "c": one, "d": "1 of 2 so far"},
        "Quiz on lesson 2 (Australian rules)": {"b": one},
    }


@pytest.mark.parametrize("own", [{}, {"v1/rules": '{"misere":"never"}'}])
def test_the_rules_of_a_class_link_last_into_a_new_tab(file, own):
    page = opened(Page.my_class, own, link="rules=minnesota")
    assert ("will become yours" in page.describe()) == bool(own)
    press_board(page, "join", nickname="Emu")
    assert opened(Page.contents, stored_by(page)).visit.learner.rules == MINNESOTA


def test_unfinished_work_can_be_handed_in_and_is_still_there_without_its_link():
    learner = with_answers(answer_to(QUIZ.name))
    for linked in (QUIZ, None):
        page = Sitting(MyClass(learner, None, linked))
        assert page.frame().actions.keys() == {QUIZ.name, "hand in"}
        assert len(json.loads(page.press("hand in", {"nickname": "Emu"}).text)["answers"]) == 1


def table_for(learner, work):
    page = Sitting(MyClass(learner, None, work))
    press(page, work.name)
    return Sitting(page.top)


def test_opening_other_deals_leaves_the_deal_in_progress_as_it_was():
    learner, other = Learner(Rules()), replace(DEALS, seed="k00000c")
    table = table_for(learner, DEALS)
    press(table, "go" if "go" in table.frame().actions else "pass")
    begun = table.game
    assert begun.record.last.actions
    play_on(table_for(learner, other), passing)
    assert table_for(learner, DEALS).game == begun
    # The finished deal has been cleared away.
    assert len(learner.progress.sizes(f"{SAVED}game/class")) == 1


def test_a_deal_begun_in_the_last_release_is_carried_on():
    table = table_for(Learner(Rules()), DEALS)
    assert now(table).hands == Deal.shuffled(Rules(), "work/deals-2-k00000b/0").hands
    press(table, "go" if "go" in table.frame().actions else "pass")
    learner = Learner(Rules())
    learner.progress.save("game/class", table.game.written())
    assert table_for(learner, DEALS).game.written() == table.game.written()


@pytest.mark.parametrize("points", ["180", None, 1.5, True])
def test_a_deal_whose_points_cannot_be_read_is_named(points):
    played = Attempt(True, False, skill="set-deal", goal=f"{DEALS.goal}/0")
    file = json.loads(file_of(with_answers(played), "Emu"))
    for record in file["answers"].values():
        record["result"] = {"points": points, "words": "7♥"}
    roster = HandedIn()
    (said,) = roster.hand_in(read_hand_in(json.dumps(file).encode(), ""))
    assert plain(said).startswith("Emu’s file has a deal whose points cannot be read")
    assert rows_of(DEALS, roster) == [("Emu", "", "Could not be read", "")]
