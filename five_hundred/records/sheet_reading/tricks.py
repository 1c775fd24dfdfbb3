"""The tricks that the contractors took. Each cell allows some counts, and all must agree."""

from five_hundred.engine.bids import LEVELS, TRICKS, Bid, Call
from five_hundred.engine.words import listed
from five_hundred.records.files import RecordError
from five_hundred.records.sheets import folded
from five_hundred.records.synonyms import NOTHING, Role
from five_hundred.records.table_talk import LONGEST, Count, MadeOrFailed, Margin, Plus, result_in

ANY_COUNT = frozenset(range(TRICKS + 1))
_MOST_OVERTRICKS = TRICKS - LEVELS[0]

# The counts that each place on a row allows. A place is put as in "'8' under 'Tricks'".
Claims = dict[str, set[int]]


class TricksColumn:
    """A column of counts, margins, or yes and no. Its `cells` beside numbered bids show which."""

    def __init__(self, role: Role, cells: list[str]) -> None:
        self.role = role
        results = [result for cell in cells if (result := result_in(cell))]
        large = [r for r in results if isinstance(r, Count | Plus) and r.tricks > _MOST_OVERTRICKS]
        # A spreadsheet can put a plus sign on plain counts, or drop it from overtricks.
        self.signs_counts = any(isinstance(result, Plus) for result in large)
        self.has_margins = not self.signs_counts and any(
            isinstance(result, Margin | Plus) for result in results
        )
        self.vague = role is Role.RESULT and bool(results) and not (large or self.has_margins)

    def allows(self, cell: str, call: Call) -> set[int] | None:
        """The counts that a cell may mean, or None if it says nothing of them."""
        result = result_in(cell)
        bid = call if isinstance(call, Bid) else None
        if bid and isinstance(result, MadeOrFailed):
            return _where(bid, made=result.made)
        if bid and isinstance(result, Margin | Plus) and not self.signs_counts:
            return {-result.tricks if bid.misere else bid.tricks + result.tricks}
        if bid and bid.misere and folded(cell) == "none":
            return {0}
        if self.role is Role.AGAINST:
            # A misère may stop early, so only all ten is sure.
            counted = (
                isinstance(result, Count) and bid and (not bid.misere or result.tricks == TRICKS)
            )
            return {TRICKS - count_in(cell)} if counted else None
        if folded(cell) in (*NOTHING, "pass") or (self.role is Role.RESULT and not result):
            return None
        counts = {count := count_in(cell)}
        if bid and not bid.misere and (self.has_margins or self.vague):
            counts |= {bid.tricks + count} & ANY_COUNT
        if bid and self.vague and count in (0, 1):
            counts |= _where(bid, made=bool(count))
        return counts


def count_in(cell: str) -> int:
    """A plain number of tricks. Raises `RecordError` for anything else."""
    if not isinstance(result := result_in(cell), Count | Plus):
        raise RecordError(
            f"{cell[:LONGEST]!r} is not a number of tricks. Write a whole number from 0 to 10."
        )
    return result.tricks


def agreed(claims: Claims) -> set[int]:
    """The counts that every claim allows. Raises `RecordError` if there are none."""
    counts = set.intersection(*claims.values()) if claims else set(ANY_COUNT)
    if not counts:
        raise RecordError(
            f"The tricks do not agree: {listed(claims)}. "
            "Mend the row, or rename the column that does not hold the tricks taken."
        )
    return counts


def _where(bid: Bid, *, made: bool) -> set[int]:
    return {count for count in ANY_COUNT if bid.made_with(count) == made}
