"""Parts of the game that some rules lack. A lesson about one says so and offers to switch."""

from dataclasses import dataclass

from five_hundred.engine.errors import SetupError
from five_hundred.engine.rules import Rules, settled
from five_hundred.engine.terms import Terms


@dataclass(frozen=True)
class Feature:
    """A part of the game, such as misère, that is missing when its `switch` is `absent`.

    `usual` is the value that puts it in. The two templates are for `Terms.fill`.
    """

    switch: str
    usual: str
    lacking_template: str
    offer_template: str
    absent: str = "never"

    def lacking_in(self, terms: Terms) -> str:
        """Tells the learner that it is missing."""
        return terms.fill(self.lacking_template)

    def offer_in(self, terms: Terms) -> str:
        """The label of the button that adds it."""
        return terms.fill(self.offer_template)

    def is_in(self, rules: Rules) -> bool:
        """Whether `rules` have this part of the game."""
        return bool(getattr(rules, self.switch) != self.absent)

    def added_to(self, rules: Rules) -> Rules:
        """`rules` with this part of the game, in its usual form."""
        return settled(rules, {self.switch: self.usual})

    def require(self, rules: Rules) -> None:
        """Raises `Lacking` unless `rules` have it."""
        if not self.is_in(rules):
            raise Lacking(self, rules.terms)


class Lacking(SetupError):
    """An activity needs a `feature` that the rules leave out."""

    def __init__(self, feature: Feature, terms: Terms) -> None:
        super().__init__(feature.lacking_in(terms))
        self.feature = feature


MISERE = Feature("misere", "over seven", "Your rules have no {misere}.", "Add {misere} to my rules")
JOKER_SUIT = Feature(
    "joker_suit", "may be given", "Your rules never give the joker a suit.", "Allow it in my rules"
)
TARGET = Feature(
    "winning", "own contract", "Your rules have no score to reach.", "Play to 500", "no target"
)
BACK_DOOR = Feature(
    "failed_contract",
    "subtracted",
    "Your rules never take points away, so there is no back door.",
    "Take them away in my rules",
    absent="scores for the others",
)
SIXES = Feature(
    "lowest_bid", "six", "Your rules have no bids of six.", "Allow them in my rules", absent="seven"
)
