"""Where a deal's tricks or points went, worked out a point at a time."""

from five_hundred.engine.actions import Action
from five_hundred.engine.view import Phase
from five_hundred.engine.words import gain
from five_hundred.records.board_position import BoardPosition
from five_hundred.screens.felt import Chart, Series, SidePanel
from five_hundred.table.analysis.foresight import points_expected
from five_hundred.table.analysis.hindsight import how_it_is_played, outcome

# The solver's points are cheap, so several are worked out at a time.
TRICKS_AT_A_TIME = 6


class DealChart:
    """With all cards seen, the contractors' tricks. Otherwise, the points that you could expect."""

    def __init__(self) -> None:
        # By the view, and by the actions that lead to the point.
        self._points: dict[tuple[bool, tuple[Action, ...]], float | None] = {}

    def is_ready(self, position: BoardPosition) -> bool:
        return not self._missing(position)

    def work(self, position: BoardPosition) -> None:
        """Works out a little more of it."""
        at_once = TRICKS_AT_A_TIME if position.all_cards and position.now.rules.players == 4 else 1
        for step in self._missing(position)[:at_once]:
            self._points[_key(position, step)] = _point(position, step)

    def panels(self, position: BoardPosition) -> tuple[SidePanel, ...]:
        """The chart so far, unless there is nothing to draw."""
        steps = _steps(position)
        if len(steps) < 2:
            return ()
        values = tuple(self._points.get(_key(position, step)) for step in steps)
        marked = sum(step <= position.step for step in steps[1:])
        return (
            _tricks_panel(position, values, marked)
            if position.all_cards
            else _points_panel(values, marked),
        )

    def _missing(self, position: BoardPosition) -> list[int]:
        return [step for step in _steps(position) if _key(position, step) not in self._points]


def _key(position: BoardPosition, step: int) -> tuple[bool, tuple[Action, ...]]:
    return position.all_cards, position.line.actions[:step]


def _steps(position: BoardPosition) -> list[int]:
    line = position.line
    if position.all_cards:
        in_play = (Phase.PLAY, Phase.OVER)
        return [n for n, deal in enumerate(line.states) if deal.contract and deal.phase in in_play]
    return [*line.turns_of(position.seat), *([] if line.now.to_act else [len(line.actions)])]


def _point(position: BoardPosition, step: int) -> float | None:
    deal = position.line.states[step]
    if deal.to_act and not position.all_cards:
        return points_expected(deal.seen_by(position.seat))
    if not (end := outcome(deal)):
        return None
    if not position.all_cards:
        return end.points_for(position.seat)
    return end.made if deal.contract and deal.contract.bid.misere else end.tricks


def _tricks_panel(
    position: BoardPosition, values: tuple[float | None, ...], marked: int
) -> SidePanel:
    contract = position.line.now.contract
    assert contract
    how = how_it_is_played(position.now)
    if contract.bid.misere:
        misere = position.now.rules.terms.misere
        line = Series(misere.title(), tuple(None if made is None else int(made) for made in values))
        words = [("made" if made else "failing") for made in values if made is not None]
        label = "made above, fails below"
        chart = Chart(_summary(words), (line,), marked, 0.5, label, low=0, high=1)
        return SidePanel(f"The {misere}, {how}", chart=chart)
    bid = contract.bid.tricks
    summary = _summary([f"{tricks:.0f}" for tricks in values if tricks is not None])
    chart = Chart(
        summary, (Series("Tricks", values),), marked, bid, f"{bid} needed", bid - 1, bid + 1
    )
    return SidePanel(f"The bidders’ tricks, {how}", chart=chart)


def _points_panel(values: tuple[float | None, ...], marked: int) -> SidePanel:
    summary = _summary([gain(round(points, -1)) for points in values if points is not None])
    chart = Chart(summary, (Series("Points", values),), marked, 0, "0")
    return SidePanel("Points that you could expect, turn by turn", chart=chart)


def _summary(values: list[str]) -> str:
    """The line in words, with each run of equal values said once."""
    changes = [now for now, before in zip(values, [None, *values], strict=False) if now != before]
    return ", then ".join(changes) or "Being worked out"
