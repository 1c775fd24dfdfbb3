"""The solver beside DDS on one thread: python -m benchmarks.solver [--deals N] [--check N]

Both get the same ten-trick deals in turn. Ours is timed from the Deal, and DDS from its own form.
"""

import argparse
from collections.abc import Callable
from random import Random
from statistics import fmean, quantiles
from time import perf_counter

from five_hundred import Deal, Rules
from five_hundred.solver import COMPILED, card_values, solve
from tools.oracles import as_bridge
from tools.positions import likely_opening, opening, played_on

RULES = Rules()
KINDS: dict[str, Callable[[Random], Deal]] = {
    "Trumps, any suit": lambda random: opening(RULES, "7" + random.choice("SCDH"), random),
    "Trumps, the longest suit": lambda random: likely_opening(RULES, random),
    "No trumps, joker given a suit": lambda r: opening(RULES, "7NT", r, name_joker=True),
}


def race(deals: list[Deal]) -> tuple[list[float], list[float]]:
    """Each deal's seconds in the solver, and in DDS."""
    ours, theirs = [], []
    for deal in deals:
        dds = as_bridge(deal)
        start = perf_counter()
        tricks = solve(deal)
        middle = perf_counter()
        expected = dds()
        ours.append(middle - start)
        theirs.append(perf_counter() - middle)
        assert tricks in expected.values(), deal
    return ours, theirs


def mismatches(positions: int, random: Random) -> int:
    """Compares the value of every legal card, at ten points in the play of each deal."""
    wrong = 0
    for _ in range(positions // 10):
        deal = random.choice(list(KINDS.values()))(random)
        for _ in range(10):
            deal = played_on(deal, random.randrange(1, 6), random)
            wrong += card_values(deal) != as_bridge(deal, every_card=True)()
    return wrong


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000, help="of each kind, to time")
    parser.add_argument("--check", type=int, default=0, help="positions to compare with DDS")
    options, random = parser.parse_args(), Random(500)
    print(f"Compiled: {COMPILED}\n\n| Deals | Mean (ms) | p95 (ms) | DDS mean (ms) | Ratio |")
    print("|---|---|---|---|---|")
    for kind, deal in KINDS.items():
        ours, theirs = race([deal(random) for _ in range(options.deals)])
        times = (fmean(ours), quantiles(ours, n=20)[-1], fmean(theirs))
        figures = " | ".join(f"{1000 * seconds:.2f}" for seconds in times)
        print(f"| {kind} | {figures} | {sum(ours) / sum(theirs):.2f} |")
    if options.check:
        print(f"\nMismatches in {options.check} positions: {mismatches(options.check, random)}")


if __name__ == "__main__":
    main()
