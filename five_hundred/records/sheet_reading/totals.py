"""Checks a sheet's own points, totals and winner against ours. A difference is only a warning."""

import re
from bisect import bisect
from typing import NamedTuple

from five_hundred.engine.bids import Bid
from five_hundred.engine.ladder import value
from five_hundred.engine.score_lines import Awarded
from five_hundred.engine.scoring import Score
from five_hundred.engine.words import counted, listed, signed
from five_hundred.records import synonyms
from five_hundred.records.cells import Column, SheetRow
from five_hundred.records.sheet_reading.side_columns import SideColumns
from five_hundred.records.sheet_reading.side_names import SideNames
from five_hundred.records.sheet_reading.table import SheetTable
from five_hundred.records.sheets import ScoreSheet
from five_hundred.records.synonyms import Role
from five_hundred.records.table_talk import LONGEST, any_of, points_in

_TOTAL = re.compile(rf"(?i)\W*(?:{any_of(synonyms.TOTAL_ROWS)}\b\W*)+")
_WINNER = re.compile(rf"(?i)^\W*{any_of(synonyms.WINNER_ROWS)}\b\W*(?:is |are )?")
_WINS = re.compile(rf"(?i) {any_of(synonyms.WINS)}\W*$")
_NAME_AND_POINTS = re.compile(r"[\s,;]*(\D+?)[\s:=]+([-−–]?\d+)")
_ASIDES_CHECKED = 100

# What each deal's cell would hold, if a column were kept in one way.
Expected = list[int | None]


class _Slip(NamedTuple):
    """A cell whose number differs from ours."""

    row: SheetRow
    theirs: int
    ours: int


def check_totals(
    table: SheetTable, columns: SideColumns, names: SideNames, sheet: ScoreSheet
) -> list[str]:
    """A warning for each place where the sheet's own sums or winner differ from its deals."""
    sides = {each.column: side for each in columns.points if (side := names.find(each.name))}
    warnings = []
    for column, side in sides.items():
        warnings += _check_column(table, column, _ways_to_keep(sheet, [side] * len(table.deals)))
    for column in table.headings.all(Role.BIDDERS_POINTS)[:4]:
        bidders = [entry.bidder for entry in sheet.entries]
        values: Expected = [
            value(entry.bid, sheet.rules) if isinstance(entry.bid, Bid) else None
            for entry in sheet.entries
        ]
        ways = [*_ways_to_keep(sheet, bidders), values]
        if sheet.rules.failed_contract == "scores for the others":
            ways += _ways_to_keep(sheet, list(map(_scorer, sheet.games[-1].scores)))
        warnings += _check_column(table, column, ways)
    numbers = [row.number for row in table.deals]
    for row in [row for row in table.asides if any(row.cells)][-_ASIDES_CHECKED:]:
        played = bisect(numbers, row.number)
        warnings += _check_total_row(row, sides, names, sheet, played)
        warnings += _check_winner(row, names, sheet, played)
    return warnings


def _scorer(score: Score) -> str | None:
    """The side that got the bid's value, where a failed bid scores for the others."""
    return next((line.side for line in score.lines if isinstance(line, Awarded)), score.made_by)


def _ways_to_keep(sheet: ScoreSheet, sides: list[str | None]) -> list[Expected]:
    """As a running total, and as each deal's points. `sides` says whose, deal by deal."""
    games = list(zip(sheet.games[1:], sides, strict=True))
    return [
        [game.totals[side] if side else None for game, side in games],
        [game.scores[-1].points[side] if side else None for game, side in games],
    ]


def _check_column(table: SheetTable, column: Column, ways: list[Expected]) -> list[str]:
    """Judges a column by the way that fits it best. Only its first slip is spelt out."""
    written = [points_in(row.under(column)) for row in table.deals]

    def slips(way: Expected) -> list[_Slip]:
        return [
            _Slip(row, theirs, ours)
            for row, theirs, ours in zip(table.deals, written, way, strict=True)
            if theirs is not None and ours is not None and theirs != ours
        ]

    slips_by_way = [slips(way) for way in ways]
    if not all(slips_by_way):
        return []
    # One slip spoils every later running total, so the way that holds longest breaks a tie.
    found = min(slips_by_way, key=lambda each: (len(each), -each[0].row.number))
    row, theirs, ours = found[0]
    warning = _differs(row, theirs, f"under {column}", ours)
    if len(found) > 1:
        warning += f" That column differs in {counted(len(found) - 1, 'later row')} too."
    return [warning]


def _differs(row: SheetRow, theirs: int, where: str, ours: int) -> str:
    return f"Row {row.number} says {signed(theirs)} {where}, but the deals make it {signed(ours)}."


def _text(row: SheetRow) -> str:
    return " ".join(filter(None, row.cells))[: 4 * LONGEST]


def _check_total_row(
    row: SheetRow, sides: dict[Column, str], names: SideNames, sheet: ScoreSheet, played: int
) -> list[str]:
    label = _TOTAL.match(_text(row))
    if not label:
        return []
    claims = [(f"under {column}", side, row.under(column)) for column, side in sides.items()]
    for name, points in _NAME_AND_POINTS.findall(_text(row)[label.end() :]):
        if side := names.find(name):
            claims.append((f"for {name!r}", side, points))
    totals = sheet.games[played].totals
    warnings = []
    for where, side, text in claims:
        theirs = points_in(text)
        if theirs is not None and theirs != totals[side]:
            warnings.append(_differs(row, theirs, where, totals[side]))
    return warnings


def _check_winner(row: SheetRow, names: SideNames, sheet: ScoreSheet, played: int) -> list[str]:
    text = _text(row)
    if not (_WINNER.match(text) or _WINS.search(text)):
        return []
    claims = (_WINS.sub("", _WINNER.sub("", cell[:LONGEST])).rstrip("!.") for cell in row.cells)
    named = [side for claim in claims if claim and (side := names.find(claim))]
    winners = sheet.games[played].winners
    if not named or named[0] in winners:
        return []
    ours = "the deals make it a draw" if sheet.games[played].ending else "the game is not over"
    if winners:
        ours = f"the deals give it to {listed(repr(sheet.name(side)) for side in winners)}"
    return [f"Row {row.number} says that {sheet.name(named[0])!r} won, but {ours}."]
