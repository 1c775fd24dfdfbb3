"""The one catalogue of the things that good players say. It loads no network.

Hints, the look back, drills, puzzles and the ladder all take their reasons from here.

>>> from five_hundred import Deal, Rules
>>> deal = Deal.shuffled(Rules(), seed=7)
>>> for action in ["7D", "pass", "pass", "pass", "discard 7S 9S 8C"]:
...     deal = deal.apply(action)
>>> principle, pointer = next(iter(pointers(deal.seen_by("W")).items()))
>>> print(principle, "with", pointer.choices[0])
Draw trumps with 5D

A principle is here only if play-outs show that it gains: see benchmarks/principles.py.
"""

from collections.abc import Sequence

from five_hundred.engine.actions import Action
from five_hundred.engine.view import SeatView
from five_hundred.players.principles.calls import CALLS
from five_hundred.players.principles.discards import DISCARDS
from five_hundred.players.principles.follows import FOLLOWS
from five_hundred.players.principles.leads import LEADS
from five_hundred.players.principles.misere import MISERE_PLAYS
from five_hundred.players.principles.principle import Pointer, Principle, Situation

# By id. Of those that apply to a position, the first is the usual one.
PRINCIPLES: dict[str, Principle] = {
    each.id: each for each in (*CALLS, *DISCARDS, *LEADS, *FOLLOWS, *MISERE_PLAYS)
}

Pointers = dict[Principle, Pointer]


def pointers(view: SeatView, also: Sequence[Action] = ()) -> Pointers:
    """What each principle that applies says to the seat to act, about any discards `also`."""
    situation = Situation(view, also)
    found = ((each, each.at(situation)) for each in PRINCIPLES.values())
    return {each: pointer for each, pointer in found if pointer}


def followed(found: Pointers, action: Action) -> Principle | None:
    """The first principle that points to `action`."""
    return next((each for each, pointer in found.items() if action in pointer.choices), None)


def broken(found: Pointers, action: Action, better: Action) -> Principle | None:
    """The first principle that warns against `action`, and points to a `better` one."""
    fitting = (each for each, p in found.items() if action in p.against and better in p.choices)
    return next(fitting, None)
