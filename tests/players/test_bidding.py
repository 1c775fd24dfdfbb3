"""The computer's calls: they keep their word, and make sense."""

from random import Random

import pytest

from five_hundred import Bid, Deal, Hand, Phase, Rules
from five_hundred.engine.cards import JOKER, JOKERS, Rank
from five_hundred.players import advise, player
from five_hundred.players.coach.verdicts import judge
from five_hundred.players.judge.trial import Trial
from tests.players.test_judgement import both, choices, holding

CLUB = player("club")


def turns(rules, deals, wayward=0.0):
    """Each of `club`'s calls with its position. A `wayward` share of the calls are made anyhow."""
    random = Random(1)
    for seed in range(deals):
        deal = Deal.shuffled(rules, seed)
        while deal.phase is Phase.AUCTION and deal.to_act:
            call = CLUB(deal.seen_by(deal.to_act), random)
            yield deal, call
            if random.random() < wayward:
                call = random.choice(deal.legal_actions()[:8])
            deal = deal.apply(call)


def is_trump(card, suit):
    if not suit:
        return False
    is_left_bower = card.rank is Rank.JACK and card.suit is suit.same_colour
    return card in JOKERS or card.suit is suit or is_left_bower


def first_to_call(hand, players):
    rules = Rules(players=players)
    seats = rules.table.seats
    rest = list(rules.pack.without(*Hand.parse(hand)))
    hands = {seat: rest[10 * n : 10 * n + 10] for n, seat in enumerate(seats[1:])}
    return Deal.from_hands(rules, {seats[0]: hand, **hands}, dealer=seats[-1]).seen_by(seats[0])


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_six_no_trumps_has_the_joker_and_a_new_suit_has_four_trumps(players):
    new_suits = 0
    for deal, call in turns(Rules(players=players), 60, wayward=0.2):
        if call == Bid(6):
            assert JOKER in deal.hands[deal.to_act]
        named = [bid.trumps for _, bid in deal.calls if isinstance(bid, Bid)]
        if isinstance(call, Bid) and call.trumps and call.trumps not in named:
            assert sum(is_trump(card, call.trumps) for card in deal.hands[deal.to_act]) >= 4
            new_suits += 1
    assert new_suits > 10


def test_the_signal_for_the_joker_is_used():
    assert sum(call == Bid(6) for _, call in turns(Rules(), 100)) >= 4


@both
@pytest.mark.parametrize(
    ("hand", "calls", "dealer", "sensible"),
    [
        ("JK AS JS 9S 5S QH 4H 10D 7D 6D", "pass, 6H", "E", {"7S", "8S", "6NT"}),
        ("AS KS 6S KH AC QC 10C KD 7D 4D", "6H, pass", "E", {"pass", "7H"}),
        ("KS 8S 5S KH 8H AC 6C 5C AD 9D", "6H, pass, 7H", "N", {"pass"}),
        ("KS 9S 8S 7S 6S 9H AC 6C KD 10D", "", "W", {"6S", "7S", "pass"}),
        ("QS 9S 7S 10H 8H 4H 8C 6C 9D 5D", "pass, pass", "E", {"pass"}),
    ],
)
def test_calls_that_a_club_player_would_make(level, hand, calls, dealer, sensible):
    assert choices(level, hand, calls, dealer=dealer) <= sensible


def test_a_misere_on_high_cards_is_quoted_as_hopeless():
    rules = Rules(misere="any time")
    view = holding("AS KS QS AH QH 10H KC JC AD QD", 0, rules=rules).seen_by("N")
    assert Trial(view, Random(0), 50).odds(Bid.parse("misere")).chance < 0.1


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_the_coach_flags_nine_hearts_on_a_queen_and_a_seven(players):
    view = first_to_call("QH 7H KS 9S 8S 10C 8C 7C 9D 8D", players)
    verdict = judge(view, Bid.parse("9H"), Random(0))
    assert verdict.cost > 100
    assert "Your 9♥ shows four or more hearts" in verdict.clue


def test_open_misere_is_rare_and_needs_very_low_cards():
    assert sum(str(call) == "open misere" for _, call in turns(Rules(), 200)) <= 6
    view = first_to_call("QS JS 5S 6H 8C 6C 5C KD 7D 4D", 4)
    assert "open misere" not in [str(one.action) for one in advise(view, Random(0))]


@both
def test_a_weak_long_suit_does_not_take_partners_seven_away(level):
    assert choices(level, "AS KS 10S KH QC 9C 7C 6C 5C QD", "pass, 7H, pass", dealer="N") == {
        "pass"
    }


def test_with_five_a_thin_six_finds_a_partner_and_is_easier_than_seven():
    trial = Trial(first_to_call("JK JS 10H 9H 7H 4H KC 5C AD 7D", 5), Random(0), 200)
    six, seven = (trial.odds(Bid.parse(bid)).chance for bid in ("6H", "7H"))
    assert six > 0.7 > seven


def test_a_table_of_five_throws_few_deals_in():
    last_calls = (deal.apply(call) for deal, call in turns(Rules(players=5), 100))
    assert sum(deal.phase is Phase.OVER for deal in last_calls) < 15
