"""What the board says about the choices at one moment."""

from dataclasses import dataclass, field

from five_hundred.engine.actions import Action
from five_hundred.screens.frame import Badge, Link

# So many calls or discards are shown, beside the one that was made.
BEST_FEW = 3


@dataclass(frozen=True)
class Values:
    """The choices, best first. `key` says what their badges mean, and `comment` what matters."""

    choices: dict[Action, Badge] = field(default_factory=dict)
    key: str = ""
    comment: str = ""
    # To the step that teaches the comment's principle.
    link: Link | None = None
