"""Whether quoted odds come true: python -m benchmarks.odds [--deals N]

`club` plays each deal up to a turn drawn at random. The first advice there is taken, and `club`
finishes the deal. After a call everybody passes, as its odds suppose. Half of the deals are under
`australian`, and the rest at each other table in turn. Intervals are 95%.
"""

import argparse
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from joblib import Parallel, delayed

from benchmarks.players import TABLES
from five_hundred import Deal, Phase, Rules
from five_hundred.engine.bids import PASS
from five_hundred.players import player
from five_hundred.players.game_value import lead_of
from five_hundred.players.judge.ranking import Ranking

CLUB = player("club")
# Late in a deal most results are plain, and the middling tenths would go short of quotes.
LAST_TRICK = 6
SHARE_OF_CALLS = 0.2


class Quote(NamedTuple):
    """The `chance` and `points` that were quoted, and then what happened."""

    chance: float
    points: float
    made: bool
    scored: float


def finished(deal: Deal) -> list[Deal]:
    """Each moment from here to the end."""
    moments = [deal]
    while deal.to_act:
        moments.append(deal := deal.apply(CLUB(deal.seen_by(deal.to_act), Random(0))))
    return moments


def quote(seed: int) -> Quote | None:
    random = Random(f"odds {seed}")
    rules = Rules() if seed % 2 else random.choice(list(TABLES.values()))
    moments = finished(Deal.shuffled(rules, f"odds {seed}"))[:-1]
    is_a_call = random.random() < SHARE_OF_CALLS
    early = (deal for deal in moments if len(deal.tricks) <= LAST_TRICK)
    if not (turns := [deal for deal in early if (deal.phase is Phase.AUCTION) == is_a_call]):
        return None
    deal = random.choice(turns)
    seat = deal.to_act
    assert seat
    ranking = Ranking(deal.seen_by(seat), random)
    odds, deal = ranking.trial.odds(ranking.best), deal.apply(ranking.best)
    while deal.phase is Phase.AUCTION:
        deal = deal.apply(PASS)
    score = finished(deal)[-1].score()
    scored = lead_of(rules.table.side_of(seat), score.points)
    return (
        None
        if odds.chance is None
        else Quote(odds.chance, odds.points, bool(score.made_by), scored)
    )


def with_interval(values: list[float]) -> str:
    half = 1.96 * stdev(values) / sqrt(len(values)) if len(values) > 1 else 0
    return f"{fmean(values):+.1f} ± {half:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=4000)
    parser.add_argument("--workers", type=int, default=-1)
    options = parser.parse_args()
    quotes = [q for q in Parallel(options.workers)(map(delayed(quote), range(options.deals))) if q]
    unsure = [q for q in quotes if 0 < q.chance < 1]
    groups = {f"Tenth {n + 1}": [q for q in unsure if int(10 * q.chance) == n] for n in range(10)}
    groups |= {"Certain": [q for q in quotes if q.chance in (0, 1)], "All": quotes}
    print("| Chance | Quotes | Made less quoted (%) | Points scored less quoted |")
    print("|---|---|---|---|")
    for name, some in groups.items():
        made = with_interval([100 * (q.made - q.chance) for q in some] or [0])
        points = with_interval([q.scored - q.points for q in some] or [0])
        print(f"| {name} | {len(some)} | {made} | {points} |")


if __name__ == "__main__":
    main()
