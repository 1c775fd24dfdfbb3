"""Puts together advice: the sensible actions, each with its odds and the coach's reason."""

from random import Random

from five_hundred.engine.actions import Action
from five_hundred.engine.view import SeatView
from five_hundred.players.advice import Advice
from five_hundred.players.base_player import Choice
from five_hundred.players.coach.hints import hint_from, why_not
from five_hundred.players.judge.ranking import Ranking
from five_hundred.players.judge.sure_tricks import settles_it
from five_hundred.players.network.loading import COMPILED
from five_hundred.players.principles import followed

# In points: how far behind the best a choice is still sensible.
SENSIBLE = 40
# Each costs the time to find its odds.
MOST_OPTIONS = 4 if COMPILED else 3
# To be said wherever odds are shown. It is empty if there is nothing to say.
ROUGHER = "" if COMPILED else "These odds are rough, as this copy was installed with no C compiler."


def hint(view: SeatView, random: Random, effort: float = 1, *, suits_only: bool = False) -> Choice:
    """The first of the advice, which is what `expert` would do, and why."""
    ranking = Ranking(view, random, effort, suits_only=suits_only)
    return Choice(ranking.best, str(hint_from(ranking)))


def advised(ranking: Ranking) -> list[Advice]:
    """The sensible actions, best first."""
    return [advice_on(ranking, action) for action in sensible(ranking)]


def sensible(ranking: Ranking) -> list[Action]:
    """The best few choices, of those that are not far behind and give up no certainty."""
    view = ranking.view
    near = [action for action, lost in ranking.ranked.items() if lost < SENSIBLE]
    if settles_it(view, ranking.best):
        near = [action for action in near if settles_it(view, action)]
    return near[:MOST_OPTIONS]


def advice_on(ranking: Ranking, action: Action) -> Advice:
    """The odds of any legal action, and what the coach says of it."""
    odds, principle = ranking.trial.odds(action), followed(ranking.pointers_on(action), action)
    return Advice(action, odds.chance, odds.points, why_not(ranking, action), principle)
