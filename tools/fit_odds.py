"""Fits the odds that advice quotes in the play: python -m tools.fit_odds [--deals N]

One seat follows the advice and `club` has the rest, as at a learner's table. Each of that seat's
trials is a row, labelled by whether the contract was made. It writes `players/odds.json`.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

from sklearn.linear_model import LogisticRegression

from five_hundred import Deal, Phase, Rules
from five_hundred.players import odds, player
from five_hundred.players.advising import weigh
from five_hundred.players.simulation import SMALLEST_SAMPLE

CLUB = player("club")
# Clear of the seeds that the benchmarks use.
FIRST_SEED = 5_000_000
# The rows of one deal share a result, so they are worth less than their number.
INVERSE_PENALTY = 0.5


def contracts() -> Iterator[Deal]:
    """Endless deals that `club` has bid."""
    seed = FIRST_SEED
    while True:
        seed += 1
        random = Random(seed)
        deal = Deal.shuffled(Rules(misere="any time") if seed % 2 else Rules(), seed)
        while deal.to_act and deal.phase is Phase.AUCTION:
            deal = deal.apply(CLUB(deal.seen_by(deal.to_act), random))
        if deal.contract:
            yield deal


def played(deal: Deal, random: Random) -> list[tuple[dict[str, float], bool]]:
    """The features of each of one seat's trials, and whether the contract was made."""
    assert deal.contract
    bid, contractor = deal.contract.bid, deal.contract.contractor
    table = deal.rules.table
    sitting_out = table.partners(contractor) if bid.misere else ()
    learner = random.choice([seat for seat in table.seats if seat not in sitting_out])
    rows = []
    while deal.to_act:
        view = deal.seen_by(deal.to_act)
        if view.seat != learner:
            deal = deal.apply(CLUB(view, random))
            continue
        weighed = weigh(view, random, 1)
        trial, action = weighed.trial, weighed.ranked[0]
        if trial and trial.size >= SMALLEST_SAMPLE and odds.settled(view) is None:
            rows.append(odds.odds_features(view, trial, action))
        deal = deal.apply(action)
    assert deal.play
    made = bid.made_with(deal.play.won_by(deal.contractors))
    return [(row, made) for row in rows]


def fit(rows: list[tuple[dict[str, float], bool]]) -> dict[str, float]:
    """A weight for each feature."""
    model = LogisticRegression(C=INVERSE_PENALTY, fit_intercept=False, max_iter=1000)
    model.fit([list(row.values()) for row, _ in rows], [made for _, made in rows])
    return {name: round(float(w), 3) for name, w in zip(rows[0][0], model.coef_[0], strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=240, help="with trumps; others get a third")
    most = parser.parse_args().deals
    wanted = {"trumps": most, "no trumps": most // 3, "misere": most // 3}
    rows = defaultdict[str, list[tuple[dict[str, float], bool]]](list)
    random = Random(FIRST_SEED)
    # The rarer contracts are looked for among more deals, since an auction is cheap.
    for _, deal in zip(range(5 * most), contracts(), strict=False):
        assert deal.contract
        kind = odds.kind_of(deal.contract.bid)
        if wanted[kind]:
            wanted[kind] -= 1
            rows[kind] += played(deal, random)
    fitted = {kind: fit(rows[kind]) for kind in wanted}
    Path(odds.__file__).with_suffix(".json").write_text(json.dumps(fitted, indent=2) + "\n")
    for kind, short in wanted.items():
        print(f"{kind}: {len(rows[kind])} decisions, {short} deals fewer than asked for")


if __name__ == "__main__":
    main()
