"""Fits the odds that advice quotes: python -m tools.fit_odds [--deals N]

One seat follows the advice and `club` has the rest, as at a learner's table. Each of that seat's
trials and calls is a row, labelled by whether the contract was made. It writes `odds.json`.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

from joblib import Parallel, delayed
from sklearn.linear_model import LogisticRegression

from five_hundred import Deal, Phase, Rules
from five_hundred.engine.bids import Call
from five_hundred.players import odds, player
from five_hundred.players.advising import weigh
from five_hundred.players.calls import quoting
from five_hundred.players.calls.options import option_for
from five_hundred.players.simulation import SMALLEST_SAMPLE

CLUB, EXPERT = player("club"), player("expert")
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


def called(seed: int) -> list[tuple[dict[str, float], bool]]:
    """One seat's last call, if that left the contract, and whether the contract was made."""
    random, deal = Random(seed), Deal.shuffled(Rules(), seed)
    learner, quoted = random.choice(deal.rules.table.seats), None
    while deal.to_act:
        view = deal.seen_by(deal.to_act)
        action = (EXPERT if view.seat == learner else CLUB)(view, random)
        if view.seat == learner and isinstance(action, Call):
            option = option_for(view, action)
            quoted = option.contract, quoting.quote_features(view, option)
        deal = deal.apply(action)
        if deal.contract and not (quoted and quoted[0] == deal.contract):
            return []
    if not (deal.contract and deal.play and quoted and quoted[1]):
        return []
    return [(quoted[1], deal.contract.bid.made_with(deal.play.won_by(deal.contractors)))]


def fit(rows: list[tuple[dict[str, float], bool]]) -> dict[str, float]:
    """A weight for each feature."""
    model = LogisticRegression(C=INVERSE_PENALTY, fit_intercept=False, max_iter=1000)
    model.fit([list(row.values()) for row, _ in rows], [made for _, made in rows])
    return {name: round(float(w), 3) for name, w in zip(rows[0][0], model.coef_[0], strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2400, help="with trumps; others get a third")
    parser.add_argument("--only-calls", action="store_true", help="leave the fits for the play")
    options = parser.parse_args()
    path = Path(odds.__file__).with_suffix(".json")
    fitted = (
        json.loads(path.read_text()) if options.only_calls else fits_for_the_play(options.deals)
    )
    deals = Parallel(-1)(delayed(called)(2 * FIRST_SEED + n) for n in range(options.deals))
    fitted[quoting.CALLS] = fit([row for rows in deals for row in rows])
    path.write_text(json.dumps(fitted, indent=2) + "\n")


def fits_for_the_play(most: int) -> dict[str, dict[str, float]]:
    """One for each kind of contract, from `most` deals with trumps and a third as many others."""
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
    for kind, short in wanted.items():
        print(f"{kind}: {len(rows[kind])} decisions, {short} deals fewer than asked for")
    return {kind: fit(rows[kind]) for kind in wanted}


if __name__ == "__main__":
    main()
