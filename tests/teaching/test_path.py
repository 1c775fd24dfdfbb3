import json
import re
from dataclasses import replace
from random import Random
from urllib.parse import unquote

import pytest

from five_hundred import Rules
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.learner import Learner
from five_hundred.progress.store import ANSWER
from five_hundred.saved_copies import load_copy, read_copy, write_copy
from five_hundred.teaching.course import FIRST_DEAL, LESSONS, QUICK_START, READY
from five_hundred.teaching.study import path
from five_hundred.teaching.study.end_cards import lesson_end, quick_start_end, ready_card
from five_hundred.teaching.study.first_trick import FirstTrick
from five_hundred.teaching.study.next_steps import continue_link, next_step
from five_hundred.teaching.study.quiz import Quiz
from five_hundred.teaching.study.quiz_plans import QUIZ_PLANS
from five_hundred.teaching.study.readiness import readiness
from five_hundred.teaching.study.round_session import CheckSession, RoundSession
from five_hundred.teaching.study.rounds import LEARN_TO_PLAY, PLAY_WELL, ROUNDS, TEN_MINUTES
from five_hundred_widgets.app import LESSONS_FOLDER
from five_hundred_widgets.learner_changes import TIED_TO_ANSWERS
from tests.formats.test_v1 import SAMPLES
from tests.table.playing import lesson_deal
from tests.tables import OTHER_TABLES, QUICK
from tests.teaching.walking import (
    answer,
    do_rounds,
    earn_ready,
    finish,
    play_out,
    take_quiz,
    write_score,
)
from tools.simulated import believing, falling, knowing, sit, slip, study
from tools.sitting import Sitting

PAGE = {lesson.number: lesson.file for lesson in LESSONS}


@pytest.fixture
def learner():
    return Learner(Rules(), class_seed="seed")


def continues_to(learner):
    """Where Continue leads, which must be the same in a browser that has loaded a copy."""
    elsewhere = Learner(learner.rules)
    load_copy(elsewhere.progress, read_copy(write_copy(learner.progress).encode()))
    assert continue_link(elsewhere) == continue_link(learner)
    return continue_link(learner).href


def page_of(href):
    return href.partition("#")[0]


def done(learner):
    return [milestone.name for milestone in path.milestones(learner) if milestone.done]


def ways_back(learner):
    return [link.href for link in ready_card(learner).links]


@pytest.mark.parametrize("forgotten", [TIED_TO_ANSWERS, ()], ids=["now", "in the last release"])
def test_the_path_leads_to_ready_again_after_starting_again(learner, forgotten):
    for _ in range(2):
        do_rounds(learner, *(round.name for round in LEARN_TO_PLAY))
        assert page_of(continues_to(learner)) == PAGE[8]
        for name in ("contract", "defence"):
            assert [button.label for button in lesson_deal(name, learner).frame().buttons] == [
                "Deal"
            ]
            play_out(lesson_deal(name, learner))
        assert page_of(continues_to(learner)) == READY
        earn_ready(learner)
        assert ready_card(learner).title == "Ready for the table"
        learner.progress.reset(forgotten)
        assert continue_link(learner).label.startswith("Start")


def test_continue_follows_each_step_to_ready_while_the_minutes_fall(learner):
    assert continues_to(learner) == "01-win-a-trick.ipynb"
    assert continue_link(learner).label.startswith("Start")
    minutes, pages = [], []
    for round in LEARN_TO_PLAY:
        page, _, heading = continues_to(learner).partition("#")
        assert (page, unquote(heading)) == (round.page, round.taught_from.replace(" ", "-"))
        pages.append(page)
        minutes.append(path.minutes_to_ready(learner))
        do_rounds(learner, round.name)
    assert list(dict.fromkeys(pages)) == [PAGE[number] for number in range(1, 8)]
    assert minutes == sorted(minutes, reverse=True)
    assert 40 >= minutes[0] > minutes[-1] > 0

    assert continues_to(learner) == PAGE[8]
    play_out(lesson_deal("contract", learner))
    assert continues_to(learner) == READY
    finish(Sitting(CheckSession(learner)))
    assert continues_to(learner) == f"{READY}#unaided"
    earn_ready(learner)
    assert (continues_to(learner), path.minutes_to_ready(learner)) == (PAGE[9], 0)


def test_home_promises_no_more_than_ten_minutes_on_the_ten_minute_start(learner):
    do_rounds(learner, TEN_MINUTES[0].name)
    lead, link = next_step(learner, path.minutes_to_ready(learner))
    assert link.href.startswith(QUICK_START)
    assert 0 < int(re.search(r"\d+", lead)[0]) < 10 < path.minutes_to_ready(learner)


def test_continue_returns_to_a_round_that_was_begun(learner):
    answer(Sitting(RoundSession(learner, ROUNDS["winner"])), falling)
    assert continues_to(learner) == f"{PAGE[1]}#round-winner"
    assert continue_link(learner).label.startswith("Continue")


def test_somebody_who_skips_ahead_is_not_sent_back(learner):
    do_rounds(learner, "winner", "ladder", "auction")
    assert continues_to(learner) == PAGE[6]
    answer(Sitting(CheckSession(learner)))
    assert continues_to(learner) == READY


@pytest.mark.parametrize(
    ("kept", "skipped", "href"),
    [("bowers", "trumps", PAGE[2]), ("trumps", "bowers", f"{PAGE[2]}#Cards-above-the-ace")],
)
def test_continue_finishes_the_lesson_in_hand_and_then_returns_to_a_skipped_step(
    learner, kept, skipped, href
):
    do_rounds(learner, "winner", kept, "following")
    assert page_of(continues_to(learner)) == PAGE[3]
    do_rounds(learner, "disguises")
    assert continues_to(learner) == href
    do_rounds(learner, skipped)
    assert continues_to(learner) == PAGE[4]


def test_continue_returns_to_a_step_skipped_after_ready(learner):
    earn_ready(learner)
    do_rounds(learner, "joker", "misere", "misere-ladder", "danger")
    assert continues_to(learner) == PAGE[9]


def test_the_trick_on_home_does_not_send_back_somebody_who_starts_further_on(learner):
    answer(Sitting(FirstTrick(learner)))
    do_rounds(learner, "ladder", "auction")
    assert continues_to(learner) == PAGE[6]


def test_somebody_who_peeks_ahead_and_then_starts_properly_carries_on_from_the_start(learner):
    do_rounds(learner, "count", "winner")
    assert continues_to(learner) == PAGE[2]


def test_after_ready_continue_keeps_to_playing_well(learner):
    earn_ready(learner)
    do_rounds(learner, "winner")
    assert continues_to(learner) == PAGE[9]
    do_rounds(learner, *(round.name for round in PLAY_WELL if round.page == PAGE[12]))
    assert continues_to(learner) == PAGE[13]


@pytest.mark.parametrize("game", ["euchre", "bridge"])
def test_eight_of_eight_leads_straight_to_ready(learner, game):
    result = take_quiz(learner, game, knowing).frame()
    assert [link.href for link in result.links] == [continues_to(learner)] == [READY]


def test_a_euchre_player_is_not_asked_what_euchre_teaches_unless_they_got_it_wrong(learner):
    take_quiz(learner, "euchre", knowing)
    assert not readiness(learner).unsettled & {Belief.MUST_TRUMP, Belief.HIGHEST_CARD_WINS}
    assert {Belief.FOURS_ALL_ALIKE, Belief.KITTY_CARDS_ARE_KEPT} <= readiness(learner).unsettled

    caught, bridge, guessing = (Learner(Rules(), class_seed="seed") for _ in range(3))
    fall = Attempt(False, False, fit=(Belief.DEAL_STARTS_ELSEWHERE,))
    caught.progress.add(fall, skill="dealing")
    take_quiz(caught, "euchre", knowing)
    take_quiz(bridge, "bridge", knowing)
    go_at(Sitting(Quiz(guessing, QUIZ_PLANS["euchre"])), 1)
    for other in (caught, bridge, guessing):
        assert Belief.DEAL_STARTS_ELSEWHERE in readiness(other).unsettled


@pytest.mark.parametrize("short_cut", [*path.OTHER_GAMES, QUICK_START])
def test_a_short_cut_says_how_many_questions_are_to_come(learner, short_cut):
    def said():
        if short_cut == QUICK_START:
            return quick_start_end(learner).parts[-1].lines[0]
        return Quiz(learner, QUIZ_PLANS[short_cut]).frame().note.lines[-1]

    if short_cut == QUICK_START:
        do_rounds(learner, *(round.name for round in TEN_MINUTES))
    else:
        take_quiz(learner, short_cut, knowing)
    promised = int(re.search(r"about (\d+) more questions", said())[1])
    # One question may set another's trap too, which spares that one.
    assert promised - 4 <= finish(Sitting(CheckSession(learner))) <= promised
    assert said() == "*Ready for the table* has a deal to play."


def test_a_half_finished_check_is_what_continues(learner):
    list(sit(Sitting(Quiz(learner, QUIZ_PLANS["euchre"])), knowing))
    assert continues_to(learner) == "coming-from-euchre.ipynb#euchre"


def test_a_euchre_player_who_misses_only_scoring_does_that_step_and_then_ready(learner):
    result = take_quiz(learner, "euchre", believing(Belief.DEFENDERS_GET_THE_BID)).frame()
    assert [link.href for link in result.links] == [continues_to(learner)] == [PAGE[6]]
    round = Sitting(RoundSession(learner, ROUNDS["scores"]))
    assert finish(round) > 0
    assert [link.href for link in round.frame().links] == [continues_to(learner)] == [READY]


def test_a_missed_step_asks_only_what_the_latest_check_did_not_show(learner):
    quiz = take_quiz(learner, "euchre", believing(Belief.DEFENDERS_GET_THE_BID))
    assert list(path.goals_left(ROUNDS["scores"], learner)) == ["scores/1"]
    quiz.press("go again")
    go_at(quiz, 5, 6)
    assert list(path.goals_left(ROUNDS["scores"], learner)) == ["scores/0", "scores/1"]


def test_a_made_bid_that_is_scored_rightly_shows_that_six_is_not_added_to_it(learner):
    do_rounds(learner, "scores")
    assert Belief.TRICKS_ABOVE_SIX not in readiness(learner).unsettled


@pytest.mark.parametrize("game", path.OTHER_GAMES)
def test_a_check_asks_nothing_without_a_trap(learner, game):
    quiz = Sitting(Quiz(learner, QUIZ_PLANS[game]))
    for _ in quiz.place.tickets:
        assert all(question.traps for question, _ in sit(quiz, knowing))
        quiz.press("next")


def go_at(quiz, *wrong):
    """Takes a quiz, gets the exercises with these numbers wrong, and returns the result."""
    for number in range(len(quiz.place.tickets)):
        answer(quiz, slipping_up if number in wrong else knowing)
        quiz.press("next")
    return quiz.frame()


def slipping_up(question):
    slips = (slip(question, Random(seed)) for seed in range(99))
    return next(wrong for wrong in slips if wrong not in question.answers())


@pytest.mark.parametrize("game", path.OTHER_GAMES)
def test_a_check_names_what_was_missed_and_counts_only_its_latest_go(learner, game):
    quiz = Sitting(Quiz(learner, QUIZ_PLANS[game]))
    assert len(quiz.place.tickets) == path.QUESTIONS_IN_A_CHECK
    note = go_at(quiz, 6, 7).note
    assert note.headline == "6 of 8 right."
    assert note.lines[0] == "You missed *Scoring a deal* and *The end of the game*."
    assert note.lines[1].startswith("You need just 2 steps")
    do_rounds(learner, "scores")
    assert quiz.frame().note.lines[1].startswith("You need just 1 step ")

    quiz.press("go again")
    result = go_at(quiz)
    assert result.note.headline == "8 of 8 right."
    assert result.note.lines[0].startswith("You can skip the lessons.")
    assert [link.href for link in result.links] == [continues_to(learner)] == [READY]


def test_the_big_tests_card_claims_only_what_the_last_finished_go_showed(learner):
    def said():
        return [line for part in lesson_end(LESSONS[13], learner).parts for line in part.lines]

    quiz, claim = Sitting(Quiz(learner, QUIZ_PLANS["test"])), "Use the rules with no hints"
    for wrong, line in [(range(9), "You got 0 of 9 right."), ((0, 8), "You got 7 of 9 right.")]:
        go_at(quiz, *wrong)
        assert said()[0] == line
        assert claim not in said()
        quiz.press("go again")
    go_at(quiz, 4)
    assert claim in said()
    quiz.press("go again")
    answer(quiz, slipping_up)
    assert claim in said()


def test_a_test_whose_score_was_never_stored_is_done_but_claims_nothing(learner):
    learner.progress.add(Attempt(True, False, skill="scoring", goal="test-finished"))
    assert "test" in done(learner)
    assert lesson_end(LESSONS[13], learner).title == "You took the test"


def test_the_ten_minute_start_is_finished_first_and_leads_to_the_same_ready(learner):
    first, *rest = (round.name for round in TEN_MINUTES)
    do_rounds(learner, first)
    assert page_of(continues_to(learner)) == QUICK_START
    do_rounds(learner, *rest)
    assert continues_to(learner) == READY
    do_rounds(learner, "winner")
    assert continues_to(learner) == PAGE[2]


def test_a_lessons_card_leads_on_only_once_its_rounds_are_done(learner):
    do_rounds(learner, "trumps")
    assert page_of(lesson_end(LESSONS[1], learner).links[0].href) == PAGE[2]
    do_rounds(learner, "bowers")
    links = [link.href for link in lesson_end(LESSONS[1], learner).links]
    assert links[0] == PAGE[3]
    assert f"{PAGE[2]}#trump-order" in links


def test_ready_needs_the_check_even_after_every_lesson_and_a_scored_deal(learner):
    do_rounds(learner, *(round.name for round in LEARN_TO_PLAY))
    table = lesson_deal("unaided", learner)
    play_out(table)
    write_score(table)
    assert not readiness(learner).earned
    assert ways_back(learner) == [f"{READY}#round-check"]
    # It asks only what the lessons left out.
    assert 1 <= finish(Sitting(CheckSession(learner))) <= 5
    assert readiness(learner).earned


def test_ready_needs_a_deal_with_no_help_and_no_slip_and_then_its_right_score(learner):
    finish(Sitting(CheckSession(learner)))
    play_out(lesson_deal("contract", learner))
    assert ways_back(learner) == [f"{READY}#unaided"]

    table = lesson_deal("unaided", learner)
    play_out(table, revoking=True)
    write_score(table)
    assert not readiness(learner).earned
    assert ways_back(learner) == [f"{READY}#unaided", PAGE[3]]

    table.press("next")
    play_out(table)
    assert not readiness(learner).earned
    write_score(table, lambda question: ("10", "10"))
    assert not readiness(learner).earned
    table.press("next")
    write_score(table)
    assert readiness(learner).earned
    assert ready_card(learner).title == "Ready for the table"


def test_the_deal_with_no_help_says_at_once_that_an_illegal_card_has_spoilt_it(learner):
    table = lesson_deal("unaided", learner)
    assert "no illegal bid or card" in table.frame().note.lines[0]
    table.press("deal")
    assert "deal again" not in table.frame().actions
    table.keep(replace(table.game, slipped=True))
    assert "This deal will not count" in table.frame().facts
    table.press("deal again")
    assert not table.game.slipped


def test_a_trap_that_catches_the_learner_again_is_checked_again_and_its_lesson_named(learner):
    finish(Sitting(CheckSession(learner)))
    answer(Sitting(RoundSession(learner, ROUNDS["bowers"])), believing(Belief.BOWERS_SWAPPED))
    assert readiness(learner).unsettled == {Belief.BOWERS_SWAPPED}
    assert ways_back(learner) == [f"{READY}#round-check", f"{READY}#unaided", PAGE[2]]
    assert finish(Sitting(CheckSession(learner))) == 1


def test_ready_stays_earned_after_a_fall_and_a_revoke(learner):
    earn_ready(learner)
    answer(Sitting(RoundSession(learner, ROUNDS["bowers"])), falling)
    learner.progress.add(Attempt(False, False, skill=FIRST_DEAL, goal="unaided"))
    assert "ready" in done(learner)


@pytest.mark.parametrize("rules", [QUICK, *OTHER_TABLES[::2]], ids=repr)
def test_ready_can_be_earned_under_other_rules(rules):
    learner = Learner(rules, class_seed="seed")
    earn_ready(learner)
    assert "ready" in done(learner)


def test_the_last_releases_sample_shows_as_done_what_it_had_mastered_or_known():
    learner = Learner(Rules())
    load_copy(learner.progress, read_copy((SAMPLES / "progress.json").read_bytes()))
    assert done(learner) == ["quick-winner", "scores"]
    # Of lesson 1's two skills, it had mastered only the first.
    left = path.goals_left(ROUNDS["winner"], learner).values()
    assert [goal.skill for goal in left] == ["winning-card"]


def test_lessons_mastered_and_deals_played_with_no_goal_are_done_and_stay_done(learner):
    for lesson in LESSONS[:3]:
        list(study(learner, lesson, knowing))
    for coached in (True, False):
        learner.progress.add(Attempt(True, coached, skill=FIRST_DEAL))
    for _ in range(5):
        learner.progress.add(Attempt(False, False, skill="trick-winner"))
    assert not any("goal" in record for record in learner.progress.records(ANSWER).values())
    rounds = {"winner", "trumps", "bowers", "following", "disguises"}
    assert {name for name in done(learner) if "quick" not in name} == {
        *rounds,
        "contract",
    }
    assert continues_to(learner) == PAGE[4]


@pytest.mark.parametrize("lesson", [x for x in LESSONS if x.extra], ids=lambda x: x.slug)
def test_an_extra_step_is_after_the_ending_that_links_to_it(lesson):
    cells = json.loads((LESSONS_FOLDER / lesson.file).read_text(encoding="utf-8"))["cells"]
    first_lines = ["".join(cell["source"]).partition("\n")[0] for cell in cells]
    assert f"## {lesson.extra}" in first_lines[first_lines.index(f"page.ending({lesson.number})") :]


def test_without_misere_its_lesson_drops_out_of_the_path():
    learner = Learner(QUICK)
    assert [lesson.number for lesson in path.lessons_for(learner)] == [
        *range(1, 10),
        *range(11, 15),
    ]
    assert PAGE[10] not in [milestone.page for milestone in path.milestones(learner)]
    assert PAGE[10] not in [link.href for link in lesson_end(LESSONS[8], learner).links]
    assert PAGE[10] in [milestone.page for milestone in path.milestones(Learner(Rules()))]


@pytest.mark.parametrize("round", ROUNDS.values(), ids=ROUNDS)
def test_a_round_is_on_its_page_below_the_heading_that_it_is_taught_from(round):
    cells = json.loads((LESSONS_FOLDER / round.page).read_text(encoding="utf-8"))["cells"]
    first_lines = ["".join(cell["source"]).partition("\n")[0] for cell in cells]
    above = first_lines[: first_lines.index(f'page.round("{round.name}")')]
    if round.taught_from:
        assert f"## {round.taught_from}" in above
    else:
        assert not any(line.startswith("page.round(") for line in above)
