"""A player who imagines the hidden cards many times over, and solves each layout."""

from random import Random

from five_hundred.engine.actions import Action, Discard, NameJoker
from five_hundred.engine.bids import TRICKS
from five_hundred.engine.view import SeatView
from five_hundred.players import kitty
from five_hundred.players.base_player import Choice
from five_hundred.players.call_advice import advise_calls
from five_hundred.players.club import Club
from five_hundred.players.knowledge import Knowledge, Move
from five_hundred.players.odds_words import about_tricks, in_ten
from five_hundred.players.play_reasons import reason_for
from five_hundred.players.simulation import SMALLEST_SAMPLE, Trial
from five_hundred.players.weighing import weigh_discards, weigh_joker_suits, weigh_moves


class Expert(Club):
    """Checks `club`'s candidates by simulation. Without four players it plays as `club` does."""

    name = "expert"

    def __init__(self, effort: float = 1, *, suits_only: bool = False) -> None:
        super().__init__(suits_only=suits_only)
        self.effort = effort

    def _call(self, view: SeatView, random: Random) -> Choice:
        best = advise_calls(view, random, self.effort, suits_only=self.suits_only)[0]
        return Choice(best.action, str(best.reason))

    def _discard(self, view: SeatView, random: Random) -> Choice:
        if view.rules.players != 4:
            return super()._discard(view, random)
        weighed = weigh_discards(view, random, self.effort)
        best = weighed.ranked[0]
        assert view.contract
        assert isinstance(best, Discard)
        why = kitty.why_discard(view.hand, view.contract.bid, best.cards)
        return _with_odds(view, weighed.trial, best, why)

    def _name_joker(self, view: SeatView, random: Random) -> Choice:
        if view.rules.players != 4:
            return super()._name_joker(view, random)
        weighed = weigh_joker_suits(view, random, self.effort)
        best = weighed.ranked[0]
        assert view.contract
        assert isinstance(best, NameJoker)
        return _with_odds(view, weighed.trial, best, kitty.why_joker(view.contract.bid, best.suit))

    def _play(self, view: SeatView, random: Random) -> Choice:
        if view.rules.players != 4:
            return super()._play(view, random)
        known = Knowledge(view)
        weighed = weigh_moves(known, random, self.effort)
        move = weighed.ranked[0]
        assert isinstance(move, Move)
        return _with_odds(view, weighed.trial, move, reason_for(known, move))


def _with_odds(view: SeatView, trial: Trial | None, action: Action, reason: str) -> Choice:
    return Choice(action, f"{reason} {odds_after(view, trial, action)}" if trial else reason)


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


def hoped_for(attacking: bool) -> str:
    """The result that a side wants. The bid goes unnamed, since 8♣ would read as the card."""
    return "the bid is made" if attacking else "their bid fails"
