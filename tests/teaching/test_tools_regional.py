"""The score pad, Ask about a hand and the analysis board under the regional rules."""

import re
from base64 import b64encode

import pytest

from five_hundred import Deal, Hand, SetupError
from five_hundred.records.deals import DealRecord
from five_hundred.teaching.asking import ask
from five_hundred_widgets.scenes import frame_words
from tests.records.test_regional_files import DEAL
from tests.score_pad.test_score_pad import pad_under, press
from tests.table import playing
from tests.table.test_analysis import badges, board_at
from tests.tables import REGIONAL
from tests.teaching import test_ask_page

NEW_ZEALAND, US_CLASSIC, MINNESOTA, TASMANIAN, QUEBEC = REGIONAL.values()
HAND = "JK JH AH KH 9H 8H AS 7S 6C 5D"


def test_the_pad_counts_down_four_deals_to_a_draw():
    pad = pad_under(NEW_ZEALAND)
    assert "Deal 3 of 4" in press(pad, "NS, 7H, 7, EW, 7H, 7")
    # 6♠ would score 40, and so would the other side's four tricks.
    assert "280 (level 6♣ would win)" in press(pad, "all passed, 5")
    assert "It is a draw: a tie on 330" in press(pad, "all passed, 5")


def test_the_pad_offers_no_inkle_and_keeps_the_dealer_when_there_is_no_contract():
    pad = pad_under(MINNESOTA)
    assert "Deal 2 | North deals" in press(pad, "all passed")
    bids = press(pad, "NS")
    assert "Grand nullo (510)" in bids
    assert "6♥" not in bids


def test_the_pad_gives_a_failed_bid_to_the_other_side_and_plays_to_1000():
    words = press(pad_under(TASMANIAN), "NS, 8H, 7, NS, open misere, 0")
    assert "North–South 520 (480 to go 10♦ would win), East–West 300 (700 to go)" in words


def test_a_side_called_kitty_keeps_its_name_where_the_table_says_widow():
    pad = pad_under(US_CLASSIC)
    press(pad, "names, done", NS="Kitty", EW="Al")
    press(pad, "NS, misere, 2")
    shown = frame_words(pad.frame())
    assert "bid nullo" in shown
    assert "Kitty" in shown
    assert "Widow" not in shown
    assert "misère" not in shown


def test_an_answer_has_odds_in_a_game_with_inkles():
    answer = ask(HAND, rules=MINNESOTA)
    assert 0.5 < answer.options[0].chance < 1
    assert "Chance" in str(answer)


def test_a_bidder_who_is_left_in_is_told_to_keep_or_raise():
    weak = "JH AH 9H 8H 7S 6S 9C 6C 8D 5D"
    assert str(ask(weak, calls="7H, all pass", rules=NEW_ZEALAND)).startswith("Keep 7♥.")


def test_an_inkle_wins_no_widow_and_a_nullo_throws_the_joker():
    with pytest.raises(SetupError, match="6♥ is an inkle"):
        ask(HAND, bid="6H", kitty="4S 5S 7C 8C 6D", rules=MINNESOTA)
    for option in ask(HAND, bid="nullo", kitty="4D 5S 7C", rules=US_CLASSIC).options:
        assert "JK" in str(option.action.cards)


def test_both_jokers_can_be_pressed_on_the_page():
    hand = "JK JK2 JH AH KH 9H AS 7S 6C 5D"
    page = test_ask_page.holding(hand, QUEBEC)
    assert set(test_ask_page.settled(page).view.hand) == set(Hand.parse(hand))
    options = [tile for tile in page.frame().tiles if tile.key.startswith("option")]
    assert re.fullmatch(r"\d+%\n\+\d+", options[0].below)
    assert "the joker and the coloured joker" in test_ask_page.said(page.frame())


def test_the_board_shows_expected_points_in_a_game_with_two_jokers():
    record = DealRecord((Deal.shuffled(QUEBEC, 3),)).after("7H")
    board = board_at(record, 0, all_cards=False)
    assert {bool(re.fullmatch(r"[+−]\d+0|0", b.text)) for b in badges(board).values()} == {True}


def test_loading_a_record_warns_of_rules_that_its_title_did_not_choose():
    table = playing.seated()
    table.press("more")
    table.press("load record", {"file": b64encode(f"Quebec rules\n{DEAL}".encode()).decode()})
    assert "Rules: quebec" in frame_words(table.frame())
