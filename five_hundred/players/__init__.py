"""Computer players, the coach that gives hints and judges choices, and matches between players.

docs/players.md says how they decide. Each player has a file of its name. Beside them are the
`judge`, the `principles`, and the `coach`, which puts their findings into words.
"""

from random import Random

from five_hundred.engine.errors import SetupError
from five_hundred.engine.rules import Rules, checked
from five_hundred.engine.spelling import suggestion
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import listed
from five_hundred.players.advice import Advice
from five_hundred.players.arena import Match, Strategy, run_match
from five_hundred.players.base_player import Choice, Player, check_turn

__all__ = ["Advice", "Choice", "Match", "Player", "advise", "match", "player"]

LEVELS = ("novice", "club", "expert")
MOST_EFFORT = 100


def player(name: str, *, effort: float = 1) -> Player:
    """The computer player called "novice", "club" or "expert".

    >>> player("expert", effort=2)
    player('expert')

    `effort` multiplies the sampling of `expert`. The others take no samples.
    Raises `SetupError` for any other name, or for an effort that is not above 0 and at most 100.
    """
    if (
        isinstance(effort, bool)
        or not isinstance(effort, int | float)
        or not 0 < effort <= MOST_EFFORT
    ):
        raise SetupError(f"`effort` must be above 0 and at most {MOST_EFFORT}, not {effort!r}.")
    level = str(name).strip().lower()
    # Each is imported when asked for, so that the novice does not load the network.
    if level == "novice":
        from five_hundred.players.novice import Novice

        return Novice()
    if level == "club":
        from five_hundred.players.club import Club

        return Club()
    if level == "expert":
        from five_hundred.players.expert import Expert

        return Expert(effort)
    raise SetupError(
        f"There is no player called {name!r}.{suggestion(level, list(LEVELS))} "
        f"The players are {listed(map(repr, LEVELS))}."
    )


def advise(view: SeatView, random: Random) -> list[Advice]:
    """The sensible actions, best first. The first is what `expert` does with the same seed.

    >>> from five_hundred import Deal
    >>> view = Deal.shuffled(Rules(), seed=7).seen_by("W")
    >>> best = advise(view, Random(1))[0]
    >>> best.action == player("expert")(view, Random(1))
    True

    Raises `SetupError` if it is not the viewer's turn.
    """
    check_turn(view, random)
    # Imported here because they load the network.
    from five_hundred.players.coach.advising import advised
    from five_hundred.players.judge.ranking import Ranking

    return advised(Ranking(view, random))


def match(
    first: Strategy | str,
    second: Strategy | str,
    deals: int = 100,
    *,
    rules: Rules | None = None,
    seed: int = 0,
    workers: int | None = None,
    progress: bool = True,
) -> Match:
    """Plays two players against each other. Each deal is played twice, with the sides swapped.

    A player is a name, or any function from a `SeatView` and a `Random` to an action:

    >>> def first_legal(view, random):
    ...     return view.legal_actions()[0]
    >>> result = match("club", first_legal, deals=5, workers=1, progress=False)
    >>> result.margin > 0, result.second.auctions_won
    (True, 0)

    `workers` is the number of processes, or None for one a core. Raises `SetupError` if the rules
    do not make two sides, or if a player returns anything but a legal action.
    """
    one, other = (each if callable(each) else player(each) for each in (first, second))
    return run_match((one, other), deals, checked(rules or Rules()), seed, workers, progress)
