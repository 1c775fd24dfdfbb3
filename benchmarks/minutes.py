"""How long each page of the path takes a simulated learner who gets one question in five wrong."""

import argparse
import json
from collections import defaultdict
from random import Random
from statistics import fmean, quantiles

from playwright.sync_api import sync_playwright

from five_hundred.teaching.course import (
    CHEAT_SHEET,
    COMING_FROM,
    DEAL_LESSON,
    LESSONS,
    MINUTES_FILE,
    QUICK_START,
    READY,
)
from tools.chromium import launch
from tools.path_screen import BrowserScreen, Cost
from tools.path_walker import Walker
from tools.servers import FIVE_HUNDRED, running
from tools.simulated import wrong_one_in_five

LEARN_TO_PLAY = [*(lesson.file for lesson in LESSONS[: DEAL_LESSON.number]), READY]
PLAY_WELL = [lesson.file for lesson in LESSONS[DEAL_LESSON.number :]]
EUCHRE = COMING_FROM["Euchre"]
# Long enough that one press has been dealt with before the next, as at a person's pace.
PAUSE_MS = 460


def finish(walker: Walker, href: str) -> str:
    """Does a page from the step that `href` names, and returns where its main link leads."""
    links = walker.finish(href).scene["links"]
    onward: str = next((link for link in links if link["main"]), links[0])["href"]
    return onward


def measure(learners: int, pause_ms: int) -> dict[str, list[Cost]]:
    """Each learner does the whole course in order. Others, just as new, take the short cuts."""
    costs = defaultdict(list)
    with running([FIVE_HUNDRED]) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for number in range(learners):
            for pages in ([*LEARN_TO_PLAY, *PLAY_WELL], [QUICK_START], [EUCHRE]):
                page = browser.new_page(viewport={"width": 360, "height": 640})
                screen = BrowserScreen(page, server.url, pause_ms)
                walker = Walker(wrong_one_in_five(Random(number)), f"seed=bench{number}", screen)
                for name in pages:
                    onward = finish(walker, name)
                    # A card that leads back into its own page means that the page is not done.
                    assert not onward.startswith(name)
                    cost = screen.total()
                    # A Euchre player goes on through the steps that they missed, and then Ready.
                    while name == EUCHRE and onward != CHEAT_SHEET:
                        onward = finish(walker, onward)
                        cost += screen.total()
                    costs[name].append(cost)
                page.goto("about:blank")
                page.close()
    return costs


def main(learners: int, write: bool, pause_ms: int) -> None:
    costs = measure(learners, pause_ms)
    minutes = {name: round(fmean(c.minutes for c in runs), 1) for name, runs in costs.items()}
    print("| Page | Words | Presses | Waiting (s) | Minutes |\n|---|---|---|---|---|")
    for name, runs in costs.items():
        words = fmean(cost.words for cost in runs)
        presses = fmean(cost.presses for cost in runs)
        waiting = fmean(cost.waiting_ms for cost in runs) / 1000
        print(f"| {name} | {words:.0f} | {presses:.0f} | {waiting:.0f} | {minutes[name]} |")
    totals = [sum(costs[name][n].minutes for name in LEARN_TO_PLAY) for n in range(learners)]
    print(f"Lessons 1 to 8 and Ready: {fmean(totals):.1f} minutes, at most {max(totals):.1f}.")
    print(f"A Euchre player, all the way to Ready: {minutes[EUCHRE]} minutes.")
    times = [ms for runs in costs.values() for cost in runs for ms in cost.answer_ms]
    print(f"Press to answer, p95 of {len(times)}: {quantiles(times, n=20)[-1]:.0f} ms.")
    if write:
        del minutes[EUCHRE]
        MINUTES_FILE.write_text(json.dumps(minutes, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=3)
    parser.add_argument("--pause-ms", type=int, default=PAUSE_MS, help="it changes no minutes")
    parser.add_argument("--write", action="store_true", help="save the minutes that Home shows")
    main(**vars(parser.parse_args()))
