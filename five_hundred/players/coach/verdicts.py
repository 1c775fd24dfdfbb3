"""Whether a choice was a mistake, judged only by what its seat could know."""

from dataclasses import dataclass
from functools import partial
from math import inf
from random import Random

from five_hundred.engine.actions import Action, Discard
from five_hundred.engine.bids import Bid, Call
from five_hundred.engine.view import SeatView
from five_hundred.players.base_player import Choice
from five_hundred.players.call_meanings import broken_promise
from five_hundred.players.coach import call_reasons, faults
from five_hundred.players.coach.advising import fact_for, stand_in
from five_hundred.players.coach.evidence import (
    BetterOdds,
    MoreTricks,
    SlightlyBetter,
    what_it_showed,
)
from five_hundred.players.judge.doubt import NEAR, WILD
from five_hundred.players.judge.ranking import Ranking
from five_hundred.players.judge.trial import TIMID, TRICKS_GAINED, Trial
from five_hundred.players.knowledge import Knowledge, Move
from five_hundred.players.network.instinct import doubts

# A mistake costs at least this much, and by at least this many standard errors.
POINTS = 55
TRICKS_LOST = 0.28
ERRORS, FEWER_ERRORS = 2.5, 1.5
# In log odds of doubt.
UNTHINKABLE_CARD = 12.0


@dataclass(frozen=True)
class Verdict:
    """What the coach thinks of a choice. With no `better` one, there was no mistake.

    `cost` is in points, `evidence` is a sentence that backs it, and `fault` names a common mistake.
    `clue` says what was wrong without giving the better choice away.
    """

    better: Choice | None = None
    cost: float = 0
    evidence: str = ""
    fault: faults.Fault | None = None
    clue: str = ""

    @property
    def reasons(self) -> tuple[str, ...]:
        """Why the better choice is better. A call's reason has its odds in it already."""
        return tuple(filter(None, (self.better.reason, self.evidence))) if self.better else ()


def judge(view: SeatView, action: Action, random: Random, *, suits_only: bool = False) -> Verdict:
    """Whether `action` was a clear mistake, and what was better."""
    return verdict_by(Ranking(view, random, suits_only=suits_only), action, random)


def verdict_by(ranking: Ranking, action: Action, random: Random) -> Verdict:
    """The same, when the seat's choices have been ranked already."""
    view, best, tried = ranking.view, ranking.best, stand_in(ranking, action)
    if tried == best:
        return Verdict()
    doubt = ranking.doubts.get(tried, inf)
    # Play-outs are not the whole truth, so how much they must show rests on the network's eye.
    size = 2 if doubt < NEAR else 1 / 3 if _is_unthinkable(view, tried) else 1
    # A wild call is a mistake even if the bidding would probably go on and rescue it.
    is_wild = isinstance(tried, Call) and doubt > WILD
    if not (is_wild or _cost(ranking.trial, best, tried, size / 2, 0)):
        return Verdict()
    # A suspect is tried again on fresh layouts, because the best of many flatters itself.
    trial = Trial(view, random, 2 * ranking.trial.sample, 2 if is_wild else TIMID)
    cost = _cost(trial, best, tried, size, ERRORS if size >= 1 else FEWER_ERRORS)
    if not cost:
        return Verdict()
    if isinstance(action, Call) and isinstance(best, Call):
        fault = faults.call_fault(view, action)
        reason = call_reasons.why_best(trial, best, action, cost)
        clue = fault.advice_in(view.rules.terms) if fault else _call_clue(action, best)
        if broken := broken_promise(view, action):
            clue = broken
        return Verdict(Choice(best, str(reason)), cost, "", fault, clue)
    return _mistake(trial, action, best, cost, tried)


def _is_unthinkable(view: SeatView, action: Action) -> bool:
    if not isinstance(action, Move):
        return False
    equals, found = Knowledge(view).equals[action], doubts(view)
    return all(found[card] > UNTHINKABLE_CARD for card in found if card in equals)


def _cost(trial: Trial, better: Action, tried: Action, size: float, errors: float) -> float:
    """The points that `tried` loses, or 0 unless that is clearly a mistake of this `size`."""
    points = trial.sampled_gap(better, tried)
    if points.exceeds(size * POINTS, errors):
        return points.mean
    if isinstance(tried, Call):
        return 0
    # A trick given up on purpose, to be surer of the contract, is no mistake.
    tricks = trial.gap(better, tried, TRICKS_GAINED)
    is_wasted = tricks.exceeds(size * TRICKS_LOST, errors) and points.mean > -points.error
    return max(points.mean, 10 * tricks.mean) if is_wasted else 0


def _fault(view: SeatView, action: Action, better: Action) -> faults.Fault | None:
    """The well-known mistake that `action` is, unless the better one is one too."""
    if isinstance(action, Discard) and view.contract:
        assert isinstance(better, Discard)
        fault = partial(faults.discard_fault, view.hand, view.contract.bid)
        return None if fault(better.cards) else fault(action.cards)
    if isinstance(action, Move) and isinstance(better, Move):
        known = Knowledge(view)
        return None if faults.play_fault(known, better) else faults.play_fault(known, action)
    return None


def _mistake(trial: Trial, action: Action, better: Action, cost: float, tried: Action) -> Verdict:
    """The verdict on `action`, for which `tried` stood in the trial."""
    view, evidence = trial.view, what_it_showed(trial, better, tried)
    fault = _fault(view, action, better)
    if fault:
        clue = fault.advice_in(view.rules.terms)
    elif isinstance(evidence, BetterOdds | MoreTricks | SlightlyBetter):
        clue = evidence.loss()
    else:
        clue = "It gives up a trick more often than it need."
    return Verdict(
        Choice(better, str(fact_for(view, better, action))), cost, str(evidence), fault, clue
    )


def _call_clue(call: Call, better: Action) -> str:
    if not isinstance(call, Bid):
        return "This hand is worth a bid."
    if not isinstance(better, Bid):
        return "That bid risks more than it stands to gain."
    if call.misere or better.misere:
        return "This hand suits another kind of contract."
    if call.tricks > better.tricks:
        return "That bid is too high."
    if call.trumps is better.trumps:
        return "This hand is worth a higher bid."
    return "Look again at what should be trumps."
