"""A table that is not under the learner's rules names its own, and uses their words."""

import json

import pytest

from five_hundred import Deal, Rules
from five_hundred.records.board_position import BoardPosition
from five_hundred.records.deals import DealRecord, GameRecord
from five_hundred.records.links import deal_query, position_query, rules_query
from five_hundred.table.menu import load
from five_hundred_widgets import Page
from five_hundred_widgets.visit import Change
from tests.table.playing import play_on
from tests.widgets.test_page import press, send
from tools.sitting import Sitting

AUSTRALIAN, MINNESOTA = Rules(), Rules.preset("minnesota")


def opened(rules=AUSTRALIAN):
    page = Page()
    page.rules = rules
    return page


def named(page, board):
    """What the bar and the table call the rules."""
    return page.scene["label"], board.scene["other_rules"]


def spare_cards(board):
    text = json.dumps(board.scene).lower()
    return [word for word in ("kitty", "widow") if word in text]


@pytest.mark.parametrize(
    "change",
    [
        lambda page: send(page, {"preset": "minnesota"}),
        lambda page: page.visit.hear({"link": rules_query(MINNESOTA)}),
    ],
    ids=["the picker", "a link"],
)
def test_a_game_keeps_its_name_and_words_and_offers_a_new_one(change):
    page = opened()
    board = page.play()
    press(board, "deal")
    change(page)
    assert board.scene["title"] == "This game began under Australian rules."
    assert "Minnesota rules" in board.scene["note"]["lines"][0]
    assert page.scene["preset"] == "minnesota"
    assert "is using Australian rules" in page.scene["not_for_here"]

    press(board, "carry on")
    assert named(page, board) == ("Australian", "Australian rules")
    assert spare_cards(board) == ["kitty"]
    assert page.scene["own_terms"] == []

    page.visit.refresh(Change.PROGRESS)
    press(board, "new game")
    press(board, "yes")
    assert board.screens.first.game.record.rules == MINNESOTA
    assert named(page, board) == ("Minnesota", "")
    assert spare_cards(board) == ["widow"]
    assert page.scene["not_for_here"] == ""


def test_a_loaded_record_has_its_own_rules_until_it_is_put_aside():
    page = opened()
    board = page.play()
    load(board.screens.first, GameRecord.of(Deal.shuffled(MINNESOTA, 1)), "S")
    page.visit.refresh()
    assert named(page, board) == ("Minnesota", "Minnesota rules")
    assert spare_cards(board) == ["widow"]
    press(board, "more")
    press(board, "my own game")
    assert named(page, board) == ("Australian", "")


def test_todays_deal_is_australian_for_everybody():
    page = opened(MINNESOTA)
    board = page.todays_deal()
    press(board, "deal")
    page.visit.refresh()
    assert named(page, board) == ("Australian", "Australian rules")
    assert spare_cards(board) == ["kitty"]


def test_the_analysis_board_has_its_deals_rules():
    page = opened()
    board = page.analysis()
    position = BoardPosition(DealRecord((Deal.shuffled(MINNESOTA, 1),)).after("pass"), "S")
    page.visit.hear({"link": position_query(position)})
    assert named(page, board) == ("Minnesota", "Minnesota rules")


def test_two_sets_of_house_rules_are_told_apart():
    page = opened(Rules(misere="never"))
    board = page.play()
    press(board, "deal")
    page.rules = Rules(values="perfect")
    assert named(page, board) == ("House rules", "Other house rules")


def test_a_lesson_keeps_the_learners_rules_and_its_old_deal_can_be_dealt_again():
    page = opened(Rules(players=5))
    board, _ = page.lesson_deal("contract"), page.lesson_deal("defence")
    press(board, "deal")
    assert board.scene["other_rules"] == ""
    page.rules = MINNESOTA
    assert named(page, board) == ("Minnesota", "Australian rules")
    press(board, "new deal")
    press(board, "yes")
    assert named(page, board) == ("Minnesota", "")


@pytest.mark.parametrize("other", ["loaded game", "shared deal"])
def test_your_games_names_a_games_rules_and_plays_on_with_that_game(other):
    page = opened(MINNESOTA)
    table = Sitting(page.play().screens.first)
    table.deal()
    play_on(table)
    own = table.game
    page.visit.panels.pop()
    page.rules = AUSTRALIAN
    if other == "loaded game":
        load(table.first, GameRecord.of(Deal.shuffled(AUSTRALIAN, 1)), "S")
    else:
        page.visit.hear({"link": deal_query(Deal.shuffled(AUSTRALIAN, 1))})

    board = page.your_games()
    press(board, board.scene["rows"][0]["tiles"][0]["key"])
    assert named(page, board) == ("Minnesota", "Minnesota rules")
    assert board.scene["links"] == []
    press(board, "put it back on the table")
    assert f"The {other} waits" in board.scene["note"]["lines"][0]
    assert [link["label"] for link in board.scene["links"]] == ["Play on"]
    assert page.play().screens.first.game == own
