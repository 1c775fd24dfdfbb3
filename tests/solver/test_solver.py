import shutil
import subprocess
import sys
import sysconfig
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from random import Random

import pytest

from five_hundred import Deal, Hand, Rules, SetupError
from five_hundred.solver import COMPILED, card_values, solve
from five_hundred_widgets.app.command import main
from tests.solver.samples import against_dds, against_minimax, regional_against_minimax
from tests.tables import AUSTRALIAN, dealt, playing
from tools.positions import opening, played_on

ROOT = Path(__file__).parents[2]
HAS_DDS = find_spec("endplay") is not None


def python(code, folder=ROOT):
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.mark.skipif(not HAS_DDS, reason="endplay has no build for this Python.")
def test_it_agrees_with_dds_on_every_card():
    against_dds(250 if COMPILED else 20, [0, 0, *range(40)])


def test_it_agrees_with_minimax_where_dds_cannot_go():
    assert set(against_minimax(60)) == {"7NT", "misere", "open misere", "pass"}


def test_it_agrees_with_minimax_on_two_jokers_and_grand_nullo():
    met = set(regional_against_minimax(200))
    assert {("7H", 2), ("7NT", 2), ("misere", 2), ("grand nullo", 1), ("grand nullo", 2)} <= met


@pytest.mark.slow
def test_the_same_source_runs_uncompiled(tmp_path):
    for folder in ("five_hundred", "tests", "tools"):
        built = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=built)
    code = f"""
from random import Random
from five_hundred import Deal, Rules
from five_hundred.players import player
from five_hundred.solver import COMPILED
from tests.solver.samples import against_dds, against_minimax, regional_against_minimax
if {HAS_DDS}:
    against_dds(1, [0]), against_dds(60, range(12, 40))
list(against_minimax(12)), list(regional_against_minimax(30))
view = Deal.shuffled(Rules(), 3, dealer="W").seen_by("N")
print(COMPILED, view.objection(player("expert")(view, Random(1))))
"""
    assert python(code, tmp_path) == "False None"


def test_it_is_compiled_where_there_is_a_compiler_and_says_so(capsys):
    # Cython's extension is optional, so a mistake in a .pxd would otherwise pass unnoticed.
    compiler = shutil.which((sysconfig.get_config_var("CC") or "cl").split()[0])
    headers = Path(sysconfig.get_path("include"), "Python.h").exists()
    assert COMPILED or not (compiler and headers)
    main(["--version"])
    assert ("is compiled" in capsys.readouterr().out) == COMPILED


def test_hands_worked_out_by_hand():
    # East's left bower has three guards, so it outlasts North's joker and right bower.
    assert solve(playing("7S")) == 9
    # In a misère North must lead one of those winners, and only the joker's call matters.
    assert solve(playing("misere", "joker is none")) == 1


def test_the_value_counts_tricks_already_won():
    deal = played_on(opening(AUSTRALIAN, "7H", Random(1)), 39, Random(1))
    (last,) = deal.legal_actions()
    side = AUSTRALIAN.table.side_of(deal.contract.contractor)
    assert solve(deal) == sum(trick.winner in side for trick in deal.apply(last).tricks)


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        (dealt(), "the bidding is still going"),
        (dealt("7S, pass, pass, pass"), "yet to discard"),
        (playing("7NT"), "yet to give the joker a suit"),
        (dealt("pass, pass, pass, pass"), "it is over"),
        (Deal.shuffled(Rules(players=5), 1), "for four players, not 5"),
        (playing("7S").seen_by("N"), "needs a Deal"),
        (replace(playing("7S"), held=(Hand.parse("AS"),) * 4), "cannot arise in play"),
    ],
)
@pytest.mark.parametrize("ask", [solve, card_values])
def test_a_deal_that_is_not_in_play_gets_a_clear_error(ask, deal, cause):
    with pytest.raises(SetupError, match=cause):
        ask(deal)


@pytest.mark.slow
def test_a_lesson_on_the_rules_does_not_load_it():
    code = """
import sys
from five_hundred_widgets import Page
page = Page()
page.practise("trick-winner"), page.contents()
print([name for name in sys.modules if name.startswith(("five_hundred.solver", "numpy", "joblib"))])
"""
    assert python(code).endswith("[]")
