"""Whether time grows in step with a file's size: python -m benchmarks.files

Each job is timed at a quarter of its limit and at the limit. A ratio near 4 is linear, and one
near 16 is quadratic. The last column sets the larger job beside scoring a plain sheet of 500 deals.
"""

import io
from collections.abc import Callable
from contextlib import suppress
from timeit import repeat

from openpyxl import Workbook

from five_hundred import Deal, Rules
from five_hundred.progress.learner import Learner
from five_hundred.records.deals import GameRecord
from five_hundred.records.files import RecordError
from five_hundred.records.parse_record import read_record
from five_hundred.records.spreadsheet import load_sheet
from five_hundred.records.write_record import write_record
from five_hundred.score_pad import Pad
from five_hundred.score_pad.saved import SavedPad
from five_hundred.score_pad.scorer import SLOT

Job = Callable[[], object]
HEADINGS = "bidder,bid,tricks"
# Each side makes a misère and then loses one, so the game never ends.
ENDLESS = ["NS,misere,0", "NS,misere,1", "EW,misere,0", "EW,misere,1"]


def sheet_text(deals: int) -> str:
    return "\n".join([HEADINGS, *(ENDLESS[deal % 4] for deal in range(deals))])


def by_players(deals: int) -> str:
    rows = ["Al,misere,0,250,0", "Bo,misere,1,-250,0", "Cy,misere,0,0,250", "Di,misere,1,0,-250"]
    return "\n".join([f"{HEADINGS},Us,Them", *(rows[deal % 4] for deal in range(deals))])


def scoring(data: str | bytes) -> Job:
    file = data.encode() if isinstance(data, str) else data

    def job() -> None:
        with suppress(RecordError):
            load_sheet(file, Rules())

    return job


def workbook(deals: int) -> Job:
    book, file = Workbook(), io.BytesIO()
    for line in sheet_text(deals).splitlines():
        book.worksheets[0].append(line.split(","))
    book.save(file)
    return scoring(file.getvalue())


def record(deals: int) -> Job:
    deal = GameRecord.of(Deal.shuffled(Rules(), seed=1)).last
    for _ in range(4):
        deal = deal.after("pass")
    text = write_record(GameRecord((deal,) * deals))
    return lambda: read_record(text)


def press(deals: int) -> Job:
    """The press that ends a deal, and the screens before and after it."""
    saved = SavedPad(load_sheet(sheet_text(deals - 1), Rules()).sheet, "N")
    learner = Learner(Rules())

    def job() -> None:
        learner.progress.save(SLOT, {}, saved)
        pad = Pad(learner)
        pad.frame().actions["all passed"]()
        pad.frame()

    return job


JOBS: dict[str, tuple[Callable[[int], Job], int]] = {
    "Deals on a sheet": (lambda n: scoring(sheet_text(n)), 500),
    "Deals in a workbook": (workbook, 500),
    "Blank rows, in sixties, under more and more headings": (
        lambda n: scoring(HEADINGS + ",x" * (n // 32) + "\n" * (60 * n)),
        3000,
    ),
    "Brackets in one heading": (lambda n: scoring(f"{HEADINGS},{'(' * n}\nNS,7H,8"), 130_000),
    "Rows of totals": (lambda n: scoring(sheet_text(4) + "\nTotal,1,2" * n), 1_990),
    "Deals by four players, whom only the points seat": (lambda n: scoring(by_players(n)), 500),
    "Deals in a record": (record, 200),
    "Deals on the pad, for one press": (press, 500),
}


def seconds(job: Job) -> float:
    return min(repeat(job, number=1, repeat=5))


def main() -> None:
    plain = seconds(scoring(sheet_text(500)))
    print(f"A plain sheet of 500 deals takes {plain * 1000:.0f} ms.\n")
    print("| What grows | To | Time for 4 times the size | Beside the plain sheet |")
    print("|---|---|---|---|")
    for name, (make, size) in JOBS.items():
        small, large = seconds(make(size // 4)), seconds(make(size))
        print(f"| {name} | {size:,} | {large / small:.1f} | {large / plain:.1f} |")


if __name__ == "__main__":
    main()
