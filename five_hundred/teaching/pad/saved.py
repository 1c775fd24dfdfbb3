"""A score pad as the browser stores it."""

from dataclasses import dataclass

from five_hundred.engine.bids import parse_call
from five_hundred.engine.errors import IllegalAction, NotationError, SetupError
from five_hundred.engine.game import Game
from five_hundred.records.sheets import MOST_ROWS, Entry, ScoreSheet
from five_hundred.teaching.formats import Record, Unreadable, field_of, list_of, read_rules


@dataclass(frozen=True)
class SavedPad:
    """`dealer` dealt first."""

    sheet: ScoreSheet
    dealer: str

    def written(self) -> Record:
        sheet = self.sheet
        rows = [
            vars(e) | {"bid": str(e.bid), "defenders": dict(e.defenders)} for e in sheet.entries
        ]
        return {
            "rules": sheet.rules.changes,
            "names": sheet.names,
            "dealer": self.dealer,
            "rows": rows,
        }

    @classmethod
    def read(cls, record: Record) -> "SavedPad":
        rows, rules = field_of(record, "rows", list), read_rules(record.get("rules"))
        try:
            entries = tuple(
                Entry(
                    field_of(row, "bidder", str) if row.get("bidder") else None,
                    parse_call(field_of(row, "bid", str)),
                    row.get("tricks"),
                    field_of(row, "partner", str) if row.get("partner") else None,
                    tuple(field_of(row, "defenders", dict, {}).items()),
                )
                for row in list_of(rows, "rows", dict)
            )
            sheet = ScoreSheet(rules, list_of(record.get("names"), "names", str), entries)
            check(sheet)
            return cls(sheet, rules.table.seat(field_of(record, "dealer", str)))
        except (IllegalAction, NotationError, SetupError) as error:
            raise Unreadable(str(error)) from None


def check(sheet: ScoreSheet) -> None:
    """Each row must make sense by itself, even one that comes after the game's end."""
    if len(sheet.entries) > MOST_ROWS:
        raise SetupError(f"A sheet holds at most {MOST_ROWS} deals.")
    for entry in sheet.entries:
        entry.added_to(Game(sheet.rules))
        if {entry.bidder, entry.partner} - {None, *sheet.rules.table.sides}:
            raise SetupError("A row names a side that is not at this table.")
