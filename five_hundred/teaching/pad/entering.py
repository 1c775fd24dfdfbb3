"""One deal, entered a press at a time: the side, the bid, any partner, and the tricks."""

from dataclasses import replace

from five_hundred.engine.bids import PASS, TRICKS, Bid, parse_call
from five_hundred.records.sheets import Entry, ScoreSheet
from five_hundred.teaching.frames import Row, Tile
from five_hundred.teaching.layouts import choice_row, ladder_grid
from five_hundred.teaching.pad.telling import name

PASSED, ALONE = "all passed", "alone"


class Entering:
    """It replaces the row at `place`, or adds one."""

    def __init__(self, sheet: ScoreSheet, place: int | None = None) -> None:
        self.sheet, self.place = sheet, place
        self.keys: list[str] = []

    def question(self) -> tuple[str, Row]:
        asked = self._follow()
        assert not isinstance(asked, Entry)
        return asked

    def press(self, key: str) -> Entry | None:
        self.keys.append(key.partition(":")[2])
        return entry if isinstance(entry := self._follow(), Entry) else None

    def _follow(self) -> Entry | tuple[str, Row]:
        """Goes through the presses so far, to the finished entry or the next question."""
        sheet, keys = self.sheet, iter(self.keys)
        rules, sides = sheet.rules, sheet.rules.table.sides
        if not (bidder := next(keys, "")):
            return "Who won the bidding?", self._sides(sides, {PASSED: "All passed"})
        if bidder == PASSED and rules.all_pass == "next dealer":
            return Entry(None, PASS)
        if not (call := "pass" if bidder == PASSED else next(keys, "")):
            return f"What did {name(sheet, bidder)} bid?", self._keyed(
                ladder_grid(rules, values=True)
            )
        bid, bidder = parse_call(call), sides[0] if bidder == PASSED else bidder
        misere, others = isinstance(bid, Bid) and bid.misere, [s for s in sides if s != bidder]
        if not (
            partner := next(keys, "")
            if rules.players == 5 and bid != PASS and not misere
            else ALONE
        ):
            return "Who was the partner?", self._sides(others, {ALONE: "Played alone"})
        if not (tricks := next(keys, "")):
            who = " and ".join(name(sheet, side) for side in (bidder, partner) if side != ALONE)
            told = f"The bid was {bid.label}. " if bid != PASS else ""
            return f"{told}How many tricks did {who} take?", self._numbers(TRICKS)
        entry = Entry(bidder, bid, int(tricks), None if partner == ALONE else partner)
        left, defenders = TRICKS - int(tricks), [side for side in others if side != partner]
        for side in defenders if len(sides) > 2 and not misere else ():
            if not (taken := next(keys, "") if left and side != defenders[-1] else str(left)):
                return f"How many for {name(sheet, side)}?", self._numbers(left)
            entry, left = (
                replace(entry, defenders=(*entry.defenders, (side, int(taken)))),
                left - int(taken),
            )
        return entry

    def _sides(self, sides: list[str] | tuple[str, ...], extra: dict[str, str]) -> Row:
        return self._keyed(choice_row({side: name(self.sheet, side) for side in sides} | extra))

    def _numbers(self, most: int) -> Row:
        return self._keyed(Row("choices", tuple(Tile(str(n), str(n)) for n in range(most + 1))))

    def _keyed(self, row: Row) -> Row:
        return replace(row, tiles=tuple(replace(t, key=f"enter:{t.key}") for t in row.tiles))
