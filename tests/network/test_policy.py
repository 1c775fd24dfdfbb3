import subprocess
import sys
from array import array
from pathlib import Path
from random import Random

import pytest

from five_hundred import Deal, Rules
from five_hundred.engine.rules import PRESETS
from five_hundred.players import match
from five_hundred.players.network import codes
from five_hundred.players.network.inputs import Inputs
from five_hundred.players.network.layers import Layers
from five_hundred.players.network.notation import fast_deal, score_of
from five_hundred.players.network.policy import Network
from five_hundred.players.network.weights import StageWeights, read_weights, write_weights
from tests.tables import dealt

TABLES = [*PRESETS.values(), *(Rules(players=players) for players in (3, 5, 6))]
# Has Python pass over the compiled modules, and then prints one deal as the network plays it.
UNCOMPILED = """
import importlib.machinery as m, sys
plain = m.FileFinder.path_hook((m.SourceFileLoader, m.SOURCE_SUFFIXES))
def hook(path):
    if not path.endswith("network"):
        raise ImportError
    return plain(path)
sys.path_hooks.insert(0, hook)
from five_hundred.players.network import layers
from tests.network.test_policy import Network, Rules, played
assert layers.__file__.endswith(".py")
deal = played(Network(), Rules(), 3)
print(deal.calls, deal.discards, deal.tricks)
"""


@pytest.fixture(scope="module")
def network():
    return Network()


def played(network, rules, seed):
    deal = Deal.shuffled(rules, seed)
    while deal.to_act:
        deal = deal.apply(network(deal.seen_by(deal.to_act), Random(0)))
    return deal


@pytest.mark.parametrize("rules", TABLES, ids=range(len(TABLES)))
def test_a_play_out_ends_as_the_engine_does_when_each_seat_has_only_its_view(network, rules):
    for seed in range(4):
        network.play_out(fast := fast_deal(Deal.shuffled(rules, seed)))
        assert score_of(fast) == played(network, rules, seed).score()


def test_it_makes_the_same_choices_uncompiled(network):
    deal, root = played(network, Rules(), 3), Path(__file__).parents[2]
    printed = subprocess.check_output([sys.executable, "-Xutf8", "-c", UNCOMPILED], cwd=root)
    assert len(deal.tricks) == 10
    assert printed.decode().strip() == f"{deal.calls} {deal.discards} {deal.tricks}"


def test_it_beats_the_novice(network):
    assert match(network, "novice", deals=40, workers=1, progress=False).interval[0] > 0


def test_layers_from_a_file_score_as_plain_arithmetic_does(tmp_path):
    random, width, units, outputs = Random(0), codes.INPUTS, 5, codes.CALL_OUTPUTS
    first = [[random.randint(-127, 127) for _ in range(units)] for _ in range(width)]
    last = [[random.randint(-127, 127) for _ in range(units)] for _ in range(outputs)]
    weights = array("b", [weight for row in (*first, *last) for weight in row])
    halves, sevens = (array("q", [n << codes.PLACES - 1] * (units + outputs)) for n in (1, 14))
    write_weights(tmp_path / "w", [StageWeights([width, units, outputs], weights, halves, sevens)])
    layers, inputs = Layers(**vars(read_weights(tmp_path / "w")[0])), Inputs()
    count = inputs.write(fast_deal(dealt()), 0)
    best = layers.best(inputs)

    def unit(values, row):
        return sum(value * weight for value, weight in zip(values, row, strict=True)) // 2 + 7

    hidden = [max(0, unit(inputs.numbers, column)) for column in zip(*first, strict=True)]
    scores = [unit(hidden, last[output]) for output in inputs.choices.outputs[:count]]
    assert (layers.scores[:count], len(set(scores))) == (scores, count)
    assert best == inputs.choices.actions[scores.index(max(scores))]
