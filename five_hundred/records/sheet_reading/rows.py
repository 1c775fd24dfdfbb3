"""What each row says, once every column has a use. Names are still as they were written."""

import re
from dataclasses import dataclass
from enum import Enum

from five_hundred.engine.bids import PASS, Bid, Call
from five_hundred.engine.words import listed
from five_hundred.records import synonyms
from five_hundred.records.cells import Column, SheetRow
from five_hundred.records.files import RecordError
from five_hundred.records.sheet_reading.columns import Layout, having, is_bid
from five_hundred.records.sheet_reading.names import is_whole_side, members, seated
from five_hundred.records.sheet_reading.table import SheetTable
from five_hundred.records.sheet_reading.tricks import Claims, TricksColumn, count_in
from five_hundred.records.sheet_reading.workbook import UNSAVED
from five_hundred.records.sheets import MOST_ROWS, folded
from five_hundred.records.synonyms import NOTHING, Role
from five_hundred.records.table_talk import (
    LONGEST,
    Count,
    any_of,
    call_in,
    points_in,
    read_call,
    result_in,
    suit_in,
)

NO_VALUE = "A formula has no saved value. Open the workbook in a spreadsheet, and save it."
_COUNTING = (Role.TRICKS, Role.RESULT, Role.AGAINST)
_FOOTER = rf".*:|\W+$|{any_of(synonyms.FOOTERS)}\b"


class Kind(Enum):
    """What a row that is not a deal is for. The value is a pattern for the cell that shows it."""

    ADJUSTMENT = rf".*\b{any_of(synonyms.ADJUSTMENTS)}\b"
    TOTAL = rf"\W*(?:game \w+\W+)?{any_of(synonyms.TOTAL_ROWS)}\b"
    WINNER = rf"\W*{any_of(synonyms.WINNER_ROWS)}\b|.* {any_of(synonyms.WINS)}\b"
    NEW_GAME = rf"\W*(?:game\W*\d|{any_of(synonyms.NEW_GAME_ROWS)}\b)"
    REMARK = ""


@dataclass(frozen=True)
class Aside:
    """A row that is not a deal. `label` is the cell that shows its `kind`."""

    row: SheetRow
    kind: Kind
    label: str = ""


@dataclass(frozen=True)
class DealRow:
    """A deal. `claims` are about the contractors' tricks, and `each` has those under each name."""

    row: SheetRow
    bidder: str
    call: Call
    partner: str
    claims: Claims
    each: list[tuple[str, int]]


class RowReader:
    """Reads a table's `lines` by one layout. Raises `RecordError` for a row that makes no sense."""

    def __init__(self, table: SheetTable, layout: Layout, *, two_sides: bool) -> None:
        self.table, self.layout, self.two_sides = table, layout, two_sides
        self.columns = {role: list(having(layout, role)) for role in Role}
        self.side_bids = having(layout, Role.BID, owned=True)
        self.side_tricks = having(layout, Role.TRICKS, owned=True)
        self.warnings: list[str] = []
        self._bids = [*self.columns[Role.BID], *self.side_bids]
        self._who = [*self.columns[Role.BIDDER], *self.columns[Role.TEAM]]
        self._owners = {folded(use.owner) for use in layout.values() if use.owner}
        self._team_of: dict[str, str] = {}
        # Points can stand in for tricks.
        counts = [use for use in layout.values() if use.role in _COUNTING]
        counts += [use for use in layout.values() if use.role is Role.POINTS and use.owner]
        needs = {"bid": self._bids, "bidder": self._who or self.side_bids, "tricks": counts}
        if lacking := next((need for need in needs if not needs[need]), None):
            other = ", or 'tricks lost' if they are the defenders'" * (lacking == "tricks")
            raise RecordError(
                f"No column clearly holds the {lacking}. Its heading can be {lacking!r}{other}."
            )
        for columns in (self.columns[Role.BIDDER], self.columns[Role.TEAM]):
            if len(columns) > 1:
                raise RecordError(f"{listed(map(str, columns))} both say who bid. Rename one.")
        numbered = [row for row in table.rows if any(map(_has_suit, map(row.under, self._bids)))]
        self._tricks = {
            column: TricksColumn(role, [row.under(column) for row in numbered])
            for role in _COUNTING
            for column in self.columns[role]
        }
        bidding = [row for row in table.rows if any(map(is_bid, map(row.under, self._bids)))]
        self._bidders = {folded(row.under(c)) for row in bidding for c in self._who}
        self._bidders |= {*self._owners, *synonyms.US, *synonyms.THEM, "ns", "ew"}
        self._bidders -= {*NOTHING}
        self.lines = self._lines()
        self.deals = [line for line in self.lines if isinstance(line, DealRow)]
        asides = (line for line in self.lines if isinstance(line, Aside))
        self.adjustments = [aside.row for aside in asides if aside.kind is Kind.ADJUSTMENT]
        if len(self.deals) > MOST_ROWS:
            raise RecordError(f"It has {len(self.deals)} deals, and the limit is {MOST_ROWS}.")

    def cell(self, row: SheetRow, role: Role) -> str:
        """What stands in the first column with a role. A dash or the like is nothing."""
        text = row.under(next(iter(self.columns[role]), None))
        return "" if folded(text) in NOTHING and folded(text) not in self._owners else text

    def _lines(self) -> list[DealRow | Aside]:
        lines: list[DealRow | Aside] = []
        game = deal = ""
        for row in self.table.rows:
            with row.blamed():
                line = self._aside(row) or self._deal(row)
            if isinstance(line, DealRow) or line.kind is Kind.ADJUSTMENT:
                this_game, this_deal = self.cell(row, Role.GAME) or game, self.cell(row, Role.DEAL)
                if game not in ("", this_game) or (this_deal == "1" and deal not in ("", "1")):
                    lines.append(Aside(row, Kind.NEW_GAME))
                    deal = ""
                game, deal = this_game, this_deal if this_deal.isdecimal() else deal
            lines.append(line)
        return lines

    def _aside(self, row: SheetRow) -> Aside | None:
        said = [row.under(column) for column in self._bids]
        counts = [row.under(column) for column in (*self._tricks, *self.side_tricks)]
        counted = any(map(result_in, counts))
        # A side may call itself Winners, and a slip in its bid must not lose the deal.
        numbered = any(re.match(r"\d\d?(?![\d/.-])", cell) for cell in said)
        if any(map(is_bid, said)) or (numbered and counted):
            return None
        if self.cell(row, Role.ADJUSTMENT) and re.match(Kind.ADJUSTMENT.value, said[0].lower()):
            return Aside(row, Kind.ADJUSTMENT, said[0])
        labels = ((k, c) for k in Kind for c in row.cells if re.match(k.value, c[:200].lower()))
        kind, label = next(labels)
        if kind is Kind.REMARK:
            names = [name for column in self._who if (name := folded(row.under(column)))]
            named = any(name in self._bidders for name in names)
            if named or counted or numbered or self._all_passed(row) or UNSAVED in (*said, *counts):
                return None
            parts = (part for cell in row.cells for part in re.split("[,;|\t\n]", cell))
            filled = names and any(said) and not re.match(_FOOTER, names[0])
            if filled or any(isinstance(call_in(part), Bid) for part in parts):
                self.warnings.append(f"Row {row.number} may be a deal, but was not read as one.")
        return Aside(row, kind, label)

    def _all_passed(self, row: SheetRow) -> bool:
        """Whether "pass" stands where the bidder would, with no bid beside it."""
        passed = any(len(row.under(c)) > 2 and call_in(row.under(c)) == PASS for c in self._who)
        return passed and not any(map(row.under, self._bids))

    def _deal(self, row: SheetRow) -> DealRow:
        if any(row.cells[len(self.layout) :]):
            raise RecordError("it has more cells than there are headings.")
        if UNSAVED in map(row.under, (*self._who, *self._bids, *self._tricks, *self.side_tricks)):
            raise RecordError(NO_VALUE)
        for column, use in self.layout.items():
            cell = row.under(column)[:LONGEST]
            scores = use.role in (Role.POINTS, Role.ADJUSTMENT)
            if scores and points_in(cell) is None and re.search(r"\d", cell):
                self.warnings.append(f"Row {row.number}: {cell!r} under {column} is not a score.")
        player, columns = self.cell(row, Role.BIDDER), self.columns[Role.BID]
        if self.side_bids:
            player = self._whose_bid(row, player)
            columns = [*(c for c, name in self.side_bids.items() if name == player), *columns]
        passed = self._all_passed(row) or (self.side_bids and not player)
        call = PASS if passed else _call(row, columns)
        claims = {
            f"{row.under(column)[:LONGEST]!r} under {column}": counts
            for column, kept in self._tricks.items()
            if (counts := kept.allows(row.under(column), call))
        }
        cells = [(name, row.under(column)) for column, name in self.side_tricks.items()]
        each = [(name, count_in(cell)) for name, cell in cells if folded(cell) not in NOTHING]
        # When all pass and the deal is played, the row gives one side's tricks.
        nobody = not claims or (folded(player) in ("pass", "all") and player not in self._owners)
        bidder = "" if call == PASS and nobody else self._side_named(row, player)
        if isinstance(call, Bid) and not bidder:
            raise RecordError(f"The bidder is missing under {self._who[0]}.")
        partner = "" if self.two_sides else self.cell(row, Role.PARTNER)
        return DealRow(row, bidder, call, partner, claims, each)

    def _side_named(self, row: SheetRow, player: str) -> str:
        """The fullest name that a row gives its bidder's side. A team need be written only once."""
        team, partner = self.cell(row, Role.TEAM), self.cell(row, Role.PARTNER)
        if not (player and self.two_sides) or is_whole_side(player):
            return player or team
        if team and members(self._team_of.setdefault(folded(player), team)) != members(team):
            self.warnings.append(f"Row {row.number}: {player[:LONGEST]!r} has changed sides.")
        pair = f"{player} & {partner}" if partner else player
        return team or self._team_of.get(folded(player), pair)

    def _whose_bid(self, row: SheetRow, bidder: str) -> str:
        """The name over the bid that won, which is empty if all passed."""
        said = [c for c in self.side_bids if folded(row.under(c)) not in (*NOTHING, "0")]
        if not said:
            raise RecordError(f"The bid is missing under {listed(map(str, self.side_bids), 'or')}.")
        bidding = {self.side_bids[c]: c for c in said if call_in(row.under(c)) != PASS}
        named = [
            name
            for name in self.side_bids.values()
            if members(bidder) <= members(name) or seated(bidder) == (seated(name) or "")
        ]
        winners = [name for name in bidding if name in named or not named]
        if bidding and len(winners) != 1:
            raise RecordError(
                f"There is a bid under {listed(map(str, bidding.values()))}. Keep only the one "
                "that won, or name its side in a column headed 'bidder'."
            )
        return "".join(winners)


def _has_suit(cell: str) -> bool:
    return bool(suit_in(cell)) or (isinstance(call := call_in(cell), Bid) and not call.misere)


def _call(row: SheetRow, columns: list[Column]) -> Call:
    """The call that some cells make: whole, or as a number and a suit. They must agree."""
    cells = {c: cell for c in columns if (cell := row.under(c)) not in ("", "-", "–", "—", "0")}
    if not cells:
        raise RecordError("The bid is missing. Write one such as 7H, or 'pass'.")
    if all(folded(cell) in synonyms.INKLE for cell in cells.values()):
        return PASS
    calls = {call for cell in cells.values() if (call := call_in(cell))}
    numbers = {str(n.tricks) for cell in cells.values() if isinstance(n := result_in(cell), Count)}
    suits = {suit for cell in cells.values() if not call_in(cell) and (suit := suit_in(cell))}
    for call in calls:
        if len(calls) == 1 and (call.misere if isinstance(call, Bid) else not numbers):
            return call
        if isinstance(call, Bid):
            numbers.add(str(call.tricks))
            suits.add(str(call.trumps or "NT"))
    if len(numbers) == len(suits) == 1 and (whole := call_in(numbers.pop() + suits.pop())):
        return whole
    if len(columns) == 1:
        return read_call(row.under(columns[0]))
    said = listed(f"{cell[:LONGEST]!r} under {column}" for column, cell in cells.items())
    raise RecordError(f"No one bid fits {said}. It needs a number from 6 to 10, and a suit or NT.")
