"""How the ladder's stored deals hold up on new layouts, and how long a fresh deal takes to find.

python -m benchmarks.ladder [--layouts 200] [--fresh 6]
"""

import argparse
import time
from random import Random
from statistics import median

from five_hundred.engine.rules import PRESETS, Rules
from five_hundred.players.judge.trial import Trial
from five_hundred.players.principles.principle import Rung
from five_hundred.table.ladder.dealer import Hunt
from five_hundred.table.ladder.problems import Problem, principles_of, stored_deals


def report(name: str, problems: list[Problem], layouts: int) -> None:
    """No search has used these layouts."""
    gaps = [
        Trial(each.view, Random(f"benchmark/{each.seed}"), layouts).sampled_gap(
            each.best, each.tempting
        )
        for each in problems
    ]
    ahead, clear = (sum(gap.exceeds(0, errors) for gap in gaps) for errors in (0, 2))
    points = median(gap.mean for gap in gaps)
    print(f"{name}: {len(gaps)} deals, {ahead} ahead, {clear} by two errors, median {points:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--layouts", type=int, default=200)
    parser.add_argument("--fresh", type=int, default=6, help="deals to find for each rung")
    asked = parser.parse_args()
    fresh: list[Problem] = []
    for rung in Rung:
        seconds, last = [], None
        for number in range(asked.fresh):
            began, hunt = time.process_time(), Hunt(Rules(), rung, f"{rung.value}{number}", last)
            while not (hunt.found or hunt.has_failed):
                hunt.step()
            seconds.append(time.process_time() - began)
            fresh += filter(None, [last := hunt.found])
        print(f"{rung.value}: median {median(seconds):.1f} s, longest {max(seconds):.1f} s")
    report("Fresh", fresh, asked.layouts)
    every = [each for rung in Rung for each in principles_of(rung)]
    stored = [each for rules in PRESETS.values() for each in stored_deals(rules, *every)]
    report("Stored", stored, asked.layouts)


if __name__ == "__main__":
    main()
