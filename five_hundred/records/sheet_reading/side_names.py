"""Which side a name on a score sheet means, however it is spelt."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from five_hundred.engine.errors import NotationError
from five_hundred.engine.seats import FOUR_PLAYERS, Table
from five_hundred.engine.spelling import plain
from five_hundred.engine.words import listed
from five_hundred.records.files import RecordError
from five_hundred.records.sheets import folded
from five_hundred.records.synonyms import THEM, US
from five_hundred.records.table_talk import LONGEST, bare_words

_PRONOUNS = dict.fromkeys(US, "us") | dict.fromkeys(THEM, "them")
_JOINER = re.compile(r"\band\b|[&+/,]")


def members(name: str) -> frozenset[str]:
    """Who is in a name, so that "Ann & Bob" and "bob and ann" are equal, as are "We" and "Us"."""
    parts = [plain(part) for part in _JOINER.split(folded(name[:LONGEST]))]
    if not all(parts):
        return frozenset([folded(name)])
    people = (re.sub(r"^(?:the|team) |[.'’ ]", "", part) or part for part in parts)
    return frozenset(_PRONOUNS.get(person, person) for person in people)


def seated(name: str, table: Table = FOUR_PLAYERS) -> str | None:
    """The side, if `name` is its seats or one of them."""
    try:
        return table.side(name[:LONGEST])
    except NotationError:
        return None


def is_pronoun(name: str) -> bool:
    """Whether a name is a word such as "Us" or "They"."""
    return folded(name) in _PRONOUNS


def is_whole_side(name: str) -> bool:
    """Whether a name is a partnership's, as "NS", "Us" and "Ann & Bob" are, but not "Ann"."""
    both_seats = seated(name) and folded(name) not in (*"nesw", "north", "east", "south", "west")
    return bool(both_seats) or is_pronoun(name) or len(members(name)) > 1


class SideNames:
    """The sides of one sheet. Names that no heading lists take the sides as they first appear."""

    def __init__(
        self, table: Table, headed: Sequence[str], bidders: Sequence[str], *, literal: bool
    ) -> None:
        """With `literal`, the `headed` names are only names, even if they spell seats."""
        self.table = table
        self.names = list(headed) if len(headed) == len(table.sides) else []
        if literal and self.names:
            self.by_seats = tuple(self.names) == table.sides
        else:
            self.by_seats = self._spell_seats(bidders)
        if self.by_seats:
            self.names = list(table.sides)
        self._headed = bool(self.names)
        # Each other spelling that was met, with the name that it was taken for.
        self._respelt: dict[str, str] = {}

    def _spell_seats(self, bidders: Sequence[str]) -> bool:
        """Whether the names on the sheet are seats, such as "NS", and not people."""
        used = [*self.names, *filter(None, bidders)]
        if not self.names and any(name.upper() in self.table.sides for name in used):
            return True
        # "We" spells West and East, but is far more often a word.
        if used and all(name in ("We", "we") for name in used):
            return False
        seats = [seated(name, self.table) for name in used]
        return all(seats) and len(set(seats[: len(self.names)])) == len(self.names)

    def exactly(self, name: str) -> str | None:
        """The side that has this very name."""
        for side, known in zip(self.table.sides, self.names, strict=False):
            if folded(known) == folded(name):
                return side
        return None

    def find(self, name: str) -> str | None:
        """The side that `name` means, if it is one met so far."""
        if self.by_seats:
            return None if name in ("We", "we") else seated(name, self.table)
        if side := self.exactly(name):
            return side
        people = members(name)
        known = dict(zip(self.table.sides, map(members, self.names), strict=False))
        sides = [side for side, others in known.items() if people == others]
        if not sides and len(self.table.sides) == 2:
            # One partner may stand for the pair.
            sides = [side for side, others in known.items() if people < others or others < people]
        return sides[0] if len(sides) == 1 else None

    def side(self, name: str) -> str:
        """The side that `name` means. A new name takes the next side that has none."""
        if self.by_seats:
            return self.table.side(name[:LONGEST])
        if side := self.find(name):
            if not self.exactly(name) and not self._headed:
                self._respelt[name[:LONGEST]] = self.names[self.table.sides.index(side)]
            return side
        if self.full:
            raise RecordError(
                f"{name[:LONGEST]!r} is not one of {listed(map(repr, self.names))}. "
                "Check the spelling. Partners need a 'team' column, and three or five players "
                "each need a column of tricks."
            )
        self.names.append(name)
        return self.table.sides[len(self.names) - 1]

    @property
    def full(self) -> bool:
        """Whether every side has a name."""
        return len(self.names) == len(self.table.sides)

    def in_order(self) -> tuple[str, ...]:
        """A name for each side. One that was never named goes by its seats."""
        return (*self.names, *self.table.sides[len(self.names) :])

    def doubts(self) -> list[str]:
        """Where one name was read as two, or two as one, and that may be wrong."""
        doubts = [
            f"{other!r} and {name!r} were read as one side."
            for other, name in list(self._respelt.items())[:3]
        ]
        if not self._headed and len(self.names) == 2 and _alike(*self.names):
            doubts.append(
                f"{listed(map(repr, self.names))} were read as two sides. "
                "If they are one, spell them alike."
            )
        return doubts


def _alike(first: str, second: str) -> bool:
    """Whether two names are so close that they may be one side, spelt in two ways."""
    if members(first) & members(second):
        return True
    words, others = (set(bare_words(name[:LONGEST]).split()) - {"and"} for name in (first, second))
    if words and words == others:
        return True
    # "Pair 1" and "Pair 2" are alike on purpose.
    if all(len(word) == 1 or word.isdecimal() for word in words ^ others):
        return False
    return words < others or others < words or _likeness(first, second) >= 0.8


def _likeness(first: str, second: str) -> float:
    return SequenceMatcher(None, folded(first[:LONGEST]), folded(second[:LONGEST])).ratio()
