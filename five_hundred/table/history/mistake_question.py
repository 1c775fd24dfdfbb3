"""A position from the learner's own game, asked again from their seat."""

from functools import partial

from five_hundred.engine.actions import Action
from five_hundred.engine.view import SeatView
from five_hundred.engine.words import capital
from five_hundred.players.coach.names import named
from five_hundred.players.coach.verdicts import Verdict
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.store import Progress
from five_hundred.screens.actions import OnPress
from five_hundred.screens.coach_notes import coach_note, step_link
from five_hundred.screens.frame import Button, Frame, Note, Tone
from five_hundred.table.decisions import verdict_on
from five_hundred.table.history.own_mistakes import OWN_MISTAKE, Mistake
from five_hundred.table.saved import settings_of
from five_hundred.table.turn import Turn, TurnStyle


class MistakeQuestion:
    """Any choice that the coach does not flag is right. The first legal one is the answer.

    `played` is what the learner chose in the game, and `verdict` is the coach's on that.
    """

    def __init__(
        self, mistake: Mistake, progress: Progress, view: SeatView, played: Action, verdict: Verdict
    ) -> None:
        self.mistake = mistake
        self.progress = progress
        self.played = played
        self.verdict = verdict
        self.attempt: Attempt | None = None
        self.turn = Turn(view, TurnStyle(settings_of(progress).aids), self._choose)
        self.turn.note = Note("From your own game.", ("Can you do better this time?",))

    @classmethod
    def pose(cls, mistake: Mistake, progress: Progress) -> "MistakeQuestion | None":
        """The question, or None if the coach, which may have changed, no longer sees a mistake."""
        record, seat = mistake.deal.replayed(), mistake.deal.seat
        if not record or mistake.turn not in record.turns_of(seat):
            return None
        view, played = record.states[mistake.turn].seen_by(seat), record.actions[mistake.turn]
        verdict = verdict_on(view, played)
        return cls(mistake, progress, view, played, verdict) if verdict.better else None

    def frame(self, onward: OnPress, count: str) -> Frame:
        """The table and, once it is answered, the way `onward`."""
        if self.attempt:
            buttons = [Button("Next", onward, main=True)]
        else:
            buttons = [] if self.turn.pending else [Button("Show me", self._show)]
        settled = bool(self.attempt or self.turn.pending)
        return self.turn.frame(*buttons, count=count, settled=settled, unfinished=True)

    def _show(self) -> None:
        self.turn.say(self._settle(False, self._was_better(self.verdict), self.verdict, shown=True))

    def _choose(self, action: Action) -> None:
        assert self.verdict.better
        # The coach has a verdict on these two already.
        if action in (self.played, self.verdict.better.action):
            self.turn.say(self._grade(action))
        else:
            self.turn.think(partial(self._grade, action))

    def _grade(self, action: Action) -> Note:
        assert self.verdict.better
        chosen = capital(named(action, self.turn.view))
        if action == self.verdict.better.action:
            return self._settle(True, f"{chosen}: yes.", self.verdict)
        verdict = self.verdict if action == self.played else verdict_on(self.turn.view, action)
        if verdict.better:
            return self._settle(False, self._was_better(verdict), verdict)
        coachs = named(self.verdict.better.action, self.turn.view)
        headline = f"{chosen} is fine. The coach would choose {coachs}."
        return self._settle(True, headline, self.verdict)

    def _was_better(self, verdict: Verdict) -> str:
        assert verdict.better
        return capital(f"{named(verdict.better.action, self.turn.view)} is better.")

    def _settle(self, right: bool, headline: str, verdict: Verdict, *, shown: bool = False) -> Note:
        assert verdict.better
        lines = [verdict.better.reason] if right or shown else list(verdict.reasons)
        if verdict is self.verdict:
            lines.insert(0, f"In the game, your choice was {named(self.played, self.turn.view)}.")
        tone: Tone = "coach" if shown else "right" if right else "wrong"
        link = step_link(verdict.principle, self.turn.view.rules.terms)
        self.turn.suggested = verdict.better.action
        self.attempt = Attempt(right, shown)
        self.progress.add(self.attempt, skill=OWN_MISTAKE, goal=self.mistake.goal)
        return coach_note(headline, *lines, link=link, tone=tone)
