"""A score pad as the browser stores it."""

from dataclasses import dataclass, replace

from five_hundred.engine.bids import parse_call
from five_hundred.engine.errors import IllegalAction, NotationError, SetupError
from five_hundred.engine.game import Game
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.progress.serialise import (
    Record,
    Unreadable,
    field_of,
    list_of,
    read_rules,
)
from five_hundred.records.sheets import MOST_ROWS, Adjustment, Entry, ScoreSheet

# Version 1 has no adjustments, and does not give its number.
VERSION = 2


@dataclass(frozen=True)
class SavedPad:
    """A sheet, and the `dealer` of its first deal.

    An empty sheet follows the learner's rules unless it `keeps_rules`.
    """

    sheet: ScoreSheet
    dealer: str
    keeps_rules: bool = False

    @property
    def next_dealer(self) -> Seat:
        """Who deals the deal that is to be entered next."""
        return self.sheet.dealers(self.dealer)[-1]

    def dealt_next_by(self, seat: Seat) -> "SavedPad":
        """The pad with its first dealer counted back, so that `seat` deals next."""
        return replace(self, dealer=self.sheet.first_dealer(len(self.sheet.deals), seat))

    def holding(self, sheet: ScoreSheet, dealer: str | None = None) -> "SavedPad":
        """The pad with another sheet. Without `dealer`, the first dealer stays if they can."""
        seats = sheet.rules.table.seats
        dealer = dealer or self.dealer
        return SavedPad(sheet, dealer if dealer in seats else seats[0])

    def cleared(self, rules: Rules) -> "SavedPad":
        """The pad with no deals. The names stay if as many play, and the deal passes on."""
        same_table = rules.players == self.sheet.rules.players
        names = self.sheet.names if same_table else rules.table.sides
        return self.holding(ScoreSheet(rules, names), self.next_dealer)

    def written(self) -> Record:
        """The pad as the browser stores it."""
        sheet = self.sheet
        record: Record = {
            "version": VERSION,
            "rules": sheet.rules.changes,
            "names": sheet.names,
            "dealer": self.dealer,
            "rows": list(map(_written_row, sheet.entries)),
        }
        if self.keeps_rules:
            record["keeps_rules"] = True
        return record

    @classmethod
    def read(cls, record: Record) -> "SavedPad":
        """The pad that `written` stored. Raises `Unreadable` if it is damaged."""
        if field_of(record, "version", int, 1) > VERSION:
            raise Unreadable("The score pad was saved by a newer version of this course.")
        rows = field_of(record, "rows", list)
        rules = read_rules(record.get("rules"))
        try:
            entries = tuple(map(_read_row, list_of(rows, "rows", dict)))
            sheet = ScoreSheet(rules, list_of(record.get("names"), "names", str), entries)
            check(sheet)
            dealer = rules.table.seat(field_of(record, "dealer", str))
            return cls(sheet, dealer, keeps_rules=record.get("keeps_rules") is True)
        except (IllegalAction, NotationError, SetupError) as error:
            raise Unreadable(str(error)) from None


def _written_row(entry: Entry | Adjustment) -> Record:
    if isinstance(entry, Adjustment):
        return dict(vars(entry))
    return vars(entry) | {"bid": str(entry.bid), "defenders": dict(entry.defenders)}


def _read_row(row: Record) -> Entry | Adjustment:
    if "points" in row:
        side, reason = field_of(row, "side", str), field_of(row, "reason", str, "")
        return Adjustment(side, field_of(row, "points", int), reason)
    return Entry(
        field_of(row, "bidder", str) if row.get("bidder") else None,
        parse_call(field_of(row, "bid", str)),
        row.get("tricks"),
        field_of(row, "partner", str) if row.get("partner") else None,
        tuple(field_of(row, "defenders", dict, {}).items()),
    )


def check(sheet: ScoreSheet) -> None:
    """Raises an engine error unless every row makes sense, even one after the game's end."""
    if max(deals := len(sheet.deals), len(sheet.entries) - deals) > MOST_ROWS:
        raise SetupError(f"A sheet holds at most {MOST_ROWS} deals, and as many adjustments.")
    new_game = Game(sheet.rules)
    for entry in sheet.entries:
        entry.added_to(new_game)
        named = {entry.side} if isinstance(entry, Adjustment) else {entry.bidder, entry.partner}
        if named - {None, *sheet.rules.table.sides}:
            raise SetupError("A row names a side that is not at this table.")
