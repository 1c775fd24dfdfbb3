"""Whether quoted odds come true: python -m benchmarks.odds [--deals N]

One seat follows the advice and `club` has the rest. Each chance quoted to that seat is set beside
what happened. A call counts only if the bid that its chance is for became the contract. Intervals
are 95%, and allow for a deal's quotes sharing one result.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from five_hundred import Deal, Phase, Rules
from five_hundred.engine.auction import Contract
from five_hundred.engine.bids import Bid
from five_hundred.players import advise, odds, player
from five_hundred.players.advising import weigh
from five_hundred.players.simulation import SMALLEST_SAMPLE

CLUB = player("club")


class Quote(NamedTuple):
    """A `chance`, the `raw` share of open-handed layouts behind it, and the result."""

    seed: int
    chance: float
    raw: float
    made: bool


def quotes(seed: int) -> tuple[list[Quote], list[Quote]]:
    """One deal's quotes in the play, and in the auction."""
    random = Random(seed)
    deal = Deal.shuffled(Rules(), seed)
    learner = deal.rules.table.seats[seed % 4]
    cards = []
    calls: list[tuple[Contract | None, float]] = []
    while deal.to_act:
        view = deal.seen_by(deal.to_act)
        if view.seat != learner:
            action = CLUB(view, random)
        elif view.phase is Phase.AUCTION:
            best = advise(view, random)[0]
            action = best.action
            about = deal.apply(action).auction.standing if isinstance(action, Bid) else None
            if best.chance is not None:
                calls.append((about or view.auction.standing, best.chance))
        else:
            weighed = weigh(view, random, 1)
            trial, action = weighed.trial, weighed.ranked[0]
            if trial and trial.size >= SMALLEST_SAMPLE and odds.settled(view) is None:
                chance = odds.chance_made(view, trial, action)
                assert chance is not None
                cards.append((chance, trial.makes(action)))
        deal = deal.apply(action)
    if not (deal.contract and deal.play):
        return [], []
    made = deal.contract.bid.made_with(deal.play.won_by(deal.contractors))
    return (
        [Quote(seed, chance, raw, made) for chance, raw in cards],
        [Quote(seed, chance, chance, made) for about, chance in calls if about == deal.contract],
    )


def estimate(found: list[Quote], value: Callable[[Quote], float]) -> tuple[float, float]:
    """The mean of `value`, and half its interval."""
    mean = fmean(map(value, found))
    by_deal = defaultdict[int, float](float)
    for quote in found:
        by_deal[quote.seed] += value(quote) - mean
    return mean, 1.96 * sqrt(sum(total**2 for total in by_deal.values())) / len(found)


def report(title: str, found: list[Quote]) -> None:
    """Prints a row for each tenth, and the Brier score."""
    print(f"\n{title}\n\n| Tenth | Quotes | Quoted | Made |\n|---|---|---|---|")
    for tenth in range(10):
        if some := [quote for quote in found if min(9, int(10 * quote.chance)) == tenth]:
            made, half = estimate(some, lambda quote: quote.made)
            quoted = fmean(quote.chance for quote in some)
            print(f"| {tenth + 1} | {len(some)} | {quoted:.0%} | {made:.0%} ± {100 * half:.0f} |")
    brier, half = estimate(found, lambda quote: (quote.chance - quote.made) ** 2)
    print(f"\nBrier score {brier:.4f} ± {half:.4f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    deals = [quotes(seed) for seed in range(parser.parse_args().deals)]
    cards = [quote for found, _ in deals for quote in found]
    report("After the auction, while the result is open", cards)
    gain, half = estimate(cards, lambda q: (q.raw - q.made) ** 2 - (q.chance - q.made) ** 2)
    print(f"The raw share's is higher by {gain:.4f} ± {half:.4f}")
    report("Calls", [quote for _, found in deals for quote in found])


if __name__ == "__main__":
    main()
