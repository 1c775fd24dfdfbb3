"""The bidding, beside the first release's: python -m benchmarks.bidding [--deals N]

To measure the bidding alone, today's `club` plays every card, whoever made the calls.
"""

import argparse
from collections import Counter
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from joblib import Parallel, delayed

from benchmarks.released import Released
from five_hundred import Bid, Deal, Phase, Rules, SeatView
from five_hundred.engine.actions import Action
from five_hundred.engine.cards import JOKER
from five_hundred.players import player
from five_hundred.players.arena import Strategy

CLUB, EXPERT, OLD_CLUB = player("club"), player("expert"), Released("club")


@dataclass(frozen=True)
class Bidder:
    """Makes the calls of one player, and leaves the rest to `club`."""

    calls: Strategy

    def __call__(self, view: SeatView, random: Random) -> Action | str:
        return (self.calls if view.phase is Phase.AUCTION else CLUB)(view, random)


def interval(values: list[float]) -> str:
    return f"{fmean(values):+.1f} ± {1.96 * stdev(values) / sqrt(len(values)):.1f}"


def share(hits: int, cases: int) -> str:
    half = 1.96 * sqrt(hits * (cases - hits) / max(1, cases) ** 3)
    return f"{hits} of {cases} ({hits / max(1, cases):.1%} ± {half:.1%})"


def margin(new: Strategy, old: Strategy, players: int, seed: str) -> float:
    """Each side in turn is `new` against a table of `old`. Its lead over the others, on average.

    At a table of players who are all alike, those leads add up to nothing.
    """
    rules, leads = Rules(players=players), []  # type: ignore[arg-type]
    for side in rules.table.sides:
        deal, random = Deal.shuffled(rules, seed), Random(seed)
        while seat := deal.to_act:
            deal = deal.apply((new if seat in side else old)(deal.seen_by(seat), random))
        points = deal.score().points
        ours = points.pop(side)
        leads.append(ours - fmean(points.values()))
    return fmean(leads)


def habits(seed: str) -> Counter[str]:
    """Counts what `expert` does in one auction at a table of four, and `club` in one of five."""
    seen, deal = Counter[str](), Deal.shuffled(Rules(), seed)
    while deal.phase is Phase.AUCTION and deal.to_act:
        view = deal.seen_by(deal.to_act)
        call = EXPERT(view, Random(seed))
        seen["calls"] += 1
        seen["changed"] += call != EXPERT(view, Random(f"again {seed}"))
        seen["not club's"] += call != CLUB(view, Random(seed))
        seen["6NT"] += call == Bid(6)
        seen["6NT without"] += call == Bid(6) and JOKER not in view.hand
        seen["could signal"] += JOKER in view.hand and not view.objection(Bid(6))
        deal = deal.apply(call)
    deal = Deal.shuffled(Rules(players=5), seed)
    while deal.phase is Phase.AUCTION and deal.to_act:
        deal = deal.apply(CLUB(deal.seen_by(deal.to_act), Random(seed)))
    seen["misère at five"] += bool(deal.contract and deal.contract.bid.misere)
    return seen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000, help="and a sixth as many for habits")
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--workers", type=int, default=-1)
    options = parser.parse_args()
    seeds = [f"{options.seed} {number}" for number in range(options.deals)]
    few = seeds[: len(seeds) // 6]
    with Parallel(options.workers) as parallel:
        margins = parallel(delayed(margin)(CLUB, Bidder(OLD_CLUB), 4, seed) for seed in seeds)
        print(f"club's bidding over the old club's: {interval(margins)}", flush=True)
        for players in (3, 5, 6):
            margins = parallel(delayed(margin)(EXPERT, OLD_CLUB, players, seed) for seed in seeds)
            print(f"expert over the old club, {players} players: {interval(margins)}", flush=True)
        seen = sum(parallel(delayed(habits)(seed) for seed in few), Counter[str]())
    print("Calls that other layouts change:", share(seen["changed"], seen["calls"]))
    print("Calls that the search changes:", share(seen["not club's"], seen["calls"]))
    print("6NT without the joker:", share(seen["6NT without"], seen["6NT"]))
    print(
        "6NT, of the turns with the joker that allow it:", share(seen["6NT"], seen["could signal"])
    )
    print("Misère at a table of five:", share(seen["misère at five"], len(few)))


if __name__ == "__main__":
    main()
