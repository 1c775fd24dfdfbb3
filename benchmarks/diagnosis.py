"""How soon the course names a simulated learner's false belief: python -m benchmarks.diagnosis"""

import argparse
from statistics import fmean

from five_hundred import Rules
from five_hundred.progress.beliefs import Belief
from five_hundred.teaching.course import LESSONS
from tools.simulated import is_labelled, is_named_in_time, taught_in


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=200, help="for each belief")
    parser.add_argument("--rules", default="australian")
    options = parser.parse_args()
    rules, seeds = Rules.preset(options.rules), range(options.learners)
    print("| Lesson | Beliefs | Named in time, mean | Worst belief |\n|---|---|---|---|")
    for lesson in LESSONS:
        rates: dict[Belief, float] = {
            belief: fmean(is_named_in_time(rules, lesson, belief, seed) for seed in seeds)
            for belief in taught_in(lesson, rules)
        }
        if rates:
            worst, mean = min(rates, key=rates.__getitem__), fmean(rates.values())
            lowest = f"{rates[worst]:.1%}, `{worst.id}`"
            print(f"| {lesson.number} | {len(rates)} | {mean:.1%} | {lowest} |")
    labelled = sum(is_labelled(rules, seed) for seed in seeds)
    print(f"\nWith no false belief, labelled after the whole course: {labelled} of {len(seeds)}")


if __name__ == "__main__":
    main()
