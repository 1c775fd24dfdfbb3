"""The coach goes over finished deals, one decision at a time, and stores what each one cost."""

from five_hundred.engine.actions import Action, Discard
from five_hundred.engine.bids import Call
from five_hundred.table.decisions import Decisions
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.kept_game import KeptDeal
from five_hundred.table.history.losses import DealPart, Losses
from five_hundred.table.history.measure import Measure
from five_hundred.table.history.measuring import measured


def part_of(action: Action) -> DealPart:
    """Which part of a deal an action belongs to. Giving the joker a suit counts as play."""
    if isinstance(action, Call):
        return DealPart.BIDDING
    return DealPart.DISCARD if isinstance(action, Discard) else DealPart.PLAY


class GoingOver:
    """The coach's work on an archive's deals. It keeps its place in the one last stepped."""

    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self._deal: KeptDeal | None = None
        self._decisions: Decisions | None = None
        self._measure = Measure()

    def step(self, deal: KeptDeal) -> bool:
        """Judges one decision. After the last, it stores the deal's losses and returns True."""
        if deal != self._deal:
            record = deal.replayed()
            self._deal, self._decisions = deal, Decisions(record, deal.seat) if record else None
            self._measure = Measure()
        if not self._decisions:
            # Nothing is judged in a damaged deal. That is stored too, so it is not tried again.
            self.archive.keep_losses(deal, Losses({}))
            return True
        if (judged := self._decisions.judge_the_next()) and deal.unaided:
            self._measure += measured(*judged)
        if self._decisions.are_judged:
            measure = self._measure if deal.unaided else None
            self.archive.keep_losses(deal, _losses(self._decisions, measure))
        return self._decisions.are_judged


def _losses(decisions: Decisions, measure: Measure | None) -> Losses:
    lost = dict.fromkeys(DealPart, 0)
    for turn in decisions.mistakes:
        lost[part_of(decisions.deal.actions[turn])] += round(decisions.verdicts[turn].cost)
    return Losses(lost, tuple(decisions.mistakes), measure)
