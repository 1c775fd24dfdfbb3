"""Every page on the site, in the app and in JupyterLab: python -m benchmarks.pages [PAGE ...]

It times each page's opening and presses in Chromium, for a new learner and for one with years of
answers and games, who comes by loading a saved copy. benchmarks.lessons has stock Voilà.
"""

import argparse
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from playwright.sync_api import Page as Tab
from playwright.sync_api import sync_playwright

from benchmarks.presses import PAGES, after_years, link_to
from benchmarks.static_site import page_turn
from five_hundred.saved_copies import write_copy
from five_hundred_widgets.site.build import build_site
from tools.chromium import HURRY, launch
from tools.file_host import hosting
from tools.servers import FIVE_HUNDRED, running

TOKEN = "benchmark"
# JupyterLab draws only the cells that are on screen.
SCREENS = {"site": (360, 640), "app": (360, 640), "lab": (1200, 4000)}

# Presses a few things at random on the page's first table, and times each until it is answered.
PRESSES = """async () => {
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const pressable = ':is(.fh-tile, .fh-buttons button)[data-key]:not([aria-disabled], .fh-dim)';
const tables = [...document.querySelectorAll('.fh-board:not([data-name=keeping])')];
const table = tables.find((one) => one.querySelector(pressable));
const times = [];
if (table && !table.checkVisibility()) location.hash = table.dataset.name;
for (let turn = 0, last; table && turn < 6; turn++) {
  await sleep(150);
  // A move by the computer must not be taken for the answer to a press.
  for (let n = 0; table.dataset.waiting === 'true' && n < 100; n++) await sleep(20);
  const choices = [...table.querySelectorAll(pressable)].filter((one) => one !== last);
  if (!choices.length || table.dataset.waiting === 'true') break;
  const answer = new Promise((resolve) => new MutationObserver(() => resolve(performance.now()))
    .observe(table, { attributeFilter: ['data-heard'] }));
  const start = performance.now();
  (last = choices[(7 * turn) % choices.length]).click();
  // Some buttons send nothing to Python, such as one that asks for a file.
  const end = await Promise.race([answer, sleep(1500)]);
  if (end) times.push(end - start);
}
return times;
}"""

# Opens a page in the tab, and returns the milliseconds that it took.
Opener = Callable[[Tab, str], float]


def load(tab: Tab, address: str) -> float:
    start = perf_counter()
    tab.goto(address, wait_until="commit")
    tab.wait_for_function("document.querySelector('[data-opened=true]')")
    return 1000 * (perf_counter() - start)


def by_link(pattern: str) -> Opener:
    def turn(tab: Tab, page: str) -> float:
        address = pattern.format(page) + (f"?{link_to(page)}" if page == "analysis" else "")
        return (load if tab.url == "about:blank" else page_turn)(tab, address)

    return turn


def in_lab(url: str) -> Opener:
    def reload(tab: Tab, page: str) -> float:
        """JupyterLab's own loading is included, and each page has the server to itself."""
        tab.goto("about:blank")
        for session in tab.request.get(f"{url}/api/sessions?token={TOKEN}").json():
            tab.request.delete(f"{url}/api/sessions/{session['id']}?token={TOKEN}")
        return load(tab, f"{url}/lab/tree/{page}.ipynb?token={TOKEN}&{link_to(page)}&reset")

    return reload


@contextmanager
def hosted(host: str, folder: Path) -> Iterator[Opener]:
    if host == "site":
        build_site(folder / "site", "australian", "")
        with hosting(folder / "site") as files:
            yield by_link(files.url + "{}.html")
    elif host == "app":
        with running([FIVE_HUNDRED]) as app:
            yield by_link(app.url + "/voila/render/{}.ipynb")
    else:
        command = [FIVE_HUNDRED, "lab", str(folder / "lessons")]
        with running(command, env={"JUPYTER_TOKEN": TOKEN}) as lab:
            yield in_lab(lab.url)


def load_copy(tab: Tab, copy: Path) -> None:
    tab.locator("input[type=file]").set_input_files(copy)
    tab.get_by_role("button", name="Somebody else’s").press("Enter")
    tab.get_by_label("Who is the new learner?").wait_for()
    for empty in tab.get_by_label("Who has been learning here?").all():
        empty.fill("Wren")
    tab.get_by_role("button", name="Add", exact=True).press("Enter")
    tab.get_by_text("Added").wait_for()
    # The browser is still writing it down.
    tab.wait_for_timeout(8000)


def tour(tab: Tab, opener: Opener, pages: list[str], who: str) -> float:
    """Prints a row of figures, and returns the median time to open a page."""
    openings, presses = {}, []
    for page in pages:
        tab.wait_for_timeout(500)
        openings[page] = opener(tab, page)
        tab.wait_for_timeout(500)
        presses += [(time, page) for time in tab.evaluate(PRESSES)]
    middle, slowest = median(openings.values()), max(pages, key=openings.__getitem__)
    p95 = quantiles([time for time, _ in presses], n=20, method="inclusive")[-1]
    longest, where = max(presses)
    opening = f"{middle:.0f} | {openings[slowest]:.0f}, {slowest}"
    print(f"| {who} | {opening} | {p95:.0f} of {len(presses)} | {longest:.0f}, {where} |")
    return middle


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", default=PAGES)
    parser.add_argument("--hosts", nargs="+", choices=SCREENS, default=list(SCREENS))
    wanted = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        copy = Path(name) / "years.json"
        copy.write_text(write_copy(after_years(), "Emu"))
        browser = launch(playwright)
        print("| Milliseconds | Opening, median | Slowest | Press, p95 | Longest |")
        print("|---|---|---|---|---|")
        for host in wanted.hosts:
            width, height = SCREENS[host]
            with (
                hosted(host, Path(name)) as opener,
                browser.new_context(viewport={"width": width, "height": height}) as context,
            ):
                context.set_default_timeout(120_000)
                context.add_init_script(HURRY)
                opener(tab := context.new_page(), "glossary")
                # The site fetches the rest of itself after its first page.
                tab.wait_for_timeout(5000)
                new = tour(tab, opener, wanted.pages, f"{host}, new")
                opener(tab, "00-home")
                load_copy(tab, copy)
                years = tour(tab, opener, wanted.pages, f"{host}, years")
                print(f"| {host}, ratio | {years / new:.1f} | | | |", flush=True)


if __name__ == "__main__":
    main()
