"""Whether the level puts the three players in order, and finds a principle that is dropped.

Each simulated learner plays every deal of a pool from one seat, with `club` in the others, and is
measured as a person is. `expert` has other seeds than the judge. A learner who drops a principle
plays as `club` does, but takes the first choice that the principle warns against wherever it
applies. Learners who reach the same position share its ranking. Sets of 20 deals are then drawn
from the pool, with replacement and apart for each learner, so they overlap.
"""

import argparse
import pickle
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import fmean, quantiles

from benchmarks.principles import dealt
from five_hundred import Deal, Rules
from five_hundred.engine.actions import Action
from five_hundred.engine.view import Phase, SeatView
from five_hundred.players import LEVELS, player
from five_hundred.players.judge.ranking import Ranking
from five_hundred.players.principles import PRINCIPLES
from five_hundred.screens.rows import seat_at
from five_hundred.table.history.level import FURTHEST_BACK, LATEST_DEALS, Level, level_of, weakest
from five_hundred.table.history.measure import Measure
from five_hundred.table.history.measuring import measured

CLUB = player("club")
SETS = 1000
# By each learner's name: the measure of one deal, and how often they dropped their principle in it.
Played = dict[str, tuple[Measure, int]]
History = tuple[Action, ...]


def play(start: Deal, seed: str, names: Sequence[str]) -> Played:
    """Each of these learners plays the deal. One who drops a principle is named by its id."""
    seat = seat_at(start.rules)

    @cache
    def after(history: History) -> Deal:
        return after(history[:-1]).apply(history[-1]) if history else start

    @cache
    def view(history: History) -> SeatView:
        deal = after(history)
        assert deal.to_act
        return deal.seen_by(deal.to_act)

    clubs = cache(lambda history: CLUB(view(history), Random(0)))
    ranking = cache(lambda history: Ranking(view(history), Random(0)))
    measure = cache(lambda history, action: measured(ranking(history), action))

    def by(name: str) -> tuple[Measure, int]:
        history: History = ()
        total, drops = Measure(), 0
        while (deal := after(history)).to_act:
            action = clubs(history)
            if deal.to_act == seat and (deal.phase is Phase.DISCARD or deal.legal_actions()[1:]):
                if name in LEVELS:
                    action = player(name)(view(history), Random(f"{seed}/{len(history)}"))
                elif pointer := ranking(history).pointers.get(PRINCIPLES[name]):
                    action, drops = pointer.against[0], drops + 1
                total += measure(history, action)
            history += (action,)
        return total, drops

    return {name: by(name) for name in names}


def pool_of(options: argparse.Namespace) -> list[Played]:
    """Plays the deals that are not in the cache already."""
    pool, names = [], list(LEVELS if options.figure == "order" else PRINCIPLES)
    for number in range(options.deals):
        seed, rules = f"{options.seed}-{options.figure}-{'mixed' * options.mixed}{number}", Rules()
        file = options.cache and options.cache / f"{seed}.pickle"
        if file and file.exists():
            pool.append(pickle.loads(file.read_bytes()))
            continue
        usual = Deal.shuffled(rules, seed, dealer=rules.table.seats[number % rules.players])
        pool.append(play(dealt(seed) if options.mixed else usual, seed, names))
        if file:
            file.parent.mkdir(exist_ok=True)
            file.write_bytes(pickle.dumps(pool[-1]))
    return pool


def drawn(
    pool: Sequence[Played], name: str, random: Random, deals: int = LATEST_DEALS
) -> list[Measure]:
    return [deal[name][0] for deal in random.choices(pool, k=deals)]


def level(deals: Sequence[Measure]) -> Level:
    found = level_of(deals)
    assert found
    return found


def in_order(pool: Sequence[Played], random: Random) -> bool:
    novice, club, expert = (level(drawn(pool, name, random)).place for name in LEVELS)
    return novice < club < expert


def sent_right(pool: Sequence[Played], id: str, random: Random, deals: int) -> bool:
    weak = weakest(drawn(pool, id, random, deals))
    return bool(weak and weak[0].rung is PRINCIPLES[id].rung)


def share(happens: Callable[[], bool], sets: int = SETS) -> float:
    return fmean(happens() for _ in range(sets))


def report_order(pool: Sequence[Played], random: Random) -> None:
    def in_another_pool() -> float:
        other = random.choices(pool, k=len(pool))
        return share(lambda: in_order(other, random), 100)

    low, *_, high = quantiles([in_another_pool() for _ in range(100)], n=20)
    print(f"In order: {share(lambda: in_order(pool, random)):.1%} (90% range {low:.0%}–{high:.0%})")
    for place, name in enumerate(LEVELS):
        levels = [level(drawn(pool, name, random)) for _ in range(SETS)]
        held = fmean(each.low <= place <= each.high for each in levels)
        gain = fmean(deal[name][0].own for deal in pool)
        print(f"{name}: gains {gain:.1f} a deal, and its band holds its own mark in {held:.1%}")
        print("   ", dict(Counter(map(str, levels)).most_common()))


def report_principles(pool: Sequence[Played], random: Random) -> None:
    for deals in (LATEST_DEALS, FURTHEST_BACK):
        print(f"After {deals} deals:")
        report_after(pool, random, deals)


def report_after(pool: Sequence[Played], random: Random, deals: int) -> None:
    rows = []
    for id in PRINCIPLES:
        arises = LATEST_DEALS * fmean(deal[id][1] for deal in pool)
        rows.append((arises, share(partial(sent_right, pool, id, random, deals), 200), id))
    for arises, right, id in sorted(rows, reverse=True):
        print(f"{id:28} arises {arises:4.1f} times in 20 deals, sent to its rung {right:4.0%}")
    for least in (0, 1, 3):
        shares = [right for arises, right, _ in rows if arises >= least]
        print(f"The {len(shares)} that arise {least} times or more: {fmean(shares):.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=("order", "principles"))
    parser.add_argument("--deals", type=int, default=150)
    parser.add_argument("--seed", default="level")
    parser.add_argument(
        "--mixed", action="store_true", help="every kind of table, often from a score"
    )
    parser.add_argument("--cache", type=Path, help="a folder in which to keep each deal's results")
    options = parser.parse_args()
    report = report_order if options.figure == "order" else report_principles
    report(pool_of(options), Random(0))


if __name__ == "__main__":
    main()
