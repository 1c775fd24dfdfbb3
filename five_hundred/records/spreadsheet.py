"""A score sheet from a CSV file or a workbook, as people really keep one.

`sheet_reading` explains how it is read.
"""

from contextlib import suppress
from dataclasses import dataclass

from five_hundred.engine.errors import NotationError
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import Seat
from five_hundred.engine.words import listed
from five_hundred.records.files import GUESSED_ENCODINGS, RecordError
from five_hundred.records.preset_names import unheeded_titles
from five_hundred.records.sheet_reading import own_rules
from five_hundred.records.sheet_reading.columns import Layout, likely_uses
from five_hundred.records.sheet_reading.names import alike
from five_hundred.records.sheet_reading.readings import Answers, Doubt, best_reading
from five_hundred.records.sheet_reading.scoring import Scoring
from five_hundred.records.sheet_reading.table import SheetTable, find_table
from five_hundred.records.sheets import Entry, ScoreSheet
from five_hundred.records.synonyms import Role
from five_hundred.records.table_talk import LONGEST

MOST_WARNINGS = 6


@dataclass(frozen=True)
class LoadedSheet:
    """How a file was read: its games, and who dealt first in each. With a `doubt`, it is a guess.

    `own_rules` are those that the file names. `reading` is None if there is not even a guess.
    """

    games: tuple[ScoreSheet, ...]
    dealers: tuple[Seat | None, ...]
    own_rules: Rules | None
    warnings: tuple[str, ...]
    layout: Layout
    reading: Scoring | None
    doubt: Doubt | None

    @property
    def sheet(self) -> ScoreSheet:
        """The last game, which is the only one on most sheets."""
        return self.games[-1]


def load_sheet(
    data: bytes | str, rules: Rules, *, overrule: bool = False, players: int | None = None
) -> LoadedSheet:
    """Reads a whole sheet, or raises `RecordError` with the row or column and what to change.

    `rules` serve if the sheet names none, or with `overrule` even if it does. Without `players`,
    their number is what the sheet shows, or failing that what `rules` say.
    """
    loaded = read_table(find_table(data), rules, Answers(players=players), overrule=overrule)
    if loaded.doubt:
        raise RecordError(f"{loaded.doubt.question} {loaded.doubt.mend}".strip())
    return loaded


def read_table(
    table: SheetTable, rules: Rules, answers: Answers, *, overrule: bool = False
) -> LoadedSheet:
    """Like `load_sheet`, but it heeds some `answers`, and returns any doubt."""
    uses = likely_uses(table.columns, table.rows)
    likeliest = {column: answers.uses.get(column, uses[column][0]) for column in uses}
    about_rules: list[str] = []
    own = own_rules.named_rules(table, likeliest, rules, about_rules)
    if not overrule:
        rules = own or rules
        about_rules += unheeded_titles(own_rules.titles(table), rules)
    if answers.round_of is not None:
        rules = own_rules.ending_after(rules, answers.round_of)
    reading, doubt = best_reading(table, uses, rules, answers)
    if doubt and about_rules:
        # It may be the true cause.
        doubt = Doubt(f"{doubt.question} {about_rules[0]}", doubt.mend)
    if not reading:
        return LoadedSheet((), (), own, (), likeliest, None, doubt)

    games = reading.sheets
    warnings = [*table.warnings, *about_rules, *_about_names(table, reading, answers)]
    warnings += [*reading.reader.warnings, *reading.warnings]
    if len(warnings) > MOST_WARNINGS:
        more = len(warnings) - MOST_WARNINGS + 1
        warnings[MOST_WARNINGS - 1 :] = [f"There are {more} more like these."]
    dealers = (_first_dealer(reading, game) for game in range(len(games)))
    own = own and own_rules.seating(own, reading.rules.players)
    layout = reading.reader.layout
    return LoadedSheet(games, tuple(dealers), own, tuple(warnings), layout, reading, doubt)


def _about_names(table: SheetTable, reading: Scoring, answers: Answers) -> list[str]:
    warnings = []
    names = reading.sheets[-1].names
    settled = answers.sides or reading.names.in_order or names == reading.rules.table.sides
    if len(names) == 2 and not settled and alike(*names):
        warnings.append(
            f"{listed(map(repr, names))} were read as two sides. If they are one, spell them alike."
        )
    bidders = {reading.names.same[deal.bidder] for deal in reading.reader.deals if deal.bidder}
    for side in reading.rules.table.sides:
        crowd = sorted(name for name in bidders if reading.seating.get(name) == side)
        if len(crowd) > reading.rules.players // len(names) and len(bidders) > len(names):
            warnings.append(f"{listed(map(repr, crowd))} are too many players for one side.")
    accented = dict.fromkeys(n for game in reading.sheets for n in game.names if not n.isascii())
    if accented and table.encoding in GUESSED_ENCODINGS:
        warnings.append(
            f"The file's accents had to be guessed, so check {listed(map(repr, accented))}. "
            "Saving it as UTF-8 avoids the doubt."
        )
    return warnings


def _first_dealer(reading: Scoring, game: int) -> Seat | None:
    """Counted back from the first deal whose dealer is a seat, or a player with their own score."""
    sheet, table = reading.sheets[game], reading.rules.table
    deals = [line for line, entry in reading.games[game] if isinstance(entry, Entry)]
    for place, deal in enumerate(deals):
        name = reading.reader.cell(deal.row, Role.DEALER)[:LONGEST]
        seat = reading.names.mentioned(name, reading.seating)
        with suppress(NotationError):
            seat = table.seat(name)
        if seat and seat in table.seats:
            return sheet.first_dealer(place, seat)
    return None
