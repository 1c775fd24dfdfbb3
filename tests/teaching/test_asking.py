"""Asking about a hand, in Python and from the terminal. No test leans on a close call."""

import json
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from five_hundred import Bid, Deal, Hand, NotationError, Rules, SetupError
from five_hundred.teaching.asking import ask
from five_hundred_widgets.app.command import main

HAND = "JK JH JD AH 9H 7H AS 6S 5C 4D"
# The ten highest trumps in hearts, which take every trick.
PERFECT = "JK JH JD AH KH QH 10H 9H 8H 7H"
HOPELESS = "9S 7S 6S 9H 6H 5H 9C 7C 8D 6D"
# Nothing is played out with three players, so these questions are quick.
THREE = Rules(players=3)
THREE_HANDED = "JK AS KS QS 10H 9H JD 9D 8C 7C"


def actions(answer):
    return [str(option.action) for option in answer.options]


def advise(capsys, *words):
    main(["advise", *words])
    return capsys.readouterr().out


def test_ten_top_trumps_are_bid_high_and_nothing_is_passed_over_a_nine():
    best = ask(PERFECT).options[0]
    assert best.action.tricks >= 8
    assert best.chance > 0.7
    assert best.points > 0
    assert actions(ask(HOPELESS, calls="9H")) == ["pass"]


@pytest.mark.parametrize(
    ("rules", "calls", "dealer"),
    [
        (Rules(), "", "E"),
        (Rules(), "10H", "N"),
        (Rules(), "pass, 10H", "W"),
        (Rules(), "pass, pass, 10H", "S"),
        (Rules(), "6H, pass, pass, 10H", "E"),
        # East, South, West and North call, and then only East comes before South.
        (Rules(), "6S, 6H, pass, pass, 10H", "N"),
        # West has passed, so the second round is North and East.
        (Rules(), "6H, pass, 7H, 8S, 8H, 9S, 10H", "E"),
        (THREE, "10H", "2"),
    ],
)
def test_the_calls_before_my_turn_fix_the_dealer(rules, calls, dealer):
    view = ask(THREE_HANDED, calls=calls, rules=rules).view
    assert (view.dealer, view.to_act) == (dealer, view.seat)


@pytest.mark.parametrize(
    "typed",
    [
        "jk, as, ks, qs, 10h, 9h, jd, 9d, 8c, 7c",
        "7♣ 8♣ 9♦ J♦ 9♥ T♥ Q♠ K♠ A♠ joker",
        "♠AKQ ♥T9 ♦J9 ♣87 joker",
        "Joker; spades: A K Q; hearts: 10 9; diamonds: J 9; clubs: 8 7",
        " bird\tAS KS QS 10H\u00a09H JD 9D 8C 7C\r\n",
        f"“{THREE_HANDED}.”",
        list(Hand.parse(THREE_HANDED)),
    ],
)
def test_a_hand_gets_one_answer_however_it_is_typed(typed):
    assert ask(typed, rules=THREE) == ask(THREE_HANDED, rules=THREE)


@pytest.mark.parametrize(
    "typed", ["pass 6s", "No bid; six spades.", "P - 6♠", "pass\n6 S", ["pass", Bid.parse("6S")]]
)
def test_calls_are_read_as_they_are_said(typed):
    view = ask(THREE_HANDED, calls=typed, rules=THREE).view
    assert [(seat, str(call)) for seat, call in view.calls] == [("2", "pass"), ("3", "6S")]


@pytest.mark.parametrize(
    ("typed", "ours", "theirs"),
    [
        ("120, -40", 120, -40),
        ("120-340", 120, 340),
        ("120 – 340", 120, 340),
        ("−120 to −40", -120, -40),
        ((520, 0), 520, 0),
    ],
)
def test_the_score_has_my_side_first(typed, ours, theirs):
    assert ask(HOPELESS, calls="9H", score=typed).view.totals == {"NS": ours, "EW": theirs}


@pytest.mark.parametrize(
    ("hand", "details", "cause"),
    [
        (HAND + " KS", {}, "has 11 cards, and must have ten. Take out 1"),
        (HAND[3:], {}, "has 9 cards, and must have ten. Add 1"),
        (HAND.replace("AS", "AH"), {}, "AH is written twice"),
        ("♠AKQA ♥T9876 joker", {}, "AS is written twice"),
        (HAND.replace("4D", "4S"), {}, "4S is not in the 43-card pack"),
        (HAND, {"rules": THREE}, "6S is not in the 33-card pack"),
        (HAND.replace("4D", "ZZ"), {}, "'ZZ' is not a card"),
        (HAND, {"kitty": "AH KS QS"}, "AH is in both your hand and the kitty"),
        (HAND, {"kitty": "KS QS"}, "kitty has 2 cards, and must have three"),
        (HAND, {"kitty": ""}, "kitty has 0 cards"),
        (HAND, {"calls": "7H, 6S"}, "Call 2, 6S, is impossible. 6♠ is too low"),
        (HAND, {"calls": "misere"}, "only over a bid of seven"),
        (HAND, {"calls": "pass 5H 6S"}, "Call 2 cannot be read. '5H' is not a bid. Bid from 6"),
        (HAND, {"calls": "North pass, East 6S"}, "without names"),
        (HAND, {"calls": "pass, AS"}, "'AS' is not a bid"),
        (HAND, {"calls": "6S, pass, pass, pass"}, "already over: 6S won it"),
        (HAND, {"calls": "6S, all pass"}, "already over: 6S won it"),
        (HAND, {"calls": "pass " * 4}, "already over: everybody passed"),
        (HAND, {"calls": "6S 6C 6D 6H", "rules": Rules.preset("american")}, "already over"),
        (HAND, {"calls": "8S", "bid": "7H"}, "cannot bid 7H here"),
        (HAND, {"calls": "7H, all pass", "bid": "8H", "kitty": "KS QS JS"}, "7H winning, not 8H"),
        (HOPELESS, {"calls": "9H", "kitty": "KS QS JS"}, "give the bid"),
        (HAND, {"score": "0, -500"}, "already over: a side on −500 has lost"),
        (HAND, {"score": "520, 0", "rules": Rules.preset("american")}, "on 520 has won"),
        (HAND, {"score": "120"}, "two totals, not 1"),
        (HAND, {"score": "12.5, 40"}, "is not a score"),
        (HAND, {"score": (1.5, 40)}, "1.5 is not a score"),
        (HAND, {"rules": "american"}, "Expected Rules"),
    ],
)
def test_an_impossible_question_is_told_the_cause(hand, details, cause):
    with pytest.raises((NotationError, SetupError)) as refusal:
        ask(hand, **details)
    assert cause in str(refusal.value)


def test_the_discard_keeps_ten_winners_however_the_winning_bid_is_given():
    answer = ask(PERFECT, kitty="5S 5C 4D", calls="6S", bid="10H")
    assert set(answer.best.cards) == set(Hand.parse("5S 5C 4D"))
    assert answer.options[0].chance > 0.8
    for details in ({"calls": "6S, 10H, all pass"}, {"calls": "6S, 10H", "bid": "ten hearts"}):
        assert ask(PERFECT, kitty="5S 5C 4D", **details) == answer


def test_without_a_bid_the_kitty_is_for_the_best_one():
    bid = ask(PERFECT, rules=THREE).best
    answer = ask(PERFECT, kitty="7S 7C 7D", rules=THREE)
    assert answer.view.contract.bid == bid
    assert f"You won the bidding with {bid.label}." in str(answer)
    assert answer.options[0].chance == 1


def test_my_own_bid_is_valued_and_told_what_is_wrong_with_it():
    own = ask(HOPELESS, calls="9H", bid="10S").options[-1]
    assert (str(own.action), own.chance < 0.1, own.points < -300) == ("10S", True, True)
    assert "shows four or more spades" in str(own.reason)
    assert "shows the joker. You do not hold" in str(ask(HOPELESS, bid="6NT").options[-1].reason)


def test_the_chance_of_a_pass_says_whose_bid_it_is():
    assert "East’s 9♥" in str(ask(HOPELESS, calls="9H")).split("\nPass")[1].splitlines()[0]


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_every_option_is_legal_in_the_deal_that_the_hand_came_from(players):
    rules = Rules(players=players, pack_size=45, misere="any time")
    me = "S" if players == 4 else "1"
    deal = Deal.shuffled(rules, seed=players, dealer=rules.table.clockwise_from(me)[-2])
    deal = deal.apply("6S")
    hand = deal.hands[me]
    for action in actions(ask(hand, calls="6S", rules=rules)):
        assert deal.objection(action) is None
    for call in ["misere", *["pass"] * (players - 1)]:
        deal = deal.apply(call)
    answer = ask(hand, calls="6S", bid="misere", kitty=deal.kitty, rules=rules)
    assert answer.view == deal.seen_by(me)
    assert [deal.objection(action) for action in actions(answer)] == [None] * len(answer.options)


def test_an_answer_draws_its_cards_and_its_table():
    answer = ask(PERFECT, kitty="7S 7C 7D", bid="9H", rules=THREE)
    svg = answer._repr_svg_()
    texts = [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]
    assert {"Chance", "Points", "Why"} <= set(texts)
    assert texts.count("throw") == 3
    said = ElementTree.fromstring(svg).findtext("{*}title")
    assert said.startswith("Discard 7♠, 7♣ and 7♦.")
    assert "seven of clubs (throw)" in said
    assert "7♠ 7♣ 7♦" in said
    assert len(re.findall(r"\)'[^>]*><use href='#(?:r\w+|JK)'", svg)) == 13


def test_the_command_prints_json_that_the_engine_reads(capsys):
    report = json.loads(advise(capsys, HOPELESS, "--calls", "pass, 9S", "--bid", "10H", "--json"))
    passing, own = report["options"]
    assert (report["best"], report["seat"], report["dealer"]) == ("pass", "S", "W")
    assert (passing["contract"], own["contract"], own["action"]) == ("9S by E", "10H by S", "10H")
    for option in (passing, own):
        assert 0 <= option["chance"] <= 1
        assert isinstance(option["points"], float)
        assert option["reason"].endswith(".")


def test_the_command_takes_bare_cards_a_table_size_and_a_score_that_starts_with_a_minus(capsys):
    text = advise(capsys, *THREE_HANDED.split(), "--players", "3", "--score", "-40,120,0")
    assert "You call first. Score: you −40, the others 120, 0." in text


@pytest.mark.parametrize(
    ("words", "cause"),
    [([HAND, "KS"], "11 cards"), ([HAND, "--rules", "martian"], "no preset called 'martian'")],
)
def test_the_command_ends_with_one_line(words, cause):
    with pytest.raises(SystemExit) as ending:
        main(["advise", *words])
    assert cause in ending.value.code
    assert "\n" not in ending.value.code


def test_another_process_gives_the_same_answer_and_loads_no_server(capsys):
    words = [HAND, "--kitty", "KH 6C 8D", "--bid", "9H", "--json"]
    program = (
        "import sys; from five_hundred_widgets.app.command import main; main(); "
        "assert not {'voila', 'jupyterlab', 'jupyter_server'} & set(sys.modules)"
    )
    command = [sys.executable, "-c", program, "advise", *words]
    assert subprocess.check_output(command, text=True) == advise(capsys, *words)
