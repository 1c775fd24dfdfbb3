from functools import partial

import pytest

from five_hundred import Bid, Rules, Trick
from five_hundred.engine.seats import Seat
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.store import Progress
from five_hundred.teaching.drills.other_tables import WriteScores
from five_hundred.teaching.drills.tricks import WhoWins
from five_hundred.teaching.exercises.session import ExerciseSession
from five_hundred.teaching.exercises.sitting import Keeper
from five_hundred.teaching.study.mastery import Falls, Mastery
from five_hundred.teaching.study.practice import Practice
from tests.tables import AUSTRALIAN
from tests.teaching.test_beliefs import follows, scored
from tools.simulated import believing, falling, knowing, practice_of, sit
from tools.sitting import Sitting

BOWER = (Belief.NO_LEFT_BOWER,)
ATTEMPTS = {
    "T": Attempt(right=True, aided=False, set=BOWER),
    "p": Attempt(right=True, aided=False),
    "h": Attempt(right=True, aided=True, set=BOWER),
    "x": Attempt(right=False, aided=False, set=BOWER, fit=BOWER),
    "k": Attempt(right=True, aided=False, known=True),
}


def after(run):
    progress = Progress()
    for letter in run:
        progress.add(ATTEMPTS[letter])
    return progress


@pytest.mark.parametrize(
    ("run", "expected"),
    [
        ("TTpp", True),
        ("xxTpxTp", True),
        ("TTT", False),
        ("Tpppp", False),
        ("TTxTx", False),
        ("TThTh", False),
    ],
)
def test_mastery_is_four_of_five_unaided_with_two_traps(run, expected):
    assert bool(after(run).tally(Mastery, BOWER).standing) == expected


@pytest.mark.parametrize(
    ("run", "expected"), [("k", "Known"), ("kx", "Known"), ("kxx", ""), ("xxk", "Known")]
)
def test_a_known_skill_stays_known_until_two_slips(run, expected):
    assert after(run).tally(Mastery, BOWER).standing == expected


@pytest.mark.parametrize(
    ("run", "expected"), [("x", False), ("xpx", True), ("xxT", False), ("xTx", False)]
)
def test_a_belief_is_held_after_two_falls_in_a_row(run, expected):
    assert bool(after(run).tally(Falls).held(BOWER)) == expected


def test_a_named_belief_is_asked_again():
    practice = practice_of("trump-winner")
    for _ in range(2):
        list(sit(practice, believing(Belief.NO_LEFT_BOWER)))
        frame = practice.frame()
        assert frame.note.headline == "Not quite: the left bower is a trump too."
        assert frame.buttons[0].label == "Try one like it"
        practice.press("next")


def test_when_two_beliefs_fit_neither_is_named_and_each_is_tested_alone():
    practice = practice_of("trick-winner")
    exercise = (WhoWins(AUSTRALIAN, Trick.parse("9S KS AH 10S")),)
    keeper = Keeper(partial(practice.learner.progress.add, skill="trick-winner"))
    session = practice.first.session = ExerciseSession(exercise, keeper=keeper)
    practice.press("AH")
    both = (Belief.HIGHEST_CARD_WINS, Belief.SUITS_RANK_IN_PLAY)
    assert (session.note.headline, session.note.trap) == ("Not quite.", "")
    assert session.attempt.fit == both
    for belief in both:
        practice.press("next")
        assert belief in practice.session.question.traps
        if belief is both[0]:
            assert practice.session.question.singles_out(belief)
        list(sit(practice, knowing))


def test_a_class_gets_the_same_questions_whatever_follow_ups_each_needs():
    def planned(stumbles):
        practice, asked = practice_of("scoring", seed="room 4"), {}
        for turn in range(12):
            asked.setdefault(practice.place.number, practice.session.exercise)
            list(sit(practice, falling if turn in stumbles else knowing))
            practice.press("next")
        return list(asked.values())[:8]

    assert planned(stumbles=()) == planned(stumbles=(1, 4))


def test_a_hint_makes_the_answer_aided():
    practice = practice_of("trick-winner")
    for hint in (False, True, False):
        if hint:
            practice.press("hint")
        list(sit(practice, knowing))
        practice.press("next")
    assert [attempt.aided for attempt in practice.learner.progress.history()] == [True, True, False]


def test_the_steps_of_scoring_fade():
    practice, notes = practice_of("scoring"), []
    for _ in range(3):
        notes.append(practice.frame().note)
        list(sit(practice, knowing))
        practice.press("next")
    assert "needed" in notes[0].lines[0]
    assert notes[1].lines[0].endswith("?")
    assert notes[2] is None


@pytest.mark.parametrize("loss", ["-280", "−280", " – 280 ", "-0280"])
def test_a_score_is_read_as_people_type_it(loss):
    session = Sitting(ExerciseSession((scored("8D", 7, 3, 0, 0),)))
    session.press("check", {"NS": loss, "EW": "+30"})
    assert session.attempt.right


@pytest.mark.parametrize("typed", ["", "-", "lots", "2.5", "9" * 20])
def test_what_is_not_a_number_costs_nothing(typed):
    session = Sitting(ExerciseSession((scored("8D", 7, 3, 0, 0),)))
    session.press("check", {"NS": typed, "EW": "30"})
    assert session.attempt is None
    assert "whole number" in session.frame().note.lines[0]


def test_a_mark_can_be_taken_back():
    session = Sitting(ExerciseSession((follows("AD", "JD 7D 9C"),)))
    for key in ("JD", "7D", "JD", "check"):
        session.press(key)
    assert session.attempt.right


@pytest.mark.parametrize("skill", ["legal-cards", "trump-order", "scoring"])
def test_checking_too_soon_keeps_the_hint(skill):
    practice = practice_of(skill)
    hint = practice.frame().note
    for _ in range(2):
        practice.press("check")
        assert practice.frame().note.lines[1:] == hint.lines
    if practice.session.question.mode != "write":
        practice.press(practice.session.question.keys[0])
        assert practice.frame().note == hint


@pytest.mark.parametrize(
    ("partner", "taken", "given", "explained"),
    [
        (None, (2, 1, 2, 1, 3, 1), "0 0", ["its value, 200", "3 tricks at 10 a trick: 30"]),
        (None, (7, 2, 1), "0 0 10", ["its value, 200", "2 tricks at 10 a trick: 20"]),
        (None, (7, 2, 1), "200 0 0", ["Player 2 scores 20 and Player 3 scores 10"]),
        ("2", (4, 3, 3, 0, 0), "200 200 0 0 0", ["takes half: 100", "10 a trick: 30"]),
        ("2", (4, 3, 3, 0, 0), "100 200 30 0 0", ["the partner, takes half"]),
    ],
)
def test_every_wrong_score_is_explained(partner, taken, given, explained):
    rules = Rules(players=len(taken))
    question = WriteScores(rules, Bid.parse("7H"), Seat("1"), partner and Seat(partner), taken)
    lines = question.explain(tuple(given.split())).lines
    assert all(words in line for words, line in zip(explained, lines, strict=True))


def test_changing_the_rules_does_not_bring_back_an_answered_question():
    practice = practice_of("trick-winner")
    answered = [question for question, _ in sit(practice, knowing)]
    practice.learner.rules = Rules.preset("american")
    again = Sitting(Practice(practice.learner, practice.drill))
    assert again.session.question.trick != answered[0].trick
