"""The coach. It is given one seat's view, so it judges only by what that seat could know."""

from dataclasses import dataclass
from random import Random

from five_hundred.engine.actions import Action, CallPartner, Discard, LeadJoker, NameJoker
from five_hundred.engine.bids import PASS, Bid, Call
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import SeatView
from five_hundred.players import faults
from five_hundred.players.advising import advised, fact_for, weigh
from five_hundred.players.base_player import Choice
from five_hundred.players.call_advice import call_mistake
from five_hundred.players.evidence import (
    BetterOdds,
    Compared,
    MoreTricks,
    SlightlyBetter,
    what_it_showed,
)
from five_hundred.players.knowledge import Knowledge, Move
from five_hundred.players.odds import our_tricks
from five_hundred.players.simulation import Trial, try_discards, try_joker_suits, try_moves

# A mistake costs at least this much, and by at least this many standard errors.
POINTS = 55
TRICKS_LOST = 0.28
ERRORS = 2.5
# A suspect is tried again on a fresh and larger sample, because the best of many flatters itself.
SECOND_LOOK = 2.5


@dataclass(frozen=True)
class Verdict:
    """What the coach thinks of a choice. With no `better` one, there was no mistake.

    `cost` is in points, `evidence` is a sentence that backs it, and `fault` names a common mistake.
    `clue` says what was wrong without giving the better choice away. After the auction, `why` is
    the typed reason that the words come from.
    """

    better: Choice | None = None
    cost: float = 0
    evidence: str = ""
    fault: faults.Fault | None = None
    clue: str = ""
    why: Compared | None = None


def hint(view: SeatView, random: Random, *, suits_only: bool = False) -> Choice:
    """The first of the advice, which is what `expert` would do, and why."""
    best = next(advised(view, random, suits_only=suits_only))
    return Choice(best.action, str(best.reason))


def can_judge(rules: Rules) -> bool:
    """Whether the coach can weigh cards and discards here, or only spot well-known faults."""
    return rules.players == 4


def judge(view: SeatView, action: Action, random: Random, *, suits_only: bool = False) -> Verdict:
    """Whether `action` was a clear mistake, on what the viewer could know, and what was better."""
    if isinstance(action, Call):
        return _judge_call(view, action, random, suits_only)
    if isinstance(action, CallPartner):
        return Verdict()
    weighed = weigh(view, random, 1)
    best = weighed.ranked[0]
    # Equal cards are judged as one card, so they cannot get different verdicts.
    equals = Knowledge(view).equals[action] if isinstance(action, Move) else []
    tried = next((one for one in weighed.ranked if one in equals), action)
    if tried == best:
        return Verdict()
    if not can_judge(view.rules):
        if not _fault(view, action, best):
            return Verdict()
        return _mistake(view, action, best, 0, None, tried)
    first = weighed.trial
    if first is None or tried not in first.tricks:
        first = _trial(view, list(dict.fromkeys([*weighed.ranked, tried])), random, 1)
    scale = our_tricks(view)
    # What a hint would say comes first, so that the review agrees with it where it can.
    most_tricks = max(first.tricks, key=lambda other: first.gap(other, tried, scale).mean)
    rivals = [
        other
        for other in dict.fromkeys([best, most_tricks])
        if first.gap(other, tried).mean > POINTS / 2
        or first.gap(other, tried, scale).mean > TRICKS_LOST / 2
    ]
    if not rivals:
        return Verdict()
    second = _trial(view, [tried, *rivals], random, SECOND_LOOK)
    for better in rivals:
        points = second.gap(better, tried)
        tricks = second.gap(better, tried, scale)
        # A trick given up on purpose, to be surer of the contract, is no mistake.
        wasted = tricks.exceeds(TRICKS_LOST, ERRORS) and points.mean > -points.error
        if wasted or points.exceeds(POINTS, ERRORS):
            cost = max(points.mean, 10 * tricks.mean)
            return _mistake(view, action, better, cost, second, tried)
    return Verdict()


def _trial(view: SeatView, actions: list[Action], random: Random, effort: float) -> Trial:
    if isinstance(actions[0], NameJoker):
        return try_joker_suits(view, random, effort)
    if discards := [action.cards for action in actions if isinstance(action, Discard)]:
        return try_discards(view, discards, random, effort)
    return try_moves(view, [a for a in actions if isinstance(a, Move)], random, effort)


def _fault(view: SeatView, action: Action, better: Action) -> faults.Fault | None:
    """The well-known mistake that `action` is, unless the better card is one too."""
    if isinstance(action, Discard) and view.contract:
        return faults.discard_fault(view.hand, view.contract.bid, action.cards)
    if isinstance(action, Move) and isinstance(better, Move):
        known = Knowledge(view)
        return None if faults.play_fault(known, better) else faults.play_fault(known, action)
    return None


def _mistake(
    view: SeatView, action: Action, better: Action, cost: float, trial: Trial | None, tried: Action
) -> Verdict:
    """The verdict on `action`, for which `tried` stood in the trial."""
    evidence = what_it_showed(view, trial, better, tried)
    why = Compared(action, fact_for(view, better, action), evidence)
    fault = _fault(view, action, better)
    if fault:
        clue = fault.value
    elif isinstance(evidence, BetterOdds | MoreTricks | SlightlyBetter):
        clue = evidence.loss()
    else:
        clue = "It gives up a trick more often than it need."
    return Verdict(Choice(better, str(why.fact)), cost, str(evidence), fault, clue, why)


def _judge_call(view: SeatView, call: Call, random: Random, suits_only: bool) -> Verdict:
    mistake = call_mistake(view, call, random, suits_only=suits_only)
    if mistake is None:
        return Verdict()
    better = mistake.better
    fault = faults.call_fault(view, call)
    clue = fault.value if fault else _call_clue(call, better.action)
    choice = Choice(better.action, str(better.reason))
    return Verdict(choice, mistake.cost, "", fault, clue)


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


def named(action: Action) -> str:
    """An action, as it would be put in a sentence."""
    if isinstance(action, Discard):
        return "discarding " + " ".join(card.label for card in action.cards)
    if isinstance(action, NameJoker):
        if action.suit is None:
            return "giving the joker no suit"
        return f"making the joker a {action.suit.singular}"
    if isinstance(action, CallPartner):
        return f"calling {action.card.label}" if action.card else "playing alone"
    if isinstance(action, LeadJoker):
        return f"{action.card.label}, calling {action.calls.plural}"
    return "a pass" if action == PASS else action.label
