"""Trains the network, and writes its weights: python -m tools.train CHECKPOINT

Run it again with the same arguments to carry on from the checkpoint.
"""

import argparse
import time
from collections import Counter
from pathlib import Path
from random import Random

import torch

from five_hundred.players.network import codes
from five_hundred.players.network.fast_deal import FastDeal
from five_hundred.players.network.notation import score_of
from five_hundred.players.network.weights import SHIPPED, read_weights, write_weights
from tools.train.dealing import practice_deals
from tools.train.learning import Learner
from tools.train.model import Stage
from tools.train.self_play import Notebook, play

DEALS_A_ROUND = 2048
ROUNDS = 6400
SAVE_EVERY = 25
# With --improve, the critics start from nothing, and learn alone for so many rounds.
CRITICS_FIRST = 60
# With --improve, the schedules start this far along.
HEAD_START = 0.5


def summary(deals: list[FastDeal]) -> str:
    """How often each kind of contract was played, and made."""
    played, made = Counter[str](), Counter[str]()
    for deal in deals:
        bid = deal.tables.bids[deal.bid] if deal.bid != codes.NOBODY else None
        kind = "none" if not bid else bid.label if bid.misere else "suit" if bid.trumps else "NT"
        played[kind] += 1
        made[kind] += bool(score_of(deal).made_by)
    shares = (f"{k} {n / len(deals):.0%} made {made[k] / n:.0%}" for k, n in sorted(played.items()))
    return ", ".join(shares)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help=f"of {DEALS_A_ROUND} deals")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--weights", type=Path, default=SHIPPED, help="the file to write")
    parser.add_argument("--improve", type=Path, metavar="WEIGHTS", help="start from these")
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    torch.manual_seed(options.seed)
    stages = [Stage(stage) for stage in range(3)]
    learners = [Learner(stage, model) for stage, model in enumerate(stages)]
    books = [Notebook(DEALS_A_ROUND, model.outputs) for model in stages]
    saved: list[torch.nn.Module | torch.optim.Optimizer] = [
        *stages,
        *(optimiser for learner in learners for optimiser in learner.optimisers),
    ]
    first_round, head_start = 0, HEAD_START if options.improve else 0
    if options.checkpoint.exists():
        first_round, states = torch.load(options.checkpoint)
        for part, state in zip(saved, states, strict=True):
            part.load_state_dict(state)
    elif options.improve:
        for model, rounded in zip(stages, read_weights(options.improve), strict=True):
            model.take_up(rounded)
    start = time.monotonic()
    for number in range(first_round, options.rounds):
        # Each round has its own seed, so a run is the same however often it is stopped.
        random = Random(f"{options.seed}/{number}")
        torch.manual_seed(random.getrandbits(60))
        deals = practice_deals(DEALS_A_ROUND, random)
        # Within one autocast, each weight is cast only once.
        with torch.no_grad(), torch.autocast("cpu", torch.bfloat16):
            made = play(deals, stages, books)
        done = head_start + (1 - head_start) * number / options.rounds
        critic_only = bool(options.improve) and number < CRITICS_FIRST
        errors = [
            f"{learner.learn(book, made, done, critic_only=critic_only):.3f}"
            for learner, book in zip(learners, books, strict=True)
        ]
        if (number + 1) % SAVE_EVERY == 0 or number + 1 == options.rounds:
            draft = options.checkpoint.with_suffix(".draft")
            torch.save((number + 1, [part.state_dict() for part in saved]), draft)
            draft.replace(options.checkpoint)
            write_weights(options.weights, [model.rounded() for model in stages])
            seconds = time.monotonic() - start
            print(f"Round {number + 1}, {seconds:.0f} s:", *errors, summary(deals), flush=True)


if __name__ == "__main__":
    main()
