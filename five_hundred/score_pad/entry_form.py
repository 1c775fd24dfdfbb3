"""One deal, entered a press at a time: the side, the bid, any partner, and the tricks."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from five_hundred.engine.bids import PASS, TRICKS, Bid, parse_call
from five_hundred.records.sheets import Entry, ScoreSheet
from five_hundred.score_pad.summary import name, no_contract
from five_hundred.screens.frame import Row
from five_hundred.screens.rows import choice_row, values_grid

WHO_WON = "Who won the bidding?"
# The answers that are not a side, a bid or a number.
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
    """A deal as it is being entered. `entry` is made of the `answers`, and is whole once done."""

    sheet: ScoreSheet
    step: Step = Step.BIDDER
    entry: Entry = Entry(None, PASS)  # noqa: RUF009
    answers: tuple[str, ...] = ()

    @property
    def is_done(self) -> bool:
        """Whether there is nothing more to ask."""
        return self.step is Step.DONE

    def bidders(self) -> dict[str, str]:
        """The answers to the first question, each with its words."""
        return self._names | {ALL_PASSED: no_contract(self.sheet.rules)}

    def question(self, on_answer: Callable[[str], object]) -> tuple[str, Row]:
        """What to ask now, and the answers to press."""
        rules, entry, names = self.sheet.rules, self.entry, self._names
        if self.step is Step.BIDDER:
            return WHO_WON, choice_row(self.bidders(), on_choice=on_answer)
        contractors = " and ".join(names[side] for side in (entry.bidder, entry.partner) if side)
        if self.step is Step.BID:
            bids = values_grid(rules, lambda bid: on_answer(str(bid)))
            return f"What did {contractors} bid?", bids
        if self.step is Step.PARTNER:
            others = {side: words for side, words in names.items() if side != entry.bidder}
            partners = choice_row(others | {ALONE: "Played alone"}, on_choice=on_answer)
            return "Who was the partner?", partners
        numbers = choice_row(_numbers(self._tricks_left), on_choice=on_answer)
        if self.step is Step.TRICKS:
            bid = "" if entry.bid == PASS else f"The bid was {rules.terms.call(entry.bid)}. "
            return f"{bid}How many tricks did {contractors} take?", numbers
        return f"How many for {names[self._defenders_left[0]]}?", numbers

    def after(self, answer: str) -> "EntryForm":
        """The form once its question has been answered."""
        return replace(self._with(answer), answers=(*self.answers, answer))

    def _with(self, answer: str) -> "EntryForm":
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
    def _names(self) -> dict[str, str]:
        return {side: name(self.sheet, side) for side in self.sheet.rules.table.sides}

    @property
    def _defenders_left(self) -> list[str]:
        known = (self.entry.bidder, self.entry.partner, *dict(self.entry.defenders))
        return [side for side in self.sheet.rules.table.sides if side not in known]

    @property
    def _tricks_left(self) -> int:
        return TRICKS - (self.entry.tricks or 0) - sum(dict(self.entry.defenders).values())


def _is_misere(entry: Entry) -> bool:
    return isinstance(entry.bid, Bid) and entry.bid.misere


def _numbers(most: int) -> dict[str, str]:
    return {str(number): str(number) for number in range(most + 1)}
