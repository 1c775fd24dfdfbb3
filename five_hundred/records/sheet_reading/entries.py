"""Puts each deal of a sheet together: the bidder's side, the bid, any partner and the tricks."""

from five_hundred.engine.bids import PASS, TRICKS, Bid
from five_hundred.engine.ladder import is_inkle
from five_hundred.engine.rules import Rules
from five_hundred.engine.words import listed
from five_hundred.records.cells import SheetRow
from five_hundred.records.files import RecordError
from five_hundred.records.sheet_reading import uncounted
from five_hundred.records.sheet_reading.bidders import read_bidders
from five_hundred.records.sheet_reading.calls import read_calls
from five_hundred.records.sheet_reading.side_columns import SideColumn, SideColumns
from five_hundred.records.sheet_reading.side_names import SideNames, is_whole_side
from five_hundred.records.sheet_reading.table import SheetTable
from five_hundred.records.sheet_reading.tricks import TrickCounts, contractors_tricks, count_in
from five_hundred.records.sheets import Entry, folded
from five_hundred.records.synonyms import NOTHING, Role


class EntryReader:
    """Reads a table's deals. Making one settles the bids and the `names`."""

    def __init__(
        self, table: SheetTable, columns: SideColumns, rules: Rules, warnings: list[str]
    ) -> None:
        self.table, self.columns, self.rules, self.warnings = table, columns, rules, warnings
        self.two_sides = len(rules.table.sides) == 2
        self.calls = read_calls(table)
        self.who, bidders = read_bidders(table, len(rules.table.sides), warnings)
        self.count_column = table.headings.tricks
        # A sheet with its rules is one of ours, which lists the names in the seats' order.
        has_rules = bool(table.headings.first(Role.RULES))
        by_team = self.who in table.headings.all(Role.TEAM)
        over_bids = [] if by_team else [side.name for side in table.headings.side_bids]
        contractors = [name for row, name in bidders.items() if isinstance(self.calls[row], Bid)]
        self.names = SideNames(
            rules.table,
            columns.headed_names() or over_bids,
            [*over_bids, *contractors],
            literal=has_rules and any(each.listed for each in columns.points),
        )
        # Four players' columns must not pass for two sides because only two of them bid.
        with table.headings.row.blamed():
            for name in over_bids:
                self.names.side(name)
        self.sides = {row: self._side(row, name) for row, name in bidders.items()}
        self._name_the_other_side()
        warnings += [f"In the column {self.who}, {doubt}" for doubt in self.names.doubts()]
        self.partners = {row: self._partner(row) for row in table.deals}

    def entries(self) -> dict[SheetRow, Entry]:
        """Each row's deal. Raises `RecordError` for a row whose tricks are missing or unclear."""
        taken = {row: self._each_sides_tricks(row) for row in self.table.deals}
        by_side = None
        if self.columns.tricks:
            place = listed(str(each.column) for each in self.columns.tricks[:6])
            by_side = TrickCounts(place, {row: self._own(row, taken[row]) for row in taken})
            self._refuse_tricks_without_a_bid()
        tricks = contractors_tricks(self.table, self.calls, by_side, self._implied, self.warnings)
        return {row: self._entry(row, tricks[row], taken[row]) for row in self.table.deals}

    def _implied(self) -> TrickCounts | None:
        """Counts that score as the sheet does, where the rules let it do without its own."""
        if not uncounted.needs_no_count(self.rules):
            return None
        contracts = {
            row: (side, call)
            for row, call in self.calls.items()
            if isinstance(call, Bid) and not is_inkle(call, self.rules)
            if (side := self.sides[row])
        }
        found = ((each.column, self.names.find(each.name)) for each in self.columns.points)
        points = {column: side for column, side in found if side}
        outcomes = self.table.headings.all(Role.OUTCOME)[:4]
        counts = uncounted.implied_tricks(self.rules, contracts, points, outcomes)
        if counts:
            self.warnings.append(uncounted.WARNING)
        return counts

    def _side(self, row: SheetRow, name: str) -> str | None:
        with row.blamed():
            if isinstance(self.calls[row], Bid):
                if not name:
                    raise RecordError(f"The bidder is missing under {self.who}.")
                return self.names.side(name)
            # When all pass and the deal is played, the row gives one side's tricks.
            nobody = folded(name) in (*NOTHING, "pass", "all") and not self.names.exactly(name)
            if nobody or folded(row.under(self.count_column)) in NOTHING:
                return None
            return self.names.side(name)

    def _partner(self, row: SheetRow) -> str | None:
        name = row.under(self.table.headings.only(Role.PARTNER))
        if folded(name) in NOTHING and not self.names.exactly(name):
            return None
        with row.blamed():
            if self.two_sides and self.who in self.table.headings.all(Role.TEAM):
                return None
            return self.names.side(name)

    def _name_the_other_side(self) -> None:
        """A side that never bid may still head a column, beside one that did."""
        for columns in (self.columns.tricks, self.columns.points):
            unknown = [each.name for each in columns if not self.names.find(each.name)]
            if not self.two_sides or self.names.full or not 0 < len(unknown) < len(columns):
                continue
            if len(columns) == 2 or is_whole_side(unknown[0]):
                self.names.side(unknown[0])

    def _side_of(self, each: SideColumn) -> str | None:
        if not self.two_sides:
            return self.names.side(each.name)
        side = self.names.find(each.name)
        if not side and not self.count_column:
            raise RecordError(
                f"The column {each.column} is not headed by a side that is named under {self.who}."
            )
        return side

    def _each_sides_tricks(self, row: SheetRow) -> dict[str, int]:
        taken: dict[str, int] = {}
        with row.blamed():
            for each in self.columns.tricks:
                text = row.under(each.column)
                if folded(text) in NOTHING or not (side := self._side_of(each)):
                    continue
                # Partners may have a column each.
                taken[side] = taken.get(side, 0) + (count_in(text) or 0)
        return taken

    def _own(self, row: SheetRow, taken: dict[str, int]) -> int | None:
        """The contractors' tricks, by the columns for each side."""
        call, total = self.calls[row], sum(taken.values())
        contractors = [side for side in (self.sides[row], self.partners[row]) if side]
        own = sum(taken.get(side, 0) for side in contractors)
        has_own = bool(contractors) and all(side in taken for side in contractors)
        left_at_nought = not own and (not has_own or total != TRICKS)
        if left_at_nought and row.under(self.count_column) not in ("", "0"):
            # The contractors' tricks have a column of their own, so need not be given twice.
            return None
        misere = isinstance(call, Bid) and call.misere
        if has_own:
            # A misère may stop as soon as it fails, so its tricks need not add up.
            checked = isinstance(call, Bid) and not misere and not self.count_column
            if checked and self.two_sides and len(taken) == 2 and total != TRICKS:
                raise RecordError(f"Row {row.number}: The tricks add up to {total}, not {TRICKS}.")
            return own
        others = set(self.rules.table.sides) - set(contractors)
        stops_early = misere and self.rules.misere_play == "stops"
        if contractors and others <= set(taken) and (total == TRICKS or not stops_early):
            return TRICKS - total + own
        return None

    def _refuse_tricks_without_a_bid(self) -> None:
        """Such a row would otherwise pass for a remark, and its deal would be lost."""
        if self.count_column:
            return
        for row in self.table.asides:
            cells = [row.under(each.column) for each in self.columns.tricks[:6]]
            counts = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 3]
            if len(counts) > 1 and sum(counts) == TRICKS and not row.under(self.who):
                raise RecordError(f"Row {row.number}: The bidder and the bid are missing.")

    def _entry(self, row: SheetRow, tricks: int | None, taken: dict[str, int]) -> Entry:
        call, side, partner = self.calls[row], self.sides[row], self.partners[row]
        if isinstance(call, Bid) and is_inkle(call, self.rules) and not tricks:
            # Nobody bid more, so the deal was thrown in.
            return Entry(None, PASS)
        if isinstance(call, Bid) and tricks is None:
            raise RecordError(
                f"Row {row.number}: The tricks are missing. "
                "Give the number that the contractors took."
            )
        if self.two_sides and (side or not any(taken.values())):
            return Entry(side, call, tricks, partner)
        defenders = tuple((other, taken[other]) for other in taken if other not in (side, partner))
        return Entry(side, call, tricks, partner, defenders)
