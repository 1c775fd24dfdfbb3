from random import Random

import pytest

from benchmarks.puzzle_reasons import checked, faults_in
from five_hundred import Card, Hand, Rules
from five_hundred.engine.cards import Suit
from five_hundred.engine.seats import Seat
from five_hundred.engine.words import capital
from five_hundred.players.principles import PRINCIPLES
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import GO
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises.by_principle import situation
from five_hundred.teaching.exercises.endgame import Endgame
from five_hundred.teaching.exercises.explaining.contrast import SHOWN_BY, why_it_fails
from five_hundred.teaching.exercises.explaining.naming import CardNames
from five_hundred.teaching.exercises.puzzle import Puzzle, PuzzleSession
from five_hundred.teaching.exercises.sitting import Surround
from five_hundred.teaching.judgement import Ending
from five_hundred.teaching.study.practice import Puzzles
from five_hundred.teaching.study.spaced_review import REVIEW_PLAN
from tests.teaching.judgement_oracle import right_answers
from tools.simulated import falling, knowing, practice_of, sit
from tools.sitting import Sitting

THEMES = [drill for drill in DRILLS.values() if drill.is_puzzle]
every_theme = pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.skill)


def watched(session):
    while session.frame().wait:
        session.press(GO)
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
        session = Sitting(PuzzleSession(exercise))
        session.press(card)
        while not watched(session).attempt:
            session.press(*random.choice(session.question.answers()))
        # The cards really are played out, to the end that the verdict promised.
        assert session.endgame.result == session.attempt.right == ((card,) in puzzle.answers())
        assert Sitting(PuzzleSession(exercise, work=session.work)).frame() == session.frame()


def test_a_second_try_is_not_graded_again():
    practice = practice_of("draw-trumps")
    list(sit(practice, falling))
    practice.press("retry")
    while practice.session.endgame.result is None:
        key = GO if practice.frame().wait else knowing(practice.session.question)[0]
        practice.press(key)
    assert practice.frame().note.headline == "Solved."
    assert [attempt.right for attempt in practice.learner.progress.history()] == [False]


def test_puzzles_grow_with_success_and_shrink_with_failure():
    practice, sizes = practice_of("left-bower"), []
    for mind in [knowing] * 9 + [falling] * 2:
        list(sit(practice, mind))
        practice.press("next")
        sizes.append(practice.session.puzzle.endgame.size)
    # The first has its hint showing, so it does not count.
    assert sizes == [3, 3, 4, 4, 5, 5, 6, 6, 7, 6, 5]


def test_themes_follow_the_learner_survive_a_reload_and_feed_review():
    learner = Learner(Rules(misere="never"), class_seed="a")
    puzzles, skills = Sitting(Puzzles(learner)), []
    for mind in [knowing] * 8 + [falling, knowing]:
        skills.append(puzzles.drill.skill)
        list(sit(puzzles, mind))
        puzzles.press("next")
        assert Sitting(Puzzles(learner)).frame() == puzzles.frame()
    assert len(set(skills)) > 3
    assert skills[-1] == skills[-2]
    assert not any("misere" in skill for skill in skills)
    reviewed = {ticket.skill for ticket in REVIEW_PLAN.make_tickets(learner, "")}
    assert reviewed
    assert reviewed <= set(skills)


def test_each_theme_has_its_own_level():
    learner = Learner(Rules(), class_seed="a")
    for skill, results in {"ruffing": [True] * 4, "left-bower": [True] * 4 + [False]}.items():
        for right in results:
            learner.progress.add(Attempt(right, aided=False, skill=skill))
    puzzles = Sitting(Puzzles(learner))
    table = puzzles.frame()
    assert table.count == "Level 1"
    puzzles.press("your levels")
    levels = dict(puzzles.frame().table[1:])
    assert levels.pop("Trumping in partner’s hand") == "3"
    assert levels.pop("The left bower") == "2"
    assert list(levels.values()) == ["1"] * 5
    puzzles.press("back to the puzzle")
    assert puzzles.frame() == table


# Hearts are trumps. South can cash K♣ first, but must draw West's trump before leading A♠.
HANDS = {"S": "AH AS KC", "W": "5H 6D 7C", "N": "7S 8S 8C", "E": "9S 7D 9C"}


def pressed(session, *keys):
    for key in keys:
        assert key in session.frame().actions
        session.press(key)
        watched(session)
    return session.frame()


def held(frame):
    return [" ".join(str(tile.shows) for tile in place.cards) for place in frame.felt.places]


def on_the_table(frame):
    return [str(place.played.shows) for place in frame.felt.places]


def test_a_slip_is_explained_and_trying_again_returns_to_it():
    session = Sitting(Ending(Rules(), HANDS, trumps="H"))
    before = pressed(session, "KC")
    assert held(before) == ["AH AS", "5H 6D", "8S 7S", "7D 9S"]
    failed = pressed(session, "AS")
    assert failed.note.lines[0] == (
        "West has no spades, and trumps your A♠ with 5♥. "
        "A♥ works: it draws West’s 5♥, and then your A♠ wins."
    )
    assert on_the_table(failed)[:2] == ["AS", "5H"]
    back = pressed(session, "retry")
    assert held(back) == held(before)
    assert [tile.key for tile in back.tiles if tile.mark == "wrong"] == ["AS"]
    assert pressed(session, "AH").note.headline == "Solved."
    assert held(pressed(session, "retry"))[0] == "AH KC AS"
    assert not session.attempt.right


def test_the_winning_line_is_shown_a_trick_at_a_time_from_the_slip():
    session = Sitting(Ending(Rules(), HANDS, trumps="H"))
    first = pressed(session, "KC", "AS", "show")
    assert first.note.headline == "How to win: trick 1 of 2."
    assert on_the_table(first) == ["AH", "5H", "7S", "7D"]
    second = pressed(session, "show")
    assert on_the_table(second) == ["AS", "6D", "8S", "9S"]
    assert second.actions.keys() == {"retry"}
    assert held(pressed(session, "retry"))[0] == "AH AS"


@every_theme
def test_the_winning_line_can_be_copied_card_for_card(theme):
    session = Sitting(PuzzleSession(theme.exercise(Rules(), Random(5), None, 5)))
    frame = pressed(session, *falling(session.question))
    work, shown = session.work, []
    while "show" in frame.actions:
        pressed(session, "show")
        frame = session.first.frame(Surround(onward=print))
        assert sum(button.main for button in frame.buttons) == 1
        shown.append(str(frame.felt.places[0].played.shows))
    pressed(session, "retry")
    for card in shown:
        if not session.frame().settled:
            pressed(session, card)
    assert session.frame().note.headline == "Solved."
    assert session.work == work


def test_a_misere_reason_names_the_card_that_has_to_win():
    hands = {"S": Hand.parse("KS 5D"), "W": Hand.parse("AC 6S"), "E": Hand.parse("9C 7S")}
    opening = Endgame.of(Rules(), hands, None, Seat("S"), Seat("W"))
    endgame = opening.after_all(Hand.parse("AC 9C")).with_best_goal()
    assert Puzzle(Rules(), endgame).explain(("5D",)).lines == (
        "Later, West leads 6♠, and you have to win with K♠. "
        "K♠ works: you have no clubs, so you can throw it away now.",
    )


@pytest.mark.slow
def test_every_reason_in_a_sample_is_true_and_short():
    sample = [one for seed in range(21) for one in checked(seed)]
    assert [one.words for one in sample if one.faults] == []
    assert max(len(one.words.split()) for one in sample) <= 36
    assert len({type(one.reason.loss) for one in sample}) >= 9


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("West has", "East has"),
        ("no spades", "no clubs"),
        ("your A♠ with", "partner’s A♠ with"),
        ("with 5♥", "with 6♦"),
        ("A♥ works", "K♣ works"),
        ("it draws", "it trumps"),
        ("then your A♠", "then your K♣"),
        ("West’s 5♥", "West’s 5♥ (the left bower)"),
    ],
)
def test_the_check_on_reasons_catches_a_false_word(true, false):
    reason = why_it_fails(Card.parse("AS"), Sitting(Ending(Rules(), HANDS, trumps="H")).endgame)
    sentences = [capital(part.told(CardNames())) for part in (reason.loss, reason.gain)]
    assert not faults_in(reason, *sentences)
    assert faults_in(reason, *(sentence.replace(true, false) for sentence in sentences))


def test_a_slip_is_led_by_the_principle_that_it_breaks():
    session = Sitting(Ending(Rules(), HANDS, trumps="H"))
    note = pressed(session, "KC", "AS").note
    assert note.headline == "Draw trumps. A♠ lets it slip."
    assert note.link.href == PRINCIPLES["draw-trumps"].step
    assert SHOWN_BY.keys() <= PRINCIPLES.keys()


def test_a_principle_is_put_the_open_hands():
    # West has the only other trump. With the cards hidden, the joker and bowers would be out.
    endgame = Ending(Rules(), HANDS, trumps="H").endgame
    at = situation(endgame.play, endgame.hands["S"])
    at.known.hidden.see(endgame.hands)
    assert at.known.out[Suit.HEARTS] == [Card.parse("5H")]
    assert not at.known.may_hold(Seat("W"), Suit.SPADES)
    assert at.known.may_hold(Seat("E"), Suit.SPADES)
