"""Which rules the fitted models cover. Under any others the coach still advises, without odds.

A rule is covered if it leaves alone both the chance of making a bid and what a call says about a
hand. That is every way of scoring, since the engine turns the chances into points.
"""

from dataclasses import dataclass

from five_hundred.engine.rules import Rules
from five_hundred.engine.words import Reason


@dataclass(frozen=True)
class NoOdds(Reason):
    """`not_covered` in one line, for a hint or the start of a game, which have room for no more."""

    def _words(self) -> str:
        return "the coach has no odds for these rules."


def not_covered(rules: Rules) -> str:
    """A sentence that says why the coach gives no odds under these rules, or '' if it gives them.

    >>> not_covered(Rules.preset("quebec"))
    'The coach has not learnt the odds for games with two jokers, so it gives none.'
    >>> not_covered(Rules.preset("tasmanian"))
    ''
    """
    games = _unfitted_games(rules)
    return games and f"The coach has not learnt the odds for games {games}, so it gives none."


def _unfitted_games(rules: Rules) -> str:
    """The plainest way in which these games differ from the fitted ones. One is reason enough."""
    # A joker that can have no suit is thrown from a misère anyway, so the rule changes nothing.
    loses_useful_joker = (
        rules.misere != "never"
        and rules.misere_discard == "the joker"
        and rules.joker_suit == "may be given"
    )
    unfitted = {
        "with two jokers": rules.two_jokers,
        "with inkles": rules.lowest_bid == "inkle",
        "with no bids of six": rules.lowest_bid == "seven",
        "with grand nullo": rules.grand_nullo == "allowed",
        "where you may raise your own bid": rules.own_bid == "may be raised",
        "where a new suit lets you bid again": rules.after_pass == "back on a new suit",
        "where the dealer’s left leads": rules.first_lead == "left of dealer",
        "where the joker calls a suit already led": rules.joker_calls == "led suit",
        "where a misère must discard the joker": loses_useful_joker,
    }
    return next((games for games, applies in unfitted.items() if applies), "")
