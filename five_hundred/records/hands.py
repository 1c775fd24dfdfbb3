"""Hands as people post them: card by card, or in suit groups such as "♠AKQ ♥109"."""

import re

from five_hundred.engine.cards import COLOURED_JOKER, JOKER, SUIT_PATTERN, Hand
from five_hundred.engine.errors import NotationError
from five_hundred.engine.spelling import plain

_PIECE = re.compile(
    r"(?P<coloured>(?:colou?red|second) joker)"
    r"|(?P<joker>(?:white )?joker|bird|\bjk\b|🃏)"
    r"|(?P<filler>\b(?:the|of|and|void|none)\b|[\s:=|/+()\-–—])"
    r"|(?P<rank>ace|king|queen|jack|1[0-3]|[2-9akqjt])"
    rf"|(?P<suit>{SUIT_PATTERN})"
    r"|(?P<other>.)"
)
_JOKERS = {"joker": JOKER, "coloured": COLOURED_JOKER}
_JK2 = re.compile(r"\bjk2\b")
_DOTTED = re.compile(r"(?:[0-9akqjt-]*\.){3}")


def read_hand(text: str, two_jokers: bool = False) -> Hand:
    """Reads some cards, in the engine's notation or in suit groups.

    >>> read_hand("♠AKQ ♥109")
    Hand.parse('AS KS QS 10H 9H')

    "♠A JK2" has the jack, king and two of spades, unless the pack has `two_jokers`.

    Raises `NotationError` if `text` is not some cards.
    """
    try:
        return Hand.parse(text)
    except NotationError:
        words = plain(text)
        cards = None if two_jokers else _grouped(words)
        if cards is None:
            cards = _grouped(_JK2.sub(COLOURED_JOKER.name, words))
        if cards is None and _DOTTED.search(words[:60]):
            raise NotationError(
                "Dots do not say which suit is which. Put its suit before each group, as in ♠AKQ."
            ) from None
        if cards is None:
            raise
    return Hand.parse(cards)


def hand_in(text: str, two_jokers: bool = False) -> Hand | None:
    """The cards that `read_hand` finds in `text`, or None if it is not some cards."""
    try:
        return read_hand(text, two_jokers)
    except NotationError:
        return None


def _grouped(words: str) -> list[str] | None:
    """The cards, where every suit comes before its ranks, or every suit after them."""
    found = [(piece.lastgroup, piece[0]) for piece in _PIECE.finditer(words)]
    kinds = [kind for kind, _ in found]
    pieces = [(kind, text) for kind, text in found if kind in ("rank", "suit")]
    if "other" in kinds:
        return None
    if pieces and pieces[0][0] == "rank":
        pieces.reverse()
    cards = [str(_JOKERS[kind]) for kind in kinds if kind in _JOKERS]
    suit = ""
    for kind, text in pieces:
        if kind == "suit":
            suit = text
        elif suit:
            cards.append(f"{text} {suit}")
        else:
            return None
    return cards
