"""The things that tables have two names for."""

from dataclasses import dataclass, field

from five_hundred.engine.bids import Bid, Call
from five_hundred.engine.words import Reason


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

    def fill(self, template: str) -> str:
        """Words that were written before the table was known, with their gaps filled.

        >>> Terms("widow", "nullo").fill("{Misere}: take the {kitty}")
        'Nullo: take the widow'
        """
        return template.format(
            kitty=self.kitty,
            Kitty=self.kitty.title(),
            misere=self.misere,
            Misere=self.misere.title(),
        )


@dataclass(frozen=True)
class TableReason(Reason):
    """A reason that can name the kitty or a misère, and so needs its table's `terms`."""

    terms: Terms = field(kw_only=True, repr=False)


# By the value of `Rules.words`.
TERMS_BY_WORDS = {"kitty and misere": Terms(), "widow and nullo": Terms("widow", "nullo")}
