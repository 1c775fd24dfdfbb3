"""Writes a score sheet as CSV. docs/formats.md describes the columns."""

from five_hundred.records.cells import csv_text
from five_hundred.records.rule_text import write_rules
from five_hundred.records.sheets import Adjustment, ScoreSheet, folded, tidied

# A sheet without this in its last column has no adjustments, and is of version 1.
FORMAT, VERSION = "500 sheet version", 2


def write_sheet(sheet: ScoreSheet, dealer: str | None = None) -> str:
    """The deals that count, with totals, dealers and rules. `dealer` dealt first.

    The rules are in every row, so that the file stays one table and any row can be deleted.
    """
    table, names = sheet.rules.table, _visible_names(sheet)
    dealers = iter(sheet.dealers(dealer or table.seats[0]))
    rules = write_rules(sheet.rules)
    counted = list(zip(sheet.entries, sheet.games[1:], strict=False))
    adjusted = any(isinstance(entry, Adjustment) for entry, _ in counted)
    headings = [
        *("bidder", "bid", "tricks"),
        *(["partner"] if sheet.rules.players == 5 else []),
        *(f"tricks: {names[side]}" for side in table.sides if len(table.sides) > 2),
        *(["adjustment"] if adjusted else []),
        *(f"total: {names[side]}" for side in table.sides),
        *("dealer", "rules"),
        *(["format"] if adjusted else []),
    ]
    rows: list[list[str | int | None]] = [[*headings]]
    for entry, game in counted:
        cells: dict[str, str | int | None] = {"rules": rules, "format": f"{FORMAT} {VERSION}"}
        cells |= {f"total: {names[side]}": total for side, total in game.totals.items()}
        if isinstance(entry, Adjustment):
            label = f"adjustment: {entry.reason}" if entry.reason else "adjustment"
            cells |= {"bidder": names[entry.side], "bid": label, "adjustment": entry.points}
        else:
            cells |= {f"tricks: {names[side]}": tricks for side, tricks in entry.defenders}
            cells |= {
                "bidder": names.get(entry.bidder or ""),
                "bid": str(entry.bid),
                "tricks": entry.tricks,
                "partner": names.get(entry.partner or ""),
                "dealer": next(dealers).name,
            }
        rows.append([cells.get(heading) for heading in headings])
    return csv_text(rows)


def _visible_names(sheet: ScoreSheet) -> dict[str, str]:
    """Names that can be told apart in a file, which keeps no invisible marks at their ends."""
    sides = sheet.rules.table.sides
    names = {side: tidied(sheet.name(side)) or side for side in sides}
    if len(set(map(folded, names.values()))) < len(sides):
        return {side: f"{name[:34]} ({side})" for side, name in names.items()}
    return names
