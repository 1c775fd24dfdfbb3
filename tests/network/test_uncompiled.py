"""With no compiler, the same source makes the same choices and owns up to rougher odds."""

import subprocess
import sys
from pathlib import Path
from random import Random

from benchmarks.drills import SKILLS
from five_hundred import Rules
from five_hundred.teaching.drills import DRILLS
from tests.network.test_policy import played

PLAIN_PYTHON = "import tools.uncompiled\n"


def printed(code):
    command = [sys.executable, "-Xutf8", "-c", PLAIN_PYTHON + code]
    return subprocess.check_output(command, cwd=Path(__file__).parents[2], encoding="utf-8").strip()


def deal_and_questions():
    deal = played(Rules(), 3)
    posed = [DRILLS[skill].exercise(Rules(), Random(1), None)[-1] for skill in SKILLS]
    return repr([deal.calls, deal.discards, deal.tricks, [(q.rows(), q.answers()) for q in posed]])


def test_a_deal_is_played_alike_and_a_seed_poses_the_same_questions():
    code = "from tests.network.test_uncompiled import *\nprint(deal_and_questions())"
    assert printed(code) == deal_and_questions()


def test_advice_is_given_and_says_that_its_odds_are_rough():
    code = "from five_hundred.teaching.asking import ask\n"
    answer = printed(code + "print(ask('JK JH JD AH KH QH 10H 9H 8H 7H'))")
    assert answer.startswith("Bid 10♥.")
    assert answer.endswith("These odds are rough, as this copy was installed with no C compiler.")
