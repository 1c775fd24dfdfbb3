"""Sheets that count no tricks, as at a table where the defenders' tricks score nothing.

There it matters only whether a bid failed, was made or was a slam, and the sheet's points or its
yes and no can show that. Each deal is given the count nearest to its bid that scores the same.
"""

from collections.abc import Mapping

from five_hundred.engine.bids import TRICKS, Bid
from five_hundred.engine.rules import Rules
from five_hundred.engine.scoring import score_deal
from five_hundred.records.cells import Column, SheetRow
from five_hundred.records.files import RecordError
from five_hundred.records.sheet_reading.tricks import TrickCounts
from five_hundred.records.table_talk import MadeOrFailed, points_in, result_in

WARNING = (
    "The sheet counts no tricks, so each bid is shown as just made, just failed or a slam. "
    "Under these rules the score is the same."
)

# The side that played each deal's bid, and that bid. Passed deals are left out.
Contracts = Mapping[SheetRow, tuple[str, Bid]]
_Counts = dict[SheetRow, int]


def needs_no_count(rules: Rules) -> bool:
    """Whether a deal can be scored without the exact number of tricks."""
    return (
        rules.defenders_points == "never"
        and rules.misere_defence == "nothing"
        and len(rules.table.sides) == 2
    )


def implied_tricks(
    rules: Rules, contracts: Contracts, points: Mapping[Column, str], outcomes: list[Column]
) -> TrickCounts | None:
    """Counts that fit the columns of `points`, which are by side, or else one of the `outcomes`.

    None if the sheet has neither. Raises `RecordError` if its points leave a deal in doubt.
    """
    readings = [_by_points(rules, contracts, points, running=way) for way in (True, False)]
    whole = [reading for reading in readings if len(reading) == len(contracts)]
    if whole and whole[0] == whole[-1]:
        return TrickCounts("the points", {**whole[0]})
    for column in outcomes:
        if len(counts := _by_outcome(contracts, column)) == len(contracts):
            return TrickCounts(str(column), {**counts})
    if not points:
        return None
    if whole:
        row = next(row for row in contracts if whole[0][row] != whole[1][row])
    else:
        row = list(contracts)[max(map(len, readings))]
    raise RecordError(
        f"Row {row.number}: The points do not show whether {contracts[row][1].label} was made. "
        "Mend them, or add a column 'tricks won'."
    )


def _nearest_count(bid: Bid, *, made: bool) -> int:
    if made:
        return bid.tricks
    return 1 if bid.misere else bid.tricks - 1


def _by_outcome(contracts: Contracts, column: Column) -> _Counts:
    return {
        row: _nearest_count(bid, made=said.made)
        for row, (_, bid) in contracts.items()
        if isinstance(said := result_in(row.under(column)), MadeOrFailed)
    }


def _by_points(
    rules: Rules, contracts: Contracts, points: Mapping[Column, str], *, running: bool
) -> _Counts:
    """The counts up to the first deal whose points, `running` or its own, fit no single result."""
    counts: _Counts = {}
    before = dict.fromkeys(rules.table.sides, 0)
    for row, (bidder, bid) in contracts.items():
        written = [(side, points_in(row.under(column))) for column, side in points.items()]
        fitting: dict[int, dict[str, int]] = {}
        for count in _telling_counts(bid):
            gains = score_deal(rules, bidder, bid, count).points
            after = {side: before[side] + gains[side] for side in before}
            fits = all(theirs in (None, after[side]) for side, theirs in written)
            if fits and after not in fitting.values():
                fitting[count] = after
        if len(fitting) != 1:
            break
        counts[row], after = fitting.popitem()
        before = after if running else before
    return counts


def _telling_counts(bid: Bid) -> list[int]:
    """One count for each result that may score differently."""
    counts = [_nearest_count(bid, made=True), _nearest_count(bid, made=False)]
    return counts if bid.misere else [*counts, TRICKS]
