"""Sets one choice beside what the computer players would have done, by playing each out."""

from random import Random
from statistics import fmean

from five_hundred.engine.actions import Action
from five_hundred.players import player
from five_hundred.players.judge.ranking import Ranking
from five_hundred.players.principles import broken
from five_hundred.table.history.measure import A_LAPSE, Habit, Measure

# No choice counts for more points than this, so that one blunder cannot outweigh twenty deals.
MOST_A_CHOICE = 25


def measured(ranking: Ranking, action: Action) -> Measure:
    """What `action` gains over `club`'s choice, and which principles it keeps or breaks."""
    club, novice = (player(name)(ranking.view, Random(0)) for name in ("club", "novice"))

    def penalty(choice: Action) -> int:
        if ranking.stand_in(choice) == ranking.best:
            return 0
        return A_LAPSE if broken(ranking.pointers_on(choice), choice, ranking.best) else 0

    def gain(choice: Action) -> int:
        if ranking.stand_in(choice) == ranking.stand_in(club):
            return 0
        return _limited(_ahead(ranking, choice, club) - penalty(choice) + penalty(club))

    return Measure(gain(action), gain(novice), _habits(ranking, action))


def _habits(ranking: Ranking, action: Action) -> dict[str, Habit]:
    """A principle that the judge overrules here is no chance to follow it."""
    best, habits = ranking.best, {}
    for principle, pointer in ranking.pointers_on(action).items():
        if best in pointer.against:
            continue
        habits[principle.id] = Habit(chances=1)
        if action in pointer.against and ranking.stand_in(action) != best:
            by_the_book = best if best in pointer.choices else pointer.choices[0]
            habits[principle.id] = Habit(1, 1, _limited(_ahead(ranking, by_the_book, action)))
    return habits


def _ahead(ranking: Ranking, one: Action, other: Action) -> float:
    """In points, over the same layouts. The ranking's own figures lean towards `club`'s choice."""
    trial = ranking.trial
    ones, others = (trial.results(ranking.stand_in(each), trial.sample) for each in (one, other))
    return fmean(ones[n].worth - others[n].worth for n in range(trial.sample))


def _limited(points: float) -> int:
    return round(min(MOST_A_CHOICE, max(-MOST_A_CHOICE, points)))
