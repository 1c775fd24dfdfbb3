"""The address, the browser's Back and a reload on the score pad."""

from random import Random

import pytest

from five_hundred import Rules
from five_hundred.screens.actions import WithFile, WithTyped
from tests.score_pad.test_score_pad import THREE_DEALS, deals, load, pad_under, press, reopened


@pytest.fixture
def pad():
    pad = pad_under(Rules())
    press(pad, THREE_DEALS)
    return pad


def following(pad, address):
    reloaded = reopened(pad)
    reloaded.follow(address)
    assert not reloaded.learner.progress.unsaved
    return reloaded


@pytest.mark.parametrize(
    ("begin", "finish", "after"),
    [
        ("EW, 7H", "7", ["6♠", "6♣", "6♦", "7♥"]),
        ("edit a deal, row 2, enter it again, EW, 7H", "7", ["6♠", "7♥", "6♦"]),
        ("edit a deal, row 2", "delete it", ["6♠", "6♦"]),
        ("new game", "yes", []),
    ],
)
def test_a_reload_keeps_what_is_half_entered(pad, begin, finish, after):
    press(pad, begin)
    reloaded = following(pad, pad.address)
    assert reloaded.frame() == pad.frame()
    press(reloaded, finish)
    assert (deals(reloaded), reloaded.address) == (after, "")


def test_back_leaves_one_screen_at_a_time(pad):
    visited = []
    for key in ("edit a deal", "row 2", "enter it again"):
        visited.append((pad.address, pad.frame()))
        press(pad, key)
    for address, frame in reversed(visited):
        pad.follow(address)
        assert pad.frame() == frame


def test_back_from_a_files_preview_keeps_the_choices_made_about_it(pad):
    load(pad, "Who,Bid,Tricks\nMia,8D,8\nRaj,6H,7\nTom,6S,6")
    (tom,) = [one for one in pad.frame().marked_sheet.others if "Tom" in one.label]
    chosen, address = press(pad, tom.options[1].key), pad.address
    press(pad, "use these totals")
    pad.follow(address)
    assert press(pad, tom.options[1].key) == chosen
    assert "Raj & Tom" in chosen


def test_an_old_address_never_opens_the_deal_that_took_anothers_place(pad):
    press(pad, "edit a deal, row 2, enter it again, EW, 7H")
    address = pad.address
    press(pad, "cancel, edit a deal, row 1, delete it")
    assert following(pad, address).frame().title == "Which deal?"


@pytest.mark.parametrize(
    ("address", "title"),
    [
        ("/all+passed", "Who won the bidding?"),
        ("/NS;NS,7H,7", "What did North–South bid?"),
        ("/NS;all+passed", "What did North–South bid?"),
        ("/NS;NS,5H", "What did North–South bid?"),
        ("/NS;XY,7H", "What did North–South bid?"),
        ("/new+game/yes", "Replace this sheet? Save it as CSV first if you want it."),
        ("/edit+a+deal/1+NS+6S+6/delete+it", "Deal 1. North–South bid 6♠, took 6"),
        ("/names/done", "Who is playing?"),
    ],
)
def test_an_address_stops_short_of_changing_the_sheet(pad, address, title):
    assert following(pad, address).frame().title == title


@pytest.mark.parametrize("rules", [Rules(), Rules(players=5, all_pass="no trumps")], ids=repr)
def test_any_presses_lead_to_a_screen_that_a_reload_finds_again(rules):
    pad, random = pad_under(rules), Random(0)
    for _ in range(150):
        actions = pad.frame().actions
        key = random.choice([key for key in actions if not isinstance(actions[key], WithFile)])
        pad.press(key, {"points": "10"})
        # What a screen makes of typed words has no place in an address.
        if not (isinstance(actions[key], WithTyped) or pad.address == ""):
            assert following(pad, pad.address).frame() == pad.frame()
