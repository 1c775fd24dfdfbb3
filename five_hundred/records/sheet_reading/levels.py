"""Which column holds the number of each bid, on a sheet that keeps it apart from the suit."""

from itertools import pairwise

from five_hundred.engine.bids import LEVELS, TRICKS
from five_hundred.records.cells import Column, SheetRow
from five_hundred.records.files import RecordError
from five_hundred.records.sheet_reading.side_columns import side_columns
from five_hundred.records.sheet_reading.table import SheetTable
from five_hundred.records.synonyms import Role
from five_hundred.records.table_talk import (
    LONGEST,
    Count,
    Margin,
    Plus,
    call_in,
    result_in,
    suit_in,
)


def level_column(table: SheetTable) -> Column | None:
    """The column that holds the bid's number, where the bid's own column does not."""
    headings = table.headings
    if level := headings.only(Role.TRICKS_BID):
        return level
    bid = headings.only(Role.BID)
    cells = [row.under(bid) for row in table.deals]
    named_suits = [cell for cell in cells if suit_in(cell)]
    numbered = [cell for cell in cells if any(map(str.isdecimal, cell[:LONGEST]))]
    if not bid or (named_suits and not numbered):
        return _number_column(table) or headings.only(Role.TRICKS)
    return None


def _number_column(table: SheetTable) -> Column | None:
    """A column such as "Number", if it holds the tricks bid and does not number the deals."""
    numbers, tricks = table.headings.all(Role.NUMBER)[:4], table.headings.only(Role.TRICKS)
    fitting = [column for column in numbers if _holds_levels(table, column)]
    if len(fitting) > 1:
        raise _either_level(table, *fitting[:2])
    if not fitting:
        # `tricks` can hold the tricks bid only if some other column may count those taken.
        if numbers and not (tricks and _may_count_tricks_elsewhere(table)):
            raise _no_level(table, numbers)
        return None
    (number,) = fitting
    if tricks and _holds_levels(table, tricks) and _counts_up(table, number):
        return _number_or_tricks(table, number, tricks)
    return number


def _number_or_tricks(table: SheetTable, number: Column, tricks: Column) -> Column:
    """Which holds the tricks bid, where `number` might as well go 6, 7, 8 as the deals do."""
    rows = _rows_needing_a_level(table)
    others = [
        (result, result_in(row.under(tricks)))
        for column in table.headings.all(Role.TRICKS_TAKEN, Role.OUTCOME)[:4]
        for row in rows
        if isinstance(result := result_in(row.under(column)), Count | Plus | Margin)
        and result.tricks <= TRICKS
    ]
    # With nothing else to count the tricks taken, `tricks` must.
    if not others or all(row.under(number) == row.under(tricks) for row in rows):
        return number
    if any(isinstance(taken, Count) and taken != count for taken, count in others):
        return tricks
    raise _either_level(table, number, tricks)


def _may_count_tricks_elsewhere(table: SheetTable) -> bool:
    return bool(table.headings.all(Role.TRICKS_TAKEN, Role.OUTCOME) or side_columns(table).tricks)


def _rows_needing_a_level(table: SheetTable) -> list[SheetRow]:
    columns = table.headings.all(Role.BID, Role.SUIT)[:4]
    return [
        row
        for row in table.deals
        if any(suit_in(row.under(column)) for column in columns)
        and not any(call_in(row.under(column)) for column in columns)
    ]


def _is_level(text: str) -> bool:
    result = result_in(text)
    return result.tricks in LEVELS if isinstance(result, Count) else bool(call_in(text))


def _holds_levels(table: SheetTable, column: Column) -> bool:
    return all(_is_level(row.under(column)) for row in _rows_needing_a_level(table))


def _counts_up(table: SheetTable, column: Column) -> bool:
    results = [result_in(row.under(column)) for row in table.deals]
    return all(
        isinstance(before, Count) and after == Count(before.tricks + 1)
        for before, after in pairwise(results)
    )


def _no_level(table: SheetTable, numbers: list[Column]) -> RecordError:
    """The error for the first cell that is no level, in the column least like deals' numbers."""
    column = min(numbers, key=lambda each: _counts_up(table, each))
    row = next(row for row in _rows_needing_a_level(table) if not _is_level(row.under(column)))
    text = row.under(column)[:LONGEST]
    fault = f"{text!r} under {column} is not" if text else f"Nothing under {column} gives"
    return RecordError(
        f"Row {row.number}: {fault} a number of tricks bid, from 6 to 10. "
        "If that column numbers the deals, add one headed 'tricks bid'."
    )


def _either_level(table: SheetTable, first: Column, second: Column) -> RecordError:
    return RecordError(
        f"Row {table.headings.row.number}: {first} and {second} could each hold the tricks bid. "
        "Head the one that does 'tricks bid'."
    )
