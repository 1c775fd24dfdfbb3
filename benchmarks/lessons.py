"""Each lesson's drills beside a one-button notebook on stock Voilà: python -m benchmarks.lessons

Visits alternate between the two servers, each in a new browser profile with an empty cache.
"""

import argparse
import time
from dataclasses import dataclass, field
from itertools import cycle
from statistics import median, quantiles

from playwright.sync_api import Browser, sync_playwright

from benchmarks.load import STOCK
from five_hundred.teaching.course import LESSONS, Lesson
from tools.chromium import HURRY, launch
from tools.servers import FIVE_HUNDRED, Server, running

PRESSES = 36
# Stock Voilà's 40 ms stall comes only when one press follows another closely, so both are timed.
PAUSES_MS = (20, 200)
COLUMNS = (
    *(f"Press to feedback, p95, after a {pause} ms pause (ms)" for pause in PAUSES_MS),
    "First card (ms)",
    "Kernel memory (MB)",
)

# Notes when the first card, bid or button is in the page, whichever step it is in.
WATCH = """
new MutationObserver((_, observer) => {
  if (!document.querySelector('.fh-board :is(.fh-face, button), .jupyter-button')) return;
  window.firstShown = performance.now();
  observer.disconnect();
}).observe(document, { childList: true, subtree: true });
"""

# Times one press until its answer is in the page. In a lesson it is an arbitrary answer on the
# endless drill of that name, and the presses that make a new question are timed too.
PRESS = """async ([name, pause]) => {
  const area = document.querySelector(name ? `.fh-board[data-name="${name}"]` : '.widget-vbox');
  if (name) location.hash = name;
  // A move by the computer must not be taken for the answer to a press.
  while (area.dataset.waiting === 'true') await new Promise((resolve) => setTimeout(resolve, 20));
  for (const box of area.querySelectorAll('input')) box.value = 10;
  const tiles = [...area.querySelectorAll('.fh-tile[data-key]:not([aria-disabled])')];
  const marked = area.querySelector('[aria-pressed=true]:not(.fh-dim)');
  // The same tile twice running would be ignored as a double press.
  const tile = marked ? null : tiles.find((t) => t.ariaPressed !== 'true' && t !== area.pressed);
  const others = '.fh-buttons button:not([aria-disabled]), .jupyter-button';
  const button = tile ?? area.querySelector(others) ?? tiles[0];
  area.scrollIntoView();
  await new Promise((resolve) => setTimeout(resolve, pause));
  const start = performance.now();
  const answered = new Promise((resolve) => new MutationObserver((_, observer) => {
    observer.disconnect();
    resolve(performance.now() - start);
  }).observe(area.querySelector('.widget-label') ?? area, {
    childList: true, characterData: true, subtree: true, attributeFilter: ['data-heard'],
  }));
  (area.pressed = button).click();
  const late = new Promise((_, fail) => setTimeout(fail, 5000, 'A press got no answer'));
  return Promise.race([answered, late]);
}"""


@dataclass
class Samples:
    presses: dict[int, list[float]] = field(default_factory=lambda: {ms: [] for ms in PAUSES_MS})
    first: list[float] = field(default_factory=list)
    memory: list[float] = field(default_factory=list)

    def figures(self) -> tuple[float, ...]:
        slow = (quantiles(times, n=20)[-1] for times in self.presses.values())
        return *slow, median(self.first), median(self.memory)


def visit(browser: Browser, server: Server, lesson: Lesson | None, samples: Samples) -> None:
    """Works through a lesson's drills in turn or, with no lesson, presses the one button."""
    path = f"/voila/render/{lesson.file}" if lesson else "/"
    names = cycle(lesson.skills if lesson else [""])
    page = browser.new_page()
    page.add_init_script(WATCH)
    page.add_init_script(HURRY)
    # Without this cookie stock Voilà cannot end its kernel.
    page.context.add_cookies([{"name": "_xsrf", "value": "0123456789abcdef", "url": server.url}])
    page.goto(server.url + path)
    samples.first.append(page.wait_for_function("window.firstShown").json_value())
    page.wait_for_timeout(1000)
    for pause, times in samples.presses.items():
        times += [page.evaluate(PRESS, [next(names), pause]) for _ in range(PRESSES)]
    (kernel,) = server.kernels()
    samples.memory.append(kernel.memory_info().rss / 1e6)
    page.goto("about:blank")
    kernel.wait(30)
    page.close()
    time.sleep(0.3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="visits to each lesson")
    rounds = parser.parse_args().rounds
    stock, ours = Samples(), {lesson: Samples() for lesson in LESSONS if lesson.skills}
    with (
        sync_playwright() as playwright,
        running([FIVE_HUNDRED]) as course,
        running(STOCK) as peer,
    ):
        # No other site resolves, so stock Voilà's call to a CDN fails at once and costs it nothing.
        browser = launch(playwright, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
        visit(browser, peer, None, Samples())
        visit(browser, course, LESSONS[0], Samples())
        for _ in range(rounds):
            for lesson, samples in ours.items():
                visit(browser, course, lesson, samples)
                if lesson.number % 2:
                    visit(browser, peer, None, stock)
    print("| Page |", " | ".join(COLUMNS), "|\n|---|---|---|---|---|")
    print("| Stock Voilà |", " | ".join(f"{figure:.0f}" for figure in stock.figures()), "|")
    for lesson, samples in ours.items():
        pairs = zip(samples.figures(), stock.figures(), strict=True)
        print(
            f"| Lesson {lesson.number} |",
            " | ".join(f"{a:.0f} ({a / b:.2f})" for a, b in pairs),
            "|",
        )


if __name__ == "__main__":
    main()
