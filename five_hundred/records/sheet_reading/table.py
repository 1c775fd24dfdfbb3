"""Finds the table in a file: its title, its headings, its deals and the rows that are not deals."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from five_hundred.engine.words import listed
from five_hundred.records import synonyms
from five_hundred.records.cells import SEPARATORS, SheetRow, csv_rows
from five_hundred.records.files import RecordError, decoded
from five_hundred.records.sheet_reading.headings import Headings
from five_hundred.records.sheet_reading.side_bids import refuse_two_for_one_side, winning_bid
from five_hundred.records.sheet_reading.workbook import is_workbook, worksheets
from five_hundred.records.sheets import MOST_ROWS, folded
from five_hundred.records.synonyms import Role
from five_hundred.records.table_talk import LONGEST, any_of, call_in

_ROWS_SEARCHED = 51
_REMARK = re.compile(r"(?i)#|```|totals?\b")
_CLOSING_WORDS = any_of([*synonyms.TOTAL_ROWS, *synonyms.WINNER_ROWS, *synonyms.OTHER_ROWS])
_CLOSING = re.compile(rf"(?i)\W*{_CLOSING_WORDS}\b|.* {any_of(synonyms.WINS)}\W*$")
_RULED_LINE = re.compile(r"[-–—_=:]*")


@dataclass(frozen=True)
class SheetTable:
    """A sheet's rows by kind. `asides` are below the headings but are not deals, such as totals."""

    title: list[SheetRow]
    headings: Headings
    deals: list[SheetRow]
    asides: list[SheetRow]


def find_table(data: bytes | str, warnings: list[str]) -> SheetTable:
    """The table in a CSV file or a workbook. Raises `RecordError` if it has none."""
    if isinstance(data, bytes) and is_workbook(data):
        return _in_workbook(worksheets(data), warnings)
    text = decoded(data)
    searches = []
    for separator in SEPARATORS:
        searches.append(_Search(csv_rows(text, separator)))
        if not searches[-1].lacking:
            break
    return _best(searches).table()


def no_heading(lacking: Iterable[str]) -> RecordError:
    """The error for a sheet that lacks some of the columns it needs."""
    return RecordError(
        f"No row has a heading for {listed(lacking, 'or')}. The columns are bidder, bid and tricks."
    )


def _in_workbook(sheets: dict[str, list[SheetRow]], warnings: list[str]) -> SheetTable:
    if not any(sheets.values()):
        raise RecordError("It is empty.")
    searches = {name: _Search(iter(rows)) for name, rows in sheets.items()}
    best = _best(list(searches.values()))
    names = [name for name, search in searches.items() if search.lacking == best.lacking]
    if len(names) > 1:
        warnings.append(
            f"The workbook has {len(names)} score sheets, and only {names[0]!r} was read. "
            "For another, save the workbook with that one open."
        )
    return best.table()


class _Search:
    """Looks for the headings in the first rows."""

    def __init__(self, rows: Iterator[SheetRow]) -> None:
        self.rows = rows
        self.seen: list[SheetRow] = []
        self.headings: Headings | None = None
        self.lacking = ["bidder", "bid", "tricks"]
        for row in islice(rows, _ROWS_SEARCHED):
            self.seen.append(row)
            headings = Headings(row)
            if len(headings.lacking()) < len(self.lacking):
                self.headings, self.lacking = headings, headings.lacking()
            if not self.lacking:
                break

    def table(self) -> SheetTable:
        """The table under the headings. Raises `RecordError` if they were not found."""
        if self.headings and "bidder" in self.lacking:
            _refuse_unnamed_bid_columns(self.headings)
        # The tricks may yet turn up in columns that are named after the sides.
        if not self.headings or self.lacking not in ([], ["tricks"]):
            raise no_heading(self.lacking)
        place = self.seen.index(self.headings.row)
        deals, asides = _sorted_rows(self.headings, [*self.seen[place + 1 :], *self.rows])
        if self.headings.side_bids:
            deals = _with_bidder_and_bid(self.headings, deals)
            self.headings.merge_side_bids()
        return SheetTable(self.seen[:place], self.headings, deals, asides)


def _refuse_unnamed_bid_columns(headings: Headings) -> None:
    if len(bids := headings.all(Role.BID)) > 1:
        raise RecordError(
            f"Row {headings.row.number}: {listed(map(str, bids[:2]))} do not say whose bids they "
            "hold. Put the side in each heading, as in 'Us bid' and 'Us tricks'."
        )


def _with_bidder_and_bid(headings: Headings, deals: list[SheetRow]) -> list[SheetRow]:
    """The deals, each with the two further cells that `Headings.merge_side_bids` expects."""
    with headings.row.blamed():
        refuse_two_for_one_side(headings.side_bids)
    width, longer = len(headings.row.cells), []
    for row in deals:
        with row.blamed():
            bidder, bid = winning_bid(headings.side_bids, row, headings.who)
        padding = [""] * (width - len(row.cells))
        longer.append(SheetRow(row.number, [*row.cells[:width], *padding, bidder, bid]))
    return longer


def _best(searches: list[_Search]) -> _Search:
    return min(searches, key=lambda search: len(search.lacking))


def _sorted_rows(headings: Headings, rows: list[SheetRow]) -> tuple[list[SheetRow], list[SheetRow]]:
    """The deals, and the rows that are not."""
    who = headings.who
    bid = headings.first(Role.BID, Role.SUIT)
    suit = headings.first(Role.SUIT)
    tricks = headings.tricks
    repeated = list(map(folded, headings.row.cells))

    def said(row: SheetRow) -> str:
        if not headings.side_bids:
            return row.under(bid)
        return next(filter(None, (side.said(row) for side in headings.side_bids)), "")

    def has_bid(row: SheetRow) -> bool:
        return bool(call_in(said(row)) or call_in(f"{said(row)} {row.under(suit)}"))

    def is_aside(row: SheetRow) -> bool:
        if all(map(_RULED_LINE.fullmatch, (row.under(who), said(row), row.under(tricks)))):
            return not row.under(suit) or not call_in(row.under(suit))
        if not said(row) and any(map(_REMARK.match, row.cells)):
            return True
        first = next(filter(None, row.cells))
        if not _CLOSING.match(first[:LONGEST]) or has_bid(row):
            return False
        # A side may call itself Winners, and a slip in its bid must not lose the deal.
        looks_played = re.match(r"\d\d?(?!\d)", said(row)) and row.under(tricks)
        return not looks_played and folded(row.under(who)) not in bidders

    closing_names = (row for row in rows if _CLOSING.match(row.under(who)[:LONGEST]))
    bidders = {folded(row.under(who)) for row in closing_names if has_bid(row)}
    deals, asides = [], []
    for row in rows:
        if len(row.cells) == len(repeated) and list(map(folded, row.cells)) == repeated:
            continue
        if is_aside(row):
            asides.append(row)
        elif any(row.cells[len(repeated) :]):
            raise RecordError(f"Row {row.number}: it has more cells than there are headings.")
        else:
            deals.append(row)
    if len(deals) > MOST_ROWS:
        raise RecordError(f"It has {len(deals)} deals, and the limit is {MOST_ROWS}.")
    return deals, asides
