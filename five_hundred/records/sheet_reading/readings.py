"""Tries each reading of a sheet, and lets the sheet's own points choose among them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice, product

from five_hundred.engine.bids import PASS
from five_hundred.engine.errors import SetupError
from five_hundred.engine.rules import Rules
from five_hundred.engine.words import listed
from five_hundred.records.cells import Column, RowError
from five_hundred.records.files import RecordError
from five_hundred.records.sheet_reading import own_rules
from five_hundred.records.sheet_reading.columns import LABELLED, Use, having
from five_hundred.records.sheet_reading.names import Names, Seating, members, seated
from five_hundred.records.sheet_reading.rows import RowReader
from five_hundred.records.sheet_reading.scoring import Adjusting, Scoring
from five_hundred.records.sheet_reading.table import SheetTable
from five_hundred.records.sheets import MOST_ROWS
from five_hundred.records.synonyms import Role

# Readings times rows. A sheet that would take more is asked about, so that no file takes long.
_MOST_WORK = 10_000
_NAME_THE_TEAMS = "Check the spelling, and give each bidder's side in a column headed 'team'."


@dataclass(frozen=True)
class Answers:
    """What somebody has said about a sheet, which no reading may go against.

    With `new_games`, a deal after a game's end starts another. `round_of` is the number of deals
    in a round with no target, or 0 for a game to a target.
    """

    uses: Mapping[Column, Use] = field(default_factory=dict)
    sides: Seating = field(default_factory=dict)
    adjusting: Adjusting | None = None
    new_games: bool = False
    round_of: int | None = None
    players: int | None = None


@dataclass(frozen=True)
class Doubt:
    """Why a sheet cannot be read yet, and what to change in the file if it is not asked about."""

    question: str
    mend: str = ""


@dataclass(frozen=True)
class _Failure:
    error: ValueError
    in_scoring: bool = False

    def distance(self) -> tuple[bool, int]:
        return self.in_scoring, self.error.row if isinstance(self.error, RowError) else 0


def best_reading(
    table: SheetTable, uses: dict[Column, list[Use]], rules: Rules, answers: Answers
) -> tuple[Scoring | None, Doubt | None]:
    """The likeliest reading if there is one, and the doubt unless it is the only one."""
    untried = _readings(table, uses, rules, answers)
    tried = list(islice(untried, _MOST_WORK // max(25, min(len(table.rows), MOST_ROWS))))
    readings = [each for each in tried if isinstance(each, Scoring)]
    if not readings:
        # The reading that got furthest has most likely met the real fault.
        failures = (each for each in tried if isinstance(each, _Failure))
        return None, Doubt(str(max(failures, key=_Failure.distance).error))
    # A clean reading beats all others. Failing that, one needs at most half the slips of the rest.
    fewest = min(reading.slips for reading in readings)
    close = [reading for reading in readings if reading.slips < max(1, 2 * fewest)]
    close = [reading for reading in close if not _merges_needlessly(reading, close)]
    best = min(close, key=lambda reading: (reading.slips, bool(reading.overrun)))
    rivals = [reading for reading in close if _outcome(reading) != _outcome(best)]
    if rivals:
        return best, _difference(best, rivals[0])
    if next(untried, None):
        return best, Doubt("It can be read in too many ways.", _NAME_THE_TEAMS)
    if best.overrun and not answers.new_games:
        row, ending = best.overrun
        return best, Doubt(
            f"Row {row.number}: The game is over, but the deals go on. {ending}",
            "If a new game starts there, put a row 'Game 2' above it. If there is no target, put "
            "a line such as 'Rules: four deals, no target' above the headings.",
        )
    return best, None


def _readings(
    table: SheetTable, uses: dict[Column, list[Use]], rules: Rules, answers: Answers
) -> Iterator[Scoring | _Failure]:
    """Each reading that the headings and the answers allow, or the reason that it fails."""
    choices = [[answers.uses[c]] if c in answers.uses else uses[c] for c in uses]
    for chosen in product(*choices):
        layout = dict(zip(uses, chosen, strict=True))
        try:
            here = own_rules.for_players(
                rules, answers.players or own_rules.players_shown(table, layout, rules)
            )
            reader = RowReader(table, layout, two_sides=len(here.table.sides) == 2)
            names = _names(reader, here)
        except RecordError as error:
            yield _Failure(error)
            continue
        ways = [answers.adjusting] if answers.adjusting else list(Adjusting)
        fixed = {
            n: s for n, s in answers.sides.items() if n in names.unseated and s in here.table.sides
        }
        for seating in names.seatings(fixed):
            for way in ways if reader.adjustments else ways[:1]:
                try:
                    yield Scoring(reader, here, names, seating, way)
                except (RecordError, SetupError) as error:
                    yield _Failure(error, in_scoring=True)


def _names(reader: RowReader, rules: Rules) -> Names:
    layout, table = reader.layout, rules.table
    bidders = [name for deal in reader.deals for name in (deal.bidder, deal.partner)]
    adjusted = (row for row in reader.adjustments if reader.cell(row, Role.ADJUSTMENT))
    bidders += [reader.cell(row, Role.BIDDER) for row in adjusted]
    bids = [] if reader.columns[Role.TEAM] else list(dict.fromkeys(reader.side_bids.values()))
    tricks, points = list(reader.side_tricks.values()), having(layout, Role.POINTS, owned=True)
    labelled = [name for column, name in points.items() if LABELLED.fullmatch(column.heading)]
    headed = [row for row in (bids, tricks, list(points.values())) if row]
    # A sheet with its rules is one of ours, whose names are only names, even if they spell seats.
    in_order = labelled if reader.columns[Role.RULES] and len(labelled) == len(table.sides) else []
    for row in (labelled, bids, *([] if reader.two_sides else headed)):
        distinct = len(set(map(members, row))) == len(row) == len(table.sides)
        if distinct and not all(seated(name, table) for name in row):
            in_order = in_order or row
    # A title may name both pairs: "Ann & Bob v Cy & Di".
    pairs = re.findall(
        r"\b\w+ ?(?:&|\+| and ) ?\w+", " ".join(own_rules.titles(reader.table))[:500]
    )
    named = list(dict.fromkeys(filter(None, bidders)))
    return Names(
        table, named, [*headed, pairs] if len(pairs) == 2 and reader.two_sides else headed, in_order
    )


def _bidders(reading: Scoring) -> dict[str, int]:
    """Each bidder's name in its full form, with the row of their first deal."""
    first: dict[str, int] = {}
    for deal in reading.reader.deals:
        if deal.bidder:
            first.setdefault(reading.names.same[deal.bidder], deal.row.number)
    return first


def _merges_needlessly(reading: Scoring, others: list[Scoring]) -> bool:
    """Whether it makes partners of two names that can be two sides, where no more are named."""
    reader, bidders = reading.reader, _bidders(reading)
    people = set(map(members, bidders))
    dealers = [reader.cell(deal.row, Role.DEALER) for deal in reader.deals]
    crowds = [set(map(members, filter(None, row))) for row in (*reading.names.headed, dealers)]
    if any(
        people <= each and len(each) > len(reading.rules.table.sides) for each in (people, *crowds)
    ):
        return False

    def sides(each: Scoring) -> int:
        return len({each.seating.get(name, name) for name in bidders})

    return any(other.reader is reader and sides(other) > sides(reading) for other in others)


def _outcome(reading: Scoring) -> object:
    bidders = {
        deal.bidder: reading.names.side(deal.bidder, reading.seating)
        for deal in reading.reader.deals
        if deal.call != PASS
    }
    return bidders, [[game.totals for game in sheet.games] for sheet in reading.sheets]


def _difference(best: Scoring, rival: Scoring) -> Doubt:
    """What to ask, to tell two readings apart."""
    for column, use in best.reader.layout.items():
        if (other := rival.reader.layout[column]) != use:
            return Doubt(
                f"The column {column} could be read as {use.role.value!r} or {other.role.value!r}.",
                "Head it 'bidder', 'tricks bid', 'tricks won', 'game' or 'notes', to say which.",
            )
    if best.seating == rival.seating:
        return Doubt(
            f"Row {best.reader.adjustments[0].number} could give {best.adjusting.value.lower()} or "
            f"{rival.adjusting.value.lower()}.",
            "End the sheet with a row of totals, or write it as in 'Penalty: Smiths -100'.",
        )
    bidders = _bidders(best)
    moved = [name for name in best.seating if best.seating[name] != rival.seating[name]]
    name = ([name for name in bidders if name in moved] or moved)[-1]
    row = bidders.get(name, best.reader.table.headings.number)
    return Doubt(
        f"Row {row}: The sheet does not show which side {name!r} is on. "
        f"It names {listed(map(repr, list(dict.fromkeys(best.names.same.values()))[:8]))}.",
        _NAME_THE_TEAMS,
    )
