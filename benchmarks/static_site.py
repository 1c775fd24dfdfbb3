"""The static site beside the served app: python -m benchmarks.static_site

Each visit starts a browser. A cold one has a new profile, and a return has the last one's.
"""

import argparse
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.lessons import PRESS
from five_hundred import Deal, Rules
from five_hundred.records.links import deal_query
from five_hundred_widgets.site.build import build_site
from tools import solver_work
from tools.chromium import HURRY, QUIET, find_or_install, launch
from tools.file_host import SUB_PATH, FileHost, hosting
from tools.servers import FIVE_HUNDRED, running
from tools.site_python import call_in_site
from tools.slow_link import slow_link

LESSON, FIRST_TABLE, DRILL = "01-win-a-trick", "show-PlayACard", "trick-winner"
TURNS = ("02-trumps-and-bowers", "05-the-bidding-ladder", "07-what-to-bid", "play", "score-pad")
PRESSES = 40
# How long a slowed processor runs for at a time.
SLICE_SECONDS = 0.003

# Presses the first card as soon as it is painted, and notes when that and its answer are. On the
# site the answer comes before Python does, so it notes when Python has drawn the table too.
FIRST_PRESS = """{
const times = (window.times = {});
const look = () => {
  const table = document.querySelector(':is(.step.current, .fh-door) .fh-board');
  const card = table?.querySelector('button.fh-tile');
  if (!times.card && card?.checkVisibility({ visibilityProperty: true })) {
    times.card = performance.now();
    card.click();
  }
  if (table?.dataset.heard === '1') times.answer ??= performance.now();
  if (times.answer && table.closest('[data-live], [data-voila]')) times.python = performance.now();
  else requestAnimationFrame(look);
};
if (location.hash) requestAnimationFrame(look);
}"""

# Takes the coach's advice at every turn of one deal, and returns how long each hint took to paint.
FOLLOW_HINTS = """async () => {
const table = document.querySelector('.fh-board');
const button = (key) => table.querySelector(`[data-key="${key}"]:not([aria-disabled])`);
const until = async (test) => { while (!test()) await new Promise(requestAnimationFrame); };
const press = async (one) => {
  // Any sooner would pass for a double press.
  await new Promise((resolve) => setTimeout(resolve, 500));
  const [heard, began] = [table.dataset.heard, performance.now()];
  one.click();
  await until(() => table.dataset.heard !== heard);
  return began;
};
const times = [];
while (true) {
  await until(() => button('hint') || button('look back') || button('claim the rest'));
  if (!button('hint')) return times;
  const began = await press(button('hint'));
  await until(() => button('why not'));
  await new Promise(requestAnimationFrame);
  times.push(performance.now() - began);
  const lit = () => [...table.querySelectorAll('.fh-felt button.fh-lit[data-key]')];
  for (const key of lit().map((tile) => tile.dataset.key)) await press(button(key));
  // A discard, or a joker that must call a suit, takes one more press.
  if (button('why not')) await press(button('discard') ?? lit().at(-1));
}
}"""


@dataclass(frozen=True)
class Phone:
    name: str
    bits_a_second: float
    round_trip: float
    slowdown: int


PHONES = (Phone("No limits", 0, 0, 1), Phone("10 Mbit/s, 40 ms, 4 × slower", 10e6, 0.04, 4))
Samples = defaultdict[str, list[float]]


@contextmanager
def slowed(profile: str, times: int) -> Iterator[None]:
    """Stops and starts this browser's renderers, since Chromium's own throttle misses workers."""
    done = threading.Event()

    def renderers() -> list[psutil.Process]:
        found = []
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                command = " ".join(process.cmdline())
                if "--type=renderer" in command and profile in command:
                    found.append(process)
        return found

    def stop_and_start() -> None:
        while not done.is_set():
            processes = renderers()
            for _ in range(20):
                for signal, seconds in (("suspend", times - 1), ("resume", 1)):
                    for process in processes:
                        with suppress(psutil.Error):
                            getattr(process, signal)()
                    time.sleep(seconds * SLICE_SECONDS)

    thread = threading.Thread(target=stop_and_start)
    if times > 1:
        thread.start()
    try:
        yield
    finally:
        done.set()
        if times > 1:
            thread.join()


@contextmanager
def browsing(playwright: Playwright, profile: str, phone: Phone) -> Iterator[Page]:
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=find_or_install(playwright),
        args=QUIET,
        viewport={"width": 360, "height": 640},
    ) as context:
        context.set_default_timeout(120_000)
        page = context.pages[0]
        page.add_init_script(FIRST_PRESS)
        # A browser is busy for a moment after it starts.
        time.sleep(1.5)
        with slowed(profile, phone.slowdown):
            yield page
        page.goto("about:blank")


def first_press(page: Page, address: str) -> dict[str, float]:
    page.goto(f"{address}#{FIRST_TABLE}", wait_until="commit")
    found = page.wait_for_function("window.times?.python && times", polling=200)
    return dict(found.json_value())


def page_turn(page: Page, address: str) -> float:
    """From a press on a link until Python has drawn the page that it leads to."""
    began = page.evaluate(
        """(href) => {
          document.querySelector('[data-opened]').remove();
          const link = Object.assign(document.createElement('a'), { href });
          document.querySelector('main').append(link);
          setTimeout(() => link.click());
          return Date.now();
        }""",
        address,
    )
    ended = page.wait_for_function("document.querySelector('[data-opened=true]') && Date.now()")
    return float(ended.json_value() - began)


def visit_twice(
    playwright: Playwright, pattern: str, phone: Phone, samples: Samples, host: FileHost | None
) -> None:
    """`pattern` is the address of any page, with {} for its name. The app has no `host`."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        with browsing(playwright, profile, phone) as page:
            if host:
                host.sent.clear()
            cold = first_press(page, pattern.format(LESSON))
            if host:
                samples["MB until Python has it"].append(sum(size for _, size in host.sent) / 1e6)
                page.wait_for_selector("[data-offline=ready]", state="attached")
            page.wait_for_timeout(2000)
            samples["Press, p95 (ms)"] += [
                page.evaluate(PRESS, [DRILL, 200]) for _ in range(PRESSES)
            ]
        with browsing(playwright, profile, phone) as page:
            warm = first_press(page, pattern.format(LESSON))
            for name in TURNS:
                page.wait_for_timeout(1500)
                samples["Page turn (ms)"].append(page_turn(page, pattern.format(name)))
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        browsing(playwright, profile, phone) as page,
    ):
        home = first_press(page, pattern.format("00-home"))
    samples["Home's first card, cold (ms)"].append(home["card"])
    samples["Home's first answer, cold (ms)"].append(home["answer"])
    samples["First card, cold (ms)"].append(cold["card"])
    samples["First answer, cold (ms)"].append(cold["answer"])
    samples["Python has it, cold (ms)"].append(cold["python"])
    samples["Python has it, on return (ms)"].append(warm["python"])


@contextmanager
def linked(port: int, phone: Phone) -> Iterator[str]:
    if not phone.bits_a_second:
        yield f"http://127.0.0.1:{port}"
        return
    with slow_link(port, phone.round_trip, phone.bits_a_second) as link:
        yield link.url


def compare(playwright: Playwright, host: FileHost, port: int, phone: Phone, rounds: int) -> None:
    site: Samples = defaultdict(list)
    app: Samples = defaultdict(list)
    with linked(host.server_port, phone) as to_site, linked(port, phone) as to_app:
        for _ in range(rounds):
            visit_twice(playwright, to_site + SUB_PATH + "{}.html", phone, site, host)
            visit_twice(playwright, to_app + "/voila/render/{}.ipynb", phone, app, None)
    print(f"\n| {phone.name} | Site | App | Ratio |\n|---|---|---|---|")
    for name, values in site.items():
        if name not in app:
            print(f"| {name} | {median(values):.2f} | | |")
            continue
        ours, theirs = (
            quantiles(each, n=20)[-1] if "p95" in name else median(each)
            for each in (values, app[name])
        )
        print(f"| {name} | {ours:.0f} | {theirs:.0f} | {ours / theirs:.2f} |", flush=True)


def compare_solvers(playwright: Playwright, host: FileHost) -> None:
    page = launch(playwright).new_page()
    page.goto(f"{host.url}glossary.html")
    page.wait_for_selector("[data-offline=ready]", state="attached")
    there, browser = call_in_site(page, "values_and_seconds(1000)")
    here, native = solver_work.values_and_seconds(1000)
    print(f"\nThe solver takes {browser / native:.2f} times as long. Alike: {here == there}")
    choices = call_in_site(page, "choices_and_seconds(10)"), solver_work.choices_and_seconds(10)
    alike = sum(one[0] == other[0] for one, other in zip(*choices, strict=True))
    print(f"`expert` chooses alike in {alike} of {len(choices[0])} turns.")
    for phase in ("play", "auction"):
        browser, native = (
            1000 * quantiles([seconds for _, when, seconds in found if when == phase], n=20)[-1]
            for found in choices
        )
        print(f"At p95 in the {phase}: {browser:.0f} ms in the browser, and {native:.0f} ms here.")


def time_hints(playwright: Playwright, host: FileHost, deals: int) -> None:
    browser, times = launch(playwright), []
    for seed in range(deals):
        with browser.new_context(viewport={"width": 360, "height": 640}) as context:
            page = context.new_page()
            page.add_init_script(HURRY)
            page.goto(f"{host.url}play.html?{deal_query(Deal.shuffled(Rules(), seed))}")
            page.wait_for_selector("[data-offline=ready]", state="attached", timeout=120_000)
            page.wait_for_selector("[data-opened=true]", state="attached", timeout=120_000)
            times += page.evaluate(FOLLOW_HINTS)
    print(f"{len(times)} hints: {median(times):.0f} ms at the median, {max(times):.0f} ms at most.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="visits of each kind")
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as folder:
        build_site(Path(folder), "australian", "")
        with (
            sync_playwright() as playwright,
            hosting(Path(folder)) as host,
            running([FIVE_HUNDRED]) as app,
        ):
            # Both compress their files when they are first asked for them.
            for address in (f"{host.url}{LESSON}.html", f"{app.url}/voila/render/{LESSON}.ipynb"):
                with browsing(playwright, tempfile.mkdtemp(), PHONES[0]) as page:
                    first_press(page, address)
            for phone in PHONES:
                compare(playwright, host, app.port, phone, rounds)
            compare_solvers(playwright, host)
            time_hints(playwright, host, 4)


if __name__ == "__main__":
    main()
