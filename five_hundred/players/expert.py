"""A player who imagines the hidden cards many times over, and solves each layout."""

from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import TypeVar

from five_hundred.engine.actions import Action, Discard, NameJoker
from five_hundred.engine.bids import PASS, Call
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import capital
from five_hundred.players import kitty
from five_hundred.players.base_player import Choice
from five_hundred.players.bidding import about_tricks, best_call
from five_hundred.players.club import Club, by_thumb, distinct, sound
from five_hundred.players.forecasts import Forecast
from five_hundred.players.knowledge import Knowledge
from five_hundred.players.play_reasons import purpose
from five_hundred.players.simulated_bidding import simulated_forecasts
from five_hundred.players.simulation import Trial, try_discards, try_joker_suits, try_moves

AnAction = TypeVar("AnAction", bound=Action)

# How many standard errors better an action must do to displace the rule of thumb's.
CLEARLY = 0.6
# What it takes to play a card that is normally a fault: points gained, and standard errors.
PROVEN = (60, 4)
DISCARDS_TRIED = 4


class Expert(Club):
    """The solver is for four, so at any other table it plays as a club player."""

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
        return _backed(view, trial, best, kitty.why_discard(view.hand, bid, best.cards))

    def _name_joker(self, view: SeatView, random: Random) -> Choice:
        assert view.contract
        usual = NameJoker(kitty.joker_suit(view.hand, view.contract.bid))
        trial = try_joker_suits(view, random, self.effort)
        best = preferred(trial, [usual, *(a for a in trial.tricks if isinstance(a, NameJoker))])
        return _backed(view, trial, best, kitty.why_joker(view.contract.bid, best.suit))

    def _play(self, view: SeatView, random: Random) -> Choice:
        known = Knowledge(view)
        moves, usual = distinct(known), by_thumb(known, sound(known))
        if len(moves) == 1:
            return Choice(moves[0], purpose(known, moves[0]))
        trial = try_moves(view, moves, random, self.effort)
        move, best = preferred(trial, usual), max(moves, key=trial.worth)
        if best not in usual and trial.gap(best, move).exceeds(*PROVEN):
            move = best
        return _backed(view, trial, move, purpose(known, move))


def preferred(trial: Trial, actions: Sequence[AnAction]) -> AnAction:
    """The first of `actions` that the sample cannot tell from the best of them."""
    best = max(actions, key=trial.worth)
    return next(action for action in actions if not trial.gap(best, action).exceeds(0, CLEARLY))


def _backed(view: SeatView, trial: Trial, action: Action, reason: str) -> Choice:
    return Choice(action, f"{reason} {odds_after(view, trial, action)}".strip())


def odds_after(view: SeatView, trial: Trial, action: Action) -> str:
    """The number behind a choice, or nothing if the sample is too small to give one."""
    if trial.size < 4:
        return ""
    table, contract = view.rules.table, view.contract
    tricks = sum(trial.tricks[action]) / trial.size
    if contract is None:
        return f"Your side should end with {about_tricks(tricks)}."
    ours, makes = view.seat in table.side_of(contract.contractor), trial.makes(action)
    if makes in (0, 1) and not contract.bid.misere:
        return f"Your side should end with {about_tricks(tricks if ours else 10 - tricks)}."
    return f"After this, {hoped_for(ours)} {in_ten(makes if ours else 1 - makes)}."


def odds_of(forecast: Forecast) -> str:
    return f"{forecast.bid.label} is made {in_ten(forecast.makes)}."


def hoped_for(attacking: bool) -> str:
    """The bid goes unnamed, because in the play 8♣ would read as the card."""
    return "the bid is made" if attacking else "their bid fails"


def in_ten(chance: float) -> str:
    times = round(10 * chance)
    words = {0: "less than 1 time in 10", 1: "about 1 time in 10", 10: "more than 9 times in 10"}
    return words.get(times, f"about {times} times in 10")
