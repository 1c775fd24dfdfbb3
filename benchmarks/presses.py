"""Every page's opening and presses in Python alone: python -m benchmarks.presses [PAGE ...]

It gives processor time, for a new learner and for one with years of answers and games. A press is
timed from its arrival to its scene. The computer thinks in steps of its own, which are left out.
"""

import argparse
import gc
import json
from random import Random
from statistics import quantiles
from time import process_time

from five_hundred import Deal, Rules
from five_hundred.players import player
from five_hundred.progress.learner import Learner
from five_hundred.progress.store import Changes, Progress
from five_hundred.records.board_position import BoardPosition
from five_hundred.records.deals import DealRecord
from five_hundred.records.links import position_query
from five_hundred.screens.frame import GO
from five_hundred.table.company import Sitter
from five_hundred.table.play import play_table
from five_hundred.table.together import begin
from five_hundred.teaching.course import WORKSHOP
from five_hundred_widgets.app import LESSONS_FOLDER
from five_hundred_widgets.board import Board
from tools.long_games import years_of_games
from tools.long_history import years_of_answers
from tools.path_walker import Walker
from tools.simulated import knowing

PAGES = [path.stem for path in sorted(LESSONS_FOLDER.glob("*.ipynb")) if path.name not in WORKSHOP]
# It is Play, with three people and a curtain.
TOGETHER = "together"
STEPS = 300
ANSWERS = 45_000


def after_years() -> Progress:
    progress = Progress()
    progress.open(years_of_games())
    progress.add_answers(years_of_answers(ANSWERS))
    return progress


def link_to(page: str) -> str:
    """The analysis board needs a deal, and every other page is given a seed."""
    if page != "analysis":
        return "seed=a"
    record = DealRecord((Deal.shuffled(Rules(), 1),))
    while seat := record.now.to_act:
        record = record.after(player("club")(record.now.seen_by(seat), Random(0)))
    return position_query(BoardPosition(record, "S", 8))


def game_together() -> Changes:
    learner = Learner(Rules())
    company = (Sitter("Gran"), Sitter("Tom"), Sitter("Ann"), Sitter(level="club"))
    begin(play_table(learner), Rules(), company, face_up=False)
    return learner.progress.unsaved


def random_presses(boards: list[Board]) -> list[tuple[float, str]]:
    """Milliseconds and keys, letting the computer take a step whenever it asks to."""
    random, times = Random(0), []
    for board in random.choices(boards, k=STEPS) if boards else ():
        frame = board.screens.frame()
        dimmed = {tile.key for tile in frame.tiles if tile.mark == "dim"}
        if not (keys := sorted(frame.actions.keys() - dimmed)):
            continue
        key = GO if frame.wait else random.choice(keys)
        start = process_time()
        board.hear({"press": key, "turn": board.scene["turn"]})
        json.dumps(board.scene)
        if key != GO:
            times.append((1000 * (process_time() - start), key))
    return times


def figures(page: str, stored: Changes) -> str:
    walker = Walker(knowing, link_to(page))
    walker.stored = {**stored, **(game_together() if page == TOGETHER else {})}
    # Earlier pages' widgets stay alive in this process, and no real page has to scan them.
    gc.freeze()
    start = process_time()
    walker.open("play.ipynb" if page == TOGETHER else f"{page}.ipynb")
    opening = 1000 * (process_time() - start)
    presses = random_presses([each for each in walker.visit.panels if isinstance(each, Board)])
    if len(presses) < 2:
        return f"{opening:.0f} | |"
    p95, (longest, key) = (
        quantiles([time for time, _ in presses], n=20, method="inclusive")[-1],
        max(presses),
    )
    return f"{opening:.0f} | {p95:.1f} | {longest:.0f}, {key}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", default=[*PAGES, TOGETHER])
    pages, years = parser.parse_args().pages, after_years().texts()
    print("| Milliseconds | New: opening | Press, p95 | Longest | Years: opening | p95 | Longest |")
    print("|---|---|---|---|---|---|---|")
    for page in pages:
        print(f"| {page} | {figures(page, {})} | {figures(page, years)} |", flush=True)


if __name__ == "__main__":
    main()
