from dataclasses import replace
from random import Random

import pytest

from five_hundred.engine.rules import PRESETS
from five_hundred.teaching import examples, explorers, judgement, rulebook
from tests.tables import AUSTRALIAN, QUICK

HAND = "JK JD AH 9H 6H AS 8S 7S 10C 9D"
ENDING = {"S": "JK JH AS KS", "W": "9H 6H 8C 7C", "N": "9S 8S 9D 8D", "E": "7H QS KD QD"}
ACTIVITIES = {
    "count": lambda rules: judgement.count(rules, HAND, trumps="H D"),
    "ending": lambda rules: judgement.ending(rules, ENDING, trumps="H"),
    "Ending": lambda rules: judgement.Ending(rules, ENDING, trumps="H"),
    "trick": lambda rules: examples.trick(rules, "JD AH JS JK", trumps="H"),
    "following": lambda rules: examples.following(rules, "JK JD 7D", leads="AD 9H", trumps="H"),
    "pack": examples.pack,
    "deal": examples.deal,
    "auction": lambda rules: examples.auction(rules, "6D, pass, 6H, 7C, pass, 7H"),
    "score": lambda rules: examples.score(rules, "7H", tricks=8),
    "PlayACard": lambda rules: explorers.PlayACard(rules, "AD", hand="JK JD 7D", trumps="H"),
    "NoTrumps": lambda rules: explorers.NoTrumps(rules, "AS 9S", hand="JK 6S 8D"),
    **{
        name: getattr(explorers, name)
        for name in ("BidForEveryone", "Dealers", "Ladder", "ScoreTable", "Trumps")
    },
}


def said(activity, *keys):
    for key in keys:
        activity.press(key, {})
    note = activity.frame().note
    return " ".join([note.headline, *note.lines])


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
@pytest.mark.parametrize("name", ACTIVITIES)
def test_every_press_is_answered_in_words(name, rules):
    activity, random = ACTIVITIES[name](rules), Random(0)
    for _ in range(150):
        assert said(activity, random.choice(sorted(activity.frame().keys))).endswith(".")


def test_the_spread_of_tricks_adds_up_and_favours_the_long_suit():
    spread, means = judgement.Spread(AUSTRALIAN, HAND), {}
    for suit in "HC":
        said(spread, suit)
        heights = [tile.height for tile in spread.frame().rows[-1].tiles]
        assert sum(heights) == pytest.approx(100, abs=3)
        means[suit] = sum(tricks * height for tricks, height in enumerate(heights, start=4)) / 100
    assert means["H"] > means["C"] + 1


@pytest.mark.parametrize("size", [43, 45])
def test_throwing_trumps_does_worse_than_the_coachs_discard(size):
    rules = replace(AUSTRALIAN, pack_size=size)
    table = judgement.TryDiscards(rules, HAND, kitty="8C 5D 6S", bid="8H")
    assert "instead, and you make it" in said(table, *HAND.split()[: size - 40], "try")


def test_an_illegal_card_can_be_pressed_and_says_why():
    table = ACTIVITIES["PlayACard"](AUSTRALIAN)
    assert "you must play 7♦. J♦ is the left bower" in said(table, "JD")
    assert "You are winning. J♦ is the right bower" in said(table, "D", "JD")


def test_an_illegal_bid_can_be_pressed_and_says_why():
    assert "7♠ is too low" in said(explorers.BidForEveryone(AUSTRALIAN), "7H", "7S")
    assert "North is next" in said(explorers.BidForEveryone(QUICK), "7H", "7S")


def test_the_joker_wins_only_in_the_suit_that_it_is_given():
    table = explorers.NoTrumps(AUSTRALIAN, "AS 9S KS", hand="JK 8D", naming=True)
    assert "You win" in said(table, "JK")
    assert "West wins" in said(table, "H", "JK")
    assert "you must play the joker" in said(table, "S", "8D")


def test_a_misere_forces_the_joker_unless_the_house_rules_say_not():
    def keeps_it(rules):
        return said(explorers.NoTrumps(rules, "9C QC", hand="JK KD", misere=True), "KD")

    assert "must then play the joker" in keeps_it(AUSTRALIAN)
    assert "Safe" in keeps_it(replace(AUSTRALIAN, misere_joker="may keep"))
    assert "misère has failed" in said(examples.misere(AUSTRALIAN, "5C 9C 7C", "KH 8H AH"), "on")


def test_the_left_bower_changes_sides():
    trumps = explorers.Trumps(AUSTRALIAN)
    assert "J♦ leaves the diamonds" in said(trumps)
    assert "J♣ leaves the clubs" in said(trumps, "S")


@pytest.mark.parametrize(
    ("words", "australian", "quick"),
    [
        (rulebook.dealing, "**one** card after each round", "all **three** of its cards at once"),
        (rulebook.suit_order, "♠ spades, ♣ clubs, ♦ diamonds", "It is rare in 500"),
        (
            rulebook.misere_bids,
            "between 7NT and 8♠, and open misère between 10♦ and 10♥",
            "leave it out",
        ),
        (rulebook.values, "**40** in spades", "**40** in clubs"),
        (rulebook.winning, "make its own bid", "even with points from defending"),
    ],
)
def test_prose_follows_the_rules(words, australian, quick):
    assert australian in words(AUSTRALIAN)
    assert quick in words(QUICK)
    assert australian not in words(QUICK)
