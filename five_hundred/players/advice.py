"""One sensible action, with its odds and its reason."""

from dataclasses import dataclass

from five_hundred.engine.actions import Action
from five_hundred.engine.words import Reason
from five_hundred.players.principles.principle import Principle


@dataclass(frozen=True)
class Advice:
    """An `action`, the `chance` that the contract is then made, and the `reason` for it.

    `points` is what the viewer's side can expect to score in the deal, less what the other side
    can. `chance` is 1 or 0 only for a certainty, and None only where there is no bid to be played.
    `principle` is the one that points to the action, if any does.
    """

    action: Action
    chance: float | None
    points: float
    reason: Reason
    principle: Principle | None = None
