"""A large class's file, page and report, and a press in one: python -m benchmarks.large_class

Each job but the presses is a process of its own, so its time includes starting Python, and its
memory is that process's peak, which needs Linux. One answer in five is wrong.
"""

import argparse
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from five_hundred.classroom.membership import MEMBERSHIP, Membership
from five_hundred.progress.serialise import Record, dump
from five_hundred.progress.store import ANSWER, SAVED
from five_hundred_widgets import Page
from five_hundred_widgets.board import Board
from five_hundred_widgets.classroom import CLASS_SETTING
from five_hundred_widgets.classroom.class_format import FIRST_VERSION, open_class
from tools.long_history import years_of_answers

KEY = "benchmark"
PRESSES = 200
OPEN = """
import os, pathlib
from five_hundred_widgets.classroom.class_format import open_class
open_class(pathlib.Path(os.environ["FIVE_HUNDRED_CLASS"]))
"""
TEACH = f"""
from five_hundred_widgets import Page
panel = Page().classroom()
panel.visit.hear({{"stored": {{}}, "link": "teacher={KEY}"}})
"""
LOOK_AT_ONE = f"""{TEACH}
panel.hear({{"address": f"/learner+{{next(iter(panel.desk.roster.members))}}"}})
assert "Questions missed" in str(panel.scene["body"])
"""

REPORT = """
from five_hundred_widgets.app.command import main
main(["report", {!r}])
"""
PEAK = """
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def history(size: int, random: Random) -> Iterator[tuple[str, Record]]:
    """Nearly every missed question is a different one, as it is in practice."""
    for number, record in enumerate(years_of_answers(size).values()):
        if "missed" in record and number > 20:
            record["missed"] = record["missed"] | {"facts": [random.randbytes(4).hex()]}
        yield random.randbytes(8).hex(), record


def write_class(folder: Path, learners: int, answers: int) -> None:
    """As the first release of the class file had it, and as handed-in files."""
    (folder / "files").mkdir()
    with closing(sqlite3.connect(folder / "class.db")) as file, file:
        file.executescript(FIRST_VERSION)
        file.execute("INSERT INTO settings VALUES ('teacher', ?)", [KEY])
        for number in range(learners):
            id, name = f"{number:016x}", f"learner {number}"
            own = dict(history(answers, Random(number)))
            file.execute("INSERT INTO learners VALUES (?, ?, ?, '{}')", (id, name, name))
            rows = ((id, answer, dump(record)) for answer, record in own.items())
            file.executemany("INSERT INTO answers VALUES (NULL, ?, ?, ?)", rows)
            hand_in = {"format": "five-hundred-hand-in", "version": 1, "id": id, "nickname": name}
            (folder / "files" / f"{id}.json").write_text(dump(hand_in | {"answers": own}))


def measure(job: str, program: str) -> None:
    start = time.perf_counter()
    words = subprocess.check_output([sys.executable, "-c", program + PEAK], text=True).split()
    print(f"| {job} | {time.perf_counter() - start:.1f} | {int(words[-1]) / 1000:.0f} |")


def presses(size: int) -> Iterator[float]:
    """The time of each press that answers a question, by a member with so many answers."""
    membership = Membership.new(f"with {size}")
    stored = {ANSWER + id: dump(record) for id, record in history(size, Random(size))}
    board = Page().practise("trick-winner")
    board.visit.hear({"stored": stored | {SAVED + MEMBERSHIP: dump(vars(membership))}})
    assert isinstance(board, Board)
    assert board.visit.enrolment
    board.visit.enrolment.join(membership)
    board.visit.tell_class()
    assert not board.visit.enrolment.trouble
    progress = board.visit.learner.progress
    while True:
        before, start = len(progress.history()), time.perf_counter()
        keys = sorted(board.screens.frame().actions)
        board.hear({"press": "next" if "next" in keys else keys[0], "turn": board.scene["turn"]})
        if len(progress.history()) > before:
            yield time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=200)
    parser.add_argument("--answers", type=int, default=5000, help="from each")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_class(folder, options.learners, options.answers)
        os.environ[CLASS_SETTING] = str(folder / "class.db")
        print(f"The file is {(folder / 'class.db').stat().st_size / 1e6:.0f} MB.\n")
        print("| Job | Time (s) | Memory (MB) |\n|---|---|---|")
        for job, program in (
            ("Updating the file from version 0.1.0, once", OPEN),
            ("Opening it, as the server does", OPEN),
            ("The teacher's page", TEACH),
            ("That page, and one learner's missed questions", LOOK_AT_ONE),
            ("`report` on the same answers", REPORT.format(str(folder / "files"))),
        ):
            measure(job, program)
        os.environ[CLASS_SETTING] = str(open_class(folder / "small.db").path)
        few, many = presses(450), presses(45_000)
        pairs = [(next(few), next(many)) for _ in range(PRESSES)]
        small, large = (1000 * median(times) for times in zip(*pairs, strict=True))
        print(f"\nAn answer takes {large:.1f} ms after 45,000, and {small:.1f} ms after 450.")
        print(f"The ratio is {large / small:.2f}.")


if __name__ == "__main__":
    main()
