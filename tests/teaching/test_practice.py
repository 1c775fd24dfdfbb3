import pytest

from five_hundred import Trick
from five_hundred.teaching.beliefs import Belief
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.drills.tricks import WhoWins
from five_hundred.teaching.mastery import Attempt, mastered, next_aim
from five_hundred.teaching.practice import Practice
from five_hundred.teaching.sitting import CHECK, HINT, NEXT, Sitting
from tests.learners import believing, knowing, sit
from tests.tables import AUSTRALIAN
from tests.teaching.test_beliefs import follows, scored

BOWER = (Belief.NO_LEFT_BOWER,)
ATTEMPTS = {
    "T": Attempt(right=True, aided=False, set=BOWER),
    "p": Attempt(right=True, aided=False),
    "h": Attempt(right=True, aided=True, set=BOWER),
    "x": Attempt(right=False, aided=False, set=BOWER),
}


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
    assert mastered([ATTEMPTS[letter] for letter in run], BOWER) == expected


def test_a_named_belief_is_asked_again():
    practice = Practice(AUSTRALIAN, DRILLS["trump-winner"], "seed")
    for _ in range(4):
        list(sit(practice, believing(Belief.NO_LEFT_BOWER)))
        frame = practice.frame()
        assert frame.note.headline == "Not quite: the left bower is a trump too."
        assert frame.buttons[0].label == "Try one like it"
        practice.press(NEXT, {})


def test_when_two_beliefs_fit_neither_is_named_and_each_is_tested_alone():
    sitting = Sitting((WhoWins(AUSTRALIAN, Trick.parse("9S KS AH 10S")),))
    sitting.press("AH", {})
    both = (Belief.HIGHEST_CARD_WINS, Belief.SUITS_RANK_IN_PLAY)
    assert (sitting.note.headline, sitting.note.trap) == ("Not quite.", "")
    assert sitting.attempt.fit == both
    assert next_aim([sitting.attempt], both, "") == both[0]
    assert next_aim([sitting.attempt, Attempt(True, False, both[:1])], both, "") == both[1]


def test_a_hint_makes_the_answer_aided():
    practice = Practice(AUSTRALIAN, DRILLS["trick-winner"], "seed")
    for hint in (False, True, False):
        if hint:
            practice.press(HINT, {})
        list(sit(practice, knowing))
        practice.press(NEXT, {})
    assert [attempt.aided for attempt in practice.history] == [True, True, False]


def test_the_steps_of_scoring_fade():
    practice, notes = Practice(AUSTRALIAN, DRILLS["scoring"], "seed"), []
    for _ in range(3):
        notes.append(practice.frame().note)
        list(sit(practice, knowing))
        practice.press(NEXT, {})
    assert "needed" in notes[0].lines[0]
    assert notes[1].lines[0].endswith("?")
    assert notes[2] is None


@pytest.mark.parametrize("loss", ["-280", "−280", " – 280 ", "-0280"])
def test_a_score_is_read_as_people_type_it(loss):
    sitting = Sitting((scored("8D", 7, 3, 0, 0),))
    sitting.press(CHECK, {"NS": loss, "EW": "+30"})
    assert sitting.attempt.right


@pytest.mark.parametrize("typed", ["", "-", "lots", "2.5", "9" * 20])
def test_what_is_not_a_number_costs_nothing(typed):
    sitting = Sitting((scored("8D", 7, 3, 0, 0),))
    sitting.press(CHECK, {"NS": typed, "EW": "30"})
    assert sitting.attempt is None
    assert "whole number" in sitting.note.lines[0]


def test_a_mark_can_be_taken_back():
    sitting = Sitting((follows("AD", "JD 7D 9C"),))
    for key in ("JD", "7D", "JD", CHECK):
        sitting.press(key, {})
    assert sitting.attempt.right
