"""Calls and trick counts as they are said at the table: "6 no", "closed misère", "two down"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from five_hundred.engine.bids import Call, parse_call
from five_hundred.engine.errors import NotationError
from five_hundred.engine.spelling import plain
from five_hundred.records import synonyms

# No call, count or name is longer, so nothing beyond this is worth reading or quoting.
LONGEST = 60
# Each reading of a sheet looks at the same few cells.
_remembered = lru_cache(maxsize=4096)


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of `words`, longest first."""
    return "(?:" + "|".join(map(re.escape, sorted(words, key=len, reverse=True))) + ")"


_CALLS = {word: call for call, words in synonyms.CALLS.items() for word in words}
_SUITS = {word: suit for suit, words in synonyms.SUITS.items() for word in words}
_MISERE, _OPEN = any_of(synonyms.CALLS["misere"]), any_of(synonyms.OPEN)
_CLOSED, _SUIT = any_of(synonyms.CLOSED), any_of(_SUITS)
_OPEN_MISERE = re.compile(rf"{_OPEN} ?{_MISERE}|{_MISERE} {_OPEN}")
_CLOSED_MISERE = re.compile(rf"{_CLOSED} {_MISERE}|{_MISERE} {_CLOSED}")
_GRAND_NULLO = re.compile(rf"{any_of(synonyms.GRAND)} ?{_MISERE}")
_INKLE = re.compile(rf"{any_of(synonyms.INKLE)} (?:of |in )?(?P<suit>{_SUIT})")
_NUMBER_FIRST = re.compile(rf"(?P<number>\d+) ?(?:tricks )?(?:of |in )?(?P<suit>{_SUIT})")
_SUIT_FIRST = re.compile(rf"(?P<suit>{_SUIT}) ?(?P<number>\d+)")


def bare_words(text: str) -> str:
    """Plain words and numbers, without punctuation."""
    return " ".join(re.sub(r"[\W_]", " ", plain(text)).split())


def spoken_call(words: str) -> Call | None:
    """The call that some `bare_words` are, if any. A suit may not come before its number."""
    if words in _CALLS:
        return parse_call(_CALLS[words])
    if _OPEN_MISERE.fullmatch(words):
        return parse_call("open misere")
    if _CLOSED_MISERE.fullmatch(words):
        return parse_call("misere")
    if _GRAND_NULLO.fullmatch(words):
        return parse_call("grand nullo")
    if found := _INKLE.fullmatch(words):
        return parse_call("6" + _SUITS[found["suit"]])
    if found := _NUMBER_FIRST.fullmatch(words):
        return parse_call(found["number"] + _SUITS[found["suit"]])
    return None


def read_call(text: str) -> Call:
    """The one call in a cell. Raises `NotationError` if there is none."""
    text = text[:LONGEST]
    # Some write the bid's value after it. The rules decide that.
    words = bare_words(re.sub(r"\( ?\d{2,3} ?\)$", "", text))
    if found := _SUIT_FIRST.fullmatch(words):
        words = f"{found['number']} {found['suit']}"
    return spoken_call(words) or parse_call(text)


@_remembered
def call_in(text: str) -> Call | None:
    """The call that `read_call` finds in a cell, or None if there is none."""
    try:
        return read_call(text)
    except NotationError:
        return None


@_remembered
def suit_in(text: str) -> str | None:
    """The suit in a cell, if any: 'H' for "Hearts" or "♥ hearts", and 'NT' for no trumps."""
    words = bare_words(text[:LONGEST])
    if words in _SUITS:
        return _SUITS[words]
    suits = {_SUITS.get(word) for word in words.split()}
    return suits.pop() if len(suits) == 1 else None


@dataclass(frozen=True)
class Count:
    """So many tricks."""

    tricks: int


@dataclass(frozen=True)
class Margin:
    """So many tricks more than the bid, or fewer."""

    tricks: int


@dataclass(frozen=True)
class Plus:
    """A number with a plus sign. It is usually a margin, but a spreadsheet can sign counts."""

    tricks: int


@dataclass(frozen=True)
class MadeOrFailed:
    """Only whether the bid was made."""

    made: bool


Result = Count | Margin | Plus | MadeOrFailed

_NUMBER = r"(\d{1,3})(?:\.0{1,2})?(?:e\+?0+)?(?: tricks?)?"
_OVER, _UNDER = any_of(synonyms.OVER), any_of(synonyms.UNDER)
_COUNT = re.compile(rf"(?:made |took |won |got )?{_NUMBER}(?: ?(?:/|of|out of) ?10)?")
_PLUS = re.compile(rf"\+ ?{_NUMBER}")
_ABOVE = re.compile(rf"(?:made )?{_OVER} (?:by )?(\d)|(\d) {_OVER}|made \+ ?(\d)")
_BELOW = re.compile(rf"(?:went )?{_UNDER} (?:by )?(\d\d?)|(\d\d?) {_UNDER}|[-−–] ?(\d\d?)")


@_remembered
def result_in(text: str) -> Result | None:
    """What a cell says became of a bid, if it says anything that we know."""
    words = plain(text[:LONGEST].replace(",", ".")).removeprefix("'").replace("zero", "0")
    if re.fullmatch(r"1(?:\.0+)?e\+?0*1", words):
        # Ten, in a column that a spreadsheet shows in scientific form.
        return Count(10)
    if words in synonyms.COUNTS:
        return Count(synonyms.COUNTS[words])
    if words in synonyms.EXACTLY:
        return Margin(0)
    if words in synonyms.MADE or words in synonyms.FAILED:
        return MadeOrFailed(made=words in synonyms.MADE)
    if found := _COUNT.fullmatch(words):
        return Count(int(found[1]))
    if found := _PLUS.fullmatch(words):
        return Plus(int(found[1]))
    if found := _ABOVE.fullmatch(words):
        return Margin(int(found[1] or found[2] or found[3]))
    if found := _BELOW.fullmatch(words):
        return Margin(-int(found[1] or found[2] or found[3]))
    return None


@_remembered
def points_in(text: str) -> int | None:
    """A score as people write one: "1,020", "−40", or "(40)" for minus forty."""
    text = re.sub(r"[\s']|(?i:pts|points)$", "", text[:LONGEST])
    found = re.fullmatch(r"([-−–(+]?)(\d{1,3}(?:[,.]?\d{3})?)(?:[.,]0{1,2})?\)?", text)
    if not found:
        return None
    points = int(re.sub("[,.]", "", found[2]))
    return points if found[1] in ("", "+") else -points
