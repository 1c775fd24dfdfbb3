"""Learns the bidding model by self-play, and rewrites it: python -m tools.learn_bidding

1. `club` plays some contracts out, and a referee is fitted to the results.
2. The model bids against itself, and is refitted to the referee's verdicts. That is repeated.
3. What calls say about hands is learned from the last model's auctions.

It is seeded. Run it again after changing the bidding system, a feature or `club`'s play.
"""

import argparse
import json
import pickle
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from joblib import Parallel, delayed
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from five_hundred import Bid, Deal, Rules, Suit
from five_hundred.engine.auction import Contract
from five_hundred.players.calls.features import CallFeatures
from five_hundred.players.calls.forecasts import spread_name
from five_hundred.players.calls.model import MODEL_FILE, BiddingModel, Rows, shipped_model
from tools.learn_bidding import inference
from tools.learn_bidding.auctions import Lessons, teach_table
from tools.learn_bidding.fitting import RESULTS, QuickNetwork, fit_network, fit_spread
from tools.learn_bidding.referee import Referee, play_out
from tools.learn_bidding.tables import PLAYERS

Result = TypeVar("Result")
PLAYOUTS = 12_000
# The tables of each round of self-play. Early rounds need only set the direction.
ROUNDS = (30, 60, 100, 150, 300, 400, 500)
# A fit remembers so many rounds, which steadies it.
REMEMBERED = 3
SPREADS = [
    spread_name(bid, players, is_mine=is_mine)
    for bid in (Bid(6, Suit.SPADES), Bid(6))
    for players in PLAYERS
    for is_mine in (True, False)
]


def input_names() -> list[str]:
    view = Deal.shuffled(Rules(), seed=0).seen_by("N")
    return list(CallFeatures(view).of(Contract(Bid(6), view.seat)))


def first_guess(rows: Rows) -> list[float]:
    """One's own side takes three tricks more than one's count, and others just make their bids."""
    mine, count, level = (FIRST_INPUTS.index(name) for name in ("mine", "count", "level"))
    return [2 * row[count] + 3 if row[mine] else 7.3 + row[level] for row in rows]


FIRST_INPUTS = input_names()


def untrained() -> BiddingModel:
    bell = [[-(tricks**2) / 3, 2 * tricks / 3] for tricks in RESULTS.tolist()]
    spreads = dict.fromkeys(SPREADS, bell)
    return BiddingModel(
        first_guess, lambda rows: [0.45] * len(rows), lambda rows: [0] * len(rows), spreads, {}, {}
    )


def refitted(lessons: list[Lessons]) -> BiddingModel:
    def joined(part: str) -> Any:
        return np.array([case for each in lessons for case in getattr(each, part)])

    tricks, misere, afterwards, names = map(joined, ("tricks", "misere", "afterwards", "spreads"))
    network = fit_network(tricks[:, :-2], tricks[:, -2], (40,), 0.02)
    means, drawn = np.array(network(tricks[:, :-2])), tricks[:, -1].astype(int)
    spreads = {}
    for name in SPREADS:
        cases = names == name
        if cases.sum() < 500:
            cases = np.char.startswith(names, name.split(",")[0])
        spreads[name] = fit_spread(means[cases], drawn[cases])
    return BiddingModel(
        network,
        fit_network(misere[:, :-1], misere[:, -1], (12,), 0.02),
        fit_network(afterwards[:, :-1], afterwards[:, -1], (32,), 0.05),
        spreads,
        {},
        {},
    )


def write(model: BiddingModel) -> None:
    parts: dict[str, object] = {"inputs": FIRST_INPUTS}
    for name, part in vars(model).items():
        parts[name] = part.layers if isinstance(part, QuickNetwork) else part
    lines = [f'"{name}": {json.dumps(part, ensure_ascii=False)}' for name, part in parts.items()]
    MODEL_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    shipped_model.cache_clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="less than 1 for a quick trial")
    parser.add_argument("--workers", type=int, default=-1)
    parser.add_argument("--playouts", type=Path, help="a file to keep step 1 in, between runs")
    options = parser.parse_args()

    def each(title: str, work: Callable[..., Result], size: int, *more: object) -> Iterable[Result]:
        seeds = [f"{title} {number}" for number in range(round(size * options.scale))]
        results = Parallel(options.workers, return_as="generator")(
            delayed(work)(seed, *more) for seed in seeds
        )
        return tqdm(results, title, len(seeds), mininterval=20)

    if options.playouts and options.playouts.exists():
        playouts = pickle.loads(options.playouts.read_bytes())
    else:
        playouts = list(each("Playing", play_out, PLAYOUTS))
        if options.playouts:
            options.playouts.write_bytes(pickle.dumps(playouts))
    referee, model = Referee(playouts), untrained()
    rounds: list[list[Lessons]] = []
    for number, tables in enumerate(ROUNDS, start=1):
        rounds.append(list(each(f"Round {number}", teach_table, tables, model, referee)))
        model = refitted([lessons for round_ in rounds[-REMEMBERED:] for lessons in round_])
    differences = each("Reading", inference.differences, 240, model)
    model = replace(model, clues=inference.fit_clues([d for part in differences for d in part]))
    # The search samples by the shipped model's clues.
    write(model)
    surprises = each("Searching", inference.surprises, 40, model)
    write(replace(model, open_hands=inference.fit_open_hands([s for p in surprises for s in p])))


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
