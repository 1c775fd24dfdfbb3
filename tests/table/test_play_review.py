"""Looking back over a deal with the coach."""

import re
from random import Random

import pytest

from benchmarks import freaks
from five_hundred import Hand, Rules
from five_hundred.records.deals import DealRecord, GameRecord
from five_hundred.screens.frame import GO
from five_hundred.table.deal_review import DealReview
from tests.engine.test_other_tables import five
from tests.table.playing import (
    begin,
    play_on,
    press,
    seated,
)
from tests.tables import dealt
from tools.sitting import Sitting


@pytest.mark.slow
def test_the_review_finds_a_blunder_and_lets_it_be_tried_again():
    table = seated(dealt("pass, pass", swap="JK 7S"))
    press(table, "call 10NT")
    play_on(table)
    score, frame = table.game.record.game.totals, press(table, "look back")
    while frame.wait:
        frame = press(table, GO)
    assert frame.note.headline == "Here, your choice was 10NT."
    assert press(table, "call 10S", GO).note.headline == "10♠ is costly."
    shown = press(table, "show me")
    (better,) = (tile for tile in shown.tiles if tile.tag == "Coach")
    assert shown.note.headline == f"{better.shows} was better."
    # Ten cannot be made with this hand, and nor can nine.
    assert re.fullmatch("call (pass|[678].+)", better.key)
    press(table, "done")
    assert table.game.record.game.totals == score


@pytest.mark.parametrize("players", [3, 5, 6])
@pytest.mark.slow
def test_at_other_tables_a_discard_of_the_top_trumps_is_a_mistake_too(players):
    hand, random = Hand.parse("JK JH JD AH KH QH 10H AS KS 9C"), Random(0)
    record = DealRecord((freaks.dealt(Rules(players=players), hand, 0, random),))
    for action in ["9H", *["pass"] * (players - 1), "discard JK JH JD"]:
        record = record.after(action)
    review = Sitting(DealReview(record, "1", ()))
    while review.frame().wait:
        review.press("go")
    assert review.mistakes[0] == players


@pytest.mark.slow
def test_a_wild_bid_with_five_players_is_flagged():
    table = seated(rules=Rules(players=5))
    begin(table, GameRecord.of(five("pass, pass, pass")), "4")
    press(table, "call 9H")
    play_on(table)
    frame = press(table, "look back")
    while frame.wait:
        frame = press(table, GO)
    assert frame.note.headline == "Here, your choice was 9♥."
