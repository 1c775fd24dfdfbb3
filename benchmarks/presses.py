"""How long a press takes at the table and round it: python -m benchmarks.presses

It times a message from its arrival in Python to its scene, as processor time, beside a press in
a lesson's drill. The computer's thinking comes in presses of its own, which are left out.
"""

import json
from collections.abc import Callable
from random import Random
from statistics import median, quantiles
from time import process_time

from five_hundred import Deal, Rules
from five_hundred.players import player
from five_hundred.progress.store import Changes
from five_hundred.records.board_position import BoardPosition
from five_hundred.records.deals import DealRecord
from five_hundred.records.links import position_query
from five_hundred.screens.frame import GO
from five_hundred.table.company import Sitter
from five_hundred.table.play import play_table
from five_hundred.table.together import begin
from five_hundred_widgets import Page
from five_hundred_widgets.board import Board
from five_hundred_widgets.panel import Panel

PRESSES = 300
# These think at once, or lead away from the table.
SKIPPED = {"hint", "more", "undo", "share", "your levels", "play together"}


def analysed_deal() -> str:
    record = DealRecord((Deal.shuffled(Rules(), 1),))
    while seat := record.now.to_act:
        record = record.after(player("club")(record.now.seen_by(seat), Random(0)))
    return position_query(BoardPosition(record, "S", 8))


def game_together(page: Page) -> Panel:
    """Play, with three people and a curtain."""
    company = (Sitter("Gran"), Sitter("Tom"), Sitter("Ann"), Sitter(level="club"))
    begin(play_table(page.visit.learner), Rules(), company, face_up=False)
    return page.play()


def times_of(
    make: Callable[[Page], Panel], link: str, stored: Changes | None = None
) -> list[float]:
    """Presses at random, letting the computer take a step whenever it asks to."""
    board, random = make(Page()), Random(0)
    assert isinstance(board, Board)
    board.visit.hear({"stored": stored or {}, "link": link})
    times: list[float] = []
    while len(times) < PRESSES:
        frame = board.screens.frame()
        dimmed = {tile.key for tile in frame.tiles if tile.mark == "dim"}
        key = GO if frame.wait else random.choice(sorted(frame.actions.keys() - SKIPPED - dimmed))
        start = process_time()
        board.hear({"press": key, "turn": board.scene["turn"]})
        json.dumps(board.scene)
        if key != GO:
            times.append(1000 * (process_time() - start))
    return times


def main() -> None:
    pages: dict[str, tuple[Callable[[Page], Panel], str]] = {
        "A drill": (lambda page: page.practise("trump-winner"), "seed=a"),
        "Play": (Page.play, "seed=a"),
        "Play together": (game_together, "seed=a"),
        "Today’s deal": (Page.todays_deal, ""),
        "Analysis": (Page.analysis, analysed_deal()),
        "Ask about a hand": (Page.ask, ""),
        "Puzzles": (Page.puzzles, "seed=a"),
    }
    times = {name: times_of(*page) for name, page in pages.items()}
    p95 = {name: quantiles(each, n=20)[-1] for name, each in times.items()}
    print("| Page | Median (ms) | p95 (ms) | p95 beside a drill's |\n|---|---|---|---|")
    for name, each in times.items():
        print(
            f"| {name} | {median(each):.1f} | {p95[name]:.1f} | {p95[name] / p95['A drill']:.1f} |"
        )


if __name__ == "__main__":
    main()
