"""What each column may hold, as far as its heading and its cells can tell."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any

from five_hundred.engine.bids import LEVELS, TRICKS
from five_hundred.records import synonyms
from five_hundred.records.cells import Column, SheetRow
from five_hundred.records.sheet_reading.names import is_whole_side, members, seated
from five_hundred.records.sheets import folded
from five_hundred.records.synonyms import NO_NAME, NOTHING, Role
from five_hundred.records.table_talk import (
    LONGEST,
    any_of,
    call_in,
    points_in,
    suit_in,
)

# The headings that we write for each side, which hold a name exactly as it was typed.
LABELLED = re.compile(r"(?is)(tricks|total) ?: ?(\S.*)")

_SEAT_NUMBER = re.compile(r"(?i)(?:player|defender|seat)? ?([1-6])(?: \(.*)?")
_ROLES = {word: roles for roles, words in synonyms.HEADINGS.items() for word in words}


@dataclass(frozen=True)
class Use:
    """What a column holds. With an `owner`, it holds only that side's or player's."""

    role: Role
    owner: str = ""


# A use for each column.
Layout = dict[Column, Use]
UNUSED = Use(Role.UNUSED)


def having(layout: Layout, role: Role, *, owned: bool = False) -> dict[Column, str]:
    """The columns with a role, which are either all `owned` or all not, each with its owner."""
    return {
        c: use.owner for c, use in layout.items() if use.role is role and bool(use.owner) == owned
    }


def essentials(headings: list[str]) -> int:
    """How many of the bidder, the bid and the tricks have a heading in this row."""
    roles = {role for heading in headings for role in _roles(heading)[:1]}
    owned = [_beside_a_name(heading).role for heading in headings]
    bidder = bool(roles & {Role.BIDDER, Role.TEAM}) or owned.count(Role.BID) > 1
    tricks = bool({Role.TRICKS, Role.RESULT, Role.AGAINST} & {*roles, *owned})
    return bidder + (Role.BID in (*roles, *owned)) + tricks


def likely_uses(columns: list[Column], rows: list[SheetRow]) -> dict[Column, list[Use]]:
    """Each column's possible uses, the likeliest first. Most have only one."""
    deals = [row for row in rows if any(map(is_bid, row.cells[: len(columns)]))]
    cells = {c: [x for row in deals if folded(x := row.under(c)) not in NOTHING] for c in columns}
    bidders = [c for c in columns if _roles(c.heading) == (Role.BIDDER,)]
    surest = [c for c in bidders if _words(c.heading) == "bidder"]
    surest = surest or [c for c in bidders if _words(c.heading) not in synonyms.ANYBODY] or bidders
    uses = {}
    for column in columns:
        roles = _roles(column.heading)
        # Points are never passed over, unless the heading is sure to mean something else.
        if (len(roles) != 1 or Role.RESULT in roles) and _holds_points(cells[column]):
            # A penalty may be extra, or only what a failed bid costs.
            is_penalty = set(_words(column.heading).split()) & set(synonyms.PENALTIES)
            roles = (Role.ADJUSTMENT, Role.POINTS) if is_penalty else (Role.POINTS,)
        elif column in bidders and surest != [column]:
            roles = (Role.BIDDER, Role.UNUSED) if column in surest else ()
        elif roles == (Role.BID, Role.UNUSED) and cells[column] != sorted(
            set(cells[column]), key=_size
        ):
            # A column that numbers the deals goes up.
            roles = roles[:1] if all(_size(cell) in LEVELS for cell in cells[column]) else roles
        elif Role.DEAL in roles and "1" not in cells[column][1:]:
            roles = roles[:1]
        elif Role.GAME in roles and all(a != b for a, b in pairwise(cells[column])):
            # Some call each deal a game, and some number a game only at its first deal.
            roles = roles if len(cells[column]) < len(deals) else ()
        uses[column] = [Use(role) for role in roles] or [UNUSED]
    return uses | {column: [use] for column, use in _side_columns(cells, deals).items()}


def _side_columns(cells: dict[Column, list[str]], deals: list[SheetRow]) -> Layout:
    """The columns that are headed by a name, alone or beside a word such as "tricks"."""
    found = {c: _beside_a_name(c.heading) for c in cells if _words(c.heading) not in _ROLES}
    found = {c: use for c, use in found.items() if _words(c.heading) not in synonyms.PENALTIES}
    bare = {
        c: _name(c.heading) for c, use in found.items() if use == UNUSED and not _roles(c.heading)
    }
    has_bids = any(_words(column.heading) in synonyms.WHOLE_BID for column in cells)
    who = [c for c in cells if _roles(c.heading) in ((Role.BIDDER,), (Role.TEAM,))]
    names = {cell for c in who for cell in cells[c]}
    names |= {use.owner for use in found.values() if use.role is Role.BID}
    people = {person for name in names for person in members(name)}

    def is_side(name: str) -> bool:
        return bool(members(name) & people or is_whole_side(name) or seated(name) or name.isdigit())

    # Only its cells can tell what a name alone stands over.
    scored = any(_holds_points(cells[column]) for column in bare)
    counts = [c for c, name in bare.items() if _mostly(cells[c], _is_count) or name.isdigit()]
    sums = [sum(points_in(row.under(c)) or 0 for c in counts) for row in deals]
    # A player who never bid is known by the tricks adding up to ten.
    all_counted = any(is_side(bare[c]) for c in counts) and _mostly(
        sums, lambda n: n in (0, TRICKS)
    )
    for column, name in bare.items():
        known, tens = is_side(name), scored and _mostly(cells[column], _is_round)
        unfilled = not cells[column] and len(members(name)) > 1 and members(name) & people
        if tens or unfilled or (known and _mostly(cells[column], _is_large)):
            found[column] = Use(Role.POINTS, name)
        elif column in counts and (known or all_counted):
            found[column] = Use(Role.TRICKS, name)
        elif not has_bids and _mostly(cells[column], call_in):
            found[column] = Use(Role.BID, name)

    def is_named(column: Column, use: Use) -> bool:
        rivals = {members(each.owner) for each in found.values() if each.role is use.role}
        if LABELLED.fullmatch(column.heading):
            return True
        if use.role is Role.BID:
            return len(rivals) > 1 and not has_bids
        used = bool(cells[column]) or use.role is Role.TRICKS or len(members(use.owner)) > 1
        return used and (
            is_side(use.owner) or (len(rivals) > 1 and _words(use.owner) not in NO_NAME)
        )

    return {c: use for c, use in found.items() if use.owner and is_named(c, use)}


def _roles(heading: str) -> tuple[Role, ...]:
    """What a heading means as a whole, or failing that without a remark such as "(0 to 10)"."""
    if LABELLED.fullmatch(heading):
        return ()
    return _ROLES.get(_words(heading)) or _ROLES.get(_words(heading.partition("(")[0]), ())


@lru_cache(maxsize=1024)
def _beside_a_name(heading: str) -> Use:
    """Ann's tricks, from "Ann's tricks", "Tricks (Ann)" or "tricks_Ann". Otherwise `UNUSED`."""
    if found := LABELLED.fullmatch(heading):
        return Use(Role.TRICKS if found[1].lower() == "tricks" else Role.POINTS, found[2])
    text = heading[: 2 * LONGEST].replace("_", " ")
    for role, words in synonyms.BESIDE_A_NAME.items():
        word = any_of(words)
        before = re.fullmatch(rf"(?i){word}[ :(–-]+(?:by |for )?(.+?)\)?", text)
        found = before or re.fullmatch(rf"(?i)(.+?)(?:['’]s)?[ :(–-]+{word}\)?", text)
        if found and _words(found[1]) not in NO_NAME:
            return Use(role, _name(found[1]))
    return UNUSED


def _name(text: str) -> str:
    number = _SEAT_NUMBER.fullmatch(text)
    return number[1] if number else {"our": "Us", "their": "Them"}.get(folded(text), text)


def _words(heading: str) -> str:
    """A heading as plain words: 'Tricks_Won' and 'TricksWon' are both 'tricks won'."""
    if LABELLED.fullmatch(heading):
        return ""
    return folded(re.sub(r"[^\w#]|_|(?<=[a-z])(?=[A-Z][a-z])", " ", heading[: 2 * LONGEST])).strip()


def is_bid(cell: str) -> bool:
    """Whether a cell holds a call, or a suit."""
    return bool(cell and (call_in(cell) or suit_in(cell) or cell.lower() in synonyms.INKLE))


def _size(cell: str) -> int:
    return abs(points_in(cell) or 0)


def _is_count(cell: str) -> bool:
    return points_in(cell) in range(TRICKS + 1)


def _is_round(cell: str) -> bool:
    return (points := points_in(cell)) is not None and points % 10 == 0


def _is_large(cell: str) -> bool:
    return _size(cell) > TRICKS


def _holds_points(cells: list[str]) -> bool:
    return _mostly(cells, _is_round) and any(map(_is_large, cells))


def _mostly(items: list[Any], test: Callable[[Any], object]) -> bool:
    """Whether at least half pass, so that one slip of the pen does not hide a column."""
    return bool(items) and 2 * sum(bool(test(item)) for item in items) >= len(items)
