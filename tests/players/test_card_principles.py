"""What each principle of card play points to, on one deal that is worked through by the rules."""

from random import Random

import pytest

from five_hundred import Card, Deal, Phase, Rules
from five_hundred.engine.actions import NameJoker
from five_hundred.players import advise
from five_hundred.players.coach.hints import hint_from, why_not
from five_hundred.players.judge.ranking import Ranking
from five_hundred.players.principles import PRINCIPLES, pointers
from five_hundred.players.principles.principle import Moment

HANDS = {
    "N": "JK JH AH 9H 6H AS 8S 7S 5S KC",
    "E": "JD QH 5H KS QS JS AD 9D 9C 5C",
    "S": "KH 7H 4H 6S AC QC 8C KD 6D 5D",
    "W": "10H 8H 10S 9S QD 10D 8D JC 10C 7C",
}
HEARTS, DIAMONDS = "7H pass pass pass", "6S 7D pass pass pass"
THREE_ROUNDS = "JK 5H 4H 8H  JH QH 7H 10H  6H JD KH"

# The principle, the calls, the cards so far, one card that it is for and one that it is against.
CASES = [
    ("draw-trumps", HEARTS, "", "JK", "AS"),
    ("long-suit", HEARTS, "", "AS", "KC"),
    ("take-winners", HEARTS, "", "AS", "5S"),
    ("play-low", HEARTS, "JK", "5H", "JD"),
    ("second-hand-low", HEARTS, "6H", "5H", "QH"),
    ("third-hand-high", HEARTS, "6H 5H", "KH", "4H"),
    ("win-cheaply", HEARTS, "6H 5H 4H", "8H", "10H"),
    ("cover", HEARTS, "AH", "JD", "5H"),
    ("partners-trick", HEARTS, "KC 5C", "8C", "AC"),
    ("now-highest", HEARTS, "KC 5C AC 7C", "QC", "5D"),
    ("lead-towards", HEARTS, "KC 5C AC 7C", "4H", "5D"),
    ("trump-it", HEARTS, "AS JS 6S 9S  5S QS", "4H", "5D"),
    ("leave-their-trumps", HEARTS, "5S JS 6S 9S", "AD", "5H"),
    ("make-them-trump", HEARTS, "5S JS 6S 9S  9D 5D 10D KC", "QD", "7C"),
    ("keep-guards", HEARTS, THREE_ROUNDS, "7C", "8D"),
    ("throw-a-loser", HEARTS, THREE_ROUNDS, "7C", "QD"),
    ("top-of-a-run", HEARTS, f"{THREE_ROUNDS} 7C", "KS", "5C"),
    ("stop-drawing", HEARTS, f"{THREE_ROUNDS} 7C  AD 5D 8D 9H", "AS", "AH"),
    ("finesse", DIAMONDS, "5C", "QC", "AC"),
    ("partners-suit", DIAMONDS, "5C AC 7C KC", "6S", "4H"),
    ("take-it", DIAMONDS, "KS 6S 9S", "AS", "5S"),
    ("lead-to-ruff", DIAMONDS, "KS 6S 9S AS  5S JS 5D 10S  8C 7C KC 5C", "7S", "JH"),
    ("keep-an-entry", "7NT pass pass pass", "", "AS", "JK"),
]


def seen(calls, cards):
    deal = Deal.from_hands(Rules(), HANDS, dealer="W")
    for action in [*calls.split(), f"discard {deal.kitty}"]:
        deal = deal.apply(action)
    if deal.phase is Phase.JOKER:
        deal = deal.apply(NameJoker(None))
    for card in cards.split():
        deal = deal.apply(card)
    return deal.seen_by(deal.to_act)


@pytest.mark.parametrize(("id", "calls", "cards", "good", "bad"), CASES)
def test_a_principle_tells_its_card_from_the_tempting_one(id, calls, cards, good, bad):
    pointer = pointers(seen(calls, cards))[PRINCIPLES[id]]
    against = [getattr(move, "card", move) for move in pointer.against]
    assert Card.parse(good) in pointer.choices
    assert Card.parse(bad) in against
    assert not set(pointer.choices) & set(pointer.against)


def test_every_principle_of_card_play_has_a_case():
    on_cards = {p.id for p in PRINCIPLES.values() if p.moment in (Moment.LEAD, Moment.FOLLOW)}
    assert on_cards == {id for id, *_ in CASES}


@pytest.mark.parametrize(
    ("id", "calls", "cards"),
    [
        ("draw-trumps", HEARTS, f"{THREE_ROUNDS} 7C  AD 5D 8D 9H"),
        ("partners-suit", "pass 7D pass pass", "5C AC 7C KC"),
        ("make-them-trump", HEARTS, "5S JS 6S 9S"),
    ],
)
def test_a_principle_is_silent_without_its_clue(id, calls, cards):
    assert PRINCIPLES[id] not in pointers(seen(calls, cards))


def test_a_hint_names_its_principle_and_advice_agrees():
    view = seen(HEARTS, "JK")
    hint = hint_from(Ranking(view, Random(0)))
    assert hint.headline == "Lose as cheaply as you can: play 5♥."
    assert hint.principle is advise(view, Random(0))[0].principle is PRINCIPLES["play-low"]


def test_why_not_answers_for_a_worse_card_and_for_an_illegal_one():
    ranking = Ranking(seen(HEARTS, "JK"), Random(0))
    worse, illegal = (why_not(ranking, Card.parse(card)) for card in ("JD", "AD"))
    assert (worse.headline, worse.principle) == ("J♦ is not as good.", PRINCIPLES["play-low"])
    assert illegal.headline == "A♦ is not allowed."


def test_equal_cards_get_five_words():
    hint = hint_from(Ranking(seen(HEARTS, "AS"), Random(0)))
    assert str(hint) == "Any card will do here."
