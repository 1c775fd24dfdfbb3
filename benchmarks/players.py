"""A player against an earlier release's: python -m benchmarks.players ENVIRONMENT expert

ENVIRONMENT is a virtual environment in which that release is installed. With two sides, each deal
is played twice with the sides swapped. With three or five players, or with --beside, one seat has
the new player and then the old, and the others stay the same.
"""

import argparse
from math import sqrt
from pathlib import Path
from statistics import fmean, quantiles, stdev

from joblib import Parallel, delayed

from benchmarks.released import OLD, played
from five_hundred import Deal, Phase, Rules
from five_hundred.engine.rules import PRESETS
from five_hundred.players.game_value import lead_of

TABLES = PRESETS | {f"{players}-players": Rules(players=players) for players in (3, 5, 6)}


def margin(
    options: argparse.Namespace, rules: Rules, seed: str
) -> tuple[float, list[tuple[Phase, float]]]:
    """What the new player gains in one deal, and the seconds of its decisions."""
    table, deal = rules.table, Deal.shuffled(rules, seed)
    new, old = options.level, OLD + options.level

    def lead(ours: str, level: str, others: str) -> tuple[float, list[tuple[Phase, float]]]:
        seated = {seat: level if seat in ours else others for seat in table.seats}
        end, seconds = played(deal, seated, options.environment, seed)
        return lead_of(table.side_of(table.seat(ours[0])), end.score().points), seconds

    if len(table.sides) == 2 and not options.beside:
        (one, seconds), (other, more) = (lead(side, new, old) for side in table.sides)
        return (one + other) / 2, seconds + more
    # Each deal has the next seat, so that the player is not always first to call.
    seat = table.seats[int(seed.split()[-1]) % rules.players]
    (ours, seconds), (theirs, _) = (lead(seat, each, options.beside or old) for each in (new, old))
    return ours - theirs, seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("environment", type=Path)
    parser.add_argument("level", choices=["club", "expert"])
    parser.add_argument("tables", nargs="*", default=list(TABLES), help="such as quebec")
    parser.add_argument("--beside", help="the level of the other seats, such as old-club")
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--seed", default="0")
    parser.add_argument("--workers", type=int, default=-1)
    options = parser.parse_args()
    print("| Table | Deals | Points a deal | Card at p95 (ms) | Call at p95 (ms) |")
    print("|---|---|---|---|---|")
    for name in options.tables:
        seeds = (f"{options.seed} {name} {number}" for number in range(options.deals))
        jobs = (delayed(margin)(options, TABLES[name], seed) for seed in seeds)
        margins, timings = zip(*Parallel(options.workers)(jobs), strict=True)
        card, call = (
            1000 * quantiles([s for deal in timings for p, s in deal if p is phase], n=20)[-1]
            for phase in (Phase.PLAY, Phase.AUCTION)
        )
        gain = f"{fmean(margins):+.1f} ± {1.96 * stdev(margins) / sqrt(len(margins)):.1f}"
        print(f"| {name} | {len(margins)} | {gain} | {card:.3g} | {call:.3g} |", flush=True)


if __name__ == "__main__":
    main()
