"""The card play alone, against the first release's: python -m benchmarks.card_play [--deals N]

The old `club` bids and discards for everybody, so both players get the same contracts.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import fmean, quantiles, stdev
from time import process_time

from benchmarks.released import Released
from five_hundred import Deal, Rules
from five_hundred.engine.bids import MISERE, OPEN_MISERE
from five_hundred.players import player
from five_hundred.players.arena import Strategy
from five_hundred.solver import solve
from tools.self_play import BIDDER, RULES, handed, ready_to_play

LEVELS = ("club", "expert")


class Timed:
    """A player that notes how long each of its decisions takes."""

    def __init__(self, strategy: Strategy) -> None:
        self.strategy = strategy
        self.seconds: list[float] = []

    def play(self, deal: Deal, random: Random) -> Deal:
        assert deal.to_act
        view = deal.seen_by(deal.to_act)
        start = process_time()
        action = self.strategy(view, random)
        self.seconds.append(process_time() - start)
        return deal.apply(action)


def played(deal: Deal, contractors: Timed, defenders: Timed, tricks: int = 10) -> Deal:
    """`deal` once so many tricks are over."""
    assert deal.contract
    side = deal.rules.table.side_of(deal.contract.contractor)
    random = Random(str(deal.kitty))
    while deal.to_act and deal.play and len(deal.play.tricks) < tricks:
        deal = (contractors if deal.to_act in side else defenders).play(deal, random)
    return deal


def defenders_margin(deal: Deal) -> int:
    assert deal.contract
    ours = deal.rules.table.side_of(deal.contract.contractor)
    return sum(-points if side == ours else points for side, points in deal.score().points.items())


def contracts(seed: str) -> Iterator[Deal]:
    """Deals at their first lead, without end."""
    for number in count():
        deal = ready_to_play(Deal.shuffled(Rules(), f"{seed} {number}"), Random(number))
        if deal.contract:
            yield deal


def misere_bids(seed: str) -> Iterator[Deal]:
    """Deals in which the old `club` bids misère, at their first lead."""
    return (deal for deal in contracts(seed) if deal.contract and deal.contract.bid == MISERE)


def as_open(misere: Deal) -> Deal:
    """The same cards, with the contractor playing open. The old `club` seldom bids that."""
    assert misere.contract
    seat = misere.contract.contractor
    dealer = RULES.table.clockwise_from(seat)[-1]
    hands = {str(holder): hand for holder, hand in misere.hands.items()}
    deal = Deal.from_hands(replace(misere.rules, misere="any time"), hands, dealer=dealer)
    deal = handed(deal, OPEN_MISERE).apply(f"discard {misere.discards}")
    return ready_to_play(deal, Random(0))


def share(beaten: Sequence[bool]) -> str:
    """A share, with Wilson's 95% interval."""
    size, z = len(beaten), 1.96
    middle = (sum(beaten) + z * z / 2) / (size + z * z)
    half = z * sqrt(sum(beaten) * (1 - fmean(beaten)) + z * z / 4) / (size + z * z)
    return f"{fmean(beaten):.0%} ({middle - half:.0%} to {middle + half:.0%})"


def mean(values: Sequence[float]) -> str:
    return f"{fmean(values):+.1f} ± {1.96 * stdev(values) / sqrt(len(values)):.1f}"


def report_misere(title: str, deals: list[Deal], levels: Sequence[str]) -> None:
    print(f"{len(deals)} {title}. Open hands beat {share([solve(d) > 0 for d in deals])}.")
    for level in levels:
        new, old = (
            [defenders_margin(played(deal, Timed(BIDDER), Timed(each))) > 0 for deal in deals]
            for each in (player(level), Released(level))
        )
        gain = mean([100 * (now - then) for now, then in zip(new, old, strict=True)])
        print(f"  {level} beats {share(new)}, the old one {share(old)}: {gain}", flush=True)


def report_margin(level: str, deals: list[Deal]) -> None:
    new, old = Timed(player(level)), Timed(Released(level))
    margins = [
        (defenders_margin(played(deal, old, new)) - defenders_margin(played(deal, new, old))) / 2
        for deal in deals
    ]
    now, then = (1000 * quantiles(each.seconds, n=20)[-1] for each in (new, old))
    print(f"{level} gains {mean(margins)} a deal over {len(deals)} pairs.", end=" ")
    print(f"p95 of a card is {now:.1f} ms, and was {then:.1f}.", flush=True)


def main() -> None:
    """Prints each figure with its 95% interval."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--miseres", type=int, default=300)
    parser.add_argument("--only", choices=LEVELS)
    parser.add_argument("--seed", default="card play")
    options = parser.parse_args()
    levels = [options.only] if options.only else LEVELS
    if options.miseres:
        miseres = list(islice(misere_bids(options.seed), options.miseres))
        report_misere("misères of the old club's", miseres, levels)
        old = Timed(BIDDER)
        shown = [played(as_open(deal), old, old, tricks=1) for deal in miseres]
        beatable = [deal for deal in shown if deal.to_act and solve(deal)]
        report_misere("open misères that can be beaten after the first trick", beatable, levels)
    for level in levels if options.deals else ():
        report_margin(level, list(islice(contracts(options.seed), options.deals)))


if __name__ == "__main__":
    main()
