"""What each principle gains: python -m benchmarks.principles [ID ...] [--positions N]

`club` plays the deals, half of them under `australian` and the rest at each other table in turn,
and two in three from a score. Wherever a principle applies, once a deal at most, its first choice
and the first that it warns against are played out on the same layouts. Intervals are 95%.
"""

import argparse
from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean, stdev

from benchmarks.odds import finished
from benchmarks.players import TABLES
from five_hundred import Deal, Rules, SeatView
from five_hundred.players.judge.trial import TRICKS_GAINED, Trial
from five_hundred.players.principles import PRINCIPLES
from five_hundred.players.principles.principle import Moment, Pointer, Principle, Situation

LAYOUTS = 20


def dealt(seed: str) -> Deal:
    """A new deal, at one of the tables."""
    random = Random(seed)
    rules = Rules() if random.random() < 1 / 2 else random.choice(list(TABLES.values()))
    totals = {side: random.randrange(-440, 500, 20) for side in rules.table.sides}
    return Deal.shuffled(rules, seed, totals=totals if random.random() < 2 / 3 else None)


def met(seed: str, wanted: list[Principle]) -> Iterator[tuple[Principle, SeatView, Pointer]]:
    """For each principle that applies in a deal, one of its positions, drawn at random."""
    views = [deal.seen_by(deal.to_act) for deal in finished(dealt(seed)) if deal.to_act]
    Random(seed).shuffle(views)
    situations = [Situation(view) for view in views]
    for principle in wanted:
        for situation in situations:
            if pointer := principle.at(situation):
                yield principle, situation.view, pointer
                break


def interval(gains: list[float], places: int) -> str:
    if len(gains) < 2:
        return "too few"
    return f"{fmean(gains):+.{places}f} ± {1.96 * stdev(gains) / sqrt(len(gains)):.{places}f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", default=list(PRINCIPLES))
    parser.add_argument("--positions", type=int, default=300)
    parser.add_argument("--deals", type=int, default=3000, help="the most to search")
    parser.add_argument("--seed", default="gains")
    options = parser.parse_args()
    gains = {PRINCIPLES[id]: list[tuple[float, float]]() for id in options.ids}
    for number in range(options.deals):
        wanted = [each for each, found in gains.items() if len(found) < options.positions]
        if not wanted:
            break
        for principle, view, pointer in met(f"{options.seed} {number}", wanted):
            trial = Trial(view, Random(number), LAYOUTS)
            pair = pointer.choices[0], pointer.against[0]
            worth = trial.sampled_gap(*pair).mean
            gains[principle].append((worth, trial.gap(*pair, TRICKS_GAINED).mean))
    print("| Principle | Positions | Points | Tricks |\n|---|---|---|---|")
    for principle, found in gains.items():
        points, tricks = (interval([gain[n] for gain in found], 2 * n) for n in (0, 1))
        is_a_call = principle.moment is Moment.CALL
        print(f"| {principle} | {len(found)} | {points} | {'' if is_a_call else tricks} |")


if __name__ == "__main__":
    main()
