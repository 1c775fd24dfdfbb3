"""What a principle is: something that good players say, as data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Any

from five_hundred.engine.actions import Action, Discard
from five_hundred.engine.terms import Terms
from five_hundred.engine.view import Phase, SeatView
from five_hundred.engine.words import capital
from five_hundred.players.knowledge import Knowledge
from five_hundred.players.principles.caller import Caller


class Rung(Enum):
    """A rung of the ladder, from the bottom. The values are stored, and name the notebooks."""

    PLAN = "plan-the-hand"
    COUNT = "count"
    LISTEN = "listen-to-the-bidding"
    FINESSE = "finesses-and-entries"
    DEFEND = "defend-together"
    SCORE = "bid-to-the-score"
    NO_TRUMPS = "no-trumps-and-misere"

    @property
    def file(self) -> str:
        """The name of its notebook."""
        return f"rung-{list(Rung).index(self) + 1}-{self.value}.ipynb"


class Moment(Enum):
    """The kinds of choice in a deal. A principle is about one of them."""

    CALL = auto()
    DISCARD = auto()
    PARTNER = auto()
    JOKER = auto()
    LEAD = auto()
    FOLLOW = auto()
    # Any card in a misère, on either side.
    MISERE = auto()


class Situation:
    """A seat at its turn. Discards are many, so a pointer need place only its own and `also`."""

    def __init__(self, view: SeatView, also: Sequence[Action] = ()) -> None:
        self.view = view
        self.also = [action for action in also if isinstance(action, Discard)]

    @cached_property
    def known(self) -> Knowledge:
        """What the seat can work out, once the play has begun."""
        return Knowledge(self.view)

    @cached_property
    def caller(self) -> Caller:
        """What the seat can work out in the auction."""
        return Caller(self.view)

    @property
    def moment(self) -> Moment:
        """Which kind of choice it is."""
        play, phase = self.view.play, self.view.phase
        if phase is not Phase.PLAY or not play:
            return Moment.CALL if phase is Phase.AUCTION else Moment[phase.name]
        return Moment.MISERE if play.misere else Moment.FOLLOW if play.trick.cards else Moment.LEAD


# Sentences, or a function that makes them for one action where they differ from one to another.
Words = str | Callable[[Any], str]


@dataclass(frozen=True)
class Pointer:
    """What a principle says of one position.

    It points to the `choices` and warns `against` others, each with the most natural first. `why`
    is for one of the first, and `harm` for one of the second, with `{it}` for that action's name.
    `unless` is a fact of the position that tells against the principle, if there is one. It is a
    clause, with no capital and no full stop. All must be true on what the seat has seen.
    """

    choices: Sequence[Action]
    against: Sequence[Action]
    why: Words
    harm: Words
    unless: str = ""


Test = Callable[[Situation], Pointer | None]


@dataclass(frozen=True)
class Principle:
    """Something that good players say. Its `str()` is the saying, such as 'Draw trumps'.

    `id` is stored with answers, so it never changes. `step` is the address of the step that teaches
    it, which is on its `rung` unless an earlier lesson has one.
    """

    id: str
    saying_template: str = field(repr=False)
    moment: Moment = field(repr=False)
    rung: Rung = field(repr=False)
    step: str = field(repr=False)
    test: Test = field(repr=False)

    def saying_in(self, terms: Terms) -> str:
        """The saying, in a table's words. It is an order, with no full stop."""
        return capital(terms.fill(self.saying_template))

    def at(self, situation: Situation) -> Pointer | None:
        """What it says here, or None if it does not apply or there is no way to break it."""
        pointer = self.test(situation) if situation.moment is self.moment else None
        return pointer if pointer and pointer.choices and pointer.against else None

    def __str__(self) -> str:
        return self.saying_in(Terms())


def principle(
    id: str, saying: str, moment: Moment, rung: Rung, step: str = ""
) -> Callable[[Test], Principle]:
    """Makes a principle of the function that says when it applies."""
    return lambda test: Principle(id, saying, moment, rung, step or f"{rung.file}#{id}", test)
