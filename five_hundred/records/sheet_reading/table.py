"""Finds the table in a file: its title, its headings and the rows under them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from five_hundred.records.cells import SEPARATORS, Column, SheetRow, csv_rows
from five_hundred.records.files import RecordError, decoded_from
from five_hundred.records.sheet_reading.columns import essentials, is_bid
from five_hundred.records.sheet_reading.workbook import is_workbook, worksheets
from five_hundred.records.sheets import folded
from five_hundred.records.synonyms import DITTO
from five_hundred.records.table_talk import call_in

MOST_COLUMNS, MOST_LINES = 100, 2000
_ROWS_SEARCHED = 51


@dataclass(frozen=True)
class SheetTable:
    """A sheet's rows. `encoding` is the text's, and `warnings` are about the file as a whole."""

    title: list[SheetRow]
    headings: SheetRow
    rows: list[SheetRow]
    encoding: str = ""
    warnings: tuple[str, ...] = ()

    @property
    def columns(self) -> list[Column]:
        return [Column(place, heading) for place, heading in enumerate(self.headings.cells)]


def find_table(data: bytes | str) -> SheetTable:
    """The table in a CSV file or a workbook. Raises `RecordError` if it has none."""
    if not (isinstance(data, bytes) and is_workbook(data)):
        text, encoding = decoded_from(data)
        separator = max(SEPARATORS, key=lambda each: _headings(csv_rows(text, each))[0])
        return replace(_table(csv_rows(text, separator)), encoding=encoding)
    sheets = worksheets(data)
    if not any(sheets.values()):
        raise RecordError("It is empty.")
    marks = {name: _headings(iter(rows))[0] for name, rows in sheets.items()}
    best = max(marks.values())
    name, *others = (name for name in marks if marks[name] == best)
    warning = (
        f"The workbook has {len(others) + 1} score sheets, and only {name!r} was read. "
        "For another, save the workbook with that one open."
    )
    return replace(_table(iter(sheets[name])), warnings=(warning,) if others else ())


def _headings(rows: Iterator[SheetRow]) -> tuple[int, int]:
    """How sure the likeliest row of headings is, from 0 for none, and how many rows precede it.

    Where no row has our words, it is the one above the first bid. That may be row -1.
    """
    best = (0, 0)
    for place, row in enumerate(islice(rows, _ROWS_SEARCHED)):
        cells = row.cells[:MOST_COLUMNS]
        if (found := essentials(cells)) > max(1, best[0]):
            best = (found, place)
        elif not best[0] and len(cells) > 1 and any(map(call_in, cells)):
            best = (1, place - 1)
        if found == 3:
            break
    return best


def _table(found: Iterator[SheetRow]) -> SheetTable:
    rows = list(islice(found, MOST_LINES + 1))
    if len(rows) > MOST_LINES:
        raise RecordError(f"It has more than {MOST_LINES:,} rows. Save the score sheet alone.")
    sureness, place = _headings(iter(rows))
    if not sureness:
        raise RecordError("No row has the headings bidder, bid and tricks, or has a bid in it.")
    if place < 0:
        rows.insert(place := 0, SheetRow(0, [""] * len(rows[0].cells[:MOST_COLUMNS])))
    title, headings = rows[:place], rows[place]
    if any(headings.cells[MOST_COLUMNS:]):
        raise RecordError(f"It has more than {MOST_COLUMNS} columns. Save the score sheet alone.")
    cells = headings.cells[:MOST_COLUMNS]
    # The headings may come again, at the top of a page.
    below = [
        row for row in rows[place + 1 :] if list(map(folded, row.cells)) != list(map(folded, cells))
    ]
    return SheetTable(title, SheetRow(headings.number, cells), list(_without_dittos(below, cells)))


def _without_dittos(rows: list[SheetRow], headings: list[str]) -> Iterator[SheetRow]:
    marks = {mark for mark in DITTO if f"total: {mark}" not in map(folded, headings)}
    above: dict[int, str] = {}
    for row in rows:
        cells = [above.get(n, "") if c.lower() in marks else c for n, c in enumerate(row.cells)]
        if any(map(is_bid, cells)):
            above |= {place: cell for place, cell in enumerate(cells) if cell}
        yield SheetRow(row.number, cells)
