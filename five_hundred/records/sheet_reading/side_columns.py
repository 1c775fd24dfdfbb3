"""The columns of a sheet that are named after a side, and hold its tricks or its points."""

import re
from dataclasses import dataclass

from five_hundred.engine.bids import TRICKS
from five_hundred.records import synonyms
from five_hundred.records.cells import Column
from five_hundred.records.sheet_reading.headings import COLUMNS_SEARCHED, LABELLED, heading_words
from five_hundred.records.sheet_reading.side_names import is_whole_side, members, seated
from five_hundred.records.sheet_reading.table import SheetTable
from five_hundred.records.synonyms import Role
from five_hundred.records.table_talk import LONGEST, any_of, points_in

_SEAT_NUMBER = re.compile(r"(tricks ?)?(?:player ?|defender ?|seat ?)?([1-6])( tricks)?")


@dataclass(frozen=True)
class SideColumn:
    """A column headed by a side's `name`. A `listed` one also fixes that side's place."""

    column: Column
    name: str
    listed: bool = False


@dataclass(frozen=True)
class SideColumns:
    """The columns that hold one side's tricks, and those that hold one side's points."""

    tricks: list[SideColumn]
    points: list[SideColumn]

    def headed_names(self) -> list[str]:
        """The sides' names in order, if the headings give them."""
        totals = [each.name for each in self.points if each.listed]
        if len(self.tricks) in (3, 5):
            return totals or [each.name for each in self.tricks]
        return totals or [each.name for each in self.tricks if each.listed]


def side_columns(table: SheetTable) -> SideColumns:
    """Finds the columns that are named after a side, and tells tricks from points."""
    tricks: list[SideColumn] = []
    points: list[SideColumn] = []
    bare: list[SideColumn] = []
    for column in table.headings.others[:COLUMNS_SEARCHED]:
        heading = column.heading
        if found := LABELLED.fullmatch(heading):
            kind = tricks if found[1].lower() == "tricks" else points
            kind.append(SideColumn(column, found[2], listed=True))
        elif found := _SEAT_NUMBER.fullmatch(heading_words(heading.partition("(")[0])):
            kind = tricks if found[1] or found[3] else bare
            kind.append(SideColumn(column, found[2], listed=True))
        elif name := _name_beside(synonyms.BESIDE_TRICKS, heading):
            tricks.append(SideColumn(column, name))
        elif name := _name_beside(synonyms.BESIDE_POINTS, heading):
            points.append(SideColumn(column, name))
        else:
            bare.append(SideColumn(column, heading))

    who = table.headings.all(Role.BIDDER)[:1] + table.headings.all(Role.TEAM)[:1]
    bidders = {members(row.under(column)) for row in table.deals for column in who}

    def is_side(each: SideColumn) -> bool:
        name = each.name
        return each.listed or members(name) in bidders or is_whole_side(name) or bool(seated(name))

    if not any(map(is_side, tricks)):
        tricks = []
    # A bare name may head either. Only its numbers can tell.
    sides = list(filter(is_side, bare))
    if any(_holds_points(table, each) for each in sides):
        points += _bare_points(table, bare, sides)
    elif all(each.listed for each in tricks):
        tricks += _bare_tricks(table, bare, sides, tricks)
    return SideColumns(sorted(tricks, key=lambda each: each.column.place), points)


def _name_beside(words: tuple[str, ...], heading: str) -> str:
    """'Ann' from "Ann's tricks", "Tricks (Ann)" or "tricks_Ann"."""
    word, text = any_of(words), heading[: 2 * LONGEST].replace("_", " ")
    found = re.fullmatch(rf"(?i){word}[ :(–-]+(?:by |for )?(.+?)\)?", text) or re.fullmatch(
        rf"(?i)(.+?)(?:['’]s)?[ :(–-]+{word}\)?", text
    )
    return found[1] if found else ""


def _numbers(table: SheetTable, each: SideColumn) -> list[int | None]:
    return [points_in(row.under(each.column)) for row in table.deals]


def _holds_points(table: SheetTable, each: SideColumn) -> bool:
    return any(number and abs(number) >= 2 * TRICKS for number in _numbers(table, each))


def _bare_points(
    table: SheetTable, bare: list[SideColumn], sides: list[SideColumn]
) -> list[SideColumn]:
    """The bare columns that hold points. A side that never bid is known by standing next door."""
    scores = [each for each in bare if each in sides or _holds_points(table, each)]
    is_pair = len(scores) == 2 and scores[1].column.place == scores[0].column.place + 1
    return scores if is_pair else sides


def _bare_tricks(
    table: SheetTable, bare: list[SideColumn], sides: list[SideColumn], headed: list[SideColumn]
) -> list[SideColumn]:
    """The bare columns that hold tricks. A player who never bid is known by the sums being ten."""
    numbered = [each for each in sides if each.listed]
    if numbered or headed or not sides:
        return numbered
    numbers = {each: _numbers(table, each) for each in bare}
    if not any(any(numbers[each]) for each in sides):
        return []
    counts = [each for each in bare if any(number is not None for number in numbers[each])]
    for columns in (counts, [each for each in sides if each in counts]):
        sums = [
            sum(filter(None, deal)) for deal in zip(*(numbers[c] for c in columns), strict=True)
        ]
        played = [total for total in sums if total]
        if len(columns) > 1 and played and 2 * played.count(TRICKS) >= len(played):
            return columns
    # Some write only the contractors' tricks, each under its own side.
    return [] if table.headings.tricks else sides
