"""Plays a sheet's rows by one reading, and notes each figure that the deals do not account for."""

import re
from collections import defaultdict
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from five_hundred.engine.bids import PASS, TRICKS, Bid
from five_hundred.engine.game import Game
from five_hundred.engine.ladder import is_inkle, value
from five_hundred.engine.rules import Rules
from five_hundred.engine.words import counted, listed, signed
from five_hundred.records.cells import Column, SheetRow
from five_hundred.records.files import RecordError
from five_hundred.records.sheet_reading.columns import having
from five_hundred.records.sheet_reading.names import Names, Seating
from five_hundred.records.sheet_reading.prose import mentions
from five_hundred.records.sheet_reading.rows import NO_VALUE, Aside, DealRow, Kind, RowReader
from five_hundred.records.sheet_reading.tricks import agreed
from five_hundred.records.sheet_reading.workbook import UNSAVED
from five_hundred.records.sheets import LONGEST_NAME, Adjustment, Entry, ScoreSheet
from five_hundred.records.synonyms import PENALTIES, Role
from five_hundred.records.table_talk import LONGEST, any_of, points_in

_PENALTY = re.compile(rf"(?i)\b{any_of(PENALTIES)}\b")
# How many words away a name may be, and still be beside a figure.
_BESIDE = 6


class Adjusting(Enum):
    """What the figures in a row for a penalty or a handicap may mean."""

    ADDED = "Points to add"
    TAKEN_OFF = "Points to take off"
    NEW_TOTAL = "The new totals"


class _Figure(NamedTuple):
    """Some points on a row, with their side if it is known. `column` is None in a sentence."""

    side: str | None
    points: int
    column: Column | None


class Scoring:
    """The games that a reading gives, as `sheets`. Raises `RecordError` if there can be none.

    `slips` counts the figures that differ from the deals, and `warnings` names them. `overrun` is
    the first deal that follows a game's end with no sign of a new game, and how that game ended.
    """

    def __init__(
        self, reader: RowReader, rules: Rules, names: Names, seating: Seating, adjusting: Adjusting
    ) -> None:
        self.reader, self.rules, self.names = reader, rules, names
        self.seating, self.adjusting = seating, adjusting
        self.games: list[list[tuple[DealRow | Aside, Entry | Adjustment]]] = [[]]
        self.slips, self.warnings = 0, list[str]()
        self.overrun: tuple[SheetRow, str] | None = None
        owned = having(reader.layout, Role.POINTS, owned=True)
        self._sides = {column: names.side(name, seating) for column, name in owned.items()}
        self._game, self._uncounted = Game(rules), list[int]()
        self._called = ScoreSheet(rules, self._titles(reader.deals)).called
        # A column's slips if it is a running total, and if it is not.
        self._slips: dict[Column, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
        self._carried: dict[Column, int] = {}
        for line in reader.lines:
            with line.row.blamed():
                self._deal(line) if isinstance(line, DealRow) else self._aside(line)
        self.games = [game for game in self.games if game] or [[]]
        self.sheets = tuple(
            ScoreSheet(rules, self._titles(line for line, _ in game), tuple(e for _, e in game))
            for game in self.games
        )
        adjusted = [e.points for game in self.games for _, e in game if isinstance(e, Adjustment)]
        for row in reader.table.title:
            # The game is called 500, whatever its target.
            self._check_words(row, " ".join(row.cells), [500, rules.goal or 0, *adjusted])
        if self._uncounted:
            self.warnings.append(
                f"Row {self._uncounted[0]} counts no tricks. Each such bid is shown with the "
                "nearest count that scores the same."
            )
        for slips in (min(ways, key=len) for ways in self._slips.values()):
            later = f" That column differs in {counted(len(slips) - 1, 'later row')} too."
            self.warnings += [first + later * (len(slips) > 1) for first in slips[:1]]
            self.slips += len(slips)

    @property
    def checked(self) -> bool:
        """Whether any column of points was held against the deals."""
        return bool(self._slips)

    def _titles(self, lines: Iterable[DealRow | Aside]) -> tuple[str, ...]:
        bidders = [line.bidder for line in lines if isinstance(line, DealRow) and line.bidder]
        return tuple(self.names.title(s, self.seating, bidders) for s in self.rules.table.sides)

    def _new_game(self) -> None:
        if self._game.scores:
            self.games.append([])
            self._game = Game(self.rules)

    def _add(self, line: DealRow | Aside, entry: Entry | Adjustment) -> None:
        self._game = entry.added_to(self._game)
        self.games[-1].append((line, entry))

    def _deal(self, deal: DealRow) -> None:
        if ending := self._game.ending:
            self.overrun = self.overrun or (deal.row, ending.told(self._called))
            self._new_game()
        notes = [
            deal.row.under(c) for r in (Role.UNUSED, Role.RESULT) for c in self.reader.columns[r]
        ]
        before = self._game.totals
        self._add(deal, self._entry(deal))
        dealt = self._game.totals
        adjusted = self._adjust_beside(deal, " ".join(notes))
        # A running total includes the adjustments, and a deal's own points do not.
        self._check(deal.row, {s: before[s] + n - dealt[s] for s, n in self._game.totals.items()})
        figures = [*self._game.totals.values(), *self._game.scores[-1].points.values()]
        figures.append(value(deal.call, self.rules) if isinstance(deal.call, Bid) else 0)
        for note in notes:
            is_extra = re.match(Kind.ADJUSTMENT.value, note[: 4 * LONGEST].lower())
            self._check_words(deal.row, note, adjusted if is_extra else [*adjusted, *figures])
        for column in self.reader.columns[Role.POINTS]:
            if (theirs := points_in(deal.row.under(column))) is None:
                continue
            for slips in self._slips[column]:
                if theirs not in figures:
                    slips.append(_differs(deal.row, _Figure(None, theirs, column), None))

    def _adjust_beside(self, deal: DealRow, notes: str) -> list[int]:
        """Counts the adjustments on a deal's own row, and returns their points."""
        adjusted = []
        for column in self.reader.columns[Role.ADJUSTMENT]:
            if not (points := _adjustment_under(column, deal.row)):
                continue
            side = self.names.mentioned(column.heading, self.seating)
            side = side or self.names.mentioned(notes, self.seating)
            if not (side or deal.bidder):
                raise RecordError(f"Nothing shows whose {signed(points)} that is. Name their side.")
            side = side or self.names.side(deal.bidder, self.seating)
            self._add(deal, Adjustment(side, points))
            adjusted.append(points)
            self.warnings.append(
                f"Row {deal.row.number}: The figure under {column} is counted as {signed(points)} "
                f"for {self._called(side)}. Check that it is theirs."
            )
        return adjusted

    def _check_words(self, row: SheetRow, text: str, accounted: Iterable[int]) -> None:
        """Warns of points beside a side's name, other than those that are `accounted` for."""
        sizes = set(map(abs, accounted))
        for before, points, after in mentions(text):
            if abs(points) <= TRICKS or points % 5 or abs(points) in sizes:
                continue
            beside = " ".join([*before.split()[-_BESIDE:], *after.split()[:_BESIDE]])
            if self.names.all_mentioned(beside, self.seating) or _PENALTY.search(beside):
                self.warnings.append(
                    f"Row {row.number} says {text.strip()[:LONGEST]!r}, but that {signed(points)} "
                    "is not counted. If it should be, add it as a penalty or a handicap."
                )

    def _check(self, row: SheetRow, before: dict[str, int]) -> None:
        """Holds the figures under the sides' names against the totals, and against the change."""
        for column, side in self._sides.items():
            if (points := points_in(row.under(column))) is None:
                continue
            figure, total = _Figure(side, points, column), self._game.totals[side]
            running, separate = self._slips[column]
            # A slip that is carried down a running total is only one slip.
            if points - total not in (0, self._carried.get(column)):
                running.append(_differs(row, figure, total))
            self._carried[column] = points - total
            if points != total - before[side]:
                separate.append(_differs(row, figure, total - before[side]))

    def _entry(self, deal: DealRow) -> Entry:
        side, partner = (
            n and self.names.side(n, self.seating) for n in (deal.bidder, deal.partner)
        )
        taken: dict[str, int] = defaultdict(int)
        for name, count in deal.each:
            # Partners may have a column each.
            taken[self.names.side(name, self.seating)] += count
        others = [other for other in self.rules.table.sides if other not in (side, partner)]
        defenders = {other: taken[other] for other in others if other in taken}
        bid, claims, total = deal.call, dict(deal.claims), sum(taken.values())
        own = total - sum(defenders.values())
        misere = isinstance(bid, Bid) and bid.misere
        # Their own column may be left at nought if another counts their tricks.
        if (
            side
            and {side, partner or side} <= set(taken)
            and (own or total == TRICKS or not claims)
        ):
            claims[f"{own} under their own name"] = {own}
        # A misère may stop as soon as it fails, so its tricks need not add up.
        played_out = not misere or total == TRICKS or self.rules.misere_play != "stops"
        if side and len(defenders) == len(others) and played_out:
            claims[f"the {TRICKS - total + own} that the others leave"] = {TRICKS - total + own}
        if not isinstance(bid, Bid):
            tricks = min(agreed(claims)) if claims else None
        elif is_inkle(bid, self.rules) and not any(map(any, deal.claims.values())):
            # Nobody bid more, so the deal was thrown in.
            return Entry(None, PASS)
        elif len(counts := agreed(claims)) > 1:
            tricks = self._by_points(deal, side, bid, counts)
        else:
            tricks = counts.pop()
            if len(others) - len(defenders) > 1 and not misere and tricks + total - own < TRICKS:
                unknown = [other for other in others if other not in defenders]
                defenders |= self._defended(deal.row, unknown, TRICKS - tricks - total + own)
        if self.reader.two_sides and (side or not total):
            defenders = {}
        return Entry(side or None, bid, tricks, partner or None, tuple(defenders.items()))

    def _defended(self, row: SheetRow, sides: list[str], left: int) -> dict[str, int]:
        """How some defenders shared the tricks that are `left`, as their points show."""
        written = {figure.side: figure.points for figure in self._under_names(row)}
        shares = set()
        for before in (self._game.totals, dict.fromkeys(sides, 0)):
            gains = [written.get(side, before[side]) - before[side] for side in sides]
            if sum(gains) == 10 * left and all(gain >= 0 and gain % 10 == 0 for gain in gains):
                shares.add(tuple(gain // 10 for gain in gains))
        if len(shares) != 1:
            whose = listed(map(self._called, sides))
            misfit = f" Their points do not fit the {counted(left, 'trick')} left." * bool(written)
            raise RecordError(
                f"Each defender scores their own tricks, so give those of {whose}.{misfit}"
            )
        return dict(zip(sides, shares.pop(), strict=True))

    def _by_points(self, deal: DealRow, side: str, bid: Bid, counts: set[int]) -> int:
        """The count nearest to the bid, if all those that fit the row's points score alike."""
        written = {figure.column: figure.points for figure in self._under_names(deal.row)}
        if not written and self.rules.defenders_points == "never":
            counts -= {TRICKS}
        fitting: dict[tuple[int, ...], int] = {}
        for count in sorted(counts, key=lambda n: abs(n - bid.tricks)) * self.reader.two_sides:
            game = self._game.record(side, bid, count)
            gains = game.scores[-1].points
            for way in (game.totals, gains):
                # A side that scores nothing may have an empty cell.
                blank = {s: None if gains[s] else way[s] for s in gains}
                if all(written.get(c, blank[s]) == way[s] for c, s in self._sides.items()):
                    fitting.setdefault(tuple(gains.values()), count)
        if len(fitting) != 1:
            fault = f"not clear from {listed(deal.claims)}" if deal.claims else "missing"
            raise RecordError(
                f"The tricks are {fault}. Give the number that the contractors took, from 0 to "
                "10, in a column headed 'tricks won'."
            )
        self._uncounted.append(deal.row.number)
        return fitting.popitem()[1]

    def _aside(self, aside: Aside) -> None:
        row, totals, slips = aside.row, self._game.totals, self.slips
        if aside.kind is Kind.ADJUSTMENT:
            self._adjust(aside)
        elif aside.kind is not Kind.NEW_GAME:
            for figure in (*self._under_names(row), *self._in_words(row)):
                ours = totals[figure.side] if figure.side else None
                fits = figure.points == ours if figure.side else figure.points in totals.values()
                is_total = aside.kind is Kind.TOTAL
                # A number in a remark may be anything, unless it is put down to a side.
                claimed = is_total or (figure.points and (figure.side or figure.column))
                if claimed and not fits and (figure.column or figure.points % 10 == 0):
                    advice = "" if is_total else " If it is a penalty or a handicap, say so there."
                    whose = f" for {self._called(figure.side)}" if figure.side else ""
                    self._slip(_differs(row, figure, ours, whose) + advice)
        # A new game with no label begins at a deal, whose words are checked with it.
        is_heading = aside.kind is Kind.NEW_GAME and aside.label
        if is_heading or (aside.kind is Kind.REMARK and self.slips == slips):
            self._check_words(row, " ".join(row.cells), [500, *totals.values()])
        if aside.kind is Kind.WINNER:
            self._check_winner(row)
        if aside.kind is Kind.NEW_GAME:
            self._new_game()

    def _slip(self, warning: str) -> None:
        self.slips += 1
        self.warnings.append(warning)

    def _under_names(self, row: SheetRow) -> list[_Figure]:
        cells = ((side, points_in(row.under(c)), c) for c, side in self._sides.items())
        return [_Figure(side, points, c) for side, points, c in cells if points is not None]

    def _in_words(self, row: SheetRow) -> list[_Figure]:
        """The row's other figures, each with the side that is named before it."""
        numbers = [*self._sides, *self.reader.columns[Role.GAME], *self.reader.columns[Role.DEAL]]
        skipped = {c.place for c in numbers if points_in(row.under(c)) is not None}
        text = " ".join(cell for place, cell in enumerate(row.cells) if place not in skipped)
        columns = {points_in(row.under(c)): c for c in self.reader.columns[Role.POINTS]}
        return [
            _Figure(self.names.mentioned(words, self.seating), points, columns.get(points))
            for words, points, _ in mentions(text)
        ]

    def _adjust(self, aside: Aside) -> None:
        row, before = aside.row, self._game.totals
        if UNSAVED in row.cells:
            raise RecordError(NO_VALUE)
        figures, adjusting = self._under_names(row), self.adjusting
        name, exact = self.reader.cell(row, Role.BIDDER), self.reader.cell(row, Role.ADJUSTMENT)
        if exact and (points := _adjustment_under(self.reader.columns[Role.ADJUSTMENT][0], row)):
            figures = [_Figure(name and self.names.side(name, self.seating), points, None)]
            adjusting = Adjusting.ADDED
        elif not figures:
            named = self.names.mentioned(" ".join(row.cells), self.seating)
            figures = [_Figure(side or named, n, None) for side, n, _ in self._in_words(row)]
        penalty = _PENALTY.search(aside.label)
        reason = " ".join(re.sub(r"(?i)^adjustment\b:?", "", aside.label).split())[:LONGEST_NAME]
        for side, points, column in {figure.side: figure for figure in figures[::-1]}.values():
            if not side:
                raise RecordError(f"Nothing shows whose {signed(points)} that is. Name their side.")
            if adjusting is Adjusting.NEW_TOTAL and column:
                points -= before[side]
            elif adjusting is Adjusting.TAKEN_OFF and penalty:
                points = -abs(points)
            if points:
                self._add(aside, Adjustment(side, points, reason))
        if exact or adjusting is Adjusting.NEW_TOTAL:
            self._check(row, before)

    def _check_winner(self, row: SheetRow) -> None:
        game, called = self._game, self._called
        named = self.names.mentioned(" ".join(row.cells), self.seating)
        if named and named not in game.winners:
            ours = "the deals make it a draw" if game.ending else "the game is not over"
            if game.winner:
                ours = f"the deals give it to {called(game.winner)}"
            self._slip(f"Row {row.number} says that {called(named)} won, but {ours}.")


def _adjustment_under(column: Column, row: SheetRow) -> int:
    points = points_in(row.under(column)) or 0
    return -abs(points) if _PENALTY.search(column.heading) else points


def _differs(row: SheetRow, figure: _Figure, ours: int | None, whose: str = "") -> str:
    where = f" under {figure.column}" if figure.column else whose
    fact = "the deals give no such score" if ours is None else f"the deals make it {signed(ours)}"
    return f"Row {row.number} says {signed(figure.points)}{where}, but {fact}."
