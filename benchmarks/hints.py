"""What the hints are like over unseen deals: python -m benchmarks.hints [--deals N] [--show]

One seat takes every hint and follows it, with `club` in the others. At each turn it also asks
"Why not…?" of another legal choice. The deals are those of benchmarks.principles, with other seeds.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from joblib import Parallel, delayed

from benchmarks.hint_claims import CARD, claims_in
from benchmarks.hint_truth import Truth
from benchmarks.odds import CLUB
from benchmarks.principles import dealt
from five_hundred import Deal, Phase
from five_hundred.engine.actions import Action
from five_hundred.players.coach.hints import filled, hint_from, why_not
from five_hundred.players.coach.plain_words import what_it_does
from five_hundred.players.judge.ranking import Ranking
from five_hundred.players.principles import pointers

SLIPS = 0.15
# A reason that counts cards, or tells of a seat or the last trick, is news. Any other is not.
NEWS = r"only |gone round|has no |may well hold|could throw|you have made|won the last trick"
SPARED = r"throw a loser|you can spare|gives little away"


@dataclass(frozen=True)
class Said:
    """The coach's `words` about an `action`, at a turn of a `deal`."""

    deal: Deal
    action: Action
    words: str
    is_named: bool = False

    @property
    def has_plan(self) -> bool:
        """False where it says only that there is no choice, or that nothing matters."""
        return ". " in self.words

    def __str__(self) -> str:
        deal = self.deal
        assert deal.to_act
        moment = f"{deal.contract}, {deal.trick or ''}"
        if not deal.contract:
            moment = " ".join(f"{seat} {call}" for seat, call in deal.calls)
        return f"{deal.to_act}: {deal.hands[deal.to_act]} | {moment}\n    {self.words}"


def followed(seed: str) -> tuple[list[Said], list[Said]]:
    """One seat's hints through a deal, and the answers to its questions."""
    deal, random = dealt(seed), Random(seed)
    seat, hints, answers = random.choice(deal.rules.table.seats), [], []
    while deal.to_act:
        view = deal.seen_by(deal.to_act)
        if deal.to_act != seat:
            deal = deal.apply(CLUB(view, random))
            continue
        ranking, other = Ranking(view, random), random.choice(deal.legal_actions())
        hint = hint_from(ranking)
        hints.append(Said(deal, hint.action, str(hint), bool(hint.principle)))
        answer = why_not(ranking, other).plan
        # The rest of such an answer is about the better choice.
        parts = re.split(r" (?:is better|does more)\. ", answer)
        answers.append(Said(deal, ranking.best if parts[1:] else other, parts[-1]))
        deal = deal.apply(hint.action)
    return hints, answers


def every_sentence(seed: str) -> Iterator[Said]:
    """All that might be said at each turn of a deal, with no judge to choose between."""
    deal, random = dealt(seed), Random(seed)
    while deal.to_act:
        view = deal.seen_by(deal.to_act)
        for says in pointers(view).values():
            good, bad = random.choice(says.choices), random.choice(says.against[:4])
            yield Said(deal, good, filled(says.why, good, view))
            yield Said(deal, bad, f"{filled(says.harm, bad, view)} {says.unless}")
        other = random.choice(deal.legal_actions())
        yield Said(deal, other, filled(what_it_does(view, other), other, view))
        is_a_slip = deal.phase is Phase.PLAY and random.random() < SLIPS
        deal = deal.apply(other if is_a_slip else CLUB(view, random))


def contradiction(before: Said, after: Said) -> str:
    """How a hint goes against the one before it, by their words alone, or ''."""
    first, second = before.words.lower(), after.words.lower()
    if "no trumps left" in first and re.search("^draw trumps|may (be trumped|trump it)", second):
        return "their trumps were gone, and are back"
    kept = re.search(rf"keep ((?:(?:{CARD})(?:, | and )?)+)", first)
    thrown = re.search(rf"(?:play|lead) ({CARD})", second)
    is_spared = kept and thrown and thrown[1] in kept[1] and re.search(SPARED, second)
    # A high card that has gone since may have freed a guard, and the hint then says so.
    if is_spared and before.deal.phase is Phase.PLAY and "needs only" not in second:
        return "a card to keep is called one to spare"
    refused = re.search(r"“(.+)” does not fit just now: ([^.]+)", second)
    if refused and first.startswith(refused[1]) and not re.search(NEWS, refused[2]):
        return "a saying is followed and then refused, with nothing new"
    return ""


def faults_in(hints: list[Said], answers: list[Said]) -> Iterator[str]:
    """Every false claim and contradiction in one deal."""
    for said in (*hints, *answers):
        for found, is_true in claims_in(Truth(said.deal, said.action), said.words):
            if not is_true:
                yield f"False: “{found[0]}”\n{said}"
    for before, after in pairwise(hints):
        if how := contradiction(before, after):
            yield f"Contradiction: {how}\n{before}\n{after}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--seed", default="hints")
    parser.add_argument("--show", action="store_true", help="print every hint")
    parser.add_argument("--workers", type=int, default=-1)
    options = parser.parse_args()
    seeds = [f"{options.seed} {number}" for number in range(options.deals)]
    jobs = map(delayed(followed), seeds)
    deals: list[tuple[list[Said], list[Said]]] = Parallel(options.workers)(jobs)
    hints = [said for each, _ in deals for said in each]
    if options.show:
        print(*(said for said in hints if said.has_plan), sep="\n")
    unjudged = [(list[Said](), list(every_sentence(seed))) for seed in seeds]
    faults = [fault for each in (*deals, *unjudged) for fault in faults_in(*each)]
    print(*faults, sep="\n")
    planned = [said for said in hints if said.has_plan]
    print(f"{len(hints)} hints, of which {len(hints) - len(planned)} say that nothing matters")
    kinds = {phase.name: [s for s in planned if s.deal.phase is phase] for phase in Phase}
    for kind, some in (kinds | {"The rest": planned}).items():
        if some:
            print(f"{kind}: {sum(said.is_named for said in some)} of {len(some)} name a principle")
    for name, these in ("hints and answers", deals), ("sentences with no judge", unjudged):
        every = (said for each in these for part in each for said in part)
        claims = sum(len(list(claims_in(Truth(s.deal, s.action), s.words))) for s in every)
        print(claims, "claims in", name)
    print("Faults:", dict(Counter(fault.split(":")[0] for fault in faults)))


if __name__ == "__main__":
    main()
