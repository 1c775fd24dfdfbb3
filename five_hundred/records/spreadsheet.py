"""A score sheet as CSV, written cleanly and read as people really save it."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from unicodedata import normalize

from five_hundred.engine.bids import PASS, Bid, parse_call
from five_hundred.engine.errors import IllegalAction, NotationError, SetupError
from five_hundred.engine.game import Game
from five_hundred.engine.rules import Rules, switched
from five_hundred.engine.seats import TABLES
from five_hundred.engine.spelling import plain
from five_hundred.engine.words import listed
from five_hundred.records.files import RecordError, decoded
from five_hundred.records.sheets import MOST_ROWS, Entry, ScoreSheet, folded

COLUMNS = ("bidder", "bid", "tricks")
_OTHER_NAMES = {
    "bidder": ("side", "team", "contractor", "bidders"),
    "bid": ("contract",),
    "tricks": ("tricks taken", "tricks won", "trick"),
    "partner": ("called partner",),
}
# A spreadsheet would run a cell that starts with one of these, so an apostrophe goes in front.
_RISKY = ("=", "+", "-", "@", "'")
_LABELLED = re.compile(r"(?is)(tricks|total) ?: ?(\S.*)")
_NOTHING = ("", "-", "–", "—", "none", "alone", "n/a")


def write_sheet(sheet: ScoreSheet) -> str:
    """Columns of totals carry the names when the rows alone might not."""
    table, name = sheet.rules.table, sheet.name
    partner = ["partner"] * (sheet.rules.players == 5)
    separate = table.sides if len(table.sides) > 2 else ()
    named = table.sides if sheet.names != table.sides and not separate else ()
    rows: list[list[object]] = [
        [
            *COLUMNS,
            *partner,
            *(f"tricks: {name(s)}" for s in separate),
            *(f"total: {name(s)}" for s in named),
        ]
    ]
    for entry, game in zip(sheet.entries, sheet.games[1:], strict=False):
        bidder, helper = (_guarded(name(s)) if s else "" for s in (entry.bidder, entry.partner))
        taken = [dict(entry.defenders).get(side) for side in separate]
        totals = [game.totals[side] for side in named]
        rows.append([bidder, entry.bid, entry.tricks, *[helper] * len(partner), *taken, *totals])
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    # Without the byte-order mark, Excel garbles any name that is not ASCII.
    return "\ufeff" * (not text.getvalue().isascii()) + text.getvalue()


def _guarded(name: str) -> str:
    return f"'{name}" if name.startswith(_RISKY) else name


@dataclass(frozen=True)
class _Header:
    """Where each column is. `taken` and `totals` are by a player's name."""

    columns: dict[str, int]
    taken: dict[str, int]
    totals: list[str]
    cells: list[str]


Rows = list[tuple[int, list[str]]]


def read_sheet(data: bytes | str, rules: Rules, *, guess_players: bool = True) -> ScoreSheet:
    """The whole sheet, or `RecordError` with the row and the cause."""
    header, rows = _table(decoded(data))
    if len(rows) > MOST_ROWS:
        raise RecordError(f"It has {len(rows)} deals, and the limit is {MOST_ROWS}.")
    if guess_players:
        rules = switched(rules, {"players": _players(header, rows) or rules.players})
    names, game, entries = _Names(rules, header, rows), Game(rules), []
    for number, cells in rows:
        try:
            entries.append(_entry(header, cells, names))
            game = entries[-1].added_to(game)
        except (IllegalAction, NotationError, SetupError) as error:
            raise RecordError(f"Row {number}: {error}") from None
    try:
        return ScoreSheet(rules, names.in_order(), tuple(entries))
    except SetupError as error:
        raise RecordError(str(error)) from None


def _table(text: str) -> tuple[_Header, Rows]:
    lacking: tuple[str, ...] = COLUMNS
    for separator in ",;\t|":
        rows = _rows(text, separator)
        for number, cells in rows:
            header = _header(number, cells)
            missing = tuple(column for column in COLUMNS if column not in header.columns)
            if not missing:
                return header, [row for row in rows if _is_a_deal(header, *row)]
            lacking = min(lacking, missing, key=len)
            if number > 50:
                break
    raise RecordError(
        f"No row has a heading for {listed(lacking, 'or')}. The columns are {listed(COLUMNS)}."
    )


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader, number = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), 0
    try:
        for number, cells in enumerate(reader, start=1):
            yield number, [_cell(cell) for cell in cells]
    except csv.Error as error:
        raise RecordError(f"Row {number + 1}: it cannot be read ({error}).") from None


def _cell(text: str) -> str:
    text = normalize("NFC", text).strip().strip("\u200b\ufeff")
    text = found[1] if (found := re.fullmatch(r'="(.*)"', text)) else text
    return text[1:] if text.startswith("'") and text[1:].startswith(_RISKY) else text


def _header(number: int, cells: list[str]) -> _Header:
    header = _Header({}, {}, [], cells)
    plainly = (
        cell if _LABELLED.fullmatch(cell) else re.sub(r"\(.*\)|[\W_]", " ", cell) for cell in cells
    )
    words = list(map(folded, plainly))
    for column, others in _OTHER_NAMES.items():
        places = [place for place, word in enumerate(words) if word == column]
        places = places or [place for place, word in enumerate(words) if word in others]
        if len(places) > 1 and {"bid", "contract"} & set(words):
            raise RecordError(f"Row {number}: two columns could be {column!r}. Rename one.")
        header.columns.update(dict.fromkeys([column] if places else [], *places[:1]))
    for place, (cell, word) in enumerate(zip(cells, words, strict=True)):
        labelled = _LABELLED.fullmatch(cell)
        seat = re.fullmatch(
            r"(?:tricks ?)?(?:player ?|defender ?|seat ?)?([1-6])(?: tricks)?", word
        )
        if labelled and labelled[1].lower() == "total":
            header.totals.append(labelled[2])
        elif labelled or seat:
            header.taken[labelled[2] if labelled else seat[1] if seat else ""] = place
    return header


def _value(header: _Header, cells: list[str], column: str) -> str:
    place = header.columns.get(column, len(cells))
    return cells[place] if place < len(cells) else ""


def _is_a_deal(header: _Header, number: int, cells: list[str]) -> bool:
    bidder, bid, tricks = (_value(header, cells, column) for column in COLUMNS)
    repeated = list(map(folded, cells)) == list(map(folded, header.cells))
    aside = not bid and any(re.match(r"(?i)#|```|totals?\b", cell) for cell in cells)
    if repeated or aside or not (bidder or bid or tricks):
        return False
    if any(cells[len(header.cells) :]):
        raise RecordError(f"Row {number}: it has more cells than there are headings.")
    return True


def _players(header: _Header, rows: Rows) -> int | None:
    bidders = {_value(header, cells, "bidder") for _, cells in rows} - {""}
    if len(header.taken) in (3, 5):
        return len(header.taken)
    return next((n for n in (4, 6) if bidders and bidders <= set(TABLES[n].sides)), None)


class _Names:
    """Which side a name means. Names that no heading lists take the sides as they first appear."""

    def __init__(self, rules: Rules, header: _Header, rows: Rows) -> None:
        self.table = rules.table
        headed = header.totals or list(header.taken)
        self.names = headed if len(headed) == len(self.table.sides) else []
        bids = (
            (_value(header, cells, "bidder"), _value(header, cells, "bid")) for _, cells in rows
        )
        used = [*self.names, *(name for name, bid in bids if folded(bid) not in ("", "pass"))]
        coded = [self._seats(name) for name in used if name]
        # 'We' spells a side, but beside 'They' it is a name.
        self.by_seats = (all(coded) and len(set(coded[: len(self.names)])) == len(self.names)) or (
            not self.names and any(name.upper() in self.table.sides for name in used)
        )
        self.names = list(self.table.sides) if self.by_seats else self.names

    def _seats(self, name: str) -> str | None:
        with suppress(NotationError):
            return self.table.side(name)
        return None

    def side(self, name: str) -> str:
        if self.by_seats:
            return self.table.side(name[:60])
        if folded(name) not in map(folded, self.names):
            if len(self.names) == len(self.table.sides):
                raise RecordError(f"{name[:60]!r} is not one of {listed(map(repr, self.names))}.")
            self.names.append(name)
        return self.table.sides[list(map(folded, self.names)).index(folded(name))]

    def in_order(self) -> tuple[str, ...]:
        return (*self.names, *self.table.sides[len(self.names) :])


def _entry(header: _Header, cells: list[str], names: _Names) -> Entry:
    bidder, call, tricks, partner = (_value(header, cells, c) for c in (*COLUMNS, "partner"))
    if not call and folded(bidder) != "pass":
        raise RecordError("The bid is missing. Write one such as 7H, or 'pass'.")
    bid = PASS if folded(call) in ("", "all pass", "passed") else parse_call(call[:60])
    count = _count(tricks)
    if isinstance(bid, Bid) and not bidder:
        raise RecordError("The bidder is missing.")
    if isinstance(bid, Bid) and count is None:
        raise RecordError("The tricks are missing. Give the number that the contractors took.")
    nobody = bid == PASS and (not bidder or count is None or folded(bidder) in (*_NOTHING, "pass"))
    side = None if nobody else names.side(bidder)
    helper = None if folded(partner) in _NOTHING else names.side(partner)
    taken = {
        names.side(name): number
        for name, place in header.taken.items()
        if len(names.table.sides) > 2
        and place < len(cells)
        and (number := _count(cells[place])) is not None
    }
    own = [taken.pop(each) for each in (side, helper) if each in taken]
    if any(own) and len(own) == 1 + bool(helper) and sum(own) != count:
        raise RecordError(
            f"The contractors took {count} tricks in one column, but {sum(own)} in another."
        )
    return Entry(side, bid, count, helper, tuple(taken.items()))


def _count(text: str) -> int | None:
    if folded(text) in _NOTHING:
        return None
    words = plain(text[:60].replace(",", ".")).replace("zero", "0")
    if found := re.fullmatch(r"'?\+?(\d{1,3})(?:\.0{1,2})?(?:e\+?0+)?(?: tricks?)?", words):
        return int(found[1])
    raise RecordError(
        f"{text[:60]!r} is not a number of tricks. Write a whole number from 0 to 10."
    )
