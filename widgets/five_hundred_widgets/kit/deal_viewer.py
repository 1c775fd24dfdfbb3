"""A widget that steps through a deal."""

from functools import partial
from typing import Any

import traitlets

from five_hundred import Deal, Rules, SetupError
from five_hundred.records.deals import DealRecord
from five_hundred.screens.deal_steps import DealSteps
from five_hundred.screens.felt import step_row
from five_hundred.screens.frame import Frame
from five_hundred_widgets.kit.base import KitWidget, Parsed


def _read_deal(deal: object) -> Deal:
    if not isinstance(deal, Deal):
        raise SetupError(f"Expected a Deal, not {deal!r}. Try Deal.shuffled(Rules()).")
    return deal


def _read_step(step: object) -> int:
    if type(step) is not int:
        raise SetupError(f"A step is a whole number, not {step!r}.")
    return step


class DealViewer(KitWidget):
    """A deal with every hand open, and buttons that step through all that has happened in it.

    >>> viewer = DealViewer(Deal.shuffled(Rules(), seed=7, dealer="N").apply("7H"), step=1)
    >>> viewer.frame().note.lines
    ('3 cards to East.',)
    >>> viewer.step = -1
    >>> viewer.step, viewer.frame().note.lines
    (16, ('East bids 7♥.',))

    Its `value` is the `Deal`, which stepping leaves as it is. `step` goes from 0, the shuffled
    pack, to `last_step`, where it begins. A negative one counts from the end.
    """

    value = Parsed(_read_deal, Deal.shuffled(Rules(), seed=0))
    step = Parsed(_read_step, 0)
    last_step = traitlets.Int(0, read_only=True)
    shown_traits = ("value", "step")
    width = 34

    _known_steps: DealSteps | None = None

    def __init__(self, value: Deal | None = None, *, step: int = -1, **traits: object) -> None:
        deal = Deal.shuffled(Rules()) if value is None else value
        super().__init__(value=deal, step=step, **traits)
        self.set_trait("last_step", self._steps.last)

    @property
    def _steps(self) -> DealSteps:
        if not self._known_steps or self._known_steps.record.now != self.value:
            self._known_steps = DealSteps(DealRecord.leading_to(self.value))
        return self._known_steps

    @property
    def now(self) -> Deal:
        """The deal at this step. During the dealing, that is the deal as it will be dealt."""
        return self._steps.deal_at(self.step)

    @traitlets.validate("step")
    def _check_step(self, proposal: Any) -> int:
        step: int = proposal.value
        last = self._steps.last
        if not -last - 1 <= step <= last:
            raise SetupError(f"This deal has steps 0 to {last}, and no step {step}.")
        return step % (last + 1)

    def settle(self) -> None:
        """A new deal keeps the step if it can, and a viewer that was at the end stays there."""
        last = self._steps.last
        if last != self.last_step:
            step = last if self.step == self.last_step else min(self.step, last)
            self.set_trait("last_step", last)
            self.step = step

    def frame(self) -> Frame:
        steps, step = self._steps, self.step
        return Frame(
            self.description or steps.stage(step),
            facts=(f"You are {steps.you.name}",),
            rows=(step_row(step, steps.last, partial(self.set_trait, "step")),),
            note=steps.note(step),
            count=f"{step} of {steps.last}",
            felt=steps.felt(step),
        )

    def __repr__(self) -> str:
        return f"DealViewer(step={self.step})"
