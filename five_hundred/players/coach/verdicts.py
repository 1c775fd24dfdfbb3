"""Whether a choice was a mistake, judged only by what its seat could know."""

from dataclasses import dataclass
from math import inf
from random import Random

from five_hundred.engine.actions import Action
from five_hundred.engine.bids import Bid, Call
from five_hundred.engine.view import SeatView
from five_hundred.players.base_player import Choice
from five_hundred.players.call_meanings import broken_promise
from five_hundred.players.coach.hints import explained, filled
from five_hundred.players.judge.doubt import NEAR, WILD
from five_hundred.players.judge.ranking import Ranking
from five_hundred.players.judge.trial import TIMID, TRICKS_GAINED, Trial
from five_hundred.players.knowledge import Knowledge, Move
from five_hundred.players.network.instinct import doubts
from five_hundred.players.principles import Pointers, broken
from five_hundred.players.principles.principle import Principle

# A mistake costs at least this much, and by at least this many standard errors.
POINTS = 55
TRICKS_LOST = 0.28
ERRORS, FEWER_ERRORS = 2.5, 1.5
# In log odds of doubt.
UNTHINKABLE_CARD = 12.0


@dataclass(frozen=True)
class Verdict:
    """What the coach thinks of a choice. With no `better` one, there was no mistake.

    `cost` is in points. `principle` is the one that was broken, or else one that points to the
    better choice and not to this. `clue` says what was wrong without giving the better choice away,
    and `harm` is what the principle has against this one, which may.
    """

    better: Choice | None = None
    cost: float = 0
    principle: Principle | None = None
    clue: str = ""
    harm: str = ""

    @property
    def reasons(self) -> tuple[str, ...]:
        """What was wrong, if a principle says, and otherwise why the better choice is better."""
        return (self.harm or self.better.reason,) if self.better else ()


def judge(view: SeatView, action: Action, random: Random, *, suits_only: bool = False) -> Verdict:
    """Whether `action` was a clear mistake, and what was better."""
    return verdict_by(Ranking(view, random, suits_only=suits_only), action, random)


def verdict_by(ranking: Ranking, action: Action, random: Random) -> Verdict:
    """The same, when the seat's choices have been ranked already."""
    view, best, tried = ranking.view, ranking.best, ranking.stand_in(action)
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
    return mistake(view, action, best, ranking.pointers_on(action), cost) if cost else Verdict()


def mistake(
    view: SeatView, action: Action, better: Action, found: Pointers, cost: float = 0
) -> Verdict:
    """The words for an `action` that is known to be worse than another. It judges nothing."""
    apart = {each: says for each, says in found.items() if action not in says.choices}
    fault = broken(apart, action, better)
    instead = explained(view, better, {fault: found[fault]} if fault else apart)
    harm = filled(found[fault].harm, action, view) if fault else ""
    clue = _clue(view, action, better, instead.principle)
    return Verdict(Choice(better, instead.plan), cost, instead.principle, clue, harm)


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


def _clue(view: SeatView, action: Action, better: Action, principle: Principle | None) -> str:
    if isinstance(action, Call) and (promise := broken_promise(view, action)):
        return promise
    if principle:
        return f"Remember: “{principle.saying_in(view.rules.terms)}.”"
    if isinstance(action, Call):
        return _call_clue(action, better)
    return "Another choice gives your side a better chance."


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
