"""A finished deal, stepped through with every hand open."""

from collections.abc import Mapping
from contextlib import suppress

from five_hundred.engine.cards import labels
from five_hundred.engine.deal import Deal
from five_hundred.engine.view import Phase
from five_hundred.engine.words import counted
from five_hundred.records.deals import DealRecord
from five_hundred.solver import COMPILED
from five_hundred.solver.position import Position
from five_hundred.solver.search import OutOfEffort
from five_hundred.teaching.display.commentary import latest_move
from five_hundred.teaching.display.frame import BACK, Button, Frame, Note
from five_hundred.teaching.display.rows import YOU, small_row, trick_row
from five_hundred.teaching.play import seat_rows

# The positions that the solver may look at for one step, before it gives no hindsight.
SEARCH_LIMIT = 500_000 if COMPILED else 5_000


class OpenHands:
    """Replays a deal with every card face up, and says what best play would have given."""

    def __init__(self, deal: DealRecord, seat: str) -> None:
        self.deal = deal
        self.seat = seat
        # How many of the deal's actions have been shown.
        self.step = 0
        self.results: dict[int, int | None] = {}

    def frame(self) -> Frame:
        deal = self.deal.states[self.step]
        last = len(self.deal.actions)
        view = deal.seen_by(self.seat)
        order = seat_rows.order_of(view)
        trick = seat_rows.trick_on_show(view)
        rows = [
            small_row(order.sort(deal.hands[seat]), seat_rows.name(view, seat))
            for seat in (*deal.rules.table.clockwise_from(view.seat)[1:], view.seat)
        ]
        if trick and trick.cards:
            rows.append(trick_row(trick, show_winner=True, yours=view.seat == YOU))
        elif deal.discards:
            rows += [small_row(deal.discards, "Discards"), seat_rows.calls_by_seat(view)]
        else:
            rows += [small_row(deal.kitty, "Kitty"), seat_rows.calls_by_seat(view)]
        buttons = (
            Button("on", "Next", main=True, enabled=self.step < last),
            Button("skip", "Next trick", enabled=self.step < last),
            Button("earlier", "Back", enabled=self.step > 0),
            Button(BACK, "Done"),
        )
        happened = latest_move(view)
        if deal.discards and not self.deal.states[self.step - 1].discards:
            happened = f"The contractor discards {labels(deal.discards)}."
        note = Note(lines=(happened, *self._hindsight(deal)))
        facts = seat_rows.outcome(view) or seat_rows.facts(view, ())
        return Frame("With every hand open", facts, tuple(rows), note, buttons)

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        if key == "skip":
            self.step = self._end_of_trick()
        else:
            self.step += 1 if key == "on" else -1

    def _end_of_trick(self) -> int:
        states = self.deal.states
        for step in range(self.step, len(states)):
            if len(states[step].tricks) > len(states[self.step].tricks):
                return step
        return len(states) - 1

    def _hindsight(self, deal: Deal) -> tuple[str, ...]:
        now = self._best_play_tricks(self.step)
        before = self._best_play_tricks(self.step - 1)
        if now is None or not deal.contract:
            return ()
        result = f"gives the contractors {counted(now, 'trick')}"
        if deal.contract.bid.misere:
            result = "beats the misère" if now else "makes the misère"
        words = f"**Hindsight:** best play from here {result}."
        if before not in (None, now):
            words += " That card changed it, though its player may have had no way to know."
        return (words,)

    def _best_play_tricks(self, step: int) -> int | None:
        """The contractors' tricks with best play from `step`, or None if the solver cannot say."""
        deal = self.deal.states[max(0, step)]
        solvable = deal.phase is Phase.PLAY and deal.rules.players == 4
        if step not in self.results and solvable and deal.play and deal.contract:
            self.results[step] = None
            with suppress(OutOfEffort):
                position = Position(deal.play, deal.contract.contractor)
                position.search.limit = SEARCH_LIMIT
                self.results[step] = position.tricks(deal.hands)
        return self.results.get(step)
