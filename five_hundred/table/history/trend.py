"""Points lost a deal, over a learner's deals, for the page Your games."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from five_hundred.screens.felt import Chart, Series, SidePanel
from five_hundred.table.history.losses import DealPart, Losses

PART_NAMES = {DealPart.BIDDING: "Bidding", DealPart.DISCARD: "Discard", DealPart.PLAY: "Play"}
# The deals are taken in runs of a round size, as small as will give no more runs than this.
MOST_RUNS = 5
RUN_SIZES = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000)
NOT_JUDGED = "–"

# What the coach found in a deal, once that is known.
Judged = Losses | None


@dataclass(frozen=True)
class Run:
    """Some deals in a row. `first` is the number of the earliest, counting from 1."""

    deals: Sequence[Judged]
    first: int = 1

    @property
    def name(self) -> str:
        """Such as '11–20'."""
        last = self.first + len(self.deals) - 1
        return f"{self.first}–{last}" if last > self.first else str(last)

    def lost_a_deal(self, part: DealPart) -> int | None:
        """The mean loss in `part`, over the deals in which it was judged, if there are any."""
        lost = [found.lost[part] for found in self.deals if found and part in found.lost]
        return round(fmean(lost)) if lost else None

    def table_row(self, name: str) -> tuple[str, ...]:
        """The run as a row of the table of points lost."""
        lost = (self.lost_a_deal(part) for part in DealPart)
        return (name, *(NOT_JUDGED if points is None else str(points) for points in lost))


def runs_of(deals: Sequence[Judged]) -> list[Run]:
    """Splits deals, the oldest first, into a few runs. The last may be short."""
    size = next((size for size in RUN_SIZES if size * MOST_RUNS >= len(deals)), len(deals))
    return [Run(deals[start : start + size], start + 1) for start in range(0, len(deals), size)]


def losses_panel(deals: Sequence[Judged]) -> SidePanel:
    """The chart and the table of points lost in these deals, the oldest first."""
    runs = runs_of(deals)
    table = [("Deals", *PART_NAMES.values()), *(run.table_row(run.name) for run in runs)]
    chart = None
    if len(runs) > 1:
        table.append(Run(deals).table_row("All"))
        lines = (
            Series(name, tuple(run.lost_a_deal(part) for run in runs))
            for part, name in PART_NAMES.items()
        )
        summary = "Points lost a deal, from your first deals to your latest. The table has them."
        chart = Chart(summary, tuple(lines), low=0, high=50, ends=("First", "Latest"))
    words = ["Lower is better. The coach counts only clear mistakes, on what you could know."]
    if any(found and list(found.lost) == [DealPart.BIDDING] for found in deals):
        words.append("In some of your earlier deals it went over only your bidding.")
    return SidePanel("Points lost a deal", table=tuple(table), chart=chart, lines=tuple(words))
