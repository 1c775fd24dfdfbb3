"""The score in words, as said to the learner."""

import json
import re

import pytest

from five_hundred import Game, Rules
from five_hundred.engine.words import capital
from five_hundred_widgets.scenes import as_json
from tests.table.playing import (
    play_on,
    press,
    seated,
)
from tests.tables import OTHER_TABLES


def told(reason, you):
    return capital(reason.told(you=you))


@pytest.mark.parametrize("rules", OTHER_TABLES, ids=repr)
def test_the_learner_is_never_called_by_their_number(rules):
    table = seated(rules=rules, level="novice")

    def watch():
        assert not re.search("Players? 1", json.dumps(as_json(table.frame())))

    while "next deal" in play_on(table, watch=watch).actions and len(table.game.record.deals) < 4:
        watch()
        press(table, "next deal")
    watch()


@pytest.mark.parametrize(
    ("seat", "lines", "ending"),
    [
        (
            "1",
            [
                "With Player 2, you bid 7♥ and took 7 tricks, so you score its value, 200. "
                "Each partner takes half: 100.",
                "Player 2, your partner, takes half of your 200: 100.",
            ],
            "You and Player 2 win: you made your own bid and reached 500.",
        ),
        (
            "2",
            [
                "With you, Player 1 bid 7♥ and took 7 tricks, so they score its value, 200. "
                "Each partner takes half: 100.",
                "You, the partner, take half of Player 1’s 200: 100.",
            ],
            "You and Player 1 win: you made your own bid and reached 500.",
        ),
    ],
)
def test_the_score_speaks_to_either_partner(seat, lines, ending):
    game = Game(Rules(players=5), totals={"1": 400, "2": 450})
    game = game.record("1", "7H", 7, partner="2", defenders={"3": 3})
    assert [told(line, seat) for line in game.scores[0].lines[:2]] == lines
    assert told(game.ending, seat) == ending


def test_the_score_speaks_to_a_loser_and_to_a_defender():
    game = Game(Rules(players=3), totals={"1": -400}).record("1", "7H", 6, defenders={"2": 4})
    failed, defended, _ = game.scores[0].lines
    assert told(failed, "1") == "You bid 7♥ but took 6 tricks, so you lose its value, 200."
    assert told(defended, "2") == "You took 4 tricks at 10 a trick: 40."
    fallen = "fallen to −600 and gone out the back door"
    assert told(game.ending, "1") == f"You have {fallen}, so Player 2 wins."
    assert told(game.ending, "2") == f"Player 1 has {fallen}, so you win."


@pytest.mark.parametrize("partner_had", [-400, -450])
def test_two_partners_who_go_out_the_back_door_together_are_both_named(partner_had):
    game = Game(Rules(players=5), totals={"1": -400, "4": partner_had})
    game = game.record("1", "7H", 6, partner="4", defenders={"2": 4})
    fallen = "have fallen to −500 or below and gone out the back door, so Player 2 wins."
    assert str(game.ending) == f"Players 1 and 4 {fallen}"
    assert told(game.ending, "4") == f"You and Player 1 {fallen}"


def test_the_score_speaks_to_a_side_of_three():
    game = Game(Rules(players=6), totals={"135": 400}).record("135", "7H", 7)
    made, defended = game.scores[0].lines
    assert told(made, "135") == "Your side bid 7♥ and took 7 tricks, so you score its value, 200."
    assert told(defended, "135") == "Players 2, 4 and 6 took 3 tricks at 10 a trick: 30."
    assert told(game.ending, "135") == "You win: you made your own bid and reached 500."
