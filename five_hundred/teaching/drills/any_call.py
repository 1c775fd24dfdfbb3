"""What to call with any hand after any calls, judged by the computer players' bidding."""

from dataclasses import dataclass
from functools import cached_property

from five_hundred.engine.bids import PASS, TRICKS, Bid, Call
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import capital, listed
from five_hundred.players.call_advice import SENSIBLE
from five_hundred.players.calls.options import Option, option_for, ranked_options
from five_hundred.players.calls.reasons import why_best
from five_hundred.teaching.display.frame import Note, Row
from five_hundred.teaching.display.rows import call_grid, calls_row, small_row
from five_hundred.teaching.exercises.question import Answer, Judgement, picked


@dataclass(frozen=True)
class ChooseAnyCall(Judgement):
    """An honest call is right if it is nearly as good as the best."""

    view: SeatView

    @cached_property
    def sensible(self) -> list[Option]:
        options = ranked_options(self.view)
        return [option for option in options if option.worth > options[0].worth - SENSIBLE]

    @property
    def offered(self) -> list[Call]:
        """The bids of ten are left out to save room, unless a nine or more is sensible."""
        bids = [call for call in self.view.legal_actions() if isinstance(call, Bid)]
        lower = [bid for bid in bids if bid.tricks < TRICKS and not bid.open]
        wanted = [option.call for option in self.sensible if isinstance(option.call, Bid)]
        needs_all = not lower or any(bid.tricks == 9 or bid not in lower for bid in wanted)
        return [*(bids if needs_all else lower), PASS]

    def prompt(self) -> str:
        return "What do you call?" if self.view.calls else "You call first. What do you say?"

    def rows(self) -> tuple[Row, ...]:
        calls = [calls_row(self.view.auction)] if self.view.calls else []
        return (*calls, small_row(self.view.hand, "Your hand"), call_grid(self.rules, self.offered))

    def answers(self) -> list[Answer]:
        return picked(*(option.call for option in self.sensible))

    def hint(self) -> Note:
        return Note(lines=("Count your tricks in each suit that gives you four or more trumps.",))

    def explain(self, answer: Answer) -> Note:
        best, *others = self.sensible
        rival = others[0] if others else None
        if answer not in self.answers():
            rival = option_for(self.view, next(c for c in self.offered if (str(c),) == answer))
        lines = [f"{capital(best.call.label)} is best. {why_best(self.view, best, rival)}"]
        if others:
            lines.append(f"Also sensible: {listed((o.call.label for o in others), 'or')}.")
        return Note(lines=tuple(lines))
