from random import Random

import pytest

from five_hundred import Rules
from five_hundred.teaching.display.frame import GO
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises.puzzle import PuzzleSession
from five_hundred.teaching.progress.learner import Learner
from five_hundred.teaching.study.practice import Puzzles
from five_hundred.teaching.study.spaced_review import REVIEW_PLAN
from tests.teaching.judgement_oracle import right_answers
from tests.teaching.oracle import suit, winner
from tools.simulated import falling, knowing, practice_of, sit

THEMES = [drill for drill in DRILLS.values() if drill.is_puzzle]
every_theme = pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.skill)


def watched(session):
    while session.frame().wait:
        session.press(GO, {})
    return session


@every_theme
@pytest.mark.parametrize("size", [3, 4, 7])
def test_every_winning_line_is_accepted_and_a_wrong_card_is_refuted(theme, size):
    random = Random(size)
    exercise = (puzzle,) = theme.exercise(Rules(), random, None, size)
    assert puzzle.endgame.size == size
    if size < 5:
        assert sorted(puzzle.answers()) == sorted(right_answers(puzzle))
    assert 0 < len(puzzle.answers()) < len(puzzle.endgame.moves)
    for card in map(str, puzzle.endgame.moves):
        session = PuzzleSession(exercise)
        session.press(card, {})
        while not watched(session).attempt:
            session.press(*random.choice(session.question.answers()), {})
        # The cards really are played out, to the end that the verdict promised.
        assert session.endgame.result == session.attempt.right == ((card,) in puzzle.answers())
        assert PuzzleSession(exercise, work=session.work).frame() == session.frame()


def test_a_second_try_is_not_graded_again():
    practice = practice_of("draw-trumps")
    list(sit(practice, falling))
    practice.press("retry", {})
    while practice.session.endgame.result is None:
        key = GO if practice.frame().wait else knowing(practice.session.question)[0]
        practice.press(key, {})
    assert practice.frame().note.headline == "Solved."
    assert [attempt.right for attempt in practice.learner.progress.history()] == [False]


def test_puzzles_grow_with_success_and_shrink_with_failure():
    practice, sizes = practice_of("left-bower"), []
    for mind in [knowing] * 9 + [falling] * 2:
        list(sit(practice, mind))
        practice.press("next", {})
        sizes.append(practice.session.puzzle.endgame.size)
    # The first has its hint showing, so it does not count.
    assert sizes == [3, 3, 4, 4, 5, 5, 6, 6, 7, 6, 5]


def test_themes_follow_the_learner_survive_a_reload_and_feed_review():
    learner = Learner(Rules(misere="never"), class_seed="a")
    puzzles, skills = Puzzles(learner), []
    for mind in [knowing] * 8 + [falling, knowing]:
        skills.append(puzzles.drill.skill)
        list(sit(puzzles, mind))
        puzzles.press("next", {})
        assert Puzzles(learner).frame() == puzzles.frame()
    assert len(set(skills)) > 3
    assert skills[-1] == skills[-2]
    assert not any("misere" in skill for skill in skills)
    reviewed = {ticket.skill for ticket in REVIEW_PLAN.make_tickets(learner, "")}
    assert reviewed
    assert reviewed <= set(skills)


def test_a_moral_about_the_joker_is_not_given_for_another_mistake():
    puzzles = (DRILLS["joker-timing"].exercise(Rules(), Random(n), None, 4)[0] for n in range(99))
    puzzle = next(p for p in puzzles if "keep it" in p.moral and len(wrong_cards(p)) > 1)
    for card in wrong_cards(puzzle):
        assert ("keep it" in puzzle.explain((card,)).lines[0]) == (card == "JK")


def wrong_cards(puzzle):
    return [str(card) for card in puzzle.endgame.moves if (str(card),) not in puzzle.answers()]


def test_the_cashing_moral_is_never_given_when_cashing_is_the_answer():
    morals = 0
    for seed in range(20):
        (puzzle,) = DRILLS["beat-contract"].exercise(Rules(), Random(seed), None, 3)
        trumps = str(puzzle.endgame.play.trick.order.trumps)
        cards = [str(card) for hand in puzzle.endgame.held for card in hand]
        if "Cashing" in puzzle.moral:
            morals += 1
            for (card,) in right_answers(puzzle):
                same_suit = [other for other in cards if suit(other, trumps) == suit(card, trumps)]
                assert winner(same_suit, trumps) != card
    assert morals
