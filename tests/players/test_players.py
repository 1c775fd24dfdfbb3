import os
import subprocess
import sys
from random import Random

import pytest

from five_hundred import Deal, Phase, Rules, SetupError
from five_hundred.players import LEVELS, arena, match, player
from five_hundred_widgets.app.command import main
from tests.tables import OTHER_TABLES, dealt, house_rules
from tools.positions import opening


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_every_choice_is_legal_in_every_contract_and_rule(level):
    chooser, random, phases = player(level, effort=0.04), Random(level), set()
    for number, rules in enumerate([*house_rules(3), *OTHER_TABLES]):
        bids = ["", "8NT", "", "6C", *["misere", "open misere"] * (rules.misere != "never")]
        deal = Deal.shuffled(
            rules, number, totals={rules.table.sides[0]: random.choice([0, 450, -450])}
        )
        if rules.all_pass == "no trumps" and number % 2:
            deal = opening(rules, "pass", random)
        elif bid := bids[number % len(bids)]:
            deal = deal.apply("7S") if deal.objection(bid) else deal
            deal = deal.apply(bid)
            while deal.phase is Phase.AUCTION:
                deal = deal.apply("pass")
        while deal.to_act:
            choice = chooser.choose(deal.seen_by(deal.to_act), random)
            assert choice.action in deal.legal_actions()
            phases.add(deal.phase)
            deal = deal.apply(choice.action)
    assert phases >= {Phase.AUCTION, Phase.DISCARD, Phase.PLAY}


@pytest.mark.slow
def test_the_same_inputs_give_the_same_choices_in_another_process():
    code = """
from random import Random
from five_hundred import Deal, Rules
from five_hundred.players import player
deal, random = Deal.shuffled(Rules(), 11), Random(1)
while deal.to_act:
    choice = player("expert", effort=0.05).choose(deal.seen_by(deal.to_act), random)
    deal = deal.apply(choice.action)
    print(ascii(choice))
"""
    one, other = (
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    )
    assert one == other
    assert len(one.splitlines()) > 40


def test_club_beats_novice_by_a_distance():
    result = match("club", "novice", 40, workers=1, progress=False)
    assert result.interval[0] > 20


def test_a_match_takes_any_function_and_cancels_luck():
    def passive(view, random):
        return view.legal_actions()[0]

    def eager(view, random):
        return "10NT" if not view.objection("10NT") else view.legal_actions()[0]

    assert match("club", "club", 3, workers=1, progress=False).margins == [0, 0, 0]
    result = match(eager, passive, 4, workers=2, progress=False)
    assert (result.first.auctions_won, result.first.mean_bid) == (8, 10)
    assert (result.first.contracts_made, result.second.auctions_won) == (0, 0)
    # 10NT fails for 520, and the defenders score 10 for each of the 1 to 10 tricks that they take.
    assert all(-620 <= margin <= -530 for margin in result.margins)


def test_the_interval_is_students():
    # The mean is 30 and the standard error 7.07. Tables give t = 2.776 for five cases.
    result = arena.Match(arena.PlayerResults("a"), arena.PlayerResults("b"), [10, 20, 30, 40, 50])
    assert result.margin == 30
    assert result.interval == pytest.approx((10.37, 49.63), abs=0.4)


def test_the_arena_command_reports(capsys):
    main(["arena", "club", "club", "--deals", "2", "--rules", "american"])
    title, margin, _, *rows = capsys.readouterr().out.splitlines()
    assert title == "club against club: 2 deals, each played twice with sides swapped"
    assert margin == "Margin: +0.0 points a deal (95% interval +0.0 to +0.0)"
    # Each auction is won once by each copy of the player.
    assert rows[0].split() == ["Auctions", "won", "2", "2"]
    heads = [row[:15].strip() for row in rows[1:]]
    assert heads == ["Mean bid", "Contracts made", "Mean decision", "p95 decision"]
    with pytest.raises(SystemExit, match="Did you mean 'expert'"):
        main(["arena", "exprt", "club"])


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: player("master"), "The players are 'novice', 'club' and 'expert'"),
        (lambda: player("expert", effort=0), "above 0"),
        (lambda: player("club")(dealt(), Random()), "needs a SeatView"),
        (lambda: player("club")(dealt().seen_by("E"), Random()), "it is North's turn"),
        (lambda: player("club")(dealt().seen_by("N"), 1), "needs a random.Random"),
        (lambda: match("club", "club", rules=Rules(players=3)), "needs two sides"),
        (lambda: match("club", "club", 0), "from 1 to"),
        (lambda: match("club", "club", rules="american"), "Expected Rules"),
        (lambda: match(lambda *_: "AS", "club", 1, workers=1, rules=Rules()), "chose AS"),
    ],
)
def test_mistakes_get_a_clear_error(mistake, cause):
    with pytest.raises(SetupError, match=cause):
        mistake()
