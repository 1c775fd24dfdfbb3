"""What the coach says is true, by a check that reads its words and looks at every hand."""

import pytest

from benchmarks.hint_claims import claims_in, false_claims
from benchmarks.hint_truth import Truth
from benchmarks.hints import Said, contradiction, every_sentence, faults_in, followed
from five_hundred import Card, Deal, Rules
from five_hundred.players.coach.hints import filled
from five_hundred.players.coach.plain_words import what_it_does

HANDS = {
    "N": "AS KS QS JS 10S 9S 8S 7S 6S 5S",
    "E": "AC KC QC JC 10C 9C 8C 7C 6C 5C",
    "S": "JK JH JD AH KH QH 10H 9H AD 4D",
    "W": "KD QD 10D 9D 8D 7D 6D 5D 8H 7H",
}
CALLING = Deal.from_hands(Rules(), HANDS, dealer="E")


def leading():
    deal = CALLING
    for action in ("7H", "pass", "pass", "pass", "discard 6H 5H 4H"):
        deal = deal.apply(action)
    return deal


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("North has no hearts.", "West has no hearts."),
        ("You hold the top eight trumps.", "You have seven trumps."),
        ("Two trumps are still out.", "Five trumps are still out."),
        ("Nobody has a higher diamond than A♦.", "Nobody has a higher diamond than 4♦."),
        ("They cannot beat the joker.", "They have no trumps left."),
        ("Keep A♦.", "Partner bid hearts."),
    ],
)
def test_the_check_tells_true_from_false_in_the_play(true, false):
    truth = Truth(leading(), Card.parse("JK"))
    assert {holds for _, holds in claims_in(truth, true)} == {True}
    assert false_claims(truth, false)


def test_the_check_recounts_a_hand():
    truth = Truth(CALLING, CALLING.legal_actions()[0])
    count = (
        "The joker, J♥, J♦, A♦ and {} long hearts, plus help from partner and the kitty, "
        "make ten in hearts."
    )
    assert not false_claims(truth, count.format("five"))
    assert false_claims(truth, count.format("four"))
    assert false_claims(truth, "Making 7♥ would win the game.")


def test_the_check_sees_a_contradiction():
    def between(*words):
        return contradiction(*(Said(leading(), Card.parse("JK"), each) for each in words))

    keep = "Keep your guards: play 7♦. Keep 5♥ for now, to play under A♥."
    assert between(keep, "Throw a loser: play 5♥. You can spare 5♥.")
    assert not between(keep, "Throw a loser: play 5♣. You can spare 5♣.")
    assert between("Lead A♠. They have no trumps left.", "Draw trumps: lead J♥.")


@pytest.mark.parametrize("number", range(40))
def test_no_principle_says_anything_false(number):
    sentences = list(every_sentence(f"test {number}"))
    assert sentences
    assert list(faults_in([], sentences)) == []


@pytest.mark.parametrize("number", range(3))
def test_a_deal_of_hints_is_true_and_holds_together(number):
    hints, answers = followed(f"test {number}")
    assert hints
    assert list(faults_in(hints, answers)) == []


def test_a_lead_is_explained_to_a_seat_that_knows_of_no_friend():
    deal = Deal.shuffled(Rules(players=3), seed=1)
    for action in ("7S", "pass", "pass"):
        deal = deal.apply(action)
    deal = deal.apply(deal.legal_actions()[0])
    view = deal.seen_by(deal.to_act)
    for card in deal.legal_actions():
        words = filled(what_it_does(view, card), card, view)
        assert words.endswith(".")
        assert not false_claims(Truth(deal, card), words)
