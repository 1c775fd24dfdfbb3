"""Parts of the game that some rules lack. A lesson about one says so and offers to switch."""

from dataclasses import dataclass

from five_hundred.engine.errors import SetupError
from five_hundred.engine.rules import Rules, settled


@dataclass(frozen=True)
class Feature:
    """A part of the game, such as misère, that is missing when its `switch` is `absent`.

    `usual` is the value that puts it in. `lacking` tells the learner that it is missing, and
    `offer` is the label of the button that adds it.
    """

    switch: str
    usual: str
    lacking: str
    offer: str
    absent: str = "never"

    def is_in(self, rules: Rules) -> bool:
        """Whether `rules` have this part of the game."""
        return bool(getattr(rules, self.switch) != self.absent)

    def added_to(self, rules: Rules) -> Rules:
        """`rules` with this part of the game, in its usual form."""
        return settled(rules, {self.switch: self.usual})

    def require(self, rules: Rules) -> None:
        """Raises `Lacking` unless `rules` have it."""
        if not self.is_in(rules):
            raise Lacking(self)


class Lacking(SetupError):
    """An activity needs a `feature` that the rules leave out."""

    def __init__(self, feature: Feature) -> None:
        super().__init__(feature.lacking)
        self.feature = feature


MISERE = Feature("misere", "over seven", "Your rules have no misère.", "Add misère to my rules")
JOKER_SUIT = Feature(
    "joker_suit", "may be given", "Your rules never give the joker a suit.", "Allow it in my rules"
)
SIXES = Feature(
    "lowest_bid", "six", "Your rules have no bids of six.", "Allow them in my rules", absent="seven"
)
