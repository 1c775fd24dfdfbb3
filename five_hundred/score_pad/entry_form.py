"""One deal, entered a press at a time: the side, the bid, any partner, and the tricks."""

from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass

from five_hundred.engine.bids import PASS, TRICKS, Bid, Call
from five_hundred.records.sheets import Entry, ScoreSheet
from five_hundred.score_pad.scorer import CANCEL, Scorer
from five_hundred.score_pad.summary import name, no_contract
from five_hundred.screens.actions import Close
from five_hundred.screens.frame import Frame, Row
from five_hundred.screens.rows import choice_row, values_grid

WHO_WON = "Who won the bidding?"
# The answers that are not a side, a bid or a number.
ALL_PASSED, ALONE = "all passed", "alone"

# A question, and the answers to press.
_Asked = tuple[str, Row]


@dataclass
class EnteringDeal:
    """Asks about a deal, which will replace the one at `place`, or with None be added."""

    scorer: Scorer
    sheet: ScoreSheet
    place: int | None = None
    answers: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self._go_past(self.answers)

    @property
    def bookmark(self) -> str:
        """The answers so far."""
        return ",".join(self.answers)

    def return_to(self, bookmark: str) -> None:
        """Gives those answers again, unless they make a whole deal: only a press may enter one."""
        with suppress(StopIteration):
            self._go_past(tuple(bookmark.split(",")))

    def frame(self) -> Frame:
        title, row = self._asked
        return Frame(title, rows=(row,), buttons=(CANCEL,))

    def _answer(self, answer: str) -> Close | None:
        try:
            self._asked = self._questions.send(answer)
        except StopIteration as finished:
            return self.scorer.enter(self.sheet, self.place, finished.value)
        self.answers += (answer,)
        return None

    def _go_past(self, answers: tuple[str, ...]) -> None:
        """Starts afresh with these answers. Raises `ValueError` for one that is not offered."""
        questions = _questions(self.sheet, self._answer)
        title, row = next(questions)
        for answer in answers:
            if all(tile.key != answer for tile in row.tiles):
                raise ValueError(f"{answer!r} is no answer to {title!r}")
            title, row = questions.send(answer)
        self.answers, self._questions, self._asked = answers, questions, (title, row)


def bidders(sheet: ScoreSheet) -> dict[str, str]:
    """The answers to the first question, each with its words."""
    sides = {side: name(sheet, side) for side in sheet.rules.table.sides}
    return sides | {ALL_PASSED: no_contract(sheet.rules)}


def thrown_in(sheet: ScoreSheet, bidder: str) -> Entry | None:
    """The whole deal, if this first answer means that it was never played."""
    is_played = bidder != ALL_PASSED or sheet.rules.all_pass == "no trumps"
    return None if is_played else Entry(None, PASS)


def _questions(
    sheet: ScoreSheet, on_answer: Callable[[str], object]
) -> Generator[_Asked, str, Entry]:
    """Yields each question in turn, is sent its answer, and returns the deal."""
    rules, sides, names = sheet.rules, sheet.rules.table.sides, bidders(sheet)

    def numbers(most: int) -> Row:
        return choice_row({str(n): str(n) for n in range(most + 1)}, on_choice=on_answer)

    bidder = yield WHO_WON, choice_row(names, on_choice=on_answer)
    if entry := thrown_in(sheet, bidder):
        return entry
    bid: Call = PASS
    partner, reminder, counts_defenders = None, "", len(sides) > 2
    if bidder == ALL_PASSED:
        # The deal was played with no bid, so the tricks are asked for from the first side on.
        bidder = sides[0]
    else:
        grid = values_grid(rules, lambda bid: on_answer(str(bid)))
        bid = Bid.parse((yield f"What did {names[bidder]} bid?", grid))
        reminder = f"The bid was {rules.terms.call(bid)}. "
        if bid.misere:
            counts_defenders = False
        elif rules.players == 5:
            others = {s: names[s] for s in sides if s != bidder} | {ALONE: "Played alone"}
            answer = yield "Who was the partner?", choice_row(others, on_choice=on_answer)
            partner = None if answer == ALONE else answer

    contractors = " and ".join(names[side] for side in (bidder, partner) if side)
    tricks = int((yield f"{reminder}How many tricks did {contractors} take?", numbers(TRICKS)))
    defenders = [side for side in sides if counts_defenders and side not in (bidder, partner)]
    taken: dict[str, int] = {}
    for side in defenders:
        taken[side] = left = TRICKS - tricks - sum(taken.values())
        # Nobody is asked about the last defender, or once all the tricks are given out.
        if left and side != defenders[-1]:
            taken[side] = int((yield f"How many for {names[side]}?", numbers(left)))
    return Entry(bidder, bid, tricks, partner, tuple(taken.items()))
