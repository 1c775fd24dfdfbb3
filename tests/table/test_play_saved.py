"""Games that are saved, loaded, shared or replaced."""

from base64 import b64encode

import pytest

from five_hundred import Deal, Rules
from five_hundred.progress.learner import Learner
from five_hundred.records.deals import GameRecord
from five_hundred.records.links import read_link
from five_hundred.records.write_record import write_record
from five_hundred.screens.frame import GO
from tests.table.playing import (
    begin,
    in_play,
    now,
    play_on,
    press,
    reloaded,
    seated,
)
from tests.tables import dealt


def test_replay_asks_first_and_deals_the_same_cards():
    table = seated()
    start = now(table)
    play_on(table)
    assert "replaced" in press(table, "more", "replay deal").title
    press(table, "yes")
    assert now(table) == start


def test_a_shared_deal_leaves_the_learners_own_game_alone():
    sender, receiver = seated(rules=Rules(pack_size=45), seed="b"), seated()
    own, learner = now(receiver), receiver.learner
    learner.shared_deal = read_link(press(sender, "more", "share deal").share).deal
    assert now(in_play(learner)) == now(sender)
    learner.shared_deal = None
    assert now(in_play(learner)) == own


def test_a_deal_shared_from_another_seat_gives_the_same_cards_and_turn():
    table = seated()
    begin(table, GameRecord.of(dealt()), "W")
    shared = read_link(press(table, "more", "share deal").share).deal
    assert (shared.hands["S"], shared.hands["W"]) == (dealt().hands["W"], dealt().hands["N"])
    assert shared.dealer == "S"


def test_a_damaged_game_is_reported_and_set_aside():
    learner = Learner(Rules())
    learner.progress.open({"v1/saved/game/own": '{"record": "N: AS", "seed": "", "seat": "S"}'})
    press(in_play(learner), "deal")
    assert any(key.startswith("damaged/") for key in learner.progress.unsaved)


def test_a_saved_record_is_loaded_at_any_seat_and_reviewed():
    first, second = seated(), seated(seed="b")
    play_on(first)
    press(first, "more")
    file = b64encode(first.press("save record").text.encode()).decode()
    press(second, "more")
    second.press("load record", {"file": b64encode(b"Dealer: Q").decode()})
    assert "Line 1: 'Q' is not a seat" in second.frame().note.lines[0]
    second.press("load record", {"file": file})
    press(second, "W")
    assert (now(second), second.game.seat) == (now(first), "W")
    assert press(second, "more", "score sheet", "review 1").title == "Look back"
    press(second, "done", "back to the game", "more", "my own game")
    assert now(second) == now(seated(seed="b"))


def load_record(table, deal, seat="S"):
    press(table, "more")
    text = write_record(GameRecord.of(deal))
    table.press("load record", {"file": b64encode(text.encode()).decode()})
    return press(table, seat)


def test_a_loaded_game_says_so_can_be_reached_again_and_is_not_replaced_unasked():
    table = seated()
    own, other = now(table), Deal.shuffled(Rules(), 1)
    assert load_record(table, dealt()).facts[0] == "**Loaded game**"
    assert "new game" not in press(table, "more").actions
    assert "**Loaded game**" not in press(table, "my own game").facts
    assert now(table) == own
    assert load_record(table, other).title == "Replace the game that you loaded before?"
    press(table, "no", "back to the game", "more", "loaded game")
    assert now(reloaded(table)) == dealt()
    load_record(table, other)
    press(table, "yes")
    assert now(table) == other
    press(table, "more", "my own game")
    assert now(table) == own


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_second_shared_deal_asks_before_it_replaces_the_first(answer):
    learner, second = Learner(Rules(), shared_deal=dealt()), Deal.shuffled(Rules(), 1)
    table = in_play(learner)
    assert press(table, GO).facts[0] == "**Shared deal**"
    first = now(table)
    assert now(in_play(learner)) == first
    learner.shared_deal = second
    table = in_play(learner)
    press(table, answer)
    kept = second if answer == "yes" else first
    assert now(table) == kept
    assert press(table, "more", "my own game").title == "A game to 500"
    press(table, "options", "shared deal")
    assert now(reloaded(table)) == kept


def test_a_yes_does_not_replace_what_another_tab_has_played_since():
    table = seated(dealt())
    press(table, "more", "new game")
    press(in_play(table.learner), GO)
    played = now(table)
    press(table, "yes")
    assert now(table) == played


def test_each_new_game_has_new_cards_which_are_the_same_for_a_whole_class():
    def three_games(table):
        press(table, "deal")
        games = []
        for _ in range(3):
            games.append(now(table).held)
            press(table, "more", "new game", "yes")
        return games

    first, second = (three_games(in_play(Learner(Rules(), class_seed="room4"))) for _ in range(2))
    assert first == second
    assert len(set(first)) == 3
