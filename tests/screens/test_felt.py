"""Everybody in their seat, and what lies in front of them."""

from random import Random

import pytest

from five_hundred import Bid, Deal, Rules, Suit
from five_hundred.engine.order import CardOrder
from five_hundred.progress.learner import Learner
from five_hundred.screens.bidding import bidding_grid, every_call
from five_hundred.screens.seating import Captions, seen_felt
from five_hundred.table.lesson_hands import _bid_by_the_rule
from five_hundred_widgets import Page
from tests.table.playing import lesson_deal, now, play_on, press
from tests.tables import OTHER_TABLES, dealt, playing


@pytest.mark.parametrize("rules", [Rules(), *OTHER_TABLES[::2]], ids=repr)
def test_each_seat_shows_as_many_cards_and_tricks_as_it_has(rules):
    random = Random(1)
    viewer = rules.table.seats[1]
    for bid in ("7H", "open misere"):
        deal = Deal.shuffled(rules, 1).apply(bid)
        while deal.to_act:
            felt = seen_felt(deal.seen_by(viewer))
            counts = [len(place.cards) + place.face_down for place in felt.places]
            assert counts == [len(deal.hands[seat]) for seat in rules.table.clockwise_from(viewer)]
            piled = [pile.tricks for pile in felt.piles] + [place.won for place in felt.places]
            assert sum(piled) == len(deal.tricks)
            deal = deal.apply(random.choice(deal.legal_actions()) if deal.contract else "pass")


def test_the_contract_counts_the_bidders_tricks_from_either_side():
    deal = playing("7S", "AS, 8S, 6S, 5S")
    ours, theirs = (seen_felt(deal.seen_by(seat)) for seat in "NE")
    assert (ours.contract, ours.made, ours.needed) == ("**7♠** by you", 1, 7)
    assert (theirs.contract, theirs.made, theirs.needed) == ("**7♠** by North", 1, 7)
    assert [pile.tricks for pile in (*ours.piles, *theirs.piles)] == [1, 0, 0, 1]


@pytest.mark.parametrize(
    ("calls", "levels", "others"),
    [("", "67", ["pass"]), ("6NT", "78", ["pass"]), ("7H", "78", ["pass", "misere"])],
)
def test_a_phone_begins_with_the_two_lowest_levels_still_open(calls, levels, others):
    deal = dealt(calls)
    grid = bidding_grid(view := deal.seen_by(deal.to_act), every_call(view.rules), print)
    bids = [f"{level}{suit}" for level in levels for suit in ("S", "C", "D", "H", "NT")]
    assert [t.key for t in grid.tiles if not t.folded] == [f"call {c}" for c in bids + others]


def test_the_lessons_never_bid_a_suit_with_three_trumps():
    hands = (hand for seed in range(300) for hand in Deal.shuffled(Rules(), seed).hands.values())
    bids = [(hand, bid) for hand in hands if (bid := _bid_by_the_rule(hand))]
    assert min(sum(map(CardOrder.of(bid.trumps).is_trump, hand)) for hand, bid in bids) == 4
    for seed in range(20):
        table = lesson_deal("contract", Learner(Rules(), class_seed=str(seed)))
        press(table, "deal", "go")
        bid = table.turn(table.game).suggested
        assert sum(map(CardOrder.of(bid.trumps).is_trump, now(table).hands["S"])) >= 4
        assert f"call {bid}" in table.frame().actions


def test_a_learner_who_ignores_the_coachs_bid_and_fails_is_reminded_of_it():
    table = lesson_deal("contract", Learner(Rules(), class_seed="a"))
    press(table, "deal", "go")
    advised, hand = table.turn(table.game).suggested, now(table).hands["S"]
    shortest = min(Suit, key=lambda suit: sum(map(CardOrder.of(suit).is_trump, hand)))
    press(table, f"call {Bid(8, shortest)}")
    result = play_on(table)
    assert result.title.startswith("You did not make")
    assert result.note.lines[-1] == f"The coach would have bid {advised.label}."


def test_a_table_that_calls_north_partner_says_so_of_the_contract_too():
    deal = Deal.shuffled(Rules(), 1, dealer="W")
    for call in ("6D", "pass", "pass", "pass"):
        deal = deal.apply(call)
    felt = seen_felt(deal.seen_by("S"), captions=Captions(brief=True))
    assert felt.contract == "**6♦** by partner"


def test_the_four_colour_pack_reaches_every_panel_of_another_page():
    play, lesson = Page(), Page()
    board = play.play()
    play.visit.hear({"stored": {}})
    assert board.scene["four_colours"] is False
    press(board.screens, "options", "Four colours")
    question = lesson.practise("trick-winner")
    lesson.visit.hear({"stored": play.visit.learner.progress.unsaved})
    assert question.scene["four_colours"] is lesson.scene["four_colours"] is True
