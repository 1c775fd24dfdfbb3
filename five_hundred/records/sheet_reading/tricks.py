"""The tricks that the contractors took in each deal of a sheet.

A sheet may count them in more than one place, or count the tricks bid under much the same heading.
Where the places disagree and nothing says which is right, it is refused with both columns' names.
"""

from collections.abc import Callable
from dataclasses import dataclass

from five_hundred.engine.bids import LEVELS, TRICKS, Bid, Call
from five_hundred.engine.words import listed
from five_hundred.records.cells import Column, SheetRow
from five_hundred.records.files import RecordError
from five_hundred.records.sheet_reading.calls import Calls
from five_hundred.records.sheet_reading.levels import level_column
from five_hundred.records.sheet_reading.table import SheetTable, no_heading
from five_hundred.records.sheets import folded
from five_hundred.records.synonyms import NOTHING, Role
from five_hundred.records.table_talk import LONGEST, Count, MadeOrFailed, Margin, Plus, result_in

MOST_OVERTRICKS = TRICKS - LEVELS[0]


@dataclass(frozen=True)
class TrickCounts:
    """What one place on the sheet says that the contractors took. `place` is for a message."""

    place: str
    counts: dict[SheetRow, int | None]


def count_in(text: str) -> int | None:
    """A plain number of tricks, or None for an empty cell."""
    if folded(text) in NOTHING:
        return None
    result = result_in(text)
    if not isinstance(result, Count | Plus):
        raise _not_a_count(text)
    return result.tricks


def contractors_tricks(
    table: SheetTable,
    calls: Calls,
    by_side: TrickCounts | None,
    implied: Callable[[], TrickCounts | None],
    warnings: list[str],
) -> dict[SheetRow, int | None]:
    """The contractors' tricks in each deal, or None where the sheet does not say.

    `by_side` is what the columns named after the sides say, if there are any. `implied` is asked
    if no column counts the tricks. Raises `RecordError` if it cannot tell, or two columns disagree.
    """
    headings = table.headings
    unsure = headings.only(Role.TRICKS)
    if unsure == level_column(table):
        unsure = None
    taken = headings.only(Role.TRICKS_TAKEN)
    outcomes = headings.all(Role.OUTCOME)[:4]

    sources = [_read_column(taken, calls)] if taken else []
    if by_side:
        sources.append(by_side)
    # With misères alone, 0 and 1 could as well be no and yes.
    if any(map(_level, calls.values())) or not (sources or unsure):
        sources += [_read_column(each, calls) for each in outcomes if _counts_tricks(each, calls)]
    repeats_bid = bool(unsure and _repeats_the_bids(unsure, calls))
    holds_bids = repeats_bid and (taken or any(_leaves_the_bids(each, calls) for each in sources))
    if unsure and not holds_bids:
        sources.insert(0, _read_column(unsure, calls))
    if not sources:
        if not (stand_in := implied()):
            raise _no_count(outcomes)
        sources.append(stand_in)

    tricks = {row: _agreed(row, sources) for row in calls}
    for column in outcomes:
        for doubt in _against_made_or_failed(column, calls, tricks):
            if repeats_bid and len(sources) == 1:
                raise RecordError(
                    f"{doubt} If {unsure} holds the tricks bid, add a column 'tricks won'."
                )
            warnings.append(doubt)
    if defenders := headings.first(Role.DEFENDERS_TRICKS):
        warnings += _against_defenders(defenders, calls, tricks)
    return tricks


def _level(call: Call) -> int:
    """The tricks bid, which is 0 for a misère or a pass."""
    return call.tricks if isinstance(call, Bid) else 0


def _repeats_the_bids(column: Column, calls: Calls) -> bool:
    bids = [(row, _level(call)) for row, call in calls.items() if _level(call)]
    return bool(bids) and all(result_in(row.under(column)) == Count(level) for row, level in bids)


def _leaves_the_bids(source: TrickCounts, calls: Calls) -> bool:
    """Whether it ever says that the contractors took more or fewer than they bid."""
    bids = ((row, call) for row, call in calls.items() if isinstance(call, Bid))
    return any(source.counts[row] not in (None, call.tricks) for row, call in bids)


def _counts_tricks(column: Column, calls: Calls) -> bool:
    """Whether a column such as "Won" counts tricks, and not points, games, or yes and no."""
    results = {
        row: result_in(row.under(column))
        for row, call in calls.items()
        if isinstance(call, Bid) and folded(row.under(column)) not in NOTHING
    }
    numbers = {row: r for row, r in results.items() if isinstance(r, Count | Plus | Margin)}
    if not numbers or any(abs(number.tricks) >= 2 * TRICKS for number in numbers.values()):
        return False
    if any(row not in numbers and _level(calls[row]) for row in results):
        return False
    # Small numbers alone might be overtricks whose signs a spreadsheet dropped, or 1 for yes.
    bids = [number for row, number in numbers.items() if _level(calls[row])]
    return not bids or any(not isinstance(n, Count) or n.tricks > MOST_OVERTRICKS for n in bids)


def _no_count(outcomes: list[Column]) -> RecordError:
    if not outcomes:
        return no_heading(["tricks"])
    return RecordError(
        f"The column {outcomes[0]} does not clearly count the tricks taken in every deal. "
        "Give the number that the contractors took, from 0 to 10, under 'tricks won'."
    )


def _read_column(column: Column, calls: Calls) -> TrickCounts:
    results = [result_in(row.under(column)) for row in calls]
    signs_counts = any(isinstance(r, Plus) and r.tricks > MOST_OVERTRICKS for r in results)
    has_margins = not signs_counts and any(
        isinstance(result, Margin | Plus) and _level(call)
        for result, call in zip(results, calls.values(), strict=True)
    )
    counts = {}
    for row, call in calls.items():
        with row.blamed():
            counts[row] = _taken(row.under(column), call, column, signs_counts, has_margins)
    return TrickCounts(str(column), counts)


def _taken(
    text: str, call: Call, column: Column, signs_counts: bool, has_margins: bool
) -> int | None:
    """The tricks taken, by one cell of a column.

    `signs_counts` says that the column puts a plus sign on plain counts, and `has_margins` that it
    counts tricks over or under the bid.
    """
    if not isinstance(call, Bid):
        return None if folded(text) == "pass" else count_in(text)
    if call.misere and folded(text) == "none":
        return 0
    either = RecordError(
        f"{text[:LONGEST]!r} under {column} could be the tricks taken, or those over or under "
        "the bid. Write the number taken in every row, from 0 to 10."
    )
    match result_in(text):
        case Plus(tricks) if signs_counts:
            return tricks
        case Plus(tricks) | Margin(tricks):
            if call.misere and tricks <= 0:
                return -tricks
            if call.misere or not 0 <= call.tricks + tricks <= TRICKS:
                raise either
            return call.tricks + tricks
        case Count(tricks) if has_margins and not call.misere and call.tricks + tricks <= TRICKS:
            raise either
        case MadeOrFailed(made=True) if call.tricks in (0, TRICKS):
            return call.tricks
        case MadeOrFailed() if call.misere:
            return None
    return count_in(text)


def _not_a_count(text: str) -> RecordError:
    return RecordError(
        f"{text[:LONGEST]!r} is not a number of tricks. Write a whole number from 0 to 10."
    )


def _agreed(row: SheetRow, sources: list[TrickCounts]) -> int | None:
    """The one count that the sources give for a row. Raises `RecordError` if they give two."""
    said = {s.counts[row]: s.place for s in reversed(sources) if s.counts.get(row) is not None}
    if len(said) > 1:
        places = listed(f"{count} by {place}" for count, place in reversed(said.items()))
        raise RecordError(
            f"Row {row.number}: The contractors took {places}. "
            "Mend the row, or rename the column that does not hold the tricks taken."
        )
    return next(iter(said), None)


def _against_made_or_failed(
    column: Column, calls: Calls, tricks: dict[SheetRow, int | None]
) -> list[str]:
    doubts = []
    for row, call in calls.items():
        said, count = result_in(row.under(column)), tricks[row]
        if not isinstance(said, MadeOrFailed) or not isinstance(call, Bid) or count is None:
            continue
        if said.made != call.made_with(count):
            outcome = "fails" if said.made else "is made"
            doubts.append(
                f"Row {row.number} says {row.under(column)[:LONGEST]!r} under {column}, "
                f"but {call.label} {outcome} with {count} taken."
            )
    return doubts


def _against_defenders(
    column: Column, calls: Calls, tricks: dict[SheetRow, int | None]
) -> list[str]:
    doubts = []
    for row, call in calls.items():
        said, count = result_in(row.under(column)), tricks[row]
        if _level(call) and isinstance(said, Count) and count not in (None, TRICKS - said.tricks):
            doubts.append(
                f"Row {row.number} says {said.tricks} under {column}, but the contractors took "
                f"{count} of the {TRICKS}."
            )
    return doubts
