"""A learner with 45,000 answers beside one with 450: python -m benchmarks.long_history

Both also have 200 games, and come by loading a saved copy, into one browser. It times the app and
the site in Chromium, and then more kinds of press in Python alone.
"""

import json
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from playwright.sync_api import Page as Tab
from playwright.sync_api import sync_playwright

from benchmarks.history import stored_items
from benchmarks.lessons import PRESS
from benchmarks.presses import times_of
from benchmarks.static_site import DRILL, LESSON, PHONES, browsing, page_turn
from five_hundred.progress.store import Progress
from five_hundred.saved_copies import write_copy
from five_hundred_widgets import Page
from five_hundred_widgets.panel import Panel
from five_hundred_widgets.site.build import build_site
from tools.file_host import hosting
from tools.long_history import years_of_answers
from tools.servers import FIVE_HUNDRED, running

SIZES = (450, 45_000)
PRESSES, TURNS = 40, 3
Figures = dict[str, float]


def p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def in_a_browser(tab: Tab, pattern: str, copy: Path) -> Figures:
    """`pattern` is the address of any page, with {} for its name."""
    tab.goto(pattern.format("00-home"))
    tab.wait_for_selector("[data-opened=true]", state="attached")
    start = perf_counter()
    tab.locator("input[type=file]").set_input_files(copy)
    tab.get_by_role("button", name="Somebody else’s").press("Enter")
    tab.get_by_label("Who is the new learner?").wait_for()
    for empty in tab.get_by_label("Who has been learning here?").all():
        empty.fill("Emu")
    tab.get_by_role("button", name="Add", exact=True).press("Enter")
    tab.get_by_text("Added").wait_for()
    figures = {"Load the copy": 1000 * (perf_counter() - start)}
    turns: dict[str, list[float]] = {"00-home": [], LESSON: []}
    for name in TURNS * list(turns):
        tab.wait_for_timeout(2000)
        turns[name].append(page_turn(tab, pattern.format(name)))
    figures |= {"Open Home": median(turns["00-home"]), "Open a lesson": median(turns[LESSON])}
    return figures | {
        "Press, p95": p95([tab.evaluate(PRESS, [DRILL, 200]) for _ in range(PRESSES)])
    }


def in_python(progress: Progress) -> Figures:
    def lesson(page: Page) -> Panel:
        page.check()
        page.ending(2)
        return page.practise("trump-winner")

    pages: dict[str, Callable[[Page], Panel]] = {
        "A drill, with a check and an ending": lesson,
        "Puzzles": Page.puzzles,
        "Play": Page.play,
    }
    stored = progress.texts()
    return {f"{name}, p95": p95(times_of(make, "seed=a", stored)) for name, make in pages.items()}


def show(where: str, few: Figures, many: Figures) -> None:
    for name in few:
        row = f"{few[name]:.1f} | {many[name]:.1f} | {many[name] / few[name]:.2f}"
        print(f"| {where} | {name} | {row} |", flush=True)


def main() -> None:
    games, learners = stored_items(), [Progress() for _ in SIZES]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        for progress, size in zip(learners, SIZES, strict=True):
            progress.open(games)
            progress.add_answers(years_of_answers(size))
            (folder / f"{size}.json").write_text(write_copy(progress, f"Has {size}"))
        megabytes = len(json.dumps(learners[-1].texts())) / 1e6
        print(f"The longer history is {megabytes:.0f} MB.\n")
        print(f"| Where | Milliseconds | {SIZES[0]} | {SIZES[1]} | Ratio |\n|---|---|---|---|---|")
        build_site(folder / "site", "australian", "")
        with (
            sync_playwright() as playwright,
            running([FIVE_HUNDRED]) as app,
            hosting(folder / "site") as host,
        ):
            patterns = {"App": app.url + "/voila/render/{}.ipynb", "Site": host.url + "{}.html"}
            for where, pattern in patterns.items():
                with browsing(playwright, str(folder / where / "profile"), PHONES[0]) as tab:
                    copies = (folder / f"{size}.json" for size in SIZES)
                    show(where, *(in_a_browser(tab, pattern, copy) for copy in copies))
    show("Python", *map(in_python, learners))


if __name__ == "__main__":
    main()
