import pytest

from five_hundred import IllegalAction
from five_hundred.engine.ladder import ladder
from tests.tables import AUSTRALIAN, KITTY, QUICK, dealt, legal, why

LADDER = (
    "6S,6C,6D,6H,6NT,7S,7C,7D,7H,7NT,misere,8S,8C,8D,8H,8NT,"
    "9S,9C,9D,9H,9NT,10S,10C,10D,open misere,10H,10NT"
)
QUICK_LADDER = (
    "6C,6D,6H,6S,6NT,7C,7D,7H,7S,7NT,8C,8D,8H,8S,8NT,9C,9D,9H,9S,9NT,10C,10D,10H,10S,10NT"
)


@pytest.mark.parametrize(("rules", "rungs"), [(AUSTRALIAN, LADDER), (QUICK, QUICK_LADDER)])
def test_every_bid_is_beaten_by_the_rungs_above_it(rules, rungs):
    rungs = rungs.split(",")
    assert [str(bid) for bid in ladder(rules).rungs] == rungs
    for place, bid in enumerate(rungs):
        deal = dealt("7S, misere" if bid == "misere" else bid, rules)
        above = set(rungs[place + 1 :]) - (set() if bid.startswith("7") else {"misere"})
        assert legal(deal) == {"pass"} | above


def test_misere_needs_a_standing_seven():
    assert why(dealt(), "misere") == why(dealt("6NT"), "misere") == "MisereNeedsSeven"
    assert why(dealt("7S, 8S"), "misere") == "TooLow"


def test_open_misere_may_open_the_auction():
    assert legal(dealt()) == {"pass", *LADDER.split(",")} - {"misere"}


def test_the_quick_guide_has_no_misere():
    assert why(dealt("7S", QUICK), "misere") == why(dealt("", QUICK), "open misere") == "NoSuchBid"


@pytest.mark.parametrize(
    ("calls", "turn"),
    [
        ("", "N"),
        ("pass, 6S, 6H, 7S", "E"),  # a pass is final
        ("6H, 7S, pass, pass", "N"),  # a bidder may bid again
        ("pass, pass, pass", "W"),
    ],
)
def test_whose_call_it_is(calls, turn):
    deal = dealt(calls)
    assert (deal.phase, deal.to_act) == ("auction", turn)


@pytest.mark.parametrize(
    ("calls", "contract"),
    [
        ("6H, pass, pass, pass", "6H by N"),
        ("pass, pass, pass, 6S", "6S by W"),
        ("6S, pass, 7S, pass, pass", "7S by S"),
    ],
)
def test_nobody_raises_their_own_standing_bid(calls, contract):
    deal = dealt(calls)
    assert (str(deal.contract), deal.phase, deal.to_act) == (contract, "discard", contract[-1])


def test_if_all_pass_the_scores_stand():
    deal = dealt("pass, pass, pass, pass")
    assert (deal.to_act, deal.legal_actions()) == (None, ())
    assert deal.score().points == {"NS": 0, "EW": 0}


def test_a_refusal_carries_its_reason_and_changes_nothing():
    deal = dealt("7H")
    with pytest.raises(IllegalAction, match="hearts rank above spades") as refusal:
        deal.apply("7S")
    assert refusal.value.reason == deal.objection("7S")
    assert deal == dealt("7H")


def test_the_contractor_discards_any_three_of_13_and_leads():
    deal = dealt("pass, pass, 6S, pass")
    assert len(deal.hands["S"]) == 13
    assert len(legal(deal)) == 286
    assert why(deal, "discard 5C 5D") == "WrongDiscardCount"
    assert why(deal, "discard 5C 5D AS") == "NotHeld"
    assert why(deal, "7S") == why(deal, "pass") == "WrongMoment"
    deal = deal.apply(f"discard {KITTY}")
    assert (deal.phase, deal.to_act) == ("play", "S")


def test_only_the_contractor_sees_the_kitty_and_discards():
    assert not any(dealt("6S").seen_by(seat).kitty for seat in "NESW")
    deal = dealt("6S, pass, pass, pass, discard AD 5D 4D")
    assert [str(deal.seen_by(seat).kitty) for seat in "NESW"] == [KITTY, "", "", ""]
    assert [str(deal.seen_by(seat).discards) for seat in "NESW"] == ["AD 5D 4D", "", "", ""]
