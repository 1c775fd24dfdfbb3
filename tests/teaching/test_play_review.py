"""Looking back over a deal with the coach."""

import re

from five_hundred import Deal, Rules
from five_hundred.records.deals import DealRecord, GameRecord
from five_hundred.teaching.display.frame import GO
from five_hundred.teaching.play.deal_review import DealReview
from five_hundred.teaching.play.full_game import FullGame
from five_hundred.teaching.progress.learner import Learner
from tests.engine.test_other_tables import five
from tests.tables import dealt
from tests.teaching.playing import play_on, press, seated


def test_the_review_finds_a_blunder_and_lets_it_be_tried_again():
    table = seated(dealt("pass, pass", swap="JK 7S"))
    press(table, "call 10NT")
    play_on(table)
    score, frame = table.game.record.game.totals, press(table, "review")
    while frame.wait:
        frame = press(table, GO)
    assert frame.note.headline == "Here, your choice was 10NT."
    assert press(table, "call 10S").note.headline == "10♠ is costly."
    shown = press(table, "show")
    (better,) = (tile for tile in shown.tiles if tile.tag == "Coach")
    assert shown.note.headline == f"{better.shows} was better."
    # Ten cannot be made with this hand, and nor can nine.
    assert re.fullmatch("call (pass|[678].+)", better.key)
    press(table, "close")
    assert table.game.record.game.totals == score


def test_at_other_tables_the_page_says_that_there_is_no_solver():
    table = FullGame(Learner(Rules(players=3)))
    assert "rules of thumb" in table.frame().note.lines[-1]
    review = DealReview(DealRecord((Deal.shuffled(Rules(players=3), 0),)), "1", table.aids)
    note = review.frame().note
    assert (note.headline, note.tone) == ("The coach cannot judge all of this deal.", "plain")


def test_a_wild_bid_with_five_players_is_flagged():
    table = seated(rules=Rules(players=5))
    table.begin(GameRecord.of(five("pass, pass, pass")), "4")
    press(table, "call 9H")
    play_on(table)
    frame = press(table, "review")
    while frame.wait:
        frame = press(table, GO)
    assert frame.note.headline == "Here, your choice was 9♥."
