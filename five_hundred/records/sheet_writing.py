"""Writes a score sheet as CSV. docs/formats.md describes the columns."""

from five_hundred.records.cells import csv_text
from five_hundred.records.rule_text import write_rules
from five_hundred.records.sheets import ScoreSheet, folded, tidied


def write_sheet(sheet: ScoreSheet, dealer: str | None = None) -> str:
    """The deals that count, with totals, dealers and rules. `dealer` dealt first.

    The rules are in every row, so that the file stays one table and any row can be deleted.
    """
    table, names = sheet.rules.table, _visible_names(sheet)
    dealers = sheet.dealers(dealer or table.seats[0])
    has_partners = sheet.rules.players == 5
    separate = table.sides if len(table.sides) > 2 else ()
    rules = write_rules(sheet.rules)

    headings: list[str | int | None] = ["bidder", "bid", "tricks"]
    if has_partners:
        headings.append("partner")
    headings += [f"tricks: {names[side]}" for side in separate]
    headings += [f"total: {names[side]}" for side in table.sides]
    rows = [[*headings, "dealer", "rules"]]
    for place, (entry, game) in enumerate(zip(sheet.entries, sheet.games[1:], strict=False)):
        row: list[str | int | None] = [names.get(entry.bidder or ""), str(entry.bid), entry.tricks]
        if has_partners:
            row.append(names.get(entry.partner or ""))
        row += [dict(entry.defenders).get(side) for side in separate]
        rows.append([*row, *game.totals.values(), dealers[place].name, rules])
    return csv_text(rows)


def _visible_names(sheet: ScoreSheet) -> dict[str, str]:
    """Names that can be told apart in a file, which keeps no invisible marks at their ends."""
    sides = sheet.rules.table.sides
    names = {side: tidied(sheet.name(side)) or side for side in sides}
    if len(set(map(folded, names.values()))) < len(sides):
        return {side: f"{name[:34]} ({side})" for side, name in names.items()}
    return names
