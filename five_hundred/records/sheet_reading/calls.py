"""The bid in each deal of a sheet, which may be in one column or spread over two."""

from five_hundred.engine.bids import PASS, Bid, Call
from five_hundred.records.cells import Column, SheetRow
from five_hundred.records.files import RecordError
from five_hundred.records.sheet_reading.levels import level_column
from five_hundred.records.sheet_reading.table import SheetTable
from five_hundred.records.sheets import folded
from five_hundred.records.synonyms import INKLE, NOTHING, Role
from five_hundred.records.table_talk import LONGEST, Count, call_in, read_call, result_in, suit_in

Calls = dict[SheetRow, Call]


def read_calls(table: SheetTable) -> Calls:
    """Each deal's bid or pass. Raises `RecordError` for a row that has neither."""
    headings = table.headings
    bid, level = headings.only(Role.BID), level_column(table)
    needs_suit = any(row.under(bid).isdecimal() for row in table.deals) or not bid
    suit = headings.only(Role.SUIT) if needs_suit else headings.first(Role.SUIT)
    who = headings.who
    calls: dict[SheetRow, Call] = {}
    for row in table.deals:
        with row.blamed():
            if folded(row.under(bid)) in INKLE:
                calls[row] = PASS
            elif row.under(bid) or row.under(suit):
                calls[row] = _call(row, bid, suit, level)
            elif whole := call_in(row.under(level)):
                calls[row] = whole
            elif call_in(row.under(who)) == PASS and len(row.under(who)) > 2:
                calls[row] = PASS
            else:
                raise RecordError("The bid is missing. Write one such as 7H, or 'pass'.")
    return calls


def _call(row: SheetRow, bid: Column | None, suit: Column | None, level: Column | None) -> Call:
    said, trumps = row.under(bid), suit_in(row.under(suit))
    if whole := call_in(said):
        bid_trumps = str(whole.trumps or "NT") if isinstance(whole, Bid) else None
        if trumps and _has_number(whole) and trumps != bid_trumps:
            raise RecordError(
                f"The column {bid} says {whole.label}, but {suit} says "
                f"{row.under(suit)[:LONGEST]!r}. Change one."
            )
        return whole
    # A misère or a pass is often written where the suit would be.
    other = call_in(row.under(suit))
    if other and (folded(said) in (*NOTHING, "0") or not _has_number(other)):
        return other
    number = result_in(said) or result_in(row.under(level))
    trumps = trumps or suit_in(said)
    if isinstance(number, Count) and trumps:
        return read_call(f"{number.tricks}{trumps}")
    if isinstance(number, Count) and suit:
        raise RecordError(f"The column {suit} needs a suit, or NT for no trumps.")
    return read_call(said or row.under(suit))


def _has_number(call: Call) -> bool:
    return isinstance(call, Bid) and not call.misere
