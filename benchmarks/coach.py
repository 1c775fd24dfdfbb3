"""How fair the coach is, and how much it finds: python -m benchmarks.coach [--deals N]

`expert` plays each deal. The coach judges one side's decisions with another seed. At some moments
a random card is planted, or one that is a known fault, and a far larger sample says what it costs.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import quantiles
from time import perf_counter

from joblib import Parallel, delayed

from five_hundred import Deal, Phase, Rules, SeatView
from five_hundred.engine.actions import Action, Discard
from five_hundred.engine.bids import Call
from five_hundred.players import coach, faults, player
from five_hundred.players.club import distinct_moves
from five_hundred.players.knowledge import Knowledge
from five_hundred.players.simulation import try_moves

EXPERT = player("expert")
LARGE_EFFORT = 8
HALF_A_TRICK = 0.5
OWN = "`expert`'s own decisions"
RANDOM = "Random cards"

# What was judged, whether it costs half a trick (None if not measured), and whether it was flagged.
Finding = tuple[str, bool | None, bool]


def flagged(view: SeatView, action: Action, random: Random) -> bool:
    """Whether the coach calls `action` a mistake."""
    return coach.judge(view, action, Random(random.random())).better is not None


def plant_cards(view: SeatView, random: Random) -> Iterator[Finding]:
    """Now and then, has the coach judge two random cards and one that is a fault."""
    known = Knowledge(view)
    moves = distinct_moves(known)
    wrong = {move: fault for move in moves if (fault := faults.play_fault(known, move))}
    # Common faults are planted less often than rare ones.
    if known.play.misere or faults.Fault.WASTES_THE_JOKER in wrong.values():
        share = 0.6
    else:
        share = 0.2 if wrong else 0.08
    if len(moves) < 2 or random.random() > share:
        return
    trial = try_moves(view, moves, random, LARGE_EFFORT)
    sign = 1 if known.attacking != known.play.misere else -1
    means = {move: sign * sum(trial.tricks[move]) / trial.size for move in moves}
    planted = [(RANDOM, move) for move in random.sample(moves, 2)]
    if wrong:
        move = random.choice(list(wrong))
        planted.append((wrong[move].value, move))
    for kind, move in planted:
        costly = max(means.values()) - means[move] >= HALF_A_TRICK
        if costly or kind != RANDOM:
            yield kind, costly, flagged(view, move, random)


def plant_others(view: SeatView, random: Random) -> Iterator[Finding]:
    """Now and then, has the coach judge a call or a discard that is a fault."""
    wrong: dict[faults.Fault | None, list[Action]] = defaultdict(list)
    for action in view.legal_actions():
        if isinstance(action, Call):
            wrong[faults.call_fault(view, action)].append(action)
        elif isinstance(action, Discard) and view.contract:
            wrong[faults.discard_fault(view.hand, view.contract.bid, action.cards)].append(action)
    for fault, actions in wrong.items():
        if fault and random.random() < (0.05 if fault is faults.Fault.TEN_WITHOUT_JOKER else 0.3):
            action = actions[0] if view.phase is Phase.AUCTION else random.choice(actions)
            yield fault.value, None, flagged(view, action, random)


def examine(seed: int) -> tuple[list[Finding], list[tuple[float, float]]]:
    """One deal's findings, and the seconds taken by some decisions and by their hints."""
    random = Random(seed)
    findings = list[Finding]()
    seconds = []
    rules = Rules(misere="any time") if seed % 2 else Rules()
    deal = Deal.shuffled(rules, seed, totals={"NS": 400} if seed % 5 == 0 else None)
    while deal.to_act:
        view = deal.seen_by(deal.to_act)
        start = perf_counter()
        action = EXPERT(view, random)
        if len(view.legal_actions()) > 1:
            if view.seat == "S" and seed % 4 == 0:
                middle = perf_counter()
                coach.hint(view, Random(0))
                seconds.append((middle - start, perf_counter() - middle))
            if view.seat in "NS":
                findings.append((OWN, None, flagged(view, action, random)))
            plant = plant_cards if view.phase is Phase.PLAY else plant_others
            findings += plant(view, random)
        deal = deal.apply(action)
    return findings, seconds


def rate(found: list[bool]) -> str:
    """How many were flagged, as a cell of the table."""
    return f"{sum(found)} of {len(found)} ({sum(found) / len(found):.1%})" if found else "–"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    deals = Parallel(-1)(delayed(examine)(seed) for seed in range(parser.parse_args().deals))
    findings = [finding for found, _ in deals for finding in found]
    print("| Judged | Flagged | Flagged, of those costing half a trick |\n|---|---|---|")
    for kind in (OWN, RANDOM, *(fault.value for fault in faults.Fault)):
        every = [found for what, _, found in findings if what == kind and kind != RANDOM]
        costly = [found for what, dear, found in findings if what == kind and dear]
        print(f"| {kind} | {rate(every)} | {rate(costly)} |")
    decisions, hints = zip(*(pair for _, seconds in deals for pair in seconds), strict=True)
    mean = sum(hints) / sum(decisions)
    ratio = quantiles(hints, n=20)[-1] / quantiles(decisions, n=20)[-1]
    print(f"\nA hint takes {mean:.2f} of a decision's time, and at p95 {ratio:.2f}")


if __name__ == "__main__":
    main()
