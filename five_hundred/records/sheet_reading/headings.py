"""What each column of a score sheet holds, as far as its heading tells."""

import re
from collections import defaultdict

from five_hundred.engine.words import listed
from five_hundred.records.cells import Column, SheetRow
from five_hundred.records.files import RecordError
from five_hundred.records.sheet_reading.side_bids import SideBid, find_side_bids
from five_hundred.records.sheets import folded
from five_hundred.records.synonyms import HEADINGS, THEM, US, Role

# The headings that we write for each side, which hold a name exactly as it was typed.
LABELLED = re.compile(r"(?is)(tricks|total) ?: ?(\S.*)")

# Far more than any table needs, and few enough to look down every one.
COLUMNS_SEARCHED = 100

_ROLES = {
    heading: (role, rank)
    for role, groups in HEADINGS.items()
    for rank, group in enumerate(groups)
    for heading in group
}
_BRACKETS = re.compile(r"\(([^()]*)\)")
_SIDE_WORDS = (*US, *THEM, "ns", "ew", "n s", "e w", "north south", "east west")


def heading_words(heading: str) -> str:
    """A heading as plain words: 'Tricks_Won' and 'TricksWon' are both 'tricks won'."""
    return folded(re.sub(r"[\W_]|(?<=[a-z])(?=[A-Z][a-z])", " ", heading))


class Headings:
    """A row read as headings. `others` have no role, and may be named after a side.

    `side_bids` is empty unless each side has its own column of bids.
    """

    def __init__(self, row: SheetRow) -> None:
        self.row = row
        self.others: list[Column] = []
        ranked: dict[Role, dict[int, list[Column]]] = defaultdict(lambda: defaultdict(list))
        for place, heading in enumerate(row.cells):
            if not heading:
                continue
            if found := _role(heading):
                role, rank = found
                ranked[role][rank].append(Column(place, heading))
            else:
                self.others.append(Column(place, heading))
        self._columns = {role: ranks[min(ranks)] for role, ranks in ranked.items()}
        self.side_bids: list[SideBid] = []
        # "Bid (Ann)" and "Bid (Bob)" each pass for the bid.
        bids = self.all(Role.BID)
        if len(bids) > 1 or (not bids and {"bidder", "bid"} & set(self.lacking())):
            unclaimed = [*bids, *self.all(Role.SUIT), *self.others[:COLUMNS_SEARCHED]]
            self.side_bids = find_side_bids(sorted(unclaimed, key=lambda column: column.place))

    def merge_side_bids(self) -> None:
        """Takes the bidder and the bid to be in two further columns, after the sheet's own."""
        heading = " / ".join(side.column.heading for side in self.side_bids)
        self._columns[Role.BIDDER] = [Column(len(self.row.cells), heading)]
        self._columns[Role.BID] = [Column(len(self.row.cells) + 1, heading)]
        merged = {column for side in self.side_bids for column in (side.column, side.suit)}
        self._columns[Role.SUIT] = [each for each in self.all(Role.SUIT) if each not in merged]
        self.others = [column for column in self.others if column not in merged]

    @property
    def who(self) -> Column | None:
        """The column most sure to say who bid. A team is surer than a player or a name."""
        bidder = self.first(Role.BIDDER)
        if bidder and heading_words(bidder.heading) == "bidder":
            return bidder
        return self.first(Role.TEAM, Role.BIDDER)

    @property
    def tricks(self) -> Column | None:
        """The column most likely to hold the contractors' tricks."""
        return self.first(Role.TRICKS, Role.TRICKS_TAKEN, Role.OUTCOME)

    def all(self, *roles: Role) -> list[Column]:
        """Every column that has one of these roles, in the order of the roles."""
        return [column for role in roles for column in self._columns.get(role, [])]

    def first(self, *roles: Role) -> Column | None:
        """The first column that `all` gives, if there is one."""
        columns = self.all(*roles)
        return columns[0] if columns else None

    def only(self, role: Role) -> Column | None:
        """The column with a role, if any. Raises `RecordError` if there are two."""
        columns = self._columns.get(role, [])
        if len(columns) > 1:
            raise RecordError(
                f"Row {self.row.number}: two columns could be {role.value!r}: "
                f"{listed(map(str, columns[:2]))}. Rename one."
            )
        return columns[0] if columns else None

    def lacking(self) -> list[str]:
        """Which of the bidder, the bid and the tricks have no heading."""
        has_parts = self.first(Role.SUIT) and self.first(Role.TRICKS_BID, Role.NUMBER, Role.TRICKS)
        found = {
            "bidder": self.who or self.side_bids,
            "bid": self.first(Role.BID) or has_parts or self.side_bids,
            "tricks": self.tricks,
        }
        return [name for name, column in found.items() if not column]


def _role(heading: str) -> tuple[Role, int] | None:
    """A heading's role, and the rank of its group in `HEADINGS`, where 0 is the surest."""
    if LABELLED.fullmatch(heading):
        return None
    if found := _ROLES.get(heading_words(heading)):
        return found
    remarks = _BRACKETS.findall(heading)
    if not remarks:
        return None
    # "Tricks (0 to 10)" holds the tricks, but "Tricks (NS)" holds one side's.
    if any(heading_words(remark) in _SIDE_WORDS for remark in remarks):
        return None
    return _ROLES.get(heading_words(heading[: heading.find("(")] + heading[heading.rfind(")") :]))
