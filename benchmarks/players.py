"""A match, with decision times beside a mean DDS solve: python -m benchmarks.players expert club"""

import argparse

from joblib import Parallel, cpu_count, delayed

from benchmarks.released import Released
from benchmarks.solver import mean_dds_seconds
from five_hundred.players import match


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "players", nargs=2, help="such as expert, or old-expert for the first release's"
    )
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    first, second = (
        Released(name.removeprefix("old-")) if name.startswith("old-") else name
        for name in options.players
    )
    result = match(first, second, options.deals, seed=options.seed)
    # DDS is timed with every core busy, as the players were.
    dds = min(Parallel(-1)(delayed(mean_dds_seconds)() for _ in range(cpu_count())))
    print(result)
    print(f"Mean DDS solve: {1000 * dds:.2f} ms")
    for record in (result.first, result.second):
        print(f"p95 decision of {record.name}: {record.p95_seconds / dds:.0f} DDS solves")


if __name__ == "__main__":
    main()
