"""Bids and the pass. Bids have no `<`: the rules decide their order (see ladder.py)."""

from __future__ import annotations

import re
from dataclasses import dataclass

from five_hundred.engine.cards import SUIT_PATTERN, Suit
from five_hundred.engine.errors import NotationError
from five_hundred.engine.spelling import plain

TRICKS = 10
LEVELS = range(6, TRICKS + 1)

NO_TRUMPS = r"nt?|no[ -]?trumps?"
_BID = re.compile(rf"(?P<tricks>[0-9]+) ?(?:(?P<suit>{SUIT_PATTERN})|{NO_TRUMPS})")
_MISERE = re.compile(r"(?:(?P<open>open)[ -]?|(?P<grand>grand|double)[ -]?)?(?:misere|nullo)")


@dataclass(frozen=True, slots=True, repr=False)
class Bid:
    """A promise to take at least so many `tricks`, with a suit as `trumps` or None for no trumps.

    >>> bid = Bid.parse("seven hearts")
    >>> bid.tricks, bid.trumps is Suit.HEARTS, str(bid)
    (7, True, '7H')

    A misère promises to take no tricks, so its `tricks` are 0. It is `open` if the hand will be
    shown, and `grand` if both partners will play. Bids have no `<`, because their order depends on
    the rules.
    """

    tricks: int
    trumps: Suit | None = None
    open: bool = False
    grand: bool = False

    @classmethod
    def parse(cls, text: Bid | str) -> Bid:
        """Reads a bid, such as '7H', '7♥', 'six no trumps' or 'open misère'.

        >>> Bid.parse("6 no trumps")
        Bid.parse('6NT')

        Raises `NotationError` if `text` is not a bid. A pass is not one.
        """
        if isinstance(text, Bid):
            return text
        words = plain(text)
        if misere := _MISERE.fullmatch(words):
            return cls(0, open=bool(misere["open"]), grand=bool(misere["grand"]))
        found = _BID.fullmatch(words)
        if not found:
            raise NotationError(
                f"{text!r} is not a bid. Write the tricks and then the suit, as in 7H or 6NT, "
                "or write 'misere' or 'open misere'."
            )
        if int(found["tricks"]) not in LEVELS:
            raise NotationError(f"{text!r} is not a bid. Bid from 6 to 10 tricks, as in 6H.")
        return cls(int(found["tricks"]), Suit.parse(found["suit"]) if found["suit"] else None)

    @property
    def misere(self) -> bool:
        """Whether this is a misère of any kind."""
        return self.tricks == 0

    @property
    def label(self) -> str:
        """The bid as it is written: '7♥', '6NT' or 'misère'. `Terms.call` has a table's word."""
        if self.trumps:
            return f"{self.tricks}{self.trumps.symbol}"
        if self.grand:
            return "grand nullo"
        if self.misere:
            return "open misère" if self.open else "misère"
        return f"{self.tricks}NT"

    def same_suit_as(self, other: Bid) -> bool:
        """Whether two bids are in one suit. No trumps counts as a suit, and so do the misères."""
        return self.trumps is other.trumps and self.misere == other.misere

    def made_with(self, tricks: int) -> bool:
        """Whether contractors who take this many tricks have made the bid."""
        return tricks == 0 if self.misere else tricks >= self.tricks

    def __str__(self) -> str:
        if self.misere:
            return self.label.replace("è", "e")
        return f"{self.tricks}{self.trumps or 'NT'}"

    def __repr__(self) -> str:
        return f"Bid.parse('{self}')"


@dataclass(frozen=True, slots=True)
class Pass:
    """The call of a player who does not bid."""

    @property
    def label(self) -> str:
        """The call as it is written in a sentence."""
        return "pass"

    def __str__(self) -> str:
        return "pass"


MISERE = Bid(0)
OPEN_MISERE = Bid(0, open=True)
GRAND_NULLO = Bid(0, grand=True)
PASS = Pass()
Call = Bid | Pass


def parse_call(text: Call | str) -> Call:
    """Reads a bid or 'pass'. Raises `NotationError` if `text` is neither."""
    if isinstance(text, Call):
        return text
    return PASS if plain(text) == "pass" else Bid.parse(text)
