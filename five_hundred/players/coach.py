"""The coach. It is given one seat's view, so it judges only by what that seat could know."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from five_hundred.engine.actions import Action, CallPartner, Discard, LeadJoker, NameJoker
from five_hundred.engine.bids import PASS, TRICKS, Call
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import SeatView
from five_hundred.players import faults, kitty
from five_hundred.players.base_player import Choice
from five_hundred.players.call_advice import call_mistake
from five_hundred.players.club import best_first, distinct_moves
from five_hundred.players.expert import Expert, hoped_for
from five_hundred.players.knowledge import Knowledge, Move
from five_hundred.players.odds_words import in_ten
from five_hundred.players.play_reasons import reason_for
from five_hundred.players.simulation import Gap, Trial, try_discards, try_joker_suits, try_moves
from five_hundred.players.weighing import DISCARDS_TRIED, preferred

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
    """

    better: Choice | None = None
    cost: float = 0
    evidence: str = ""
    fault: faults.Fault | None = None


def hint(view: SeatView, random: Random, *, suits_only: bool = False) -> Choice:
    """What `expert` would do, and why."""
    return Expert(suits_only=suits_only).choose(view, random)


def can_judge(rules: Rules) -> bool:
    """Whether the coach can weigh choices at this table, or only spot well-known faults."""
    return rules.players == 4


def judge(view: SeatView, action: Action, random: Random, *, suits_only: bool = False) -> Verdict:
    """Whether `action` was a clear mistake, on what the viewer could know, and what was better."""
    if isinstance(action, Call):
        return _judge_call(view, action, random, suits_only)
    if not can_judge(view.rules) or isinstance(action, CallPartner):
        return _judge_without_solver(view, action, random)
    if isinstance(action, Discard):
        return _judge_discard(view, action, random)
    if isinstance(action, NameJoker):
        return _judge_joker(view, action, random)
    return _judge_move(view, action, random)


def _judge_without_solver(view: SeatView, action: Action, random: Random) -> Verdict:
    """Without the solver, only a well-known fault counts."""
    usual = hint(view, random)
    fault = None
    if isinstance(action, Discard) and view.contract:
        fault = faults.discard_fault(view.hand, view.contract.bid, action.cards)
    elif isinstance(action, Move) and isinstance(usual.action, Move):
        known = Knowledge(view)
        fault = None if faults.play_fault(known, usual.action) else faults.play_fault(known, action)
    if fault is None:
        return Verdict()
    return Verdict(usual, 0, "That is a rule of thumb, with no sample behind it.", fault)


def _judge_move(view: SeatView, move: Move, random: Random) -> Verdict:
    known = Knowledge(view)
    moves = best_first(known, distinct_moves(known))
    # Equal cards are judged as one card, so they cannot get different verdicts.
    played = next(one for one in moves if one in known.equals[move])

    def trial(actions: list[Action], effort: float) -> Trial:
        return try_moves(view, [a for a in actions if isinstance(a, Move)], random, effort)

    verdict = _compare(view, played, [*moves], trial)
    if verdict.better is None:
        return verdict
    better = verdict.better.action
    assert isinstance(better, Move)
    fault = None if faults.play_fault(known, better) else faults.play_fault(known, move)
    return replace(verdict, better=Choice(better, reason_for(known, better)), fault=fault)


def _judge_discard(view: SeatView, discard: Discard, random: Random) -> Verdict:
    assert view.contract
    bid = view.contract.bid
    usual = map(Discard, islice(kitty.discards(view.rules, view.hand, bid), DISCARDS_TRIED))

    def trial(actions: list[Action], effort: float) -> Trial:
        return try_discards(
            view, [a.cards for a in actions if isinstance(a, Discard)], random, effort
        )

    verdict = _compare(view, discard, list(dict.fromkeys([*usual, discard])), trial)
    if verdict.better is None:
        return verdict
    better = verdict.better.action
    assert isinstance(better, Discard)
    choice = Choice(better, kitty.why_discard(view.hand, bid, better.cards))
    return replace(
        verdict, better=choice, fault=faults.discard_fault(view.hand, bid, discard.cards)
    )


def _judge_joker(view: SeatView, naming: NameJoker, random: Random) -> Verdict:
    assert view.contract
    options = list(view.legal_actions())
    verdict = _compare(view, naming, options, lambda _, e: try_joker_suits(view, random, e))
    if verdict.better is None:
        return verdict
    better = verdict.better.action
    assert isinstance(better, NameJoker)
    return replace(verdict, better=Choice(better, kitty.why_joker(view.contract.bid, better.suit)))


def _compare(
    view: SeatView,
    action: Action,
    options: list[Action],
    trial: Callable[[list[Action], float], Trial],
) -> Verdict:
    """Looks among `options` for one that clearly beats `action`. The caller adds the reason."""
    if len(options) == 1:
        return Verdict()
    first = trial(options, 1)
    scale = _our_tricks(view)
    # What a hint would say comes first, so that the review agrees with it where it can.
    most_tricks = max(options, key=lambda other: first.gap(other, action, scale).mean)
    rivals = [
        other
        for other in dict.fromkeys([preferred(first, options), most_tricks])
        if first.gap(other, action).mean > POINTS / 2
        or first.gap(other, action, scale).mean > TRICKS_LOST / 2
    ]
    if not rivals:
        return Verdict()
    second = trial([action, *rivals], SECOND_LOOK)
    for better in rivals:
        points = second.gap(better, action)
        tricks = second.gap(better, action, scale)
        # A trick given up on purpose, to be surer of the contract, is no mistake.
        wasted = tricks.exceeds(TRICKS_LOST, ERRORS) and points.mean > -points.error
        if wasted or points.exceeds(POINTS, ERRORS):
            evidence = _evidence(view, second, better, action, tricks)
            return Verdict(Choice(better, ""), max(points.mean, 10 * tricks.mean), evidence)
    return Verdict()


def _is_attacking(view: SeatView) -> bool:
    return not view.contract or view.seat in view.rules.table.side_of(view.contract.contractor)


def _our_tricks(view: SeatView) -> list[float]:
    """The contractors' tricks, signed so that more is better for the viewer."""
    misere = bool(view.contract and view.contract.bid.misere)
    wants_more = not misere if _is_attacking(view) else misere
    return [tricks if wants_more else -tricks for tricks in range(TRICKS + 1)]


def _evidence(view: SeatView, trial: Trial, better: Action, action: Action, tricks: Gap) -> str:
    if trial.bid:
        ours = _is_attacking(view)
        chances = (trial.makes(better), trial.makes(action))
        good, poor = (in_ten(made if ours else 1 - made) for made in chances)
        if good != poor:
            return f"After that, {hoped_for(ours)} {good}; after your choice, {poor}."
        if trial.bid.misere or tricks.mean < 0.1:
            gain = abs(trial.makes(better) - trial.makes(action))
            return f"That changes the result about {round(100 * gain)} times in 100."
    return f"On average that gains {tricks.mean:.1f} tricks."


def _judge_call(view: SeatView, call: Call, random: Random, suits_only: bool) -> Verdict:
    mistake = call_mistake(view, call, random, suits_only=suits_only)
    if mistake is None:
        return Verdict()
    better = Choice(mistake.better.action, str(mistake.better.reason))
    return Verdict(better, mistake.cost, mistake.evidence, faults.call_fault(view, call))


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
        return f"the joker, calling {action.calls.plural}"
    return "a pass" if action == PASS else action.label
