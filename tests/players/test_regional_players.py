"""The computer players and the coach under the regional games and their switches."""

from random import Random

import pytest

from five_hundred import Bid, Deal, Hand
from five_hundred.engine.bids import PASS
from five_hundred.players import LEVELS, player
from five_hundred.players.call_meanings import meaning_of
from five_hundred.players.coach.advising import advised, hint
from five_hundred.players.coach.verdicts import judge
from five_hundred.players.judge.ranking import Ranking
from tests.players.test_judgement import both, choices, holding
from tests.tables import EVERY_PAIR, REGIONAL
from tools.endings import contracts
from tools.positions import opening

NEW_ZEALAND, US_CLASSIC, MINNESOTA, TASMANIAN, QUEBEC = REGIONAL.values()
NINE_HEARTS = "JK JH JD AH KH QH 10H AS KS 5C"
LOWEST = "4S 5S 4C 5C 6C 4D 5D 6D 4H 5H"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_every_choice_is_legal_under_every_pair_of_switches(level):
    chooser, random = player(level, effort=0.01), Random(level)
    for number, rules in enumerate([*REGIONAL.values(), *EVERY_PAIR]):
        deal = Deal.shuffled(rules, number)
        if rules.players == 4 and random.random() < 0.5:
            deal = opening(rules, random.choice(contracts(rules)[2:]), random)
        while deal.to_act:
            # Each of the expert's choices starts a search, so it makes only some of them.
            mover = chooser if level != "expert" or random.random() < 0.3 else player("club")
            action = mover(deal.seen_by(deal.to_act), random)
            assert deal.objection(action) is None
            deal = deal.apply(action)


@pytest.mark.parametrize("name", REGIONAL)
def test_the_coach_gives_odds_under_every_preset(name):
    calling = holding("JK JH AH KH 9H 8H AS 7S 6C 5D", 0, rules=REGIONAL[name])
    leading = opening(REGIONAL[name], "7H", Random(2))
    for deal in (calling, leading):
        view = deal.seen_by(deal.to_act)
        best = advised(Ranking(view, Random(0), 0.1))[0]
        assert 0 <= best.chance <= 1
        assert -700 <= best.points <= 700
        assert hint(view, Random(0), 0.1).reason == str(best.reason)


@both
def test_a_strong_hand_does_not_stop_at_an_inkle(level):
    assert choices(level, NINE_HEARTS, rules=MINNESOTA) <= {"8H", "9H", "10H"}


@both
def test_a_low_bid_is_raised_on_nine_top_tricks_and_kept_on_five(level):
    left_in = "6H, pass, pass, pass"
    assert choices(level, NINE_HEARTS, left_in, rules=NEW_ZEALAND) <= {"8H", "9H", "10H"}
    assert choices(level, "JH AH 9H 8H 7S 6S 9C 6C 8D 5D", left_in, rules=NEW_ZEALAND) == {"pass"}


def test_grand_nullo_is_weighed_on_the_lowest_cards_and_not_on_high_ones():
    def calls(hand):
        view = holding(hand, 0, "misere, 9H", rules=MINNESOTA, dealer="E").seen_by("N")
        return set(map(str, Ranking(view, Random(0), 0.1).ranked))

    assert "grand nullo" in calls(LOWEST)
    assert "grand nullo" not in calls("AS KS QS AC KC 9C AD KD 9H 8H")


@both
def test_both_jokers_count_as_trumps_and_are_kept(level):
    hand, kitty = "JK JK2 JH 9H 8H AS 7S 6C 5C 4D", "4S 5S 7C 8C 5D 6D"
    assert {call[1:] for call in choices(level, hand, rules=QUEBEC)} == {"H"}
    for discard in choices(level, hand, "8H, pass, pass, pass", rules=QUEBEC, kitty=kitty):
        thrown = Hand.parse(discard.removeprefix("discard "))
        assert len(thrown) == 6
        assert not set(thrown) & set(Hand.parse("JK JK2 JH 9H 8H AS"))


@both
def test_500_is_not_enough_in_a_game_to_1000(level):
    assert choices(level, NINE_HEARTS, rules=TASMANIAN, totals={"NS": 400}) <= {"9H", "10H"}
    # Nine tricks are sure, and ten are not.
    assert not choices(level, NINE_HEARTS, rules=TASMANIAN, totals={"NS": 900}) & {"10H", "10NT"}


@pytest.mark.parametrize("name", REGIONAL)
def test_eight_no_trumps_on_two_aces_is_a_mistake_in_every_game(name):
    view = holding("AS 9S 6S AC 8C 5C 7D 5D 9H 6H", 0, rules=REGIONAL[name]).seen_by("N")
    assert judge(view, Bid(8), Random(0)).better.action == PASS


def test_the_meanings_of_the_new_calls():
    def last_meaning(rules, calls, call):
        deal = holding(LOWEST.replace("4S", "7S").replace("4C", "7C"), 0, calls, rules=rules)
        return meaning_of(deal.auction, deal.apply(call).calls[-1][1], "E")

    assert last_meaning(MINNESOTA, "", "6H") == (
        "North’s 6♥ is an inkle, and cannot be played. "
        "It shows four or more hearts, counting any joker or bower."
    )
    assert last_meaning(NEW_ZEALAND, "7H, pass, pass, pass", "pass") == (
        "North’s pass keeps the bid at 7♥."
    )
    assert "both partners lose every trick" in last_meaning(
        MINNESOTA, "misere, pass", "grand nullo"
    )
