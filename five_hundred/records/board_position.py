"""A place on the analysis board: a deal, a step in it, and perhaps a side line."""

from __future__ import annotations

from dataclasses import dataclass, replace

from five_hundred.engine.actions import Action
from five_hundred.engine.deal import Deal
from five_hundred.records.deals import DealRecord


@dataclass(frozen=True)
class BoardPosition:
    """The first `step` actions of a `deal`, or of a `side_line` that branches from it.

    `seat` sits at the bottom of the table. Without `all_cards`, only the seat to act is face up.
    """

    deal: DealRecord
    seat: str
    step: int = 0
    side_line: DealRecord | None = None
    all_cards: bool = True

    @property
    def line(self) -> DealRecord:
        """What is being stepped through."""
        return self.side_line or self.deal

    @property
    def now(self) -> Deal:
        """The deal at this step."""
        return self.line.states[self.step]

    @property
    def next_action(self) -> Action | None:
        """What was done here, or None at the end of the line."""
        return self.line.actions[self.step] if self.step < len(self.line.actions) else None

    @property
    def fork(self) -> int:
        """How many actions the line shares with the real deal."""
        pairs = zip(self.line.actions, self.deal.actions, strict=False)
        differences = (step for step, (tried, real) in enumerate(pairs) if tried != real)
        return next(differences, min(len(self.line.actions), len(self.deal.actions)))

    def at(self, step: int) -> BoardPosition:
        """The position at another step. Going back past the fork leaves the side line."""
        step = max(0, min(step, len(self.line.actions)))
        return replace(self, step=step, side_line=None if step < self.fork else self.side_line)

    def after(self, action: Action) -> BoardPosition:
        """The position once a legal `action` is tried here."""
        if action == self.next_action:
            return self.at(self.step + 1)
        if self.step <= self.fork and self.deal.actions[self.step : self.step + 1] == (action,):
            return replace(self, step=self.step + 1, side_line=None)
        return replace(self, step=self.step + 1, side_line=self.line.first(self.step).after(action))

    def returned(self) -> BoardPosition:
        """The real deal, at the point where the side line left it."""
        return replace(self, step=self.fork, side_line=None)
