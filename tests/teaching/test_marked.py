"""`mark` on a teacher's own questions. The expected answers are the rules' own examples."""

import pytest

from five_hundred import Bid, Card, Hand, NotationError, Rules, SetupError
from five_hundred.progress.beliefs import Belief
from five_hundred.teaching import questions
from five_hundred.teaching.marked import mark

RULES = Rules()
HAND = "JK JD AH 9H 6H AS 8S 7S 10C 9D"
WINNER = questions.who_wins(RULES, "AH JD KH 5H", trumps="hearts")
LEGAL = questions.legal_cards(RULES, "JD 7D 6D 9C", played="AD", trumps="hearts")
LOWEST = questions.lowest_bid(RULES, "spades", over="7H")
SCORE = questions.score(RULES, "8D", tricks=7)
PACKET = questions.packet_size(RULES, 5)
COUNT = questions.count_tricks(RULES, HAND, trumps="hearts")
CALL = questions.cards_to_call(RULES, "JH AS AC KD", hand=HAND, discards="2C 3C KD", trumps="H")
ENDING = questions.ending(
    RULES, {"S": "JK JH AS", "W": "9H 6H 8C", "N": "9S 8S 9D", "E": "7H QS KD"}, trumps="H"
)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (WINNER, ["JD"]),
        (WINNER, ["jack of diamonds"]),
        (WINNER, [Card.parse("JD")]),
        (LEGAL, ["7D 6D"]),
        (LEGAL, ["6♦", "7♦"]),
        (LEGAL, [Hand.parse("7D 6D")]),
        (LOWEST, ["eight spades"]),
        (LOWEST, [Bid.parse("8S")]),
        (SCORE, [-280, 30]),
        (SCORE, ["−280, +30"]),
        (SCORE, [(-280, 30)]),
        (PACKET, [1]),
        (COUNT, ["7"]),
        (CALL, ["AC"]),
        (ENDING, ["joker"]),
        (ENDING, ["JH"]),
    ],
)
def test_a_right_answer_is_right_however_it_is_written(question, answer):
    marking = mark(question, *answer)
    assert (marking.correct, marking.belief) == (True, None)
    assert repr(marking).startswith("✓")
    assert str(marking) in repr(marking)


@pytest.mark.parametrize(
    ("question", "answer", "belief", "words"),
    [
        (WINNER, "AH", Belief.NO_LEFT_BOWER, "J♦ is the left bower"),
        (WINNER, "5H", None, "J♦ is the left bower"),
        (LEGAL, "JD 7D 6D", Belief.BOWER_FOLLOWS_PRINTED_SUIT, "left bower"),
        (LOWEST, "7S", Belief.BRIDGE_SUIT_ORDER, "hearts rank above spades"),
        (SCORE, "0 30", Belief.FAILING_IS_CHEAP, "280"),
        (PACKET, "3", Belief.KITTY_IN_ONE_PACKET, "1 card"),
        (COUNT, 6, None, "7 in all"),
        (CALL, "JH AC", None, "right bower"),
        (ENDING, "AS", None, "trump"),
    ],
)
def test_a_wrong_answer_has_its_reason_and_any_belief(question, answer, belief, words):
    marking = mark(question, answer)
    assert (marking.correct, marking.belief) == (False, belief)
    assert words in str(marking)
    assert marking.frame().settled


@pytest.mark.parametrize(
    ("question", "answer", "words"),
    [
        (WINNER, ["AS"], "one of AH, JD, KH or 5H"),
        (WINNER, ["AH JD"], "one of"),
        (WINNER, [], "one of"),
        (WINNER, [None], "one of"),
        (LEGAL, ["7D 7D"], "one or more of"),
        (SCORE, [200], "2 whole numbers"),
        (SCORE, ["lots, 30"], "2 whole numbers"),
        (COUNT, [6.5], "1 whole number"),
    ],
)
def test_what_is_no_answer_is_refused(question, answer, words):
    with pytest.raises(NotationError, match=words):
        mark(question, *answer)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: questions.ending(RULES, "AH AS", trumps="H"), "Give each seat its hand"),
        (lambda: questions.packet_size(RULES, 16), "packets 1 to 15"),
        (lambda: questions.lowest_bid(RULES, "S", over="grand nullo"), "no grand nullo"),
        (lambda: questions.count_tricks(RULES, "JK AS", trumps="H"), "this has 2"),
        (
            lambda: questions.cards_to_call(
                RULES, "AC", hand=HAND, discards="2C 3C AS", trumps="H"
            ),
            "both in the hand and discarded",
        ),
        (
            lambda: questions.cards_to_call(
                RULES, "JH", hand=HAND, discards="2C 3C 4C", trumps="H"
            ),
            "None of these",
        ),
    ],
)
def test_an_impossible_position_says_why(make, words):
    with pytest.raises(SetupError, match=words):
        make()
