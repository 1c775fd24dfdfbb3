"""Checks a player that the learner wrote, in a match against `novice`."""

from itertools import count
from random import Random
from typing import Any

from five_hundred.engine.errors import NotationError
from five_hundred.engine.view import SeatView
from five_hundred.teaching.workshop.calls import CallOutcome, Function, call
from five_hundred.teaching.workshop.checking import UNTRIED, Report


class _Misplayed(Exception):
    """Stops a match at the first thing that the learner's player gets wrong."""

    def __init__(self, report: Report) -> None:
        self.report = report


def check_player(function: Function) -> Report:
    from five_hundred.players import match

    turns = count()

    def watched(view: SeatView, random: Random) -> Any:
        outcome = call(function, view, random)
        turn = next(turns)
        if outcome.is_placeholder and turn == 0:
            raise _Misplayed(UNTRIED)
        if problem := _problem_with(outcome, view):
            headline = f"Not yet: it went wrong in the {view.phase} phase."
            raise _Misplayed(Report(False, (headline, problem, *outcome.remarks), (view,)))
        return outcome.result

    try:
        margin = match(watched, "novice", 60, workers=1, progress=False).margin
    except _Misplayed as stopped:
        return stopped.report
    result = f"Every action was legal. Against novice it scores {margin:+.1f} points a deal."
    if margin > 0:
        return Report(True, ("Correct: it beats novice.", result))
    standing = "novice is ahead" if margin else "it is level with novice"
    return Report(False, (f"Not yet: {standing}.", result))


def _problem_with(outcome: CallOutcome, view: SeatView) -> str:
    """Why a player's turn cannot stand, or '' if it can."""
    from five_hundred.players.base_player import not_an_action

    if outcome.error or outcome.is_placeholder:
        return f"It {outcome.what_it_did}."
    if problem := not_an_action(outcome.result):
        return f"It {problem}"
    try:
        objection = view.objection(outcome.result)
    except NotationError as error:
        return f"It {outcome.what_it_did}. {error}"
    return f"It chose {outcome.result}. {objection}" if objection else ""
