"""After a deal: the few decisions that cost most, each to be tried again."""

from functools import partial

from five_hundred.engine.actions import Action
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import capital, counted
from five_hundred.players.coach.names import named
from five_hundred.players.coach.verdicts import Verdict
from five_hundred.records.deals import DealRecord
from five_hundred.screens.actions import Close
from five_hundred.screens.coach_notes import coach_note, step_link
from five_hundred.screens.frame import Button, Frame, Link, Note
from five_hundred.table.decisions import Decisions, verdict_on
from five_hundred.table.seat_rows import Aids
from five_hundred.table.turn import Calls, Turn, TurnStyle

MISTAKES_SHOWN = 3
FAIR = "The coach goes only by what you could know, and ignores small differences."


class DealReview:
    """The coach goes over a finished deal, and the learner tries its worst choices again."""

    def __init__(
        self, deal: DealRecord, seat: str, aids: Aids, *, suits_only: bool = False
    ) -> None:
        self.decisions = Decisions(deal, seat, suits_only=suits_only)
        self.style = TurnStyle(aids, Calls(suits_only))
        # Which of the `mistakes` is being tried again, and the table as it was then.
        self.place = 0
        self.retry: Turn | None = None

    @property
    def mistakes(self) -> list[int]:
        """The turns that cost most, the worst first."""
        return self.decisions.mistakes[:MISTAKES_SHOWN]

    def frame(self) -> Frame:
        if not self.decisions.are_judged:
            return Frame(
                "Look back",
                note=Note(lines=("The coach is going over your decisions.",)),
                buttons=(Button("Done", Close),),
                count=f"{len(self.decisions.verdicts) + 1} of {len(self.decisions.turns)}",
                wait=1,
                then=self._judge_the_next,
            )
        if not self.retry:
            done = Button("Done", Close, main=True)
            return Frame("Look back", note=self._none_found(), buttons=(done,))
        buttons = [] if self.retry.suggested else [Button("Show me", self._show)]
        if self.place + 1 < len(self.mistakes):
            buttons.append(Button("Next one", partial(self._offer_retry, self.place + 1)))
        count = f"{self.place + 1} of {len(self.mistakes)}"
        return self.retry.frame(*buttons, Button("Done", Close), count=count)

    def _none_found(self) -> Note:
        looked = f"The coach looked at {counted(len(self.decisions.turns), 'decision')}."
        lines = (f"{looked} None was clearly a mistake.", FAIR)
        return Note("Nothing to mend.", lines, tone="right")

    def _judge_the_next(self) -> None:
        self.decisions.judge_the_next()
        if self.decisions.are_judged and self.mistakes:
            self._offer_retry(0)

    def _show(self) -> None:
        retry, verdict = self.retry, self.decisions.verdicts[self.mistakes[self.place]]
        assert retry
        assert verdict.better
        headline = capital(f"{named(verdict.better.action, retry.view)} was better.")
        retry.say(coach_note(headline, *verdict.reasons, link=self._link(verdict)))
        retry.suggested = verdict.better.action

    def _try(self, turn: int, action: Action) -> None:
        retry, verdict = self.retry, self.decisions.verdicts[turn]
        assert retry
        assert verdict.better
        if action == verdict.better.action:
            yes = f"{capital(named(action, retry.view))}: yes."
            retry.say(
                coach_note(yes, verdict.better.reason, link=self._link(verdict), tone="right")
            )
        else:
            retry.think(partial(self._judge_again, retry.view, action))

    def _judge_again(self, view: SeatView, action: Action) -> Note:
        tried = capital(named(action, view))
        again = verdict_on(view, action, suits_only=self.decisions.suits_only)
        if again.better:
            clue = f"{again.clue} Try another."
            return coach_note(f"{tried} is costly.", clue, link=self._link(again), tone="wrong")
        fine = "The coach finds nothing clearly better."
        return coach_note(f"{tried} is fine.", fine, tone="right")

    def _offer_retry(self, place: int) -> None:
        self.place, turn = place, self.mistakes[place]
        deal, verdict = self.decisions.deal, self.decisions.verdicts[turn]
        view = deal.states[turn].seen_by(self.decisions.seat)
        self.retry = Turn(view, self.style, partial(self._try, turn))
        when = f"At trick {len(view.tricks) + 1}" if view.trick else "Here"
        headline = f"{when}, your choice was {named(deal.actions[turn], view)}."
        self.retry.note = coach_note(
            headline, f"{verdict.clue} Try again: it will not change the score."
        )

    def _link(self, verdict: Verdict) -> Link | None:
        return step_link(verdict.principle, self.decisions.deal.now.rules.terms)
