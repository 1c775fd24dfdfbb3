"""Works a lesson in a browser."""

import re
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.storage import shelves, wait_until
from tools.chromium import HURRY
from tools.simulated import falling, knowing, practice_of, sit

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1100, "height": 800}
SEED = "tests"
# The table takes two presses for a double one if they are under 450 ms apart.
DOUBLE_PRESS_SECONDS = 0.5


def open_lesson(page, url):
    page.add_init_script(HURRY)
    page.goto(url)
    return ready(page)


def ready(page):
    page.wait_for_function(
        """document.querySelector('[data-opened=true]')
           && [...document.querySelectorAll('.output')].every(o => o.querySelector('.fh'))"""
    )
    return page


@contextmanager
def until_stored(page):
    """Waits for a press to be stored. That follows its scene, so a prompt reload could lose it."""
    before = shelves(page)
    yield
    wait_until(page, lambda: shelves(page) != before)


def choose_rules(page, *answers):
    """Each answer is a (question, answer) pair, as the picker words them."""
    page.get_by_role("button", name="Rules:").click()
    for question, answer in answers:
        group = page.locator(".fh-drawer").get_by_role("group", name=question)
        group.get_by_label(answer, exact=True).click()
    page.get_by_role("button", name="Done").click()


def from_menu(page, name):
    """A link or a button in the bar's menu, which this opens if need be."""
    toggle = page.get_by_role("button", name="Menu", exact=True)
    if toggle.get_attribute("aria-expanded") == "false":
        toggle.click()
    places = page.locator(".fh-menu, .fh-keeping, footer")
    return places.locator("a, button").get_by_text(name, exact=True)


def close_menu(page):
    page.get_by_role("button", name="Menu", expanded=True).click()


def go_to_step(page, name):
    """Brings up the step that holds a board, by its address. Other pages are left as they are."""
    step = page.locator(f'.step:not(.current):has(.output[data-name="{name}"])')
    if "/lab/" not in page.url and step.count():
        page.evaluate("name => { location.hash = name; }", name)
        expect(page.locator(f'.step.current .output[data-name="{name}"]')).to_be_attached()


def show_every_step(page):
    """Lays a lesson's steps out one below another, so that one check covers them all."""
    page.add_style_tag(
        content=".step { display: block !important; } .step-next { position: static !important; }"
    )


class Table:
    """One board on a page, found by its skill or its explorer's name, and brought into view."""

    def __init__(self, page, name, how="click"):
        self.page, self.how = page, how
        self._last_key, self._last_heard_at = None, 0
        go_to_step(page, name)
        self.board = page.locator(f'.fh-board[data-name="{name}"]')
        self.status = self.board.get_by_role("status")

    def tile(self, key):
        return self.board.locator(f'[data-key="{key}"]')

    def is_folded(self, key):
        """Whether it is a bid that waits behind More bids."""
        return key.startswith("call ") and self.tile(key).evaluate("bid => !bid.offsetParent")

    def height(self):
        """That of the question, the felt and the words, without any panels under them."""
        top, foot = (self.board.locator(part).bounding_box() for part in (".fh-head", ".fh-foot"))
        felt = self.board.locator(".fh-felt").bounding_box()
        return max(box["y"] + box["height"] for box in (felt, foot) if box) - top["y"]

    def press(self, key, typed=None):
        heard = self.board.get_attribute("data-heard")
        for name, text in (typed or {}).items():
            self.board.locator(f'input[name="{name}"]').fill(text)
        if self.is_folded(key):
            self.board.get_by_role("button", name="More bids").press("Enter")
        with self.single_press(key, heard):
            getattr(self.tile(key), self.how)()

    @contextmanager
    def single_press(self, key, heard):
        """Keeps a press from passing for half of a double one, and then waits for its answer."""
        # Only the button that moves the computer on may be pressed again at once.
        if self.how == "tap" or key == self._last_key != "go":
            left = self._last_heard_at + DOUBLE_PRESS_SECONDS - time.monotonic()
            self.page.wait_for_timeout(1000 * max(0, left))
        yield
        expect(self.board).not_to_have_attribute("data-heard", heard)
        self._last_key, self._last_heard_at = key, time.monotonic()


class Drilling(Table):
    """A practice board, beside a copy of its questions that knows the answers."""

    def __init__(self, page, skill, rules=None, copy=None, **keywords):
        super().__init__(page, skill, **keywords)
        self.copy = copy or practice_of(skill, rules, SEED)

    def press(self, key, typed=None):
        if key == "go":
            self.watch()
        else:
            super().press(key, typed)
            self.copy.press(key, typed or {})

    def watch(self):
        """Waits while the computer plays its cards in a puzzle."""
        while self.copy.frame().wait:
            self.copy.press("go", {})
        words = re.sub("[*♠♣♦♥]", "", self.copy.frame().note.lines[-1])
        expect(self.status).to_contain_text(words)
        expect(self.board).to_have_attribute("data-waiting", "false")

    def answer(self, learner):
        return sit(self.copy, learner, self.press)

    def assert_shows_its_feedback(self):
        """Every word, but for the suit symbols, which are drawn."""
        note = self.copy.frame().note
        words = "".join([note.headline, *note.lines, note.trap])
        paragraphs = "".join(self.status.locator("p").all_text_contents())
        assert paragraphs == re.sub("[*♠♣♦♥]", "", words)

    def answer_wrongly_then_rightly(self):
        if self.copy.drill.is_puzzle:
            return self._fail_then_solve()
        named = 0
        while not named:
            for question, answer in self.answer(falling):
                self.assert_shows_its_feedback()
                if answer not in question.answers():
                    named += 1
                    words = "The trap: thinking that" if question.traps else question.verdicts[1]
                    expect(self.status).to_contain_text(words)
                    assert self.board.bounding_box()["height"] <= self.page.viewport_size["height"]
                    expect(self.board.locator(".fh-main")).to_be_in_viewport(ratio=0.9)
            self.press("next")
        for question, _ in self.answer(knowing):
            self.assert_shows_its_feedback()
            expect(self.status).to_contain_text(question.verdicts[0])
        return None

    def _fail_then_solve(self):
        list(self.answer(falling))
        expect(self.status).to_contain_text("lets it slip")
        assert self.board.bounding_box()["height"] <= self.page.viewport_size["height"]
        self.press("next")
        list(self.answer(knowing))
        expect(self.status).to_contain_text("Solved.")


def open_in_lab(page, url):
    page.goto(url)
    return alive_in_lab(page)


def in_front(page):
    return page.locator(".jp-NotebookPanel:visible:not([style*=hidden])")


def alive_in_lab(page):
    """Waits for the notebook in front, which starts by itself."""
    expect(in_front(page).locator("[data-opened=true]")).to_be_attached(timeout=60_000)
    expect(page.locator(".jp-StatusBar-Widget")).to_contain_text("| Idle", timeout=60_000)
    return page
