"""How often a page stays dead on a slow link and a busy machine, and how soon a cut is mended."""

import argparse
import multiprocessing
import os
import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, expect, sync_playwright
from playwright.sync_api import TimeoutError as TimedOut

from five_hundred.teaching.course import LESSONS
from tools.chromium import launch
from tools.servers import FIVE_HUNDRED, running
from tools.slow_link import SlowLink, slow_link

ROUND_TRIP, BITS_A_SECOND, CUT_SECONDS = 0.15, 1e6, 2
ALIVE = """document.querySelector('[data-opened=true]')
    && [...document.querySelectorAll('.output')].every(output => output.querySelector('.fh'))"""
NOTE_ALARMS = """new MutationObserver(() => {
    if (document.querySelector('.fh-lost')) window.alarmed = true;
}).observe(document, { childList: true, subtree: true })"""


def _spin() -> None:
    while True:
        pass


@contextmanager
def every_core_busy() -> Iterator[None]:
    spinners = [multiprocessing.Process(target=_spin) for _ in range(os.cpu_count() or 1)]
    for spinner in spinners:
        spinner.start()
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.kill()


def next_visitor(browser: Browser, last: Page) -> Page:
    """A phone with an empty cache and no progress. Leaving the last page ends its kernel."""
    last.goto("about:blank")
    last.close()
    return browser.new_page(viewport={"width": 360, "height": 640})


def seconds_to_load(page: Page, address: str) -> float | None:
    """Until every panel is drawn and has heard from the kernel. None is a dead page."""
    start = time.monotonic()
    try:
        page.goto(address, wait_until="commit", timeout=90_000)
        page.wait_for_function(ALIVE, polling=100, timeout=90_000)
    except TimedOut:
        return None
    return time.monotonic() - start


def seconds_to_mend(page: Page, link: SlowLink) -> float:
    """From the start of a cut, to the answer to a press made during it."""
    board = page.locator(".step.current .fh-board")
    heard, start = board.get_attribute("data-heard") or "", time.monotonic()
    link.cut(CUT_SECONDS)
    page.wait_for_timeout(500)
    board.locator("button.fh-tile").first.click()
    expect(board).not_to_have_attribute("data-heard", heard, timeout=60_000)
    return time.monotonic() - start


def report(name: str, times: list[float]) -> None:
    if times:
        median, worst = statistics.median(times), max(times)
        print(f"{name}: {len(times)}, median {median:.1f} s, worst {worst:.1f} s", flush=True)


def main(loads: int, cuts: int, cold_every: int) -> None:
    times: dict[str, list[float]] = {"Loads with an empty cache": [], "Later loads": []}
    dead = alarms = 0
    with (
        every_core_busy(),
        running([FIVE_HUNDRED]) as server,
        slow_link(server.port, ROUND_TRIP, BITS_A_SECOND) as link,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        page = browser.new_page()
        for number in range(loads):
            cold = number % cold_every == 0
            if cold:
                page = next_visitor(browser, page)
                page.add_init_script(NOTE_ALARMS)
            lesson = LESSONS[number % len(LESSONS)]
            seconds = seconds_to_load(page, f"{link.url}/voila/render/{lesson.file}")
            if seconds is None:
                dead += 1
            else:
                times["Loads with an empty cache" if cold else "Later loads"].append(seconds)
                alarms += page.evaluate("Boolean(window.alarmed)")
        print(f"Dead pages: {dead} of {loads}. False alarms: {alarms}.")
        for name, taken in times.items():
            report(name, taken)
        mended = []
        for _ in range(cuts):
            # The last visitor would come back to a question that is already answered.
            page = next_visitor(browser, page)
            seconds_to_load(page, f"{link.url}/voila/render/{LESSONS[0].file}#trick-winner")
            mended.append(seconds_to_mend(page, link))
        report(f"Cuts of {CUT_SECONDS} s, from the cut to an answer", mended)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--loads", type=int, default=200)
    parser.add_argument("--cuts", type=int, default=10)
    parser.add_argument("--cold-every", type=int, default=10, help="loads between empty caches")
    main(**vars(parser.parse_args()))
