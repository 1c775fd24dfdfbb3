"""Games that are saved, loaded, shared or replaced."""

from base64 import b64encode

import pytest

from five_hundred import Deal, Rules
from five_hundred.progress.learner import Learner
from five_hundred.records.deals import GameRecord
from five_hundred.records.links import read_link
from five_hundred.records.write_record import write_record
from five_hundred.screens.frame import GO
from five_hundred.table.full_game import FullGame
from tests.table.playing import now, play_on, press, reloaded, seated
from tests.tables import dealt


def test_replay_asks_first_and_deals_the_same_cards():
    table = seated()
    start = now(table)
    play_on(table)
    assert "replaced" in press(table, "menu", "replay").title
    press(table, "yes")
    assert now(table) == start


def test_a_shared_deal_leaves_the_learners_own_game_alone():
    sender, receiver = seated(rules=Rules(pack_size=45), seed="b"), seated()
    own, learner = now(receiver), receiver.learner
    learner.shared_deal = read_link(press(sender, "menu", "share").share).deal
    assert now(FullGame(learner)) == now(sender)
    learner.shared_deal = None
    assert now(FullGame(learner)) == own


def test_a_deal_shared_from_another_seat_gives_the_same_cards_and_turn():
    table = seated()
    table.begin(GameRecord.of(dealt()), "W")
    shared = read_link(press(table, "menu", "share").share).deal
    assert (shared.hands["S"], shared.hands["W"]) == (dealt().hands["W"], dealt().hands["N"])
    assert shared.dealer == "S"


def test_a_damaged_game_is_reported_and_set_aside():
    learner = Learner(Rules())
    learner.progress.open({"v1/saved/game/own": '{"record": "N: AS", "seed": "", "seat": "S"}'})
    press(FullGame(learner), "deal")
    assert any(key.startswith("damaged/") for key in learner.progress.unsaved)


def test_a_saved_record_is_loaded_at_any_seat_and_reviewed():
    first, second = seated(), seated(seed="b")
    play_on(first)
    press(first, "menu")
    file = b64encode(first.press("save", {}).text.encode()).decode()
    press(second, "menu")
    second.press("load", {"file": b64encode(b"Dealer: Q").decode()})
    assert "Line 1: 'Q' is not a seat" in second.frame().note.lines[0]
    second.press("load", {"file": file})
    press(second, "W")
    assert (now(second), second.game.seat) == (now(first), "W")
    assert press(second, "menu", "sheet", "review 1").title == "Look back"
    press(second, "close", "menu", "own")
    assert now(second) == now(seated(seed="b"))


def load_record(table, deal, seat="S"):
    press(table, "menu")
    text = write_record(GameRecord.of(deal))
    table.press("load", {"file": b64encode(text.encode()).decode()})
    return press(table, seat)


def test_a_loaded_game_says_so_can_be_reached_again_and_is_not_replaced_unasked():
    table = seated()
    own, other = now(table), Deal.shuffled(Rules(), 1)
    assert load_record(table, dealt()).facts[0] == "**Loaded game**"
    assert "new" not in press(table, "menu").keys
    assert "**Loaded game**" not in press(table, "own").facts
    assert now(table) == own
    assert load_record(table, other).title == "Replace the game that you loaded before?"
    press(table, "no", "close", "menu", "aside")
    assert now(reloaded(table)) == dealt()
    load_record(table, other)
    press(table, "yes")
    assert now(table) == other
    press(table, "menu", "own")
    assert now(table) == own


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_second_shared_deal_asks_before_it_replaces_the_first(answer):
    learner, second = Learner(Rules(), shared_deal=dealt()), Deal.shuffled(Rules(), 1)
    table = FullGame(learner)
    assert press(table, GO).facts[0] == "**Shared deal**"
    first = now(table)
    assert now(FullGame(learner)) == first
    learner.shared_deal = second
    table = FullGame(learner)
    press(table, answer)
    kept = second if answer == "yes" else first
    assert now(table) == kept
    assert press(table, "menu", "own").title == "A game to 500"
    press(table, "menu", "shared")
    assert now(reloaded(table)) == kept


def test_a_finished_game_is_not_replaced_unasked():
    table = seated(dealt("6S, pass, pass, pass", totals={"NS": 460}))
    play_on(table)
    assert press(table, "deal", "no").title == "You win the game!"
    press(table, "deal", "yes")
    assert table.game.record.game.totals == {"NS": 0, "EW": 0}


def test_a_yes_does_not_replace_what_another_tab_has_played_since():
    table = seated(dealt())
    press(table, "menu", "new")
    press(FullGame(table.learner), GO)
    played = now(table)
    press(table, "yes")
    assert now(table) == played


def test_each_new_game_has_new_cards_which_are_the_same_for_a_whole_class():
    def three_games(table):
        press(table, "deal")
        games = []
        for _ in range(3):
            games.append(now(table).held)
            press(table, "menu", "new", "yes")
        return games

    first, second = (three_games(FullGame(Learner(Rules(), class_seed="room4"))) for _ in range(2))
    assert first == second
    assert len(set(first)) == 3
