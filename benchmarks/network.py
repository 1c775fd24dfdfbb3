"""The network against `club`, under each preset and at each table: python -m benchmarks.network"""

import argparse
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from time import process_time

from five_hundred import Deal, Rules
from five_hundred.engine.rules import PRESETS
from five_hundred.players import match, player
from five_hundred.players.arena import Strategy
from five_hundred.players.network.notation import fast_deal
from five_hundred.players.network.policy import Network
from five_hundred.players.network.weights import SHIPPED

TABLES = PRESETS | {f"{players} players": Rules(players=players) for players in (3, 5, 6)}


def lead_of(seat: str, strategy: Strategy, deal: Deal) -> float:
    """One seat's points less the mean of the others', with `club` in all of theirs."""
    club = player("club")
    while turn := deal.to_act:
        deal = deal.apply((strategy if turn == seat else club)(deal.seen_by(turn), Random(0)))
    points = deal.score().points
    return points.pop(seat) - fmean(points.values())


def margins(network: Network, rules: Rules, deals: int) -> list[float]:
    """With two sides it is a match. Otherwise it is what one seat gains by not being `club`."""
    if len(rules.table.sides) == 2:
        result = match(network, "club", deals, rules=rules, workers=1, progress=False)
        return result.margins
    dealt = (Deal.shuffled(rules, f"0 {number}") for number in range(deals))
    return [lead_of("1", network, deal) - lead_of("1", player("club"), deal) for deal in dealt]


def play_out_ms(network: Network) -> float:
    deals = [fast_deal(Deal.shuffled(Rules(), number)) for number in range(500)]
    start = process_time()
    for deal in deals:
        network.play_out(deal)
    return 1000 * (process_time() - start) / len(deals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES), help="such as quebec")
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--weights", type=Path, default=SHIPPED)
    options = parser.parse_args()
    network = Network(options.weights)
    timed = match(network, "club", 100, workers=1, progress=False)
    ours, theirs = (1000 * each.p95_seconds for each in (timed.first, timed.second))
    print(f"A decision takes {ours:.2f} ms at p95, beside club's {theirs:.2f}.")
    print(f"A whole deal is played out in {play_out_ms(network):.2f} ms.\n")
    print("| Table | Points a deal |\n|---|---|")
    for name in options.tables:
        found = margins(network, TABLES[name], options.deals)
        print(f"| {name} | {fmean(found):+.0f} ± {1.96 * stdev(found) / sqrt(len(found)):.0f} |")


if __name__ == "__main__":
    main()
