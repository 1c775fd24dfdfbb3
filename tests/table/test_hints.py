"""Hint, Why not…? and The odds, at the table."""

import re
from random import Random

import pytest

from five_hundred import Deal, Rules
from five_hundred.players.judge.ranking import Ranking
from five_hundred.players.principles import PRINCIPLES
from five_hundred.screens.frame import GO
from five_hundred.table import hints
from tests.table.playing import act, now, press, seated

HANDS = {
    "S": "JK JH JD AH KH AS KS AC 6D 5D",
    "W": "QH 10H 9H QS JS KC QC AD KD QD",
    "N": "8H 7H 10S 9S JC 10C 9C 10D 9D 8D",
    "E": "6H 5H 4H 8S 7S 8C 7C 6C 7D 4D",
}
WON = ("8H", "pass", "pass", "pass")
DISCARDED = (*WON, "discard 5S 6S 5C")
NO_TRUMPS = ("8NT", "pass", "pass", "pass", "discard 5S 6S 5C", "joker is none")


def top_trumps(rules=None):
    """South calls first, with the five best hearts."""
    return Deal.from_hands(rules or Rules(), HANDS, dealer="E")


def hinted(*actions):
    table = seated(top_trumps())
    for action in actions:
        act(table, action)
    press(table, "hint", GO)
    return table


def labels(frame):
    return [button.label for button in frame.buttons]


def test_a_hint_names_its_principle_links_its_step_and_quotes_no_odds():
    frame = hinted(*DISCARDED).frame()
    assert frame.note.headline == "Draw trumps: lead the joker."
    assert frame.note.link.href == PRINCIPLES["draw-trumps"].step
    assert not re.search("in 10|points|deals", frame.note.lines[0])
    assert [tile.key for tile in frame.tiles if tile.tag == "Coach"] == ["JK"]
    assert labels(frame) == ["Why not…?", "The odds", "Close"]


def test_why_not_answers_for_a_card_without_playing_it_until_the_learner_goes_back():
    table = hinted(*DISCARDED)
    before, hint = now(table), table.frame().note
    asking = press(table, "why not")
    assert (asking.asking, labels(asking)) == (True, ["Back to the game"])
    assert press(table, "JH", GO).note.headline == "J♥ is just as good."
    worse = press(table, "5D", GO).note
    assert worse.lines[0].startswith("5♦ leaves trumps out")
    assert now(table) == before
    assert press(table, "back to the game").note == hint
    press(table, "JH")
    assert str(now(table).trick.cards) == "JH"


def test_asking_about_an_illegal_call_is_no_slip():
    table = hinted("6H", "7S", "pass", "pass")
    note = press(table, "why not", "call 6D", GO).note
    assert note.headline == "6♦ is not allowed."
    assert not table.game.slipped


def test_why_not_answers_as_soon_as_a_whole_discard_is_marked():
    table = hinted(*WON)
    assert not press(table, "why not", "JK", "JH").wait
    assert press(table, "JD", GO).note.headline.endswith("is not as good.")
    assert "discard" not in table.frame().actions
    assert now(table).phase == "discard"
    assert not any(tile.chosen for tile in press(table, "back to the game").tiles)


def test_why_not_lets_a_led_joker_call_its_suit_first():
    table = hinted(*NO_TRUMPS)
    assert press(table, "why not", "JK").title == "Call a suit for the joker."
    assert "joker" in press(table, "JK calls S", GO).note.headline
    assert not press(table, "back to the game").rows
    assert not now(table).trick.cards


@pytest.mark.parametrize("actions", [(), WON, DISCARDED], ids=["call", "discard", "card"])
def test_one_ranking_serves_the_hint_and_the_odds_and_the_deal_is_aided(actions, monkeypatch):
    made = []
    monkeypatch.setattr(hints, "Ranking", lambda *given: made.append(Ranking(*given)) or made[-1])
    table = hinted(*actions)
    hint = table.frame().note
    first, *_, basis = press(table, "the odds", GO).note.lines
    assert re.fullmatch(r"\*\*.+\*\*: .* in 10, [+−]?\d*0 points", first)
    assert "trial deals" in basis
    assert press(table, "the odds").note == hint
    assert labels(press(table, "close"))[-3:] == ["Hint", "Undo", "More"]
    assert press(table, "hint", GO).note == hint
    assert len(made) == 1
    assert table.game.aided


@pytest.mark.parametrize(("after", "whose"), [((), "you make"), (("JK",), "South makes")])
def test_the_odds_say_whose_chance_they_are(after, whose):
    deal = top_trumps()
    for action in (*DISCARDED, *after):
        deal = deal.apply(action)
    tip = hints.tip_from(Ranking(deal.seen_by(deal.to_act), Random(0), effort=0.1))
    assert tip.odds().headline == f"How often {whose} 8♥, and your gain"
