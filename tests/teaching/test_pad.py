import re
from base64 import b64encode

import pytest

from five_hundred import Rules
from five_hundred.teaching.learner import Learner
from five_hundred.teaching.pad import Pad
from five_hundred_widgets.scenes import frame_words


def press(pad, keys, **typed):
    for key in keys.split(", "):
        key = key if key in pad.frame().keys else f"enter:{key}"
        assert key in pad.frame().keys
        pad.press(key, typed)
    return re.sub(r"\s+", " ", frame_words(pad.frame()))


def load(pad, text):
    return press(pad, "import", file=b64encode(text.encode()).decode(), size=str(len(text)))


@pytest.fixture
def pad():
    return Pad(Learner(Rules()))


def test_three_presses_score_a_deal_and_say_who_deals_and_what_is_needed(pad):
    words = press(pad, "NS, 8H, 9")
    assert "Deal 2 | East deals" in words
    assert "North–South 300 (200 to go 7♥ would win), East–West 10 (490 to go 10♥" in words
    assert "Extra tricks add nothing" in words
    assert pad.frame().chart == (("North–South", (0, 300)), ("East–West", (0, 10)))


def test_the_same_deal_twice_makes_two_rows_and_survives_a_reload(pad):
    press(pad, "EW, 6S, 6, EW, 6S, 6, all passed")
    again = Learner(Rules())
    again.progress.open(pad.learner.progress.unsaved)
    assert [row[2:] for row in Pad(again).frame().table[1:]] == [
        ("40", "40"),
        ("80", "80"),
        ("80", "80"),
    ]


def test_editing_recomputes_ends_and_reopens_the_game_and_loses_no_row(pad):
    assert "The game is over" in press(pad, "NS, 8H, 8, EW, 6S, 6, NS, 7H, 7")
    assert "Who won the bidding" in press(pad, "rows, row:0, change, NS, 6H, 8")
    assert "later deals do not count" in press(pad, "rows, row:0, change, NS, 10H, 10")
    press(pad, "rows, row:0, delete")
    assert [row[2:] for row in pad.frame().table[1:]] == [("40", "40"), ("240", "70")]


def test_names_are_used_in_every_sentence_and_must_differ(pad):
    assert "Two of the names are the same" in press(pad, "names, named", NS="Al", EW=" al")
    press(pad, "named", NS="<b>", EW="=1+1")
    words = press(pad, "NS, 10H, 10")
    assert "<b> win: they made their own bid" in words
    assert "North" not in words
    other = Pad(Learner(Rules()))
    assert load(other, pad.press("export", {}).text) == words


def test_five_players_are_asked_for_the_partner_and_each_defenders_tricks():
    pad = Pad(Learner(Rules(players=5)))
    assert "How many for Player 3" in press(pad, "1, 7H, 2, 7")
    press(pad, "1, 0")
    assert pad.frame().table[1][2:] == ("100", "100", "10", "0", "20")


def test_a_bad_file_changes_nothing_and_a_good_one_asks_first(pad):
    press(pad, "NS, 7H, 7")
    before = pad.frame().table
    assert "Row 3: '11X' is not a bid" in load(pad, "bidder,bid,tricks\nEW,6S,6\nEW,11X,6\n")
    assert "the limit is 200 kB" in press(pad, "import", size="900000")
    assert "Replace this sheet?" in load(pad, "bidder,bid,tricks\nEW,6S,6\n")
    press(pad, "close")
    assert pad.frame().table == before


def test_a_sheet_keeps_its_rules_until_asked(pad):
    press(pad, "NS, 7H, 7")
    pad.learner.rules = Rules(values="perfect")
    assert pad.frame().table[1][2] == "200"
    press(pad, "rescore")
    assert pad.frame().table[1][2] == "180"
