"""Shows that nbval notices a broken rule, in the lesson that teaches it.

    python -m tools.broken_rules [FAULT ...]

Each fault is put into a copy of the code. A lesson must then run to its end, with some output that
differs from the one stored. Before that, the same lessons must pass with no fault.
"""

import argparse
import os
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from five_hundred.teaching.course import LESSONS, Lesson

ROOT = Path(__file__).parents[1]
# Where each of the copy's folders comes from.
COPIED = {
    "five_hundred": "five_hundred",
    "five_hundred_widgets": "widgets/five_hundred_widgets",
    "lessons": "lessons",
}


@dataclass(frozen=True)
class Fault:
    """Each edit is some text of `file`, and what takes its place. `lessons` must all notice."""

    file: str
    edits: dict[str, str]
    lessons: tuple[int, ...]

    def put_into(self, source: str) -> str:
        for right, wrong in self.edits.items():
            if source.count(right) != 1:
                raise ValueError(f"{self.file} should have `{right}` just once.")
            source = source.replace(right, wrong)
        return source


def _asks_questions(lesson: Lesson) -> bool:
    notebook = (ROOT / "lessons" / lesson.file).read_text(encoding="utf-8")
    return any(f"page.{kind}(" in notebook for kind in ("practise", "question", "quiz", "round"))


FAULTS = {
    "marking": Fault(
        "five_hundred/teaching/exercises/session.py",
        {
            "    if answer in question.answers():": "    if answer not in question.answers():",
            "if given not in question.answers()": "if given in question.answers()",
        },
        tuple(lesson.number for lesson in LESSONS if _asks_questions(lesson)),
    ),
    "bowers": Fault(
        "five_hundred/engine/order.py",
        {
            "Card(Rank.JACK, trumps), Card(Rank.JACK, trumps.same_colour)": (
                "Card(Rank.JACK, trumps.same_colour), Card(Rank.JACK, trumps)"
            )
        },
        (2,),
    ),
    "ladder": Fault(
        "five_hundred/engine/rules.py",
        {"map(Suit, self.suit_order)": "map(Suit, self.suit_order.replace('CD', 'DC'))"},
        (5,),
    ),
    "packets": Fault(
        "five_hundred/engine/dealing.py", {'"shared": ((3, 4, 3)': '"shared": ((3, 3, 4)'}, (4,)
    ),
    "slam": Fault("five_hundred/engine/score_lines.py", {"SLAM = 250": "SLAM = 260"}, (6,)),
}


def nbval(copy: Path, numbers: Collection[int]) -> dict[int, Counter[str]]:
    """By each lesson's number, how many of its cells "pass", "differ" and "crash"."""
    files = {lesson.file: lesson.number for lesson in LESSONS if lesson.number in numbers}
    report = copy / "report.xml"
    report.unlink(missing_ok=True)
    command = [sys.executable, "-m", "pytest", "--nbval", "--color=no", f"--junitxml={report}"]
    # Otherwise a fault's bytecode could be taken for the next one's.
    settings = {"PYTHONPATH": str(copy), "PYTHONDONTWRITEBYTECODE": "1"}
    paths = [f"lessons/{file}" for file in files]
    subprocess.run([*command, *paths], cwd=copy, env=os.environ | settings, capture_output=True)
    cells: dict[int, Counter[str]] = {number: Counter() for number in files.values()}
    for cell in ElementTree.parse(report).iter("testcase"):
        number = files[cell.attrib["classname"].removeprefix("lessons.")]
        problem = cell.findtext("failure") or cell.findtext("error")
        verdict = "differ" if problem and "Cell outputs differ" in problem else "crash"
        cells[number][verdict if problem else "pass"] += 1
    return cells


def check(name: str, cells: dict[int, Counter[str]], *, broken: bool) -> bool:
    """Prints each lesson's result, and returns whether all are as they should be."""
    all_well = True
    for number, count in cells.items():
        well = count.total() > 0 and not count["crash"] and bool(count["differ"]) == broken
        found = f"{count['differ']} of {count.total()} cells differ, {count['crash']} crash"
        print(f"{'ok' if well else 'WRONG':5} {name:9} lesson {number:2}: {found}", flush=True)
        all_well &= well
    return all_well


def main() -> None:
    parser = argparse.ArgumentParser(description="Shows that nbval notices a broken rule.")
    parser.add_argument("faults", nargs="*", help=f"any of {', '.join(FAULTS)}; all by default")
    names = parser.parse_args().faults or list(FAULTS)
    if unknown := set(names) - set(FAULTS):
        parser.error(f"There is no fault called {min(unknown)}. Choose from {', '.join(FAULTS)}.")
    with TemporaryDirectory() as folder:
        copy = Path(folder)
        for name, source in COPIED.items():
            shutil.copytree(ROOT / source, copy / name)
        shutil.copy(ROOT / "conftest.py", copy)
        numbers = {number for name in names for number in FAULTS[name].lessons}
        if not check("unchanged", nbval(copy, numbers), broken=False):
            sys.exit("These lessons fail even without a fault. Refresh or mend them first.")
        results = []
        for name in names:
            fault = FAULTS[name]
            right = (ROOT / fault.file).read_text(encoding="utf-8")
            (copy / fault.file).write_text(fault.put_into(right), encoding="utf-8")
            results.append(check(name, nbval(copy, fault.lessons), broken=True))
            shutil.copy2(ROOT / fault.file, copy / fault.file)
    sys.exit(0 if all(results) else "nbval did not notice as it should.")


if __name__ == "__main__":
    main()
