"""How `expert` ranks cards, discards and suits for the joker, at a table of four."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import TypeVar

from five_hundred.engine.actions import Action, Discard, NameJoker
from five_hundred.engine.view import SeatView
from five_hundred.players import kitty
from five_hundred.players.club import best_first, distinct_moves, sound_moves
from five_hundred.players.knowledge import Knowledge
from five_hundred.players.simulation import Trial, try_discards, try_joker_suits, try_moves

AnAction = TypeVar("AnAction", bound=Action)

# How many standard errors better an action must do to displace the rule of thumb's.
CLEARLY = 0.6
# What it takes to play a card that is normally a fault: points gained, and standard errors.
PROVEN_POINTS = 60
PROVEN_ERRORS = 4
DISCARDS_TRIED = 4
# An open misère is rare, is quick to solve, and is often beaten by just one card.
OPEN_MISERE_EFFORT = 5


@dataclass(frozen=True)
class Weighed:
    """Actions `ranked` best first, and the `trial` behind that. A forced card has no trial."""

    ranked: list[Action]
    trial: Trial | None


def weigh_discards(view: SeatView, random: Random, effort: float) -> Weighed:
    assert view.contract
    options = list(islice(kitty.discards(view.rules, view.hand, view.contract.bid), DISCARDS_TRIED))
    trial = try_discards(view, options, random, effort)
    return _led_by(preferred(trial, [Discard(thrown) for thrown in options]), trial)


def weigh_joker_suits(view: SeatView, random: Random, effort: float) -> Weighed:
    assert view.contract
    usual = NameJoker(kitty.joker_suit(view.hand, view.contract.bid))
    trial = try_joker_suits(view, random, effort)
    return _led_by(preferred(trial, [usual, *trial.tricks]), trial)


def weigh_moves(known: Knowledge, random: Random, effort: float) -> Weighed:
    """Ranks one card from each group of equals."""
    moves = distinct_moves(known)
    if len(moves) == 1:
        return Weighed([*moves], None)
    usual = best_first(known, sound_moves(known))
    if known.view.open_hand and not known.attacking:
        effort *= OPEN_MISERE_EFFORT
    trial = try_moves(known.view, moves, random, effort)
    move = preferred(trial, usual)
    best = max(moves, key=trial.worth)
    if best not in usual and trial.gap(best, move).exceeds(PROVEN_POINTS, PROVEN_ERRORS):
        move = best
    return _led_by(move, trial)


def preferred(trial: Trial, actions: Sequence[AnAction]) -> AnAction:
    """The first of `actions` that the sample cannot tell from the best of them."""
    best = max(actions, key=trial.worth)
    return next(action for action in actions if not trial.gap(best, action).exceeds(0, CLEARLY))


def _led_by(chosen: Action, trial: Trial) -> Weighed:
    others = [action for action in trial.tricks if action != chosen]
    return Weighed([chosen, *sorted(others, key=trial.worth, reverse=True)], trial)
