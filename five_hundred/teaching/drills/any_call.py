"""What to call with any hand after any calls, as the coach would judge it."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from five_hundred.engine.bids import PASS, TRICKS, Bid, Call
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import listed
from five_hundred.players.coach.advising import sensible
from five_hundred.players.coach.hints import hint_from, worse
from five_hundred.players.judge.ranking import Ranking
from five_hundred.screens.coach_notes import step_link
from five_hundred.screens.frame import Note, Row
from five_hundred.screens.rows import call_grid, calls_row, small_row
from five_hundred.teaching.exercises.question import Answer, Judgement, paragraph, picked


@dataclass(frozen=True)
class ChooseAnyCall(Judgement):
    """An honest call is right if it is nearly as good as the best."""

    view: SeatView

    @cached_property
    def _ranking(self) -> Ranking:
        return Ranking(self.view, Random(0))

    @property
    def sensible(self) -> list[Call]:
        """The best call, and then those that are not far behind."""
        return [call for call in sensible(self._ranking) if isinstance(call, Call)]

    @property
    def offered(self) -> list[Call]:
        """The bids of ten are left out to save room, unless a nine or more is sensible."""
        bids = [call for call in self.view.legal_actions() if isinstance(call, Bid)]
        lower = [bid for bid in bids if bid.tricks < TRICKS and not bid.open]
        wanted = [call for call in self.sensible if isinstance(call, Bid)]
        needs_all = not lower or any(bid.tricks == 9 or bid not in lower for bid in wanted)
        return [*(bids if needs_all else lower), PASS]

    def prompt(self) -> str:
        return "What do you call?" if self.view.calls else "You call first. What do you say?"

    def rows(self) -> tuple[Row, ...]:
        calls = [calls_row(self.view.auction)] if self.view.calls else []
        return (*calls, small_row(self.view.hand, "Your hand"), call_grid(self.rules, self.offered))

    def answers(self) -> list[Answer]:
        return picked(*self.sensible)

    def hint(self) -> Note:
        return paragraph("Count your tricks in each suit that gives you four or more trumps.")

    def explain(self, answer: Answer) -> Note:
        terms, hint, others = self.rules.terms, hint_from(self._ranking), self.sensible[1:]
        lines = [str(hint)]
        if answer not in self.answers():
            call = next(call for call in self.offered if (str(call),) == answer)
            given = worse(self.view, call, hint.action, self._ranking.pointers, "")
            # Its plan may only be the best call's over again.
            if hint.plan not in given.plan:
                lines.insert(0, given.plan)
        if others:
            lines.append(f"Also sensible: {listed(map(terms.call, others), 'or')}.")
        return Note(lines=tuple(lines), link=step_link(hint.principle, terms))
