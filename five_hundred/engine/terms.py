"""The things that tables have two names for."""

from dataclasses import dataclass

from five_hundred.engine.bids import Bid, Call


@dataclass(frozen=True)
class Terms:
    """What a table calls the kitty and a misère. `Rules.terms` has a table's own.

    >>> terms = Terms("widow", "nullo")
    >>> f"You took the {terms.kitty}, to play {terms.call(Bid.parse('open misere'))}."
    'You took the widow, to play open nullo.'
    """

    kitty: str = "kitty"
    misere: str = "misère"

    def call(self, call: Call) -> str:
        """A call as it is written in a sentence: '7♥', 'pass' or 'open nullo'."""
        if isinstance(call, Bid) and call.misere and not call.grand:
            return f"open {self.misere}" if call.open else self.misere
        return call.label


# By the value of `Rules.words`.
TERMS = {"kitty and misere": Terms(), "widow and nullo": Terms("widow", "nullo")}
