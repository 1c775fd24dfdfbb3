"""The guesses at the hidden cards: always possible, and as likely as they should be."""

from collections import Counter
from dataclasses import replace
from itertools import chain
from random import Random
from statistics import fmean

import pytest

from five_hundred import Card, Deal, Hand, Phase, Suit
from five_hundred.engine.order import CardOrder
from five_hundred.players import player
from five_hundred.players.judge.layouts import Layouts
from five_hundred.players.network.loading import new_network
from five_hundred.players.network.notation import cards_played, fast_deal
from tests.tables import EVERY_PAIR, dealt, playing


def guesses(view, count):
    """Each layout as the cards that the seats hold now."""
    layouts, rules = Layouts(view, new_network(), Random(1)), view.rules
    for number in range(count):
        deal = layouts.deal(number)
        assert (deal.turn, deal.phase) == (fast_deal(view).turn, fast_deal(view).phase)
        yield {
            seat: Hand(card for place, card in enumerate(rules.pack) if bits >> place & 1)
            for seat, bits in zip(rules.table.seats, deal.hands, strict=False)
        }


@pytest.mark.parametrize("number", range(len(EVERY_PAIR)))
def test_the_cards_played_so_far_would_have_been_legal_in_every_layout(number):
    random, deal = Random(number), Deal.shuffled(EVERY_PAIR[number], number)
    while deal.phase is Phase.AUCTION:
        deal = deal.apply(random.choice(deal.legal_actions()))
    while deal.to_act and deal.phase is not Phase.PLAY:
        deal = deal.apply(player("club")(deal.seen_by(deal.to_act), random))
    start = deal
    for _ in range(random.randrange(8 * deal.rules.players)):
        later = deal.apply(random.choice(deal.legal_actions())) if deal.to_act else deal
        deal = later if later.to_act else deal
    if not deal.to_act:
        return
    view = deal.seen_by(deal.to_act)
    for layout in guesses(view, 4):
        assert set(layout[view.seat]) == set(view.hand)
        assert {s: len(cards) for s, cards in layout.items()} == {
            s: len(cards) for s, cards in deal.hands.items()
        }
        assert not set(view.discards) & {card for cards in layout.values() for card in cards}
        if view.contract:
            assert set(view.open_hand) <= set(layout[view.contract.contractor])
            assert view.called not in layout[view.contract.contractor]
        plays = [play for trick in (*deal.tricks, deal.trick) for play in trick.plays]
        held = (Hand([*layout[s], *(c for who, c in plays if who == s)]) for s in layout)
        replay = replace(start, held=tuple(held))
        for action in cards_played(deal):
            replay = replay.apply(action)


def test_the_auction_is_believed():
    def hearts(calls):
        sample = guesses(dealt(calls).seen_by("E"), 200)
        return fmean(sum(map(CardOrder.of(Suit.HEARTS).is_trump, one["N"])) for one in sample)

    # Ten hearts are unseen, so a hand dealt at random would hold three.
    assert hearts("pass") < 3.2 < 4.5 < hearts("8H")


def test_a_promise_is_believed_with_room_for_a_slip():
    sample = guesses(dealt("6NT").seen_by("E"), 2000)
    assert 0.9 < fmean(Card.parse("JK") in one["N"] for one in sample) < 1


def test_a_player_who_let_a_trick_go_is_doubted_to_have_had_the_winner():
    # North's king wins a heart. West played last, and so would have beaten it with the ace.
    view = playing("7S", "KH, 10H, 7H, 4H", swap="AH 6S").seen_by("N")
    sample = list(guesses(view, 2000))
    west, south = (fmean(Card.parse("AH") in one[seat] for one in sample) for seat in "WS")
    assert 0 < west < south / 3


def test_with_nothing_to_go_on_a_card_is_as_likely_as_the_room_for_it():
    sample = guesses(dealt(swap="JK 5S").seen_by("N"), 990)
    places = Counter(seat for one in sample for seat in one if Card.parse("JK") in one[seat])
    assert [places[seat] for seat in "ESW"] == pytest.approx([300, 300, 300], abs=50)


def test_a_contractor_is_seldom_thought_to_have_discarded_a_trump():
    view, spades = playing("7S", "AH").seen_by("E"), CardOrder.of(Suit.SPADES)
    sample = list(guesses(view, 400))
    # Spades come first in the pack. Of the twelve trumps, none has been played.
    thrown = [12 - sum(map(spades.is_trump, chain(*one.values()))) for one in sample]
    assert fmean(thrown) < 0.1
