"""What every computer player has in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random

from five_hundred.engine.actions import Action
from five_hundred.engine.errors import SetupError
from five_hundred.engine.view import SeatView


@dataclass(frozen=True)
class Choice:
    """An action, and the reason for it.

    >>> from five_hundred import Card
    >>> print(Choice(Card.parse("AS"), "Cash a winner."))
    AS: Cash a winner.

    `reason` is advice to whoever holds the cards, so it may give them away.
    """

    action: Action
    reason: str

    def __str__(self) -> str:
        return f"{self.action}: {self.reason}"


def not_an_action(returned: object) -> str:
    """What is wrong with the type that a home-made player returned, or '' if nothing is."""
    if isinstance(returned, Action | str):
        return ""
    if isinstance(returned, Choice):
        return "returned a Choice, which holds an action and its reason. Return just its .action."
    return f'returned {returned!r:.200}. Return an action, or its text, such as "7H" or "pass".'


def check_turn(view: SeatView, random: Random) -> None:
    """Raises `SetupError` unless given a view of the seat to act, and a `Random`."""
    if not isinstance(view, SeatView):
        raise SetupError(
            f"A player needs a SeatView, not a {type(view).__name__}. "
            "Pass deal.seen_by(deal.to_act)."
        )
    if not isinstance(random, Random):
        raise SetupError(f"A player needs a random.Random, not {random!r}.")
    if view.to_act != view.seat:
        turn = f"it is {view.to_act.name}'s turn" if view.to_act else "the deal is over"
        raise SetupError(f"{view.seat.name} has nothing to choose: {turn}.")


class Player(ABC):
    """A computer player. Call it for an action, or ask it to `choose` for the reason as well.

    >>> from five_hundred import Deal, Rules
    >>> from five_hundred.players import player
    >>> view = Deal.shuffled(Rules(), seed=7).seen_by("W")
    >>> player("club")(view, Random(1)) in view.legal_actions()
    True

    With `suits_only` it never bids no trumps or misère, which suits a beginner's first deals.
    """

    name: str

    def __init__(self, *, suits_only: bool = False) -> None:
        self.suits_only = suits_only

    def __call__(self, view: SeatView, random: Random) -> Action:
        return self.choose(view, random).action

    @abstractmethod
    def choose(self, view: SeatView, random: Random) -> Choice:
        """The action to take from `view`, and why. The same view and seed give the same choice.

        >>> from five_hundred import Deal, Rules
        >>> from five_hundred.players import player
        >>> view = Deal.shuffled(Rules(), seed=7).seen_by("W")
        >>> player("novice").choose(view, Random(1)).reason
        'Pass: you have too few trumps and aces to bid.'

        Raises `SetupError` if it is not the viewer's turn.
        """

    def __repr__(self) -> str:
        return f"player({self.name!r})"
