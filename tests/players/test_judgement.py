"""What good players do, each checked here in its own terms."""

from functools import cache
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from five_hundred import Bid, Card, Deal, Hand, Phase, Rules, Suit
from five_hundred.engine.cards import JOKER, Rank
from five_hundred.engine.order import CardOrder
from five_hundred.players import player
from five_hundred.solver import card_values
from tests.tables import AUSTRALIAN, after
from tools.positions import likely_opening, opening, played_on

PLAYERS = {"club": player("club"), "expert": player("expert", effort=0.5)}
LAYOUTS = 2
both = pytest.mark.parametrize("level", PLAYERS)


def holding(hand, seed, calls="", rules=AUSTRALIAN, kitty="", dealer="W", **keywords):
    """North holds `hand`, and the other cards lie at random."""
    rest = list(rules.pack.without(*Hand.parse(f"{hand} {kitty}")))
    Random(seed).shuffle(rest)
    hands = {"N": hand, "E": rest[:10], "S": rest[10:20], "W": rest[20:30]}
    return after(Deal.from_hands(rules, hands, dealer=dealer, **keywords), calls)


def choices(level, hand, calls="", **keywords):
    views = (holding(hand, seed, calls, **keywords).seen_by("N") for seed in range(LAYOUTS))
    return {str(PLAYERS[level](view, Random(seed))) for seed, view in enumerate(views)}


@both
def test_the_left_bower_is_counted_with_trumps(level):
    # Four clubs and four hearts as printed, but with both bowers there are five hearts.
    assert {c[1:] for c in choices(level, "JK JH JD AH 9H 8H 9C 7C 6C 5C")} == {"H"}


@both
def test_a_hand_is_bid_for_what_it_is_worth(level):
    assert choices(level, "JK JH JD AH KH QH 10H AS 6C 5C") <= {"8H", "9H", "10H"}
    assert choices(level, "QS 9S 6S 10C 7C KD 8D 5D 9H 6H") == {"pass"}


def test_a_sure_bid_that_wins_the_game_is_not_traded_for_a_risky_one():
    # There are seven sure tricks in hearts, and any bid wins the game.
    calls = choices("expert", "JK JH JD AH KH QH 10H 6S 6C 5C", totals={"NS": 400})
    assert calls <= {"6H", "7H"}


@both
def test_partners_support_is_not_counted_twice(level):
    assert choices(level, "JH AH KH 9H 8H AS 7S 6S 6C 5D", "7H, pass, 8H, pass") == {"pass"}


@both
def test_ten_needs_the_joker(level):
    calls = choices(level, "JH JD AH KH QH 10H 9H AS KS AC", "9NT", dealer="S")
    assert calls == {"pass"}


@both
def test_a_sacrifice_stops_the_other_side_going_out(level):
    hand = "JS AS QS 9S 7S 8H 9C 6C 8D 5D"
    calls = choices(level, hand, "7H", dealer="S", totals={"NS": 300, "EW": 400})
    # These are the two cheapest bids over 7♥.
    assert calls <= {"8S", "misere"}
    assert choices(level, hand, "8H", dealer="S") == {"pass"}


@both
def test_discards_make_voids_and_keep_trumps_and_aces(level):
    won, kitty = "7H, pass, pass, pass", "9C 8C 5S"
    for choice in choices(level, "JK JD AH 5H 4H AS 7S 6S AD 4D", won, kitty=kitty):
        assert {"9C", "8C"} < set(choice.split()) < {"discard", "9C", "8C", "5S", "4D"}


@both
def test_in_no_trumps_a_running_suit_is_kept(level):
    won, kitty = "7NT, pass, pass, pass", "9C 8C 7C"
    for choice in choices(level, "AH KH QH JH 10H KS 5S KD 4D AC", won, kitty=kitty):
        assert not {"AH", "KH", "QH", "JH", "10H", "AC"} & set(choice.split())


@both
def test_in_misere_the_joker_and_the_lone_middle_card_go_before_a_guarded_king(level):
    rules, won = Rules(misere="any time"), "misere, pass, pass, pass"
    hand, kitty = "4H 5H 6H 7H KH 4D 5D 6D 5S 9C", "JK 6S QS"
    assert choices(level, hand, won, rules=rules, kitty=kitty) == {"discard JK QS 9C"}


def winning(deal, card):
    return deal.trick.add(card).winning_card is card


def cards(deal):
    return [action for action in deal.legal_actions() if isinstance(action, Card)]


def unseen(deal, suit):
    view = deal.seen_by(deal.to_act)
    gone = [card for trick in (*deal.tricks, deal.trick) for card in trick.cards]
    left = deal.rules.pack.without(*gone, *view.hand, *view.discards)
    return deal.trick.order.in_suit(left, suit)


def showed_out(deal, seat, suit):
    tricks = (trick for trick in deal.tricks if trick.led is suit and trick.seats[0] != seat)
    return any(t.order.suit_of(dict(t.plays)[seat]) is not suit for t in tricks)


def contractor_leads(deal):
    return not deal.trick.cards and deal.to_act == deal.contract.contractor


# Each gives the acceptable cards, or nothing when the position is not its business.
def draws_trumps_from_the_top(deal):
    order, seats = deal.trick.order, deal.trick.seats
    mine, out = order.in_suit(cards(deal), order.trumps), unseen(deal, order.trumps)
    held = any(order.in_suit(deal.hands[seat], order.trumps) for seat in seats[1::2])
    if contractor_leads(deal) and held and len(mine) > 3:
        return [card for card in mine if order.height(card) > order.height(out[0])]
    return None


def stops_when_the_defenders_have_none(deal):
    order, seats = deal.trick.order, deal.trick.seats
    drawn = all(showed_out(deal, seat, order.trumps) for seat in seats[1::2])
    if contractor_leads(deal) and (drawn or not unseen(deal, order.trumps)):
        return [card for card in cards(deal) if not order.is_trump(card)]
    return None


def leaves_partners_sure_winner(deal):
    trick = deal.trick
    if len(trick.cards) == 3 and trick.winning_card is trick.cards[1]:
        return [card for card in cards(deal) if not winning(deal, card)]
    return None


def last_wins_cheaply(deal):
    trick = deal.trick
    if len(trick.cards) == 3 and trick.winning_card is not trick.cards[1]:
        winners = [card for card in cards(deal) if winning(deal, card)]
        dear = sorted(winners, key=lambda card: trick.order.power(card, trick.led))[1:]
        return [card for card in cards(deal) if card not in dear]
    return None


def second_keeps_the_joker(deal):
    trick = deal.trick
    if len(trick.cards) == 1 and trick.led is trick.order.trumps and trick.cards[0].rank < 11:
        out = unseen(deal, trick.led)
        equal = any(
            not out or trick.order.height(c) > trick.order.height(out[0])
            for c in cards(deal)
            if c is not JOKER
        )
        return None if equal else [card for card in cards(deal) if card is not JOKER]
    return None


def plays_the_highest_loser(deal):
    trick = deal.trick
    if deal.to_act == deal.contract.contractor and trick.cards:
        following = trick.order.in_suit(cards(deal), trick.led)
        return [card for card in following if not winning(deal, card)][:1]
    return None


def gets_under_the_contractor(deal):
    if deal.trick.cards and deal.trick.winner == deal.contract.contractor:
        return [card for card in cards(deal) if not winning(deal, card)]
    return None


def otherwise_sheds_the_highest(deal):
    trick, contractor = deal.trick, deal.contract.contractor
    played = contractor in trick.seats[: len(trick.cards)]
    if played and not gets_under_the_contractor(deal):
        return trick.order.in_suit(cards(deal), trick.led)[:1]
    return None


def never_leads_a_suit_they_lack(deal):
    contractor = deal.contract.contractor
    if not deal.trick.cards and deal.to_act != contractor:
        lacking = [suit for suit in Suit if showed_out(deal, contractor, suit)]
        return [
            a
            for a in deal.legal_actions()
            if getattr(a, "calls", None) not in lacking and getattr(a, "suit", None) not in lacking
        ]
    return None


@cache
def positions(misere):
    random, found = Random(7), []
    for _ in range(150):
        deal = (
            opening(AUSTRALIAN, "misere", random) if misere else likely_opening(AUSTRALIAN, random)
        )
        for _ in range(26 if misere else 34):
            found.append(deal := played_on(deal, 1, random, keep_joker=True))
    random.shuffle(found)
    return found


@pytest.mark.parametrize(
    ("rule", "misere"),
    [
        (draws_trumps_from_the_top, False),
        (stops_when_the_defenders_have_none, False),
        (leaves_partners_sure_winner, False),
        (last_wins_cheaply, False),
        (second_keeps_the_joker, False),
        (plays_the_highest_loser, True),
        (gets_under_the_contractor, True),
        (otherwise_sheds_the_highest, True),
        (never_leads_a_suit_they_lack, True),
    ],
)
def test_a_rule_of_play_is_seldom_broken_where_that_costs_a_trick(rule, misere):
    cases = ((deal, rule(deal)) for deal in positions(misere))
    choosing = ((d, good) for d, good in cases if good and len(good) < len(d.legal_actions()))
    lost = []
    for deal, good in islice(choosing, 40):
        choice = PLAYERS["club"](deal.seen_by(deal.to_act), Random(0))
        values = dict.fromkeys(good, 0) if choice in good else card_values(deal)
        attacking = deal.to_act in AUSTRALIAN.table.side_of(deal.contract.contractor)
        sign = 1 if attacking != misere else -1
        lost.append(max(sign * values[card] for card in good) - sign * values[choice])
    assert len(lost) >= 8
    # In tricks, with every hand open.
    assert fmean(lost) <= 0.1


@both
@pytest.mark.slow
def test_no_discard_is_a_trump_or_an_ace_while_there_are_others(level):
    for seed in range(25):
        deal = after(Deal.shuffled(AUSTRALIAN, seed), "6D, pass, pass, pass")
        assert deal.phase is Phase.DISCARD
        view, order = deal.seen_by(deal.to_act), CardOrder.of(Bid.parse("6D").trumps)
        spare = {card for card in view.hand if not order.is_trump(card) and card.rank < Rank.ACE}
        assert len(spare & set(PLAYERS[level](view, Random(seed)).cards)) == min(3, len(spare))
