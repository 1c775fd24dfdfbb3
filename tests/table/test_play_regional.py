"""The table, the lesson deals and kept games under the regional rules."""

import json
from random import Random

import pytest

from five_hundred import Deal, Hand, Phase, Rules
from five_hundred.engine.actions import Discard
from five_hundred.progress.learner import Learner
from five_hundred.records.deals import GameRecord
from five_hundred.records.parse_record import read_record
from five_hundred.table.history.game_words import deal_result, game_result
from five_hundred.table.history.kept_game import KeptGame
from tests.table.past_games import NOON, played_out
from tests.table.playing import (
    act,
    begin,
    in_play,
    lesson_deal,
    now,
    play_on,
    press,
    reloaded,
    seated,
)
from tests.tables import EVERY_PAIR, REGIONAL
from tests.teaching.walking import play_out, write_score

QUEBEC, MINNESOTA, NEW_ZEALAND = (REGIONAL[name] for name in ("quebec", "minnesota", "new-zealand"))
TOP_CARDS = "JK JK2 AS KS QS AH KH AC KC AD"
LOW_CARDS = "JK 4S 5S 6S 4H 5H 4C 5C 4D 5D"
HEARTS = "JK JH JD AH KH QH 10H 9H 8H 7H"
THREE_PASSES = ("pass",) * 3


def dealt_to_south(rules, cards, dealer="E", **keywords):
    rest = list(rules.pack.without(*Hand.parse(cards)))
    Random(1).shuffle(rest)
    hands = {"S": cards, "W": rest[:10], "N": rest[10:20], "E": rest[20:30]}
    return Deal.from_hands(rules, hands, dealer=dealer, **keywords)


def table_after(deal, *actions):
    table = seated(deal)
    for action in actions:
        act(table, action)
    return table


def finish_trick(table):
    while now(table).trick.cards:
        act(table, now(table).legal_actions()[0])


def said(frame):
    return " ".join(frame.note.lines)


def kept(record):
    """The game as it comes back from the browser's storage."""
    written = KeptGame.of(record, "seed", "S", NOON * 1000).written()
    return KeptGame.read(json.loads(json.dumps(written)))


def test_six_are_discarded_and_either_joker_calls_a_suit_that_has_been_led():
    deal = dealt_to_south(QUEBEC, TOP_CARDS)
    table = table_after(deal, "8NT", *THREE_PASSES)
    frame = table.frame()
    assert (frame.title, len(frame.felt.places[0].cards)) == ("Mark 6 cards to discard.", 16)
    *five, sixth = map(str, deal.kitty)
    assert press(table, *five).title == "Mark 1 more card to discard."
    assert press(table, sixth, "AS").title == "That is 1 too many."
    assert press(table, "AS").title == "Now press Discard."
    frame = press(table, "discard", "JK2")
    assert "cannot start the first trick" in said(frame)
    press(table, "AS")
    finish_trick(table)
    assert press(table, "JK").title == "Call a suit for the joker."
    frame = press(table, "JK2")
    assert frame.title == "Call a suit for the coloured joker."
    assert [tile.key for tile in frame.rows[0].tiles if not tile.mark] == ["JK2 calls S"]
    assert said(press(table, "JK2 calls S")) == "You lead the coloured joker, calling spades."


def test_a_claim_with_both_jokers_is_played_out():
    deal = dealt_to_south(QUEBEC, TOP_CARDS, totals={"NS": 400})
    table = table_after(deal, "8NT", *THREE_PASSES, Discard(deal.kitty))
    assert press(table, "claim the rest").title == "You made 8NT."
    assert [trick.winner for trick in now(table).tricks] == ["S"] * 10
    assert table.frame().facts == ("Us **720** · Them **0**",)
    assert table.frame().panels[0].title == "Game to 1,000"


def test_the_joker_starts_marked_and_stays_marked_in_a_grand_nullo():
    deal = dealt_to_south(MINNESOTA, LOW_CARDS, dealer="W")
    table = table_after(deal, "misere", "pass")
    (grand,) = (tile for tile in table.frame().tiles if tile.key == "call grand nullo")
    assert (grand.below, grand.mark, grand.folded) == ("510", "", False)
    press(table, "call grand nullo")
    act(table, "pass")
    frame = press(table, "JK")
    assert frame.title == "Mark 4 more cards to discard."
    assert [tile.key for tile in frame.tiles if tile.chosen] == ["JK"]
    frame = press(table, *map(str, deal.kitty[:4]), "discard")
    assert "Both partners play, and neither may take a trick." in said(frame)
    assert [place.role for place in frame.felt.places] == ["", "", "partner", ""]


def test_a_failed_misere_that_is_played_out_says_so_once():
    deal = dealt_to_south(REGIONAL["us-classic"], "AS KS QS AH KH QH AC KC AD KD")
    table = table_after(deal, "misere", *THREE_PASSES, Discard(deal.kitty), "AS")
    finish_trick(table)
    assert said(table.frame()).endswith("The bid has failed, but all ten tricks are played.")
    press(table, "AH")
    finish_trick(table)
    assert "failed" not in said(table.frame())


def test_after_only_an_inkle_the_same_dealer_deals_again():
    table = table_after(dealt_to_south(MINNESOTA, LOW_CARDS), "6S", *THREE_PASSES)
    frame = table.frame()
    assert frame.title == "Nobody bid more than an inkle."
    assert frame.note.lines[-1] == "Emu deals again."
    assert (
        deal_result(kept(table.game.record).deals[0], MINNESOTA.terms)
        == "Nobody bid more than an inkle"
    )
    press(table, "next deal")
    assert now(table).dealer == "E"
    assert reloaded(table).frame() == table.frame()


def test_ones_own_bid_is_kept_or_raised():
    table = table_after(dealt_to_south(NEW_ZEALAND, HEARTS), "7H", *THREE_PASSES)
    frame = table.frame()
    assert frame.title == "Keep 7♥, or raise it."
    offered = [tile.shows for tile in frame.rows[0].tiles if not tile.mark]
    assert offered == ["8♥", "9♥", "10♥", "Keep 7♥"]
    assert said(press(table, "call 8H")) == "You raise to 8♥."
    assert press(table, "undo", "call pass").title == "Mark 3 cards to discard."


@pytest.mark.parametrize(
    ("calls", "words"),
    [
        ("pass 6S 6H pass", "Emu passes. After a change of suit, you may bid again."),
        ("pass pass pass 6S 7S", "Emu raises to 7♠. After a raise, you may bid again."),
        ("6S 6H pass pass", "Emu passes."),
    ],
)
def test_a_player_who_passed_is_told_why_they_may_bid_again(calls, words):
    table = table_after(dealt_to_south(NEW_ZEALAND, HEARTS), *calls.split())
    assert (table.frame().title, said(table.frame())) == ("Your turn: bid or pass.", words)


def test_a_defenders_first_lead_is_explained():
    deal = dealt_to_south(Rules(first_lead="left of dealer"), HEARTS)
    frame = table_after(deal, "pass", "6S", "pass", "pass", Discard(deal.kitty)).frame()
    assert frame.title == "Your turn: lead a card."
    assert said(frame).endswith("The first lead comes from the dealer’s left.")


def test_a_game_of_four_deals_counts_them_and_can_be_drawn():
    table = seated(rules=Rules(deal_limit=4))
    for number in range(1, 5):
        if number > 1:
            press(table, "next deal")
        assert table.frame().facts[0] == f"Deal **{number}** of 4"
        for _ in range(4):
            act(table, "pass")
        assert ("The next deal is the last." in said(table.frame())) == (number == 3)
    frame = table.frame()
    assert (frame.title, frame.buttons[0].label) == ("The game is a draw.", "New game")
    game = kept(table.game.record)
    assert game_result(game) == "Drawn, 0 to 0"
    assert read_record(game.whole_record()).game == table.game.record.game


def test_a_failed_bid_that_scores_for_the_others_can_lose_the_game():
    cards, totals = "5S 6S 7S 4H 5H 6H 5C 6C 4D 5D", {"NS": 600, "EW": 500}
    deal = dealt_to_south(REGIONAL["tasmanian"], cards, totals=totals)
    table = seated()
    begin(table, GameRecord((played_out(deal, "10NT", *THREE_PASSES),)))
    assert table.frame().title == "Emu and Magpie win the game."
    assert table.frame().facts == ("Us **600** · Them **1020**",)


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("quebec", "A game to 1,000"),
        ("new-zealand", "A game to 500, or 4 deals"),
        ("minnesota", "A game to 500"),
    ],
)
def test_the_welcome_says_how_long_the_game_is(name, title):
    assert in_play(Learner(REGIONAL[name])).frame().title == title


@pytest.mark.parametrize("number", range(len(EVERY_PAIR)))
def test_a_deal_is_played_by_presses_and_reloads_under_any_two_switches(number):
    table = seated(rules=EVERY_PAIR[number], seed=str(number), level="novice")
    random = Random(number)

    def at_random(view, _):
        if view.phase is Phase.DISCARD:
            free = view.hand.without(*view.must_discard)
            # The table has marked the others already.
            return Discard(Hand(random.sample(free, len(view.kitty) - len(view.must_discard))))
        if view.phase is Phase.PARTNER:
            return view.legal_actions()[0]
        return random.choice(view.legal_actions())

    assert "look back" in play_on(table, at_random).actions
    assert reloaded(table).game == table.game


@pytest.mark.parametrize("name", REGIONAL)
def test_the_lesson_deals_can_be_finished(name):
    learner = Learner(REGIONAL[name], class_seed=name)
    assert play_out(lesson_deal("contract", learner)).contract.contractor == "S"
    assert play_out(lesson_deal("defence", learner)).contract.contractor == "W"
    play_out(scored := lesson_deal("unaided", learner))
    write_score(scored)
    assert all(attempt.right for attempt in learner.progress.history())
