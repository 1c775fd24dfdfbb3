"""A player who imagines the hidden cards many times over, and solves each layout."""

from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import TypeVar

from five_hundred.engine.actions import Action, Discard, NameJoker
from five_hundred.engine.bids import PASS, TRICKS, Call
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import capital, counted
from five_hundred.players import kitty
from five_hundred.players.base_player import Choice
from five_hundred.players.bidding import about_tricks, best_call
from five_hundred.players.club import Club, best_first, distinct_moves, sound_moves
from five_hundred.players.forecasts import Forecast
from five_hundred.players.knowledge import Knowledge
from five_hundred.players.play_reasons import reason_for
from five_hundred.players.simulated_bidding import simulated_forecasts
from five_hundred.players.simulation import (
    SMALLEST_SAMPLE,
    Trial,
    try_discards,
    try_joker_suits,
    try_moves,
)

AnAction = TypeVar("AnAction", bound=Action)

# How many standard errors better an action must do to displace the rule of thumb's.
CLEARLY = 0.6
# What it takes to play a card that is normally a fault: points gained, and standard errors.
PROVEN_POINTS = 60
PROVEN_ERRORS = 4
DISCARDS_TRIED = 4


class Expert(Club):
    """Checks `club`'s candidates by simulation. Without four players it plays as `club` does."""

    name = "expert"

    def __init__(self, effort: float = 1, *, suits_only: bool = False) -> None:
        super().__init__(suits_only=suits_only)
        self.effort = effort

    def choose(self, view: SeatView, random: Random) -> Choice:
        if isinstance(view, SeatView) and view.rules.players != 4:
            return Club(suits_only=self.suits_only).choose(view, random)
        return super().choose(view, random)

    def _call(self, view: SeatView, random: Random) -> Choice:
        forecasts = simulated_forecasts(view, random, self.effort, suits_only=self.suits_only)
        choice = best_call(view, forecasts)
        assert isinstance(choice.action, Call)
        forecast = forecasts[choice.action]
        if forecast is None:
            return choice
        standing = view.auction.standing
        whose = f"{standing.contractor.name}’s " if standing and choice.action == PASS else ""
        odds = capital(whose + odds_of(forecast))
        return Choice(choice.action, f"{choice.reason} {odds}")

    def _discard(self, view: SeatView, random: Random) -> Choice:
        assert view.contract
        bid = view.contract.bid
        options = list(islice(kitty.discards(view.rules, view.hand, bid), DISCARDS_TRIED))
        trial = try_discards(view, options, random, self.effort)
        best = preferred(trial, [Discard(thrown) for thrown in options])
        return _with_odds(view, trial, best, kitty.why_discard(view.hand, bid, best.cards))

    def _name_joker(self, view: SeatView, random: Random) -> Choice:
        assert view.contract
        usual = NameJoker(kitty.joker_suit(view.hand, view.contract.bid))
        trial = try_joker_suits(view, random, self.effort)
        best = preferred(trial, [usual, *(a for a in trial.tricks if isinstance(a, NameJoker))])
        return _with_odds(view, trial, best, kitty.why_joker(view.contract.bid, best.suit))

    def _play(self, view: SeatView, random: Random) -> Choice:
        known = Knowledge(view)
        moves = distinct_moves(known)
        usual = best_first(known, sound_moves(known))
        if len(moves) == 1:
            return Choice(moves[0], reason_for(known, moves[0]))
        trial = try_moves(view, moves, random, self.effort)
        move = preferred(trial, usual)
        best = max(moves, key=trial.worth)
        if best not in usual and trial.gap(best, move).exceeds(PROVEN_POINTS, PROVEN_ERRORS):
            move = best
        return _with_odds(view, trial, move, reason_for(known, move))


def preferred(trial: Trial, actions: Sequence[AnAction]) -> AnAction:
    """The first of `actions` that the sample cannot tell from the best of them."""
    best = max(actions, key=trial.worth)
    return next(action for action in actions if not trial.gap(best, action).exceeds(0, CLEARLY))


def _with_odds(view: SeatView, trial: Trial, action: Action, reason: str) -> Choice:
    return Choice(action, f"{reason} {odds_after(view, trial, action)}".strip())


def odds_after(view: SeatView, trial: Trial, action: Action) -> str:
    """The number behind a choice, or nothing if the sample is too small to give one."""
    if trial.size < SMALLEST_SAMPLE:
        return ""
    table, contract = view.rules.table, view.contract
    tricks = sum(trial.tricks[action]) / trial.size
    if contract is None:
        return f"Your side should end with {about_tricks(tricks)}."
    ours = view.seat in table.side_of(contract.contractor)
    makes = trial.makes(action)
    if makes in (0, 1) and not contract.bid.misere:
        return f"Your side should end with {about_tricks(tricks if ours else TRICKS - tricks)}."
    return f"After this, {hoped_for(ours)} {in_ten(makes if ours else 1 - makes)}."


def odds_of(forecast: Forecast) -> str:
    """A forecast as a sentence: '7♥ is made about 6 times in 10.'"""
    return f"{forecast.bid.label} is made {in_ten(forecast.makes)}."


def hoped_for(attacking: bool) -> str:
    """The result that a side wants. The bid goes unnamed, since 8♣ would read as the card."""
    return "the bid is made" if attacking else "their bid fails"


def in_ten(chance: float) -> str:
    """A chance in words: 'about 6 times in 10'."""
    times = round(10 * chance)
    if times == 0:
        return "less than 1 time in 10"
    if times == 10:
        return "more than 9 times in 10"
    return f"about {counted(times, 'time')} in 10"
