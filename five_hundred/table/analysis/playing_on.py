"""Plays a deal on against the computer: from any point by the learner, or afresh by `expert`."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from five_hundred.engine.deal import Deal
from five_hundred.engine.view import Phase
from five_hundred.engine.words import gain
from five_hundred.players import Player, player
from five_hundred.records.deals import DealRecord
from five_hundred.screens.felt import SidePanel
from five_hundred.screens.frame import GO, Button, Frame
from five_hundred.screens.rows import choice_row
from five_hundred.table.analysis.hindsight import CLUB, outcome
from five_hundred.table.saved import AIDS
from five_hundred.table.turn import Turn

STOP = "stop playing"
EXPERTS_LINE = "expert’s line"
CARD_MS = 700
TRICK_MS = 1600


def _after_move(record: DealRecord, mover: Player) -> DealRecord:
    seat = record.now.to_act
    assert seat
    return record.after(mover(record.now.seen_by(seat), Random(len(record.actions))))


class PlayingOn:
    """The learner takes `seat` in a `record`, with the other hands hidden and `club` in them."""

    def __init__(self, record: DealRecord, seat: str) -> None:
        self.seat = seat
        self._reach(record)

    def _reach(self, record: DealRecord) -> None:
        # A pause before the joker is named would show who holds it.
        if record.now.phase is Phase.JOKER and record.now.to_act != self.seat:
            record = _after_move(record, CLUB)
        self.record = record
        self.turn = Turn(record.now.seen_by(self.seat), AIDS)

    def frame(self) -> Frame:
        frame = self.turn.frame()
        view = self.turn.view
        trick_just_won = view.trick and view.tricks and not view.trick.cards
        wait = TRICK_MS if trick_just_won else CARD_MS
        buttons = (*frame.buttons, Button(STOP, "Back to analysis"))
        return replace(frame, buttons=buttons, wait=0 if self.turn.mine else wait)

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        if key == GO:
            self._reach(_after_move(self.record, CLUB))
        elif action := self.turn.press(key):
            self._reach(self.record.after(action))


class ExpertsDeal:
    """The same cards, with `expert` in `seat` and `club` in the others."""

    def __init__(self, real: DealRecord, seat: str) -> None:
        self.real = real
        self.seat = seat
        self.record = real.first(0)

    @property
    def is_ready(self) -> bool:
        return not self.record.now.to_act

    def work(self) -> None:
        """Plays as far as `expert`'s next move, and makes it."""
        while (seat := self.record.now.to_act) and seat != self.seat:
            self.record = _after_move(self.record, CLUB)
        if seat:
            self.record = _after_move(self.record, player("expert"))

    def panel(self) -> SidePanel:
        title = "Expert, with your cards"
        if not self.is_ready:
            return SidePanel(title, lines=("Playing…",))
        lines = [self._result("Expert", self.record.now)]
        if not self.real.now.to_act:
            lines.append(self._result("You", self.real.now))
        lines.append("Club players had the other seats. One deal is mostly luck.")
        is_different = self.record.actions != self.real.actions
        rows = (choice_row({EXPERTS_LINE: "See how it went"}),) if is_different else ()
        return SidePanel(title, rows=rows, lines=tuple(lines))

    def _result(self, who: str, deal: Deal) -> str:
        end = outcome(deal)
        assert end
        points = f"{who}: **{gain(end.points_for(self.seat))}**"
        if not deal.contract:
            more = " more than an inkle" if deal.auction.standing else ""
            return f"{points}, and nobody bid{more}."
        contractor, bid = deal.contract.contractor, deal.contract.bid.label
        if contractor == self.seat:
            return f"{points}, {'making' if end.made else 'failing in'} {bid}."
        return f"{points}, as {contractor.name} {'made' if end.made else 'failed in'} {bid}."
