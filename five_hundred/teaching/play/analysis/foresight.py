"""Values from what one seat could know. They come from its view alone, as the coach's hints do."""

from random import Random

from five_hundred.engine.actions import Action, Discard
from five_hundred.engine.bids import Call
from five_hundred.engine.view import Phase, SeatView
from five_hundred.engine.words import capital, gain
from five_hundred.players import coach
from five_hundred.players.advising import fact_for, weigh
from five_hundred.players.call_advice import advise_calls, points_of
from five_hundred.players.calls.options import option_for
from five_hundred.players.coverage import not_covered
from five_hundred.players.evidence import compared
from five_hundred.players.knowledge import Knowledge, Move
from five_hundred.players.odds import expected_points
from five_hundred.players.simulation import try_discards, try_moves
from five_hundred.teaching.display.frame import Badge
from five_hundred.teaching.play.analysis.values import BEST_FEW, Values
from five_hundred.teaching.play.decisions import named

Points = dict[Action, float | None]

KEY = "Each number is the points that side could expect to gain."
FOR_THE_GAME = "The star also counts the chance to win the game."
NO_ODDS = "The coach has no odds here. The star is a rule of thumb."


def as_seat_knew(view: SeatView, played: Action | None) -> Values:
    """A value for every legal card, or for the best few other choices and the one `played`."""
    points, reason = expected_by_action(view, played)
    if no_odds := not_covered(view.rules):
        points = dict.fromkeys(points)
    best, most = next(iter(points.items()))
    choices = {action: _value(worth, most, action == best) for action, worth in points.items()}
    comment = capital(f"the coach suggests {named(best, view)}. {reason}")
    if most is None:
        key = f"{no_odds} The star is its choice." if no_odds else NO_ODDS
        return Values(choices, key, comment)
    is_outscored = any(
        worth is not None and worth > most + coach.POINTS for worth in points.values()
    )
    return Values(choices, f"{KEY} {FOR_THE_GAME}" if is_outscored else KEY, comment)


def expected_by_action(view: SeatView, played: Action | None) -> tuple[Points, str]:
    """Each choice's expected points, with the coach's own first, and the reason for that one."""
    if view.phase is Phase.AUCTION:
        return _for_calls(view, played)
    weighed = weigh(view, Random(0), 1)
    best, trial = weighed.ranked[0], weighed.trial
    tried_as = _stand_ins(view, weighed.ranked, played)
    if trial is None and isinstance(best, Move) and view.rules.players == 4:
        trial = try_moves(view, [best], Random(0), 1)
    if trial and isinstance(played, Discard) and played not in trial.tricks:
        thrown = [action.cards for action in tried_as if isinstance(action, Discard)]
        trial = try_discards(view, thrown, Random(0), 1)
    points = {
        action: expected_points(view, trial, tried) if trial else None
        for action, tried in tried_as.items()
    }
    if len(weighed.ranked) == 1:
        return points, coach.hint(view, Random(0)).reason
    # The reason is set against what was played, if that was something else.
    rival = tried_as[played] if played and tried_as[played] != best else weighed.ranked[1]
    return points, str(compared(view, trial, best, rival, fact_for(view, best, rival)))


def _for_calls(view: SeatView, played: Action | None) -> tuple[Points, str]:
    advice = advise_calls(view, Random(0))[:BEST_FEW]
    points: Points = {one.action: one.points for one in advice}
    if isinstance(played, Call) and played not in points:
        points[played] = points_of(view, option_for(view, played))
    return points, str(advice[0].reason)


def _stand_ins(view: SeatView, ranked: list[Action], played: Action | None) -> dict[Action, Action]:
    """Each choice to show, with the one that was tried for it. Equal cards are tried as one."""
    if view.phase is not Phase.PLAY:
        few = ranked[:BEST_FEW] if view.phase is Phase.DISCARD else ranked
        return {action: action for action in [*few, *([played] if played else [])]}
    equals = Knowledge(view).equals
    moves = [tried for tried in ranked if isinstance(tried, Move)]
    return {move: tried for tried in moves for move in (tried, *equals[tried])}


def _value(points: float | None, most: float | None, is_best: bool) -> Badge:
    if points is None or most is None:
        return Badge("", "best" if is_best else "fine")
    # A sample is no more exact than this.
    shown, best_shown = round(points / 10) * 10, round(most / 10) * 10
    if shown == best_shown:
        return Badge(gain(shown), "best")
    return Badge(gain(shown), "bad" if most - points > coach.POINTS else "fine")
