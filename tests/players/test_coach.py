from random import Random

import pytest

from five_hundred import Card, Deal, Hand, Rules
from five_hundred.engine.actions import Discard, parse_action
from five_hundred.players import advise
from five_hundred.players.coach.advising import hint
from five_hundred.players.coach.hints import explained
from five_hundred.players.coach.verdicts import Verdict, judge, mistake
from five_hundred.players.principles import pointers
from tests.players.test_judgement import holding
from tests.tables import after, dealt, playing

WON = "8H, pass, pass, pass"
STRONG = "JK JH JD AH KH AS KS AC 6D 5D"


def drawing(seed=0):
    """North has the top trumps and two side aces, and has discarded down to them."""
    deal = holding(STRONG, seed, WON, kitty="5S 6S 5C")
    return deal.apply("discard 5S 6S 5C")


def test_a_hint_is_the_first_of_the_advice():
    view = drawing().seen_by("N")
    choice, best = hint(view, Random(0)), advise(view, Random(0))[0]
    assert (choice.action, choice.reason) == (best.action, str(best.reason))
    assert str(choice.action) == "JK"
    # North holds five of the thirteen trumps.
    assert choice.reason.startswith("Draw trumps: lead the joker. You hold the top five trumps,")


def test_a_defender_with_the_top_trump_is_not_told_to_draw_trumps():
    hands = {
        "N": "JK AS KS QS 9C 8C 7C 6C 6D 5D",
        "E": "JH JD AH KH QH 10H 9H 8H 7H 5S",
        "S": "JS 10S 9S AC KC AD KD QD 6H 5H",
        "W": "8S 7S QC JC 10C 10D 9D 8D 7D 4H",
    }
    deal = Deal.from_hands(Rules(), hands, dealer="N")
    deal = after(deal, "7H, pass, pass, pass, discard 6S 5C 4D, 5S, 9S, 7S, AS")
    view = deal.seen_by("N")
    assert "draw" not in str(explained(view, Card.parse("JK"), pointers(view))).lower()


def test_the_verdict_is_the_same_wherever_the_hidden_cards_lie():
    discard = Discard(Hand.parse("JD 6D 5D"))
    deals = (holding(STRONG, seed, WON, kitty="5S 6S 5C") for seed in range(3))
    (verdict,) = {judge(deal.seen_by("N"), discard, Random(1)) for deal in deals}
    assert Card.parse("JD") not in verdict.better.action.cards


def last_with_the_joker():
    """East has bid hearts. West has no spades, and holds the joker and three small hearts."""
    deal = dealt("pass, 7H, pass, pass", swap="JK 5S")
    return after(deal, "discard 10S 9S 8S, QD, 9D, 6D, AD, AS, 5C, 6S").seen_by("W")


@pytest.mark.parametrize("card", Hand.parse("JK JH JD AH KH"), ids=str)
def test_any_of_the_top_trumps_draws_trumps_as_well_as_another(card):
    assert judge(drawing().seen_by("N"), card, Random(2)) == Verdict()


def test_equal_cards_get_the_same_verdict():
    # Throwing a club lets a trick go that any small heart would win.
    verdicts = [judge(last_with_the_joker(), c, Random(2)) for c in Hand.parse("8C 7C 6C")]
    ((better, _, _),) = {(one.better.action, one.cost, one.principle) for one in verdicts}
    assert better in Hand.parse("6H 5H 4H")


def test_trumping_with_the_joker_when_last_to_play_is_named():
    verdict = judge(last_with_the_joker(), Card.parse("JK"), Random(0))
    assert verdict.principle.id == "win-cheaply"
    assert verdict.clue == "Remember: “Win as cheaply as you can.”"
    assert str(verdict.better) == "4H: No opponent plays after you, and 4♥ is enough to trump A♠."
    assert judge(last_with_the_joker(), Card.parse("4H"), Random(0)) == Verdict()


@pytest.mark.parametrize("call", ["pass", "6H"])
def test_underbidding_nine_top_tricks_is_a_mistake(call):
    view = holding("JK JH JD AH KH QH 10H AS KS 5C", 0, totals={"NS": -200}).seen_by("N")
    verdict = judge(view, parse_action(call, bidding=True), Random(0))
    assert str(verdict.better.action) in ("8H", "9H", "10H")


def test_a_bid_that_the_hand_is_worth_is_no_mistake():
    view = holding("JK JH JD AH KH QH AS KS 6C 5C", 0).seen_by("N")
    assert judge(view, parse_action("9H", bidding=True), Random(0)) == Verdict()


def test_discarding_the_left_bower_is_named():
    view = holding(STRONG, 0, WON, kitty="5S 6S 5C").seen_by("N")
    verdict = judge(view, Discard(Hand.parse("JD 6D 5D")), Random(0))
    assert set(verdict.better.action.cards) < set(Hand.parse("6D 5D 6S 5S 5C"))


def test_a_principle_that_both_cards_follow_is_not_blamed():
    view, (joker, bower) = drawing().seen_by("N"), Hand.parse("JK JH")
    assert mistake(view, bower, joker, pointers(view)).principle is None
    verdict = mistake(view, Card.parse("6D"), joker, pointers(view))
    assert verdict.principle.id == "draw-trumps"
    assert verdict.reasons[0].startswith("6♦ leaves trumps out")
    assert "joker" not in verdict.clue


def test_dropping_the_left_bower_under_the_joker_is_a_mistake():
    hand, calls = "JC 7S 5S AC 10C 9C 8C 5C 5D 4D", "pass, 8S, pass, pass"
    hands = {"N": hand, "E": "JK JS QS 10S 8S 6S AH KH AD KD", "S": "KS AS QH JH 9H KC QC QD JD 9D"}
    hands["W"] = "9S 10H 8H 7H 6H 7C 6C 10D 8D 7D"
    deal = after(Deal.from_hands(Rules(), hands, dealer="W"), calls)
    view = after(deal, "discard 5H 4H 6D, JK, KS, 9S").seen_by("N")
    assert str(judge(view, Card.parse("JC"), Random(0)).better.action) == "5S"


def test_a_higher_card_is_never_advised_just_to_fool_the_others():
    view = playing("7S", "AH").seen_by("E")
    assert [str(one.action) for one in advise(view, Random(0))] == ["10H"]


def test_a_bid_with_none_of_its_suit_is_told_what_it_would_show():
    view = holding("AS 7S 5S AC 10C 9C 8C 5C 5D 4D", 0).seen_by("N")
    verdict = judge(view, parse_action("10H", bidding=True), Random(0))
    assert verdict.clue.startswith("Your 10♥ shows four or more hearts")
