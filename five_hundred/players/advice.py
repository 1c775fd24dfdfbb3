"""One sensible action, with its odds and its reason."""

from dataclasses import dataclass

from five_hundred.engine.actions import Action
from five_hundred.engine.words import Reason


@dataclass(frozen=True)
class Advice:
    """An `action`, the `chance` that the contract is then made, and the `reason` for it.

    `points` is what the viewer's side can expect to score in the deal, less what the other side
    can. `chance` is None where there is no contract, or nothing to base odds on. Both are
    None under rules for which `coverage.not_covered` has a sentence.
    """

    action: Action
    chance: float | None
    points: float | None
    reason: Reason
