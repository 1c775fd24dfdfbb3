"""What any setup can ask of the table, and what a reload keeps."""

from random import Random

import pytest

from five_hundred import Card, Phase, Rules
from five_hundred.progress.learner import Learner
from five_hundred.table.computers import PERSON
from five_hundred.table.history.your_games import YourGames
from five_hundred.table.saved import SavedGame
from five_hundred.table.table import Table, TableSetup
from tests.table.past_games import fill, game_of, someone
from tests.table.playing import CLUB, lesson_deal, now, play_on, press, reloaded, seated
from tests.tables import dealt
from tests.teaching.walking import play_out, write_score
from tools.simulated import keys_for
from tools.sitting import Sitting


def test_two_people_at_one_table_need_only_a_setup():
    finished = []
    setup = TableSetup(
        saved_as=lambda learner: "game/couple",
        deal=lambda table: SavedGame.of(dealt(), "a"),
        welcome=lambda table: table.invitation("For two"),
        seats=lambda game, settings: {"N": PERSON, "E": CLUB, "S": PERSON, "W": CLUB},
        on_finish=lambda learner, game: finished.append(game.now),
    )
    table, asked = Sitting(Table(Learner(Rules()), setup)), set()
    frame = press(table, "deal")
    while seat := now(table).to_act:
        assert bool(frame.wait) == (seat in "EW")
        if frame.wait:
            frame = press(table, "go")
            continue
        asked.add(seat)
        if "my cards" in frame.actions:
            frame = press(table, "my cards")
        assert {tile.shows for tile in frame.felt.places[0].cards} == set(now(table).hands[seat])
        frame = press(table, *keys_for(CLUB(now(table).seen_by(seat), Random(0))))
    assert (asked, finished) == ({"N", "S"}, [now(table)])


def marked(table):
    return {tile.key for tile in table.frame().tiles if tile.chosen}


def test_a_reload_keeps_the_marked_discards():
    table = lesson_deal("contract", Learner(Rules(), class_seed="a"))
    press(table, "deal", "go", "call 7H")
    play_on(table, until=lambda deal: deal.phase is Phase.DISCARD)
    cards = {str(card) for card in now(table).hands["S"][:2]}
    press(table, *cards)
    assert marked(reloaded(table)) == cards


@pytest.mark.parametrize(("bookmark", "cards"), [("5C+AS", {"5C"}), ("x", set())])
def test_an_address_marks_no_card_that_is_not_held(bookmark, cards):
    table = seated(dealt("pass, pass, 7D, pass"))
    assert Card.parse("AS") not in now(table).hands["S"]
    table.follow(f";{bookmark}")
    assert marked(table) == cards


def test_a_reload_keeps_the_explanation_of_a_wrong_score_and_records_nothing_more():
    table = lesson_deal("unaided", Learner(Rules(), class_seed="a"))
    play_out(table)
    for _ in range(2):
        write_score(table, lambda question: ("10", "10"))
        again = reloaded(table)
        assert again.frame().note.tone == "wrong"
        assert (again.frame(), again.learner.progress.unsaved) == (table.frame(), {})
        assert press(again, "next") == press(table, "next")


def test_a_reload_keeps_the_analysis_board_and_its_side_line():
    table = seated()
    play_on(table)
    press(table, "analyse", "one seat", *["step on"] * 12)
    board = table.top
    while len(board.position.now.legal_actions()) < 2:
        press(table, "step on")
    other = next(a for a in board.position.now.legal_actions() if a != board.position.next_action)
    press(table, f"try {other}", "play on")
    for _ in range(2):
        view = table.top.turn(table.top.game).view
        press(table, *(["go"] if table.frame().wait else keys_for(view.legal_actions()[0])))
    again = reloaded(table)
    assert again.frame() == table.frame()
    press(again, "back to analysis")
    assert again.top.position == board.position
    assert board.position.side_line


def test_a_reload_keeps_a_deal_of_an_older_game():
    learner = fill(someone(), 5, game_of("pass", "10H"))
    page, again = Sitting(YourGames(learner)), Sitting(YourGames(learner))
    press(page, press(page, "older").rows[0].tiles[1].key, "deal 2")
    again.follow(page.address)
    assert again.frame().title == "You made 10♥."
    assert press(again, "back").facts == ("29 Jan 2027",)
