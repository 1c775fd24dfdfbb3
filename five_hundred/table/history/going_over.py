"""The coach goes over finished deals, one decision at a time, and stores what each one cost."""

from random import Random

from five_hundred.engine.actions import Action, Discard
from five_hundred.engine.bids import Call
from five_hundred.engine.view import SeatView
from five_hundred.players.coach.verdicts import Verdict, judge
from five_hundred.table.decisions import decisions
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.kept_game import KeptDeal
from five_hundred.table.history.losses import DealPart, Losses


def verdict_on(view: SeatView, action: Action) -> Verdict:
    """The coach's verdict, from the seed that Look back uses, so that the two agree."""
    return judge(view, action, Random(0))


def part_of(action: Action) -> DealPart:
    """Which part of a deal an action belongs to. Giving the joker a suit counts as play."""
    if isinstance(action, Call):
        return DealPart.BIDDING
    return DealPart.DISCARD if isinstance(action, Discard) else DealPart.PLAY


class GoingOver:
    """The coach's work on one deal. Call `step` until it is `done`."""

    def __init__(self, archive: Archive, deal: KeptDeal) -> None:
        self.archive = archive
        self.deal = deal
        self.done = False
        self._record = deal.replayed()
        # Nothing is judged in a damaged deal. That is stored too, so that it is not tried again.
        self._parts = list(DealPart) if self._record else []
        self._turns_left = decisions(self._record, deal.seat) if self._record else []
        self._costs: dict[int, float] = {}

    def step(self) -> None:
        """Judges one decision. After the last, it stores the deal's losses."""
        if self._record and self._turns_left:
            turn = self._turns_left.pop()
            view = self._record.states[turn].seen_by(self.deal.seat)
            verdict = verdict_on(view, self._record.actions[turn])
            if verdict.better:
                self._costs[turn] = verdict.cost
        if not self._turns_left:
            self.archive.keep_losses(self.deal, self._losses())
            self.done = True

    def _losses(self) -> Losses:
        actions = self._record.actions if self._record else ()
        lost = dict.fromkeys(self._parts, 0)
        for turn, cost in self._costs.items():
            lost[part_of(actions[turn])] += round(cost)
        return Losses(lost, tuple(sorted(self._costs, key=lambda turn: -self._costs[turn])))
