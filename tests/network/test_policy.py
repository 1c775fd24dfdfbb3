from array import array
from random import Random

import pytest

from five_hundred import Deal, Rules
from five_hundred.engine.rules import PRESETS
from five_hundred.players import player
from five_hundred.players.network import codes
from five_hundred.players.network.inputs import Inputs
from five_hundred.players.network.loading import layers_of, new_network
from five_hundred.players.network.notation import fast_deal, score_of
from five_hundred.players.network.weights import StageWeights, read_weights, write_weights
from tests.tables import dealt

TABLES = [*PRESETS.values(), *(Rules(players=players) for players in (3, 5, 6))]


def played(rules, seed):
    deal = Deal.shuffled(rules, seed)
    while deal.to_act:
        deal = deal.apply(player("club")(deal.seen_by(deal.to_act), Random(0)))
    return deal


@pytest.mark.parametrize("rules", TABLES, ids=range(len(TABLES)))
def test_a_play_out_ends_as_the_engine_does_when_each_seat_has_only_its_view(rules):
    for seed in range(4):
        new_network().play_out(fast := fast_deal(Deal.shuffled(rules, seed)))
        assert score_of(fast) == played(rules, seed).score()


def test_layers_from_a_file_score_as_plain_arithmetic_does(tmp_path):
    random, width, units, outputs = Random(0), codes.INPUTS, 99, codes.CALL_OUTPUTS
    first = [[random.randint(-127, 127) for _ in range(units)] for _ in range(width)]
    last = [[random.randint(-127, 127) for _ in range(units)] for _ in range(outputs)]
    weights = array("b", [weight for row in (*first, *last) for weight in row])
    scales, sevens = (array("q", [n << codes.PLACES - 6] * (units + outputs)) for n in (1, 7 * 64))
    write_weights(tmp_path / "w", [StageWeights([width, units, outputs], weights, scales, sevens)])
    layers, inputs = layers_of(read_weights(tmp_path / "w")[0]), Inputs()
    count = inputs.write(fast_deal(dealt()), 0)
    best = layers.best(inputs)

    def unit(values, row):
        return sum(value * weight for value, weight in zip(values, row, strict=True)) // 64 + 7

    hidden = [min(max(0, unit(inputs.numbers, row)), 60) for row in zip(*first, strict=True)]
    assert {0, 60} < set(hidden)
    scores = [unit(hidden, last[output]) for output in inputs.choices.outputs[:count]]
    assert (layers.scores[:count], len(set(scores))) == (scores, count)
    assert best == inputs.choices.actions[scores.index(max(scores))]
