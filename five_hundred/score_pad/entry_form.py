"""One deal, entered a press at a time: the side, the bid, any partner, and the tricks."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from five_hundred.engine.bids import PASS, TRICKS, Bid, parse_call
from five_hundred.records.sheets import Entry, ScoreSheet
from five_hundred.score_pad.summary import name, no_contract
from five_hundred.screens.frame import Row
from five_hundred.screens.rows import choice_row, values_grid

# Every key of the form starts with this.
ENTER = "enter:"
ALL_PASSED, ALONE = "all passed", "alone"


class Step(Enum):
    """What the form asks next."""

    BIDDER = auto()
    BID = auto()
    PARTNER = auto()
    TRICKS = auto()
    DEFENDER = auto()
    DONE = auto()


@dataclass(frozen=True)
class EntryForm:
    """A deal as it is being entered. `entry` holds the answers, and is whole at `Step.DONE`."""

    sheet: ScoreSheet
    step: Step = Step.BIDDER
    entry: Entry = Entry(None, PASS)  # noqa: RUF009

    def question(self) -> tuple[str, Row]:
        """What to ask now, and the answers to press."""
        title, row = self._question()
        tiles = tuple(replace(tile, key=ENTER + tile.key) for tile in row.tiles)
        return title, replace(row, tiles=tiles)

    def _question(self) -> tuple[str, Row]:
        sheet, entry = self.sheet, self.entry
        names = {side: name(sheet, side) for side in sheet.rules.table.sides}
        if self.step is Step.BIDDER:
            nobody = {ALL_PASSED: no_contract(sheet.rules)}
            return "Who won the bidding?", choice_row(names | nobody)
        contractors = " and ".join(names[side] for side in (entry.bidder, entry.partner) if side)
        if self.step is Step.BID:
            return f"What did {contractors} bid?", values_grid(sheet.rules, str)
        if self.step is Step.PARTNER:
            others = {side: words for side, words in names.items() if side != entry.bidder}
            return "Who was the partner?", choice_row(others | {ALONE: "Played alone"})
        if self.step is Step.TRICKS:
            bid = "" if entry.bid == PASS else f"The bid was {entry.bid.label}. "
            return f"{bid}How many tricks did {contractors} take?", _numbers(TRICKS)
        return f"How many for {names[self._defenders_left[0]]}?", _numbers(self._tricks_left)

    def after(self, key: str) -> "EntryForm":
        """The form once one of its keys has been pressed."""
        answer = key.removeprefix(ENTER)
        rules = self.sheet.rules
        if self.step is Step.BIDDER:
            if answer != ALL_PASSED:
                return self._on_to(Step.BID, Entry(answer, PASS))
            if rules.all_pass != "no trumps":
                return self._on_to(Step.DONE, Entry(None, PASS))
            # The deal was played with no bid, so the tricks are asked for from the first side on.
            return self._on_to(Step.TRICKS, Entry(rules.table.sides[0], PASS))
        if self.step is Step.BID:
            entry = replace(self.entry, bid=parse_call(answer))
            calls_partner = rules.players == 5 and not _is_misere(entry)
            return self._on_to(Step.PARTNER if calls_partner else Step.TRICKS, entry)
        if self.step is Step.PARTNER:
            partner = None if answer == ALONE else answer
            return self._on_to(Step.TRICKS, replace(self.entry, partner=partner))
        if self.step is Step.TRICKS:
            entry = replace(self.entry, tricks=int(answer))
            if len(rules.table.sides) == 2 or _is_misere(entry):
                return self._on_to(Step.DONE, entry)
            return self._on_to(Step.DEFENDER, entry)._skipping_the_obvious()
        return self._with_defender(int(answer))._skipping_the_obvious()

    def _on_to(self, step: Step, entry: Entry) -> "EntryForm":
        return replace(self, step=step, entry=entry)

    def _with_defender(self, tricks: int) -> "EntryForm":
        defenders = (*self.entry.defenders, (self._defenders_left[0], tricks))
        return replace(self, entry=replace(self.entry, defenders=defenders))

    def _skipping_the_obvious(self) -> "EntryForm":
        """Nobody is asked about the last defender, or once all the tricks are given out."""
        form = self
        while form._defenders_left:
            if form._tricks_left and len(form._defenders_left) > 1:
                return form
            form = form._with_defender(form._tricks_left)
        return replace(form, step=Step.DONE)

    @property
    def _defenders_left(self) -> list[str]:
        known = (self.entry.bidder, self.entry.partner, *dict(self.entry.defenders))
        return [side for side in self.sheet.rules.table.sides if side not in known]

    @property
    def _tricks_left(self) -> int:
        return TRICKS - (self.entry.tricks or 0) - sum(dict(self.entry.defenders).values())


def _is_misere(entry: Entry) -> bool:
    return isinstance(entry.bid, Bid) and entry.bid.misere


def _numbers(most: int) -> Row:
    return choice_row({str(number): str(number) for number in range(most + 1)})
