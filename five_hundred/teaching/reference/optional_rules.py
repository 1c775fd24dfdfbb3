"""Parts of the game that some rules lack. A lesson about one says so and offers to switch."""

from dataclasses import dataclass

from five_hundred.engine.errors import SetupError
from five_hundred.engine.rules import Rules, switched


@dataclass(frozen=True)
class Feature:
    switch: str
    usual: str
    lacking: str
    offer: str

    def is_in(self, rules: Rules) -> bool:
        return bool(getattr(rules, self.switch) != "never")

    def added_to(self, rules: Rules) -> Rules:
        return switched(rules, {self.switch: self.usual})

    def require(self, rules: Rules) -> None:
        if not self.is_in(rules):
            raise Lacking(self)


class Lacking(SetupError):
    def __init__(self, feature: Feature) -> None:
        super().__init__(feature.lacking)
        self.feature = feature


MISERE = Feature("misere", "over seven", "Your rules have no misère.", "Add misère to my rules")
JOKER_SUIT = Feature(
    "joker_suit", "may be given", "Your rules never give the joker a suit.", "Allow it in my rules"
)
