"""Which names on a sheet are surely one side, and the ways to seat the rest."""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import SequenceMatcher
from functools import lru_cache

from five_hundred.engine.errors import NotationError
from five_hundred.engine.seats import FOUR_PLAYERS, TablePlan
from five_hundred.engine.spelling import plain
from five_hundred.records.files import RecordError
from five_hundred.records.sheets import LONGEST_NAME, folded
from five_hundred.records.synonyms import THEM, US
from five_hundred.records.table_talk import LONGEST, bare_words

MOST_NAMES = 40
_PRONOUNS = dict.fromkeys(US, "us") | dict.fromkeys(THEM, "them")
_TWO_PARTS = re.compile(r"(.+?) ?(?:\((.+)\)|(?::| [-–]) (.+))")

# A side for each of the names in `Names.unseated`.
Seating = Mapping[str, str]


@lru_cache(maxsize=1024)
def members(name: str) -> frozenset[str]:
    """Who is in a name, so that "Ann & Bob" and "bob and ann" are equal, as are "We" and "Us"."""
    parts = [plain(part) for part in re.split(r"\band\b|[&+/,]", folded(name[:LONGEST]))]
    if not all(parts):
        return frozenset([folded(name)])
    people = (re.sub(r"^(?:the|team) |[.'’ ]", "", part) or part for part in parts)
    return frozenset(_PRONOUNS.get(person, person) for person in people)


@lru_cache(maxsize=1024)
def seated(name: str, table: TablePlan = FOUR_PLAYERS) -> str | None:
    """The side, if `name` is its seats or one of them. "We" is a word, and not West and East."""
    try:
        return None if name in ("We", "we") else table.side(name[:LONGEST])
    except NotationError:
        return None


def is_whole_side(name: str) -> bool:
    """Whether a name is a partnership's, as "NS", "Us" and "Ann & Bob" are, but not "Ann"."""
    both_seats = seated(name) and folded(name) not in (*"nesw", "north", "east", "south", "west")
    return bool(both_seats) or folded(name) in _PRONOUNS or len(members(name)) > 1


class Names:
    """The names on one sheet. `same` gives each its side if that is sure, or else its full form.

    `headed` has the names over each kind of column, and `in_order` one for each side if the
    headings list them so.
    """

    def __init__(
        self,
        table: TablePlan,
        bidders: list[str],
        headed: list[list[str]],
        in_order: list[str],
    ) -> None:
        self.table, self.headed = table, headed
        self.in_order = dict(zip(table.sides, in_order, strict=False))
        self._all = list(dict.fromkeys([*bidders, *(name for row in headed for name in row)]))
        if len(self._all) > MOST_NAMES:
            raise RecordError(f"It names more than {MOST_NAMES} bidders. Check their column.")
        # N may be Ned, unless all of those beside him are seats too.
        self._seats = {
            name
            for row in (bidders, *headed)
            if all(seated(name, table) for name in row)
            for name in row
        }
        self.same = {name: self._same(name) for name in self._all}
        self.unseated = [
            name for name in dict.fromkeys(self.same.values()) if name not in table.sides
        ]

    def _same(self, name: str) -> str:
        listed = {folded(each): side for side, each in self.in_order.items()}
        if folded(name) in listed:
            return listed[folded(name)]
        # "Ann (Us)" and "Bob (Us)" are both Us.
        halves = _TWO_PARTS.fullmatch(name[:LONGEST])
        for half in filter(None, halves.groups() if halves and len(self.table.sides) == 2 else ()):
            if seated(half) or folded(half) in _PRONOUNS:
                return seated(half) or self._same(half)
        if (side := seated(name, self.table)) and (name in self._seats or name.upper() == side):
            return side
        known = [*self.in_order.values(), *self._all, name]
        # One partner may stand for the pair, unless they are in two.
        wider = {members(each) for each in known if members(name) < members(each)}
        people = wider.pop() if len(wider) == 1 and len(self.table.sides) == 2 else members(name)
        full = next(each for each in known if members(each) == people)
        return listed.get(folded(full), full)

    def seatings(self, fixed: Seating) -> Iterator[Seating]:
        """Each way to seat the names that are not `fixed`. The first takes the first side."""
        name = next((name for name in self.unseated if name not in fixed), None)
        if name is None:
            yield fixed
            return
        taken = [fixed.get(same, same) for same in dict.fromkeys(self.same.values())]
        empty = [side for side in self.table.sides if side not in taken]
        sides = sorted((s for s in self.table.sides if s not in empty[1:]), key=taken.count)
        # Two sides' columns of one kind cannot be the same side's.
        for row in self.headed:
            rivals = {self.same[each] for each in row}
            if name in rivals and len(rivals) <= len(self.table.sides):
                theirs = {fixed.get(rival, rival) for rival in rivals}
                sides = [side for side in sides if side not in theirs] or sides
        for side in sides:
            yield from self.seatings({**fixed, name: side})

    def side(self, name: str, seating: Seating) -> str:
        """The side of one of the sheet's names."""
        return seating.get(self.same[name], self.same[name])

    def mentioned(self, text: str, seating: Seating) -> str | None:
        """The one side that some words name, as "Penalty to Ann" does."""
        sides = self.all_mentioned(text, seating)
        return sides.pop() if len(sides) == 1 else None

    def all_mentioned(self, text: str, seating: Seating) -> set[str]:
        """Every side that some words name."""
        words = bare_words(text[: 2 * LONGEST]).split()
        phrases = {" ".join(words[n : n + size]) for n in range(len(words)) for size in (1, 2, 3)}
        people = {person for phrase in phrases for person in members(phrase)}
        sides = {self.side(name, seating) for name in self.same if members(name) & people}
        seats = (seated(each, self.table) for each in phrases if len(each) > 1)
        return sides or set(filter(None, seats))

    def title(self, side: str, seating: Seating, bidders: list[str]) -> str:
        """What to call a side in a game with these `bidders`."""
        if side in self.in_order:
            return self.in_order[side]

        def among(names: Iterable[str]) -> list[str]:
            return list(dict.fromkeys(self.same[n] for n in names if self.side(n, seating) == side))

        own, headings = among(bidders), among(name for row in self.headed for name in row)
        # "Smiths (NS)" keeps its name, if each side is always written alike.
        if len(set(bidders)) == len({self.side(name, seating) for name in bidders}):
            written = [name for name in bidders if self.side(name, seating) == side]
            own = [name for name in written[:1] if _TWO_PARTS.fullmatch(name[:LONGEST])] or own
        if len(own) < 2 and len(headings) < 2:
            return [*own, *headings, *among(self.same), side][0]
        teams = [name for name in (*own, *headings) if is_whole_side(name)]
        teams += [name for name in headings if len(headings) == 1 and name not in own]
        return teams[0] if teams else " & ".join(dict.fromkeys(own + headings))[:LONGEST_NAME]


def alike(first: str, second: str) -> bool:
    """Whether two names are so close that they may be one side, spelt in two ways."""
    words, others = (
        set(bare_words(name).split()) - {"and", "the", "team"} for name in (first, second)
    )
    # "Pair 1" and "Pair 2" are alike on purpose.
    if words != others and all(len(word) == 1 or word.isdecimal() for word in words ^ others):
        return False
    remarks = set(re.findall(r"\(.+", first)) & set(re.findall(r"\(.+", second))
    shared = members(first) & members(second) or remarks or words <= others or others <= words
    return bool(shared) or SequenceMatcher(None, folded(first), folded(second)).ratio() >= 0.8
