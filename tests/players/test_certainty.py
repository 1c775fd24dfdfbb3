"""What is certain is said to be so, and nothing else is."""

from random import Random

import pytest

from benchmarks.freaks import checks, dealt
from five_hundred import Bid, Hand, Phase, Rules, Suit
from five_hundred.engine.actions import Discard
from five_hundred.engine.bids import PASS
from five_hundred.engine.ladder import ladder
from five_hundred.engine.order import CardOrder
from five_hundred.players.judge.sure_tricks import bounds_after, contract_after
from five_hundred.players.judge.trial import Trial
from five_hundred.teaching.asking import ask
from tests.tables import EVERY_PAIR


def leaning_hand(rules, bid, random):
    """Ten cards that suit a bid very well, or only fairly well."""
    order, luck = CardOrder.of(bid.trumps, rules.two_jokers), random.choice([1, 3, 6])

    def appeal(card):
        merit = order.height(card) + 6 * order.is_trump(card)
        return (-merit if bid.misere else merit) + random.gauss(0, luck)

    return Hand(sorted(rules.pack, key=appeal)[-10:])


def some_actions(deal, random):
    """Up to 20 that are legal. There can be thousands of discards, so they are not listed."""
    if deal.phase is Phase.AUCTION:
        return [PASS]
    if deal.phase is not Phase.DISCARD:
        actions = deal.legal_actions()
        return random.sample(actions, min(len(actions), 20))
    view = deal.seen_by(deal.to_act)
    free, size = view.hand.without(*view.must_discard), len(deal.kitty) - len(view.must_discard)
    ways = [Hand([*view.must_discard, *random.sample(free, size)]) for _ in range(20)]
    # The kitty can always be put back, unless a joker must go.
    return [way for way in map(Discard, [*ways, deal.kitty]) if not deal.objection(way)]


@pytest.mark.parametrize("number", range(len(EVERY_PAIR)))
def test_a_seat_always_gets_what_was_counted_however_the_others_play(number):
    rules, random, counted = EVERY_PAIR[number], Random(number), 0
    for _ in range(6):
        bid = random.choice([bid for bid in ladder(rules).rungs if bid.tricks > 6 or bid.misere])
        place = random.randrange(3)
        deal = dealt(rules, leaning_hand(rules, bid, random), place, random)
        deal = deal.apply(Bid(7, Suit.SPADES)) if deal.objection(bid) else deal
        deal = deal.apply(PASS if deal.objection(bid) else bid)
        seat, fewest, most = rules.table.seats[place], 0, 10
        while deal.to_act:
            actions = some_actions(deal, random)
            view = deal.seen_by(deal.to_act)
            if view.seat == seat and (contract := contract_after(view, actions[0])):
                found = {action: bounds_after(view, action, contract) for action in actions}
                # It takes whatever leaves the least in doubt.
                actions.sort(key=lambda action: found[action].most - found[action].fewest)
                fewest = max(fewest, found[actions[0]].fewest)
                most = min(most, found[actions[0]].most)
                counted += most - fewest < 10 - len(deal.tricks)
            deal = deal.apply(actions[0])
        taken = deal.play.won_by(deal.contractors)
        assert (
            min(fewest, 1) <= taken <= most if deal.contract.bid.misere else fewest <= taken <= most
        )
    assert counted


def test_a_sure_win_is_bid_even_where_the_play_outs_flatter_another_call():
    assert dict(checks(1854))["A sure ten is bid to win the game"]


@pytest.mark.parametrize("seed", range(12))
def test_a_freak_hand_gets_what_it_is_sure_of(seed):
    assert [claim for claim, holds in checks(seed, 0.1) if not holds] == []


@pytest.mark.parametrize(
    ("hand", "calls", "bid", "points"),
    [
        ("JK JH JD AH KH QH 10H 9H 8H 7H", "", "10H", 500),
        ("JK AS KS QS JS 10S 9S 8S 7S 6S", "", "10NT", 520),
        ("JK JH JD AH KH QH 10H 9H AS AC", "pass, pass, pass", "10H", 500),
    ],
)
def test_a_sure_ten_is_bid_and_is_worth_just_its_value(hand, calls, bid, points):
    best = ask(hand, calls=calls).options[0]
    assert (str(best.action), best.chance, best.points) == (bid, 1, points)


def test_ten_sure_tricks_are_kept_and_no_other_discard_is_offered():
    (only,) = ask("JK AS KS QS AH KH AC KC AD KD", bid="10NT", kitty="5S 5C 4D").options
    assert (only.action, only.chance, only.points) == (Discard(Hand.parse("5S 5C 4D")), 1, 520)


def test_a_running_suit_is_kept_in_no_trumps():
    best = ask("JK AH KH QH JH 9H 7H AS 6D 5C", bid="8NT", kitty="KD 8D KC").options[0]
    assert not any(card.suit is Suit.HEARTS for card in best.action.cards)
    assert best.chance > 0.95


def test_their_ten_in_a_suit_cannot_be_made_against_the_joker():
    answer = ask("JK 7S 8S 5S 6S 5C 6C 4D 5D 6D", calls="10H")
    best = answer.options[0]
    assert (best.action, best.chance) == (PASS, 0)
    assert "East’s 10♥ 0%" in str(answer)


@pytest.mark.parametrize(
    ("hand", "calls", "bid"),
    [
        ("5S 6S 8S 4H 5H 7H 5C 7C 4D 6D", "7H, pass, pass", "open misere"),
        ("AS KS QS AH KH QH AC KC AD KD", "6NT, pass", "10NT"),
    ],
)
def test_what_is_only_very_likely_is_not_called_certain(hand, calls, bid):
    best = ask(hand, calls=calls).options[0]
    assert str(best.action) == bid
    assert 0.93 < best.chance < 1
    assert best.points > 420


def test_a_bid_is_never_preferred_to_partners_safer_one_that_wins_the_game():
    hand, calls = "10S 6S QH JH 10H 8H 5C KD JD 4D", "6C, 7H, pass, 7NT, pass"
    answer = ask(hand, calls=calls, score="830, 560", rules=Rules.preset("tasmanian"))
    partners = Trial(answer.view, Random(0), 300).odds(PASS).chance
    assert answer.best == PASS or answer.options[0].chance > partners
