"""The analysis board: what each press does, and what is worked out between presses."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from five_hundred.engine.actions import Action, parse_action
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import Phase
from five_hundred.progress.learner import Learner
from five_hundred.records.board_position import BoardPosition
from five_hundred.records.deals import DealRecord
from five_hundred.records.links import position_query
from five_hundred.screens.actions import Close, Opens
from five_hundred.screens.felt import SidePanel
from five_hundred.screens.frame import Button, Frame, Link, Note
from five_hundred.screens.rows import choice_row
from five_hundred.screens.stack import Screen, Still
from five_hundred.table.analysis.charts import DealChart
from five_hundred.table.analysis.drawing import comment, felt_and_rows, knower, title
from five_hundred.table.analysis.experts_deal import experts_panel
from five_hundred.table.analysis.foresight import as_seat_knew
from five_hundred.table.analysis.hindsight import with_all_cards
from five_hundred.table.analysis.moves import moves_panel
from five_hundred.table.analysis.playing_on import playing_on
from five_hundred.table.analysis.values import Values
from five_hundred.table.computers import Replay
from five_hundred.teaching import course

# The page that opens a link to a position.
PAGE = "analysis"
ALL_CARDS, ONE_SEAT = "all cards", "one seat"

# The view, the actions so far, and the next one.
Moment = tuple[bool, tuple[Action, ...], Action | None]


class AnalysisBoard:
    """Steps through a deal and its side lines. Nothing done here changes the deal or a score.

    No press starts much work: its frame asks for the rest, a piece at a time.
    A board that `closes` has a button to do so.
    """

    def __init__(self, position: BoardPosition, *, closes: bool = True) -> None:
        self.position = self._opened_at = position
        self.closes = closes
        self.sharing = False
        self._values: dict[Moment, Values] = {}
        self._chart = DealChart()
        self._expert = Replay(position.deal, position.seat, "expert")

    @property
    def rules_in_use(self) -> Rules:
        """The deal's."""
        return self.position.deal.start.rules

    @property
    def bookmark(self) -> str:
        """The view, the step and, for a side line, its fork and its actions."""
        position = self.position
        view, fork = ALL_CARDS if position.all_cards else ONE_SEAT, position.fork
        parts = (view, position.step, fork, *position.line.actions[fork:])
        return "" if position == self._opened_at else ",".join(map(str, parts))

    def return_to(self, bookmark: str) -> None:
        """Goes to the position of a `bookmark`."""
        view, step, fork, *tried = bookmark.split(",")
        position = replace(self.position, side_line=None, all_cards=view == ALL_CARDS).at(int(fork))
        for action in tried:
            bidding = position.now.phase is Phase.AUCTION
            position = position.after(parse_action(action, bidding=bidding))
        self._go_to(position.at(int(step)))

    def frame(self) -> Frame:
        position, job = self.position, self._next_job()
        values = self._values.get(_moment(position), Values())
        felt, rows = felt_and_rows(position, values, self._go_to)
        return Frame(
            title(position),
            rows=rows,
            note=comment(position, values),
            buttons=self._buttons(),
            wait=1 if job else 0,
            share=f"{PAGE}?{position_query(position)}" if self.sharing else "",
            felt=felt,
            panels=self._panels(),
            then=job,
        )

    def _go_to(self, position: BoardPosition) -> None:
        self.position, self.sharing = position, False

    def _share(self) -> None:
        self.sharing = True

    def _play_on(self) -> Screen:
        return playing_on(
            self.position.line.first(self.position.step), self.position.seat, self._follow
        )

    def _follow(self, played: DealRecord) -> None:
        for action in played.actions[self.position.step :]:
            self._go_to(self.position.after(action))

    def _show_experts_line(self) -> None:
        experts = replace(self.position, side_line=self._expert.record)
        self._go_to(experts.at(experts.fork))

    def _next_job(self) -> Callable[[], None] | None:
        """The most pressing thing that has yet to be worked out."""
        position = self.position
        # The next step's values are made ready too, so that they do not blink in.
        for wanted in (position, position.at(position.step + 1)):
            if wanted.now.to_act and _moment(wanted) not in self._values:
                return partial(self._value, wanted)
        if not self._chart.is_ready(position):
            return partial(self._chart.work, position)
        return None if self._expert.is_done else self._expert.step

    def _value(self, position: BoardPosition) -> None:
        if position.all_cards:
            values = with_all_cards(position.now, position.next_action)
        else:
            values = as_seat_knew(position.now.seen_by(knower(position)), position.next_action)
        self._values[_moment(position)] = values

    def _buttons(self) -> tuple[Button, ...]:
        position = self.position
        can_play = bool(position.now.to_act)
        buttons = (
            Button("Play on", Opens(self._play_on), enabled=can_play),
            Button("Share", self._share),
        )
        if position.side_line:
            back = partial(self._go_to, position.returned())
            return (Button("Back to the deal", back, main=True), *buttons)
        return (*buttons, Button("Done", Close)) if self.closes else buttons

    def _panels(self) -> tuple[SidePanel, ...]:
        position = self.position
        seat = knower(position)
        who = "you" if seat == position.seat else seat.name
        views = {ONE_SEAT: f"What {who} knew", ALL_CARDS: "All cards seen"}
        switch = choice_row(
            views,
            ALL_CARDS if position.all_cards else ONE_SEAT,
            on_choice=lambda view: self._go_to(replace(position, all_cards=view == ALL_CARDS)),
        )
        return (
            SidePanel("", rows=(switch,), leading=True),
            *self._chart.panels(position),
            moves_panel(position, lambda step: self._go_to(position.at(step))),
            experts_panel(position, self._expert, self._show_experts_line),
        )


def _moment(position: BoardPosition) -> Moment:
    return position.all_cards, position.line.actions[: position.step], position.next_action


def linked_board(learner: Learner) -> Screen:
    """The board at the link's position or, without one, the way to a deal."""
    if learner.shared_position:
        return AnalysisBoard(learner.shared_position, closes=False)
    note = Note(lines=("Finish a deal in Play, or load one there, and press Analyse.",))
    play = Link(course.PLAY, "Play", main=True)
    return Still(Frame("There is no deal to analyse.", note=note, links=(play,)))
