"""Everything a player can do on their turn, and how to read it from text."""

import re
from contextlib import suppress
from dataclasses import dataclass

from five_hundred.engine.bids import Call, parse_call
from five_hundred.engine.cards import JOKER, JOKER_PATTERN, Card, Hand, Suit, tidy
from five_hundred.engine.errors import NotationError
from five_hundred.engine.spelling import plain


@dataclass(frozen=True, slots=True)
class Discard:
    """The cards that the contractor puts away after taking the kitty, in any order."""

    cards: Hand

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tidy(Hand.parse(self.cards)))

    def __str__(self) -> str:
        return f"discard {self.cards}"


@dataclass(frozen=True, slots=True)
class CallPartner:
    """With five players, the contractor names a card or plays alone."""

    card: Card | None

    def __str__(self) -> str:
        return f"partner {self.card or 'none'}"


@dataclass(frozen=True, slots=True)
class NameJoker:
    """The contractor gives the joker a suit, or declines to."""

    suit: Suit | None

    def __str__(self) -> str:
        return f"joker is {self.suit or 'none'}"


@dataclass(frozen=True, slots=True)
class LeadJoker:
    """A joker with no suit is led, calling the suit that the others must follow."""

    calls: Suit
    card: Card = JOKER

    def __str__(self) -> str:
        return f"{self.card} calls {self.calls}"


Action = Call | Card | Discard | CallPartner | NameJoker | LeadJoker

_JOKER = re.compile(rf"(?:the )?(?P<card>{JOKER_PATTERN}) (?P<verb>is|calls) (?:a )?(?P<suit>.+)")


def card_of(action: Card | LeadJoker) -> Card:
    """The card that a play puts on the table."""
    return action.card if isinstance(action, LeadJoker) else action


def parse_action(text: Action | str, *, bidding: bool) -> Action:
    """Reads any action from text, or raises `NotationError`.

    '7H' is both a bid and a card, so `bidding` says which reading comes first.
    """
    if isinstance(text, Action):
        return text
    words = plain(text)
    if words.startswith("discard"):
        return Discard(Hand.parse(words.removeprefix("discard")))
    if joker := _JOKER.fullmatch(words):
        if joker["verb"] == "calls":
            return LeadJoker(Suit.parse(joker["suit"]), Card.parse(joker["card"]))
        return NameJoker(None if joker["suit"] == "none" else Suit.parse(joker["suit"]))
    if words.startswith("partner"):
        called = words.removeprefix("partner").removeprefix(" is").strip()
        return CallPartner(None if called in ("none", "alone") else Card.parse(called))
    likely, other = (parse_call, Card.parse) if bidding else (Card.parse, parse_call)
    try:
        return likely(text)
    except NotationError:
        # Well-formed but out of turn: the deal gives the better objection.
        with suppress(NotationError):
            return other(text)
        raise
