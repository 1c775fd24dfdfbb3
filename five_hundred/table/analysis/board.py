"""The analysis board: what each press does, and what is worked out between presses."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from five_hundred.engine.actions import Action, parse_action
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import Phase
from five_hundred.records.board_position import BoardPosition
from five_hundred.records.deals import DealRecord
from five_hundred.records.links import position_query
from five_hundred.screens.felt import STEP_BACK, STEP_ON, TO_END, TO_START, SidePanel
from five_hundred.screens.frame import BACK, GO, Button, Frame
from five_hundred.screens.rows import choice_row
from five_hundred.table.analysis.charts import DealChart
from five_hundred.table.analysis.drawing import TRY, drawn, knower
from five_hundred.table.analysis.foresight import as_seat_knew
from five_hundred.table.analysis.hindsight import with_all_cards
from five_hundred.table.analysis.moves import JUMP, moves_panel
from five_hundred.table.analysis.playing_on import (
    EXPERTS_LINE,
    STOP,
    ExpertsDeal,
    PlayingOn,
)
from five_hundred.table.analysis.values import Values

# The page that opens a link to a position.
PAGE = "analysis"
ALL_CARDS, ONE_SEAT = "all cards", "one seat"
PLAY_ON, RETURN, SHARE = "play on", "return", "share"

# The view, the actions so far, and the next one.
Moment = tuple[bool, tuple[Action, ...], Action | None]


class AnalysisBoard:
    """Steps through a deal and its side lines. Nothing done here changes the deal or a score.

    No press starts much work. While anything is still to be worked out, the frame asks for `GO`.
    A board that `closes` has a button for `BACK`, which whatever shows it must answer.
    """

    def __init__(self, position: BoardPosition, *, closes: bool = True) -> None:
        self.position = position
        self.closes = closes
        self.playing: PlayingOn | None = None
        self.sharing = False
        self._values: dict[Moment, Values] = {}
        self._chart = DealChart()
        self._expert = ExpertsDeal(position.deal, position.seat)

    @classmethod
    def of(cls, deal: DealRecord, seat: str) -> "AnalysisBoard":
        """A board at the start of `deal`, with `seat` at the bottom."""
        return cls(BoardPosition(deal, seat))

    @property
    def rules_in_use(self) -> Rules:
        """The deal's."""
        return self.position.deal.start.rules

    def frame(self) -> Frame:
        if self.playing:
            return self.playing.frame()
        position = self.position
        frame = drawn(position, self._values.get(_moment(position), Values()))
        return replace(
            frame,
            buttons=self._buttons(),
            panels=self._panels(),
            share=f"{PAGE}?{position_query(position)}" if self.sharing else "",
            wait=1 if self._next_job() else 0,
        )

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        if self.playing:
            self._play_on(self.playing, key)
        elif key == GO:
            if job := self._next_job():
                job()
        elif key == SHARE:
            self.sharing = True
        elif key == PLAY_ON:
            self.playing = PlayingOn(
                self.position.line.first(self.position.step), self.position.seat
            )
        else:
            self.position = self._moved(key)
            self.sharing = False

    def _moved(self, key: str) -> BoardPosition:
        position = self.position
        if key.startswith(TRY):
            bidding = position.now.phase is Phase.AUCTION
            return position.after(parse_action(key.removeprefix(TRY), bidding=bidding))
        if key.startswith(JUMP):
            return position.at(int(key.removeprefix(JUMP)))
        if key in (ALL_CARDS, ONE_SEAT):
            return replace(position, all_cards=key == ALL_CARDS)
        if key == RETURN:
            return position.returned()
        if key == EXPERTS_LINE:
            experts = replace(position, side_line=self._expert.record)
            return experts.at(experts.fork)
        steps = {
            TO_START: 0,
            STEP_BACK: position.step - 1,
            STEP_ON: position.step + 1,
            TO_END: len(position.line.actions),
        }
        return position.at(steps[key])

    def _play_on(self, playing: PlayingOn, key: str) -> None:
        if key != STOP:
            playing.press(key, {})
        if key == STOP or not playing.record.now.to_act:
            for action in playing.record.actions[self.position.step :]:
                self.position = self.position.after(action)
            self.playing = None

    def _next_job(self) -> Callable[[], None] | None:
        """The most pressing thing that has yet to be worked out."""
        position = self.position
        # The next step's values are made ready too, so that they do not blink in.
        for wanted in (position, position.at(position.step + 1)):
            if wanted.now.to_act and _moment(wanted) not in self._values:
                return partial(self._value, wanted)
        if not self._chart.is_ready(position):
            return partial(self._chart.work, position)
        return None if self._expert.is_ready else self._expert.work

    def _value(self, position: BoardPosition) -> None:
        if position.all_cards:
            values = with_all_cards(position.now, position.next_action)
        else:
            values = as_seat_knew(position.now.seen_by(knower(position)), position.next_action)
        self._values[_moment(position)] = values

    def _buttons(self) -> tuple[Button, ...]:
        buttons = [Button(PLAY_ON, "Play on", enabled=bool(self.position.now.to_act))]
        buttons.append(Button(SHARE, "Share"))
        if self.position.side_line:
            return (Button(RETURN, "Back to the deal", main=True), *buttons)
        return (*buttons, Button(BACK, "Done")) if self.closes else tuple(buttons)

    def _panels(self) -> tuple[SidePanel, ...]:
        position = self.position
        seat = knower(position)
        who = "you" if seat == position.seat else seat.name
        views = {ONE_SEAT: f"What {who} knew", ALL_CARDS: "All cards seen"}
        switch = choice_row(views, ALL_CARDS if position.all_cards else ONE_SEAT)
        return (
            SidePanel("", rows=(switch,), leading=True),
            *self._chart.panels(position),
            moves_panel(position),
            self._expert.panel(),
        )


def _moment(position: BoardPosition) -> Moment:
    return position.all_cards, position.line.actions[: position.step], position.next_action
