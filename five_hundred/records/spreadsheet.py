"""A score sheet from a CSV file or a workbook, as people really keep one.

The steps are: find the table, settle the rules, read the deals, and check the sheet's own totals.
The rules are settled here, and the other steps are in `sheet_reading`.
"""

import re
from contextlib import suppress
from dataclasses import dataclass

from five_hundred.engine.errors import NotationError, SetupError
from five_hundred.engine.game import Game
from five_hundred.engine.rules import Rules, switched
from five_hundred.engine.seats import TABLES, Seat
from five_hundred.engine.words import NUMBERS
from five_hundred.records.files import RecordError
from five_hundred.records.preset_names import rules_in_title, unheeded_titles
from five_hundred.records.rule_text import read_rules
from five_hundred.records.sheet_reading.entries import EntryReader
from five_hundred.records.sheet_reading.side_columns import SideColumns, side_columns
from five_hundred.records.sheet_reading.side_names import SideNames
from five_hundred.records.sheet_reading.table import SheetTable, find_table
from five_hundred.records.sheet_reading.totals import check_totals
from five_hundred.records.sheet_writing import write_sheet
from five_hundred.records.sheets import ScoreSheet
from five_hundred.records.synonyms import Role
from five_hundred.records.table_talk import LONGEST

__all__ = ["LoadedSheet", "load_sheet", "read_sheet", "write_sheet"]

MOST_WARNINGS = 6
_LONGEST_RULES = 1000


@dataclass(frozen=True)
class LoadedSheet:
    """How a file was read. `dealer` dealt first, and `own_rules` are those that the file names."""

    sheet: ScoreSheet
    dealer: Seat | None
    own_rules: Rules | None
    warnings: tuple[str, ...]


def load_sheet(
    data: bytes | str, rules: Rules, *, overrule: bool = False, players: int | None = None
) -> LoadedSheet:
    """Reads a whole sheet, or raises `RecordError` with the row and the cause.

    `rules` serve if the sheet names none, or with `overrule` even if it does. Without `players`,
    their number is what the sheet shows, or failing that what `rules` say.
    """
    warnings: list[str] = []
    table = find_table(data, warnings)
    columns = side_columns(table)
    # A doubt about the rules may be the true cause of a refusal, so it is told with one.
    doubts: list[str] = []
    own_rules = _rules_in_column(table, doubts) or _rules_above(table, rules, doubts)
    players = players or _players(table, columns, own_rules or rules)
    if own_rules and not overrule:
        rules = own_rules
    if not overrule:
        doubts += unheeded_titles(_titles(table), rules)
    warnings += doubts
    try:
        reader = EntryReader(table, columns, _for_players(rules, players), warnings)
        sheet = _refereed(reader)
    except (RecordError, SetupError) as error:
        raise RecordError(" ".join([str(error), *doubts[:1]])) from None

    warnings += check_totals(table, columns, reader.names, sheet)
    if len(warnings) > MOST_WARNINGS:
        more = len(warnings) - MOST_WARNINGS + 1
        warnings[MOST_WARNINGS - 1 :] = [f"There are {more} more like these."]
    if own_rules:
        own_rules = _seating(own_rules, players)
    dealer = _first_dealer(table, reader.names, sheet)
    return LoadedSheet(sheet, dealer, own_rules, tuple(warnings))


def read_sheet(data: bytes | str, rules: Rules, *, guess_players: bool = True) -> ScoreSheet:
    """The sheet that `load_sheet` reads, without its dealer or its warnings."""
    return load_sheet(data, rules, players=None if guess_players else rules.players).sheet


def _refereed(reader: EntryReader) -> ScoreSheet:
    """The sheet, once the engine has passed each deal, while its row can still be named."""
    entries, game = reader.entries(), Game(reader.rules)
    for row, entry in entries.items():
        with row.blamed():
            game = entry.added_to(game)
    return ScoreSheet(reader.rules, reader.names.in_order(), tuple(entries.values()))


def _for_players(rules: Rules, players: int) -> Rules:
    """The rules for so many. Raises `RecordError` with the reason if they cannot have so many."""
    try:
        return switched(rules, {"players": players})
    except SetupError as error:
        many = NUMBERS[players] if players in TABLES else players
        raise RecordError(f"These rules cannot score {many} players. {error}") from None


def _seating(rules: Rules, players: int) -> Rules:
    """The rules for so many if they can have so many, and otherwise as they are."""
    with suppress(SetupError):
        return switched(rules, {"players": players})
    return rules


def _titles(table: SheetTable) -> list[str]:
    return [", ".join(filter(None, row.cells)) for row in table.title]


def _rules_in_column(table: SheetTable, warnings: list[str]) -> Rules | None:
    column = table.headings.first(Role.RULES)
    found: Rules | None = None
    rows_by_text = {row.under(column): row for row in table.deals if row.under(column)}
    for text, row in rows_by_text.items():
        rules = _understood(text, row.number, warnings)
        if rules and found and rules != found:
            raise RecordError(
                f"Row {row.number}: The column {column} names other rules here than above. "
                "A sheet has one set of rules."
            )
        found = found or rules
    return found


def _rules_above(table: SheetTable, usual: Rules, warnings: list[str]) -> Rules | None:
    """The rules that the title names. A preset says nothing of how many play."""
    for row, text in zip(table.title, _titles(table), strict=True):
        if label := re.match(r"(?i)[# ]*rules ?[:=,]", text):
            rules = _understood(text[label.end() :], row.number, warnings)
        else:
            with row.blamed():
                rules = rules_in_title(text)
        if rules:
            return rules if "players" in rules.changes else _seating(rules, usual.players)
    return None


def _understood(text: str, row: int, warnings: list[str]) -> Rules | None:
    try:
        return read_rules(text[:_LONGEST_RULES])
    except (NotationError, SetupError) as error:
        warnings.append(f"Row {row}: The rules there were not understood, so are not used. {error}")
        return None


def _players(table: SheetTable, columns: SideColumns, rules: Rules) -> int:
    """How many play, as far as the sheet shows. Failing that, as many as `rules` say."""
    if len(columns.tricks) in (3, 5):
        return len(columns.tricks)
    if table.headings.first(Role.RULES) and len(columns.headed_names()) == len(rules.table.sides):
        return rules.players
    who = table.headings.who
    bidders = {row.under(who) for row in table.deals} - {""}
    for players in (4, 6):
        if bidders and bidders <= set(TABLES[players].sides):
            return players
    return rules.players


def _first_dealer(table: SheetTable, names: SideNames, sheet: ScoreSheet) -> Seat | None:
    """Counted back from the first deal whose dealer is a seat, or a player with their own score."""
    column, seats = table.headings.first(Role.DEALER), names.table.seats
    for place, row in enumerate(table.deals):
        name = row.under(column)[:LONGEST]
        seat = names.find(name) if name else None
        with suppress(NotationError):
            seat = names.table.seat(name)
        if seat and seat in seats:
            return sheet.first_dealer(place, seat)
    return None
