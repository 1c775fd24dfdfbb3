"""Whether the reasons in advice are true: python -m benchmarks.reasons [--deals N] [--rules R]

`club` plays each deal. At three calls in ten and one later turn in ten, advice is taken at a tenth
of the usual effort, and all its reasons are checked against the real hands. Two deals in five have
three, five or six players or house rules. The reason that a review would give against a random
other choice is checked too.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random

from benchmarks.call_oracle import call_claims
from benchmarks.reason_oracle import claims
from five_hundred import Deal, Phase, Rules
from five_hundred.players import player
from five_hundred.players.coach.advising import advice_on, advised, fact_for, why_best
from five_hundred.players.coach.evidence import Compared, TooClose
from five_hundred.players.judge.ranking import Ranking

CLUB = player("club")
SHARE_OF_TURNS = 0.1
EFFORT = 0.1
TABLES = (
    *[Rules()] * 6,
    Rules(misere="any time"),
    *(Rules(players=players) for players in (3, 5, 6)),
)


def checked(seed: int, rules: Rules | None = None) -> Iterator[tuple[str, bool, str]]:
    """Each claim made in one deal: its type, whether it is true, and the words."""
    random = Random(seed)
    rules = rules or TABLES[seed % len(TABLES)]
    totals = {side: random.randrange(-200, 500, 20) for side in rules.table.sides}
    deal = Deal.shuffled(rules, seed, totals=totals if seed % 3 else None)
    return checked_from(deal, random)


def checked_from(
    deal: Deal, random: Random, share: float = SHARE_OF_TURNS
) -> Iterator[tuple[str, bool, str]]:
    """The same, for the rest of a deal that has begun."""
    while deal.to_act:
        view = deal.seen_by(deal.to_act)
        action = CLUB(view, random)
        if view.phase is Phase.AUCTION:
            yield from _checked_calls(deal, random, share)
        else:
            given = []
            if random.random() < share:
                advice = advised(Ranking(view, random, EFFORT))
                given += [(one.action, one.reason) for one in advice]
            others = [other for other in view.legal_actions() if other != action]
            if others and view.phase is not Phase.PARTNER:
                rival = random.choice(others)
                given.append((action, Compared(rival, fact_for(view, action, rival), TooClose(1))))
            for chosen, reason in given:
                for kind, true in claims(deal, chosen, reason):
                    yield kind, true, str(reason)
        deal = deal.apply(action)


def _checked_calls(deal: Deal, random: Random, share: float) -> Iterator[tuple[str, bool, str]]:
    assert deal.to_act
    view = deal.seen_by(deal.to_act)
    if random.random() > 3 * share:
        return
    ranking, wrong = Ranking(view, random, EFFORT), random.choice(view.auction.legal_calls()[:12])
    given = advised(ranking)
    if wrong != ranking.best:
        given.append(advice_on(ranking.trial, ranking.best, why_best(ranking, wrong)))
    for advice in given:
        for kind, true in call_claims(deal, advice):
            yield kind, true, str(advice.reason)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--rules", type=Rules.preset, help="a preset for every deal")
    options = parser.parse_args()
    made, false = Counter[str](), Counter[str]()
    for seed in range(options.deals):
        for kind, true, words in checked(seed, options.rules):
            made[kind] += 1
            false[kind] += not true
            if not true:
                print(f"Seed {seed}, {kind}: {words}")
    print("| Claim | Made | False |\n|---|---|---|")
    for kind, count in made.most_common():
        print(f"| {kind} | {count} | {false[kind]} |")
    print(f"| All | {made.total()} | {false.total()} |")


if __name__ == "__main__":
    main()
