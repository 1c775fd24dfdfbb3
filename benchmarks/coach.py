"""How fair the coach is, and how much it finds: python -m benchmarks.coach [--deals N]

`club` plays each deal, half of them under `australian` and the rest at each other table in turn.
At a few turns the coach judges what `expert` would do with another seed, and a random legal choice.
That is a planted error if three times the usual sample finds it to cost 100 points or half a trick.
"""

import argparse
from collections import Counter
from random import Random

from joblib import Parallel, delayed

from benchmarks.odds import finished
from benchmarks.players import TABLES
from five_hundred import Deal, Phase, Rules, SeatView
from five_hundred.engine.actions import Action
from five_hundred.players import player
from five_hundred.players.coach.verdicts import verdict_by
from five_hundred.players.judge.ranking import SAMPLE, Ranking
from five_hundred.players.judge.trial import TRICKS_GAINED, Trial

EXPERT = player("expert")
TURNS_A_DEAL = 2
POINTS, TRICKS = 100, 0.5
OWN, PLANTED = "`expert`'s own choices", "Planted errors"


def is_an_error(view: SeatView, action: Action, better: Action, random: Random) -> bool:
    trial = Trial(view, random, 3 * SAMPLE)
    points = trial.sampled_gap(better, action).mean
    tricks = trial.gap(better, action, TRICKS_GAINED).mean
    return points >= POINTS or (view.phase is not Phase.AUCTION and tricks >= TRICKS and points > 0)


def examine(seed: int) -> Counter[tuple[str, bool]]:
    """By what was judged, and whether it was flagged."""
    random, found = Random(f"coach {seed}"), Counter[tuple[str, bool]]()
    rules = Rules() if seed % 2 else random.choice(list(TABLES.values()))
    moments = finished(Deal.shuffled(rules, f"coach {seed}"))
    views = [deal.seen_by(deal.to_act) for deal in moments if deal.to_act]
    choices = [view for view in views if len(view.legal_actions()) > 1]
    for view in random.sample(choices, TURNS_A_DEAL):
        ranking, chosen = Ranking(view, random), EXPERT(view, random)
        assert not isinstance(chosen, str)
        found[OWN, bool(verdict_by(ranking, chosen, random).better)] += 1
        planted = random.choice(view.legal_actions())
        if planted != chosen and is_an_error(view, planted, chosen, random):
            kind = f"{PLANTED}: {'calls' if view.phase is Phase.AUCTION else 'cards and discards'}"
            found[kind, bool(verdict_by(ranking, planted, random).better)] += 1
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--workers", type=int, default=-1)
    options = parser.parse_args()
    deals = Parallel(options.workers)(map(delayed(examine), range(options.deals)))
    found = sum(deals, Counter[tuple[str, bool]]())
    print("| Judged | Flagged |\n|---|---|")
    for kind in sorted({kind for kind, _ in found}):
        flagged, every = found[kind, True], found[kind, True] + found[kind, False]
        print(f"| {kind} | {flagged} of {every} ({flagged / every:.1%}) |")


if __name__ == "__main__":
    main()
