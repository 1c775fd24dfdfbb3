"""After a deal: the few decisions that cost most, each to be tried again."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from five_hundred.engine.actions import Action
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import capital, counted
from five_hundred.players.coach.verdicts import Verdict, judge
from five_hundred.records.deals import DealRecord
from five_hundred.screens.frame import BACK, GO, Button, Frame, Note
from five_hundred.table.decisions import decisions, named
from five_hundred.table.seat_rows import Aids
from five_hundred.table.turn import Turn

MISTAKES_SHOWN = 3
FAIR = "The coach goes only by what you could know, and ignores small differences."


class DealReview:
    """The coach goes over a finished deal, and the learner tries its worst choices again.

    It judges one decision for each `GO`, so that no press starts much work.
    """

    def __init__(
        self, deal: DealRecord, seat: str, aids: Aids, *, suits_only: bool = False
    ) -> None:
        self.deal = deal
        self.seat = seat
        self.aids = aids
        self.suits_only = suits_only
        self.rules = deal.start.rules
        self.turns = decisions(deal, seat)
        self.verdicts: dict[int, Verdict] = {}
        # Which of the `mistakes` is being tried again, and the table as it was then.
        self.place = 0
        self.retry: Turn | None = None

    @property
    def mistakes(self) -> list[int]:
        """The turns that cost most, the worst first."""
        flagged = (turn for turn, verdict in self.verdicts.items() if verdict.better)
        return sorted(flagged, key=lambda turn: -self.verdicts[turn].cost)[:MISTAKES_SHOWN]

    def frame(self) -> Frame:
        back = Button(BACK, "Done")
        if len(self.verdicts) < len(self.turns):
            note = Note(lines=("The coach is going over your decisions.",))
            count = f"{len(self.verdicts) + 1} of {len(self.turns)}"
            return Frame("Look back", note=note, buttons=(back,), count=count, wait=1)
        if not self.retry:
            return Frame("Look back", note=self._none_found(), buttons=(replace(back, main=True),))
        frame = self.retry.frame()
        buttons = list(frame.buttons)
        if not self.retry.suggested:
            buttons.append(Button("show", "Show me"))
        if self.place + 1 < len(self.mistakes):
            buttons.append(Button("onward", "Next one"))
        count = f"{self.place + 1} of {len(self.mistakes)}"
        return replace(frame, buttons=(*buttons, back), count=count)

    def _none_found(self) -> Note:
        looked = f"The coach looked at {counted(len(self.turns), 'decision')}."
        lines = (f"{looked} None was clearly a mistake.", FAIR)
        return Note("Nothing to mend.", lines, tone="right")

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        if key == GO:
            turn = self.turns[len(self.verdicts)]
            self.verdicts[turn] = self._judge(turn, self.deal.actions[turn])
            if len(self.verdicts) == len(self.turns) and self.mistakes:
                self._offer_retry()
        elif key == "onward":
            self.place += 1
            self._offer_retry()
        elif self.retry:
            self._try(self.retry, self.mistakes[self.place], key)

    def _try(self, retry: Turn, turn: int, key: str) -> None:
        verdict = self.verdicts[turn]
        assert verdict.better
        if key == "show":
            headline = capital(f"{named(verdict.better.action, retry.view)} was better.")
            retry.note = Note(headline, _reasons(verdict), tone="coach")
            retry.suggested = verdict.better.action
        elif action := retry.press(key):
            tried = capital(named(action, retry.view))
            if action == verdict.better.action:
                retry.note = Note(f"{tried}: yes.", _reasons(verdict), tone="right")
            elif (again := self._judge(turn, action)).better:
                retry.note = Note(
                    f"{tried} is costly.", (f"{again.clue} Try another.",), tone="wrong"
                )
            else:
                fine = "The coach finds nothing clearly better."
                retry.note = Note(f"{tried} is fine.", (fine,), tone="right")

    def _offer_retry(self) -> None:
        turn = self.mistakes[self.place]
        view = self._view(turn)
        verdict = self.verdicts[turn]
        self.retry = Turn(view, self.aids, suits_only=self.suits_only)
        when = f"At trick {len(view.tricks) + 1}" if view.trick else "Here"
        headline = f"{when}, your choice was {named(self.deal.actions[turn], view)}."
        self.retry.note = Note(
            headline, (f"{verdict.clue} Try again: it will not change the score.",), tone="coach"
        )

    def _view(self, turn: int) -> SeatView:
        return self.deal.states[turn].seen_by(self.seat)

    def _judge(self, turn: int, action: Action) -> Verdict:
        # The hints' seed, so that the same choice always gets the same verdict.
        return judge(self._view(turn), action, Random(0), suits_only=self.suits_only)


def _reasons(verdict: Verdict) -> tuple[str, ...]:
    """Why the better choice is better. A call's reason has its odds in it already."""
    assert verdict.better
    return tuple(filter(None, (verdict.better.reason, verdict.evidence)))
