"""Values from what one seat could know. They come from its view alone, as the coach's hints do."""

from random import Random

from five_hundred.engine.actions import Action
from five_hundred.engine.view import Phase, SeatView
from five_hundred.engine.words import capital, gain
from five_hundred.players.coach.advising import ROUGHER
from five_hundred.players.coach.hints import hint_from
from five_hundred.players.coach.names import named
from five_hundred.players.coach.verdicts import POINTS, mistake
from five_hundred.players.judge.ranking import Ranking
from five_hundred.screens.coach_notes import note_from, step_link
from five_hundred.screens.frame import Badge
from five_hundred.table.analysis.values import BEST_FEW, Values

KEY = "Each number is the points that side could expect to gain."
FOR_THE_GAME = "The star also counts the chance to win the game."


def as_seat_knew(view: SeatView, played: Action | None) -> Values:
    """A value for every legal card, or for the best few other choices and the one `played`."""
    ranking = Ranking(view, Random(0))
    best = ranking.best
    few = view.legal_actions() if view.phase is Phase.PLAY else list(ranking.ranked)[:BEST_FEW]
    points = {
        action: ranking.trial.odds(ranking.stand_in(action)).points
        for action in (best, *few, *filter(None, [played]))
    }
    most = points[best]
    choices = {action: _value(worth, most) for action, worth in points.items()}
    is_outscored = any(worth > most + POINTS for worth in points.values())
    key = " ".join(filter(None, [KEY, FOR_THE_GAME if is_outscored else "", ROUGHER]))
    if played and choices[played].tone == "bad":
        verdict = mistake(view, played, best, ranking.pointers_on(played))
        better = capital(f"{named(best, view)} is better than {named(played, view)}.")
        link = step_link(verdict.principle, view.rules.terms)
        return Values(choices, key, " ".join([better, *verdict.reasons]), link)
    hint = hint_from(ranking)
    return Values(choices, key, str(hint), note_from(hint, view.rules.terms).link)


def points_expected(view: SeatView) -> float:
    """The value of the coach's own choice."""
    ranking = Ranking(view, Random(0))
    return ranking.trial.odds(ranking.best).points


def _value(points: float, most: float) -> Badge:
    # A sample is no more exact than this.
    shown, best_shown = round(points / 10) * 10, round(most / 10) * 10
    if shown == best_shown:
        return Badge(gain(shown), "best")
    return Badge(gain(shown), "bad" if most - points > POINTS else "fine")
