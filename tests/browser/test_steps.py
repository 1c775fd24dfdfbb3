"""A lesson in the app: one step at a time, from the first screen to Ready for the table."""

from collections import Counter
from random import Random

from playwright.sync_api import expect

from five_hundred.teaching.course import HOME, LESSONS, READY
from five_hundred.teaching.reference.glossary import TERMS
from five_hundred_widgets.board import Board
from tests.browser.driving import PHONE, SEED, Table, open_lesson, ready, until_stored
from tools.path_screen import BrowserScreen
from tools.path_walker import Walker
from tools.simulated import wrong_one_in_five

FIRST = LESSONS[0].file
MAIN_BUTTONS = ".step :is(.fh-main, .step-next):visible"
LOOK = """() => {
    const shown = (css) => [...document.querySelectorAll(css)].filter(e => e.offsetParent);
    const words = (selector) => shown(selector).map(element => element.textContent);
    return {
        steps: shown('.step').length,
        mains: words('.step :is(.fh-main, .step-next)'),
        underlined: words('.step .fh-term[role]'),
        width: document.documentElement.scrollWidth,
        height: document.documentElement.scrollHeight,
        smallest: Math.min(44, ...shown('.step button').map(
            button => Math.min(button.offsetWidth, button.offsetHeight))),
    };
}"""
WORD_OF = {form: term.word for term in TERMS for form in term.forms}


class CheckedScreen(BrowserScreen):
    """Notes what is wrong with each screen that waits for the learner, and where."""

    def __init__(self, page, server):
        super().__init__(page, server)
        self.faults = []

    def open(self, page, query):
        super().open(page, query)
        ready(self.page)
        self.name = page

    def step(self, step):
        super().step(step)
        if not any(isinstance(panel, Board) for panel in step.panels):
            self.check(step.prose[0].splitlines()[0], needs_main=True)

    def frame(self, board, frame):
        super().frame(board, frame)
        if not frame.wait:
            # A question that is answered by pressing a card has no main button until then.
            self.check(f"{board.name}: {frame.title}", needs_main=frame.settled)

    def check(self, where, needs_main):
        seen = self.page.evaluate(LOOK)
        underlined = Counter(WORD_OF[word.lower()] for word in seen["underlined"])
        faults = {
            "not one step": seen["steps"] != 1,
            f"main buttons {seen['mains']}": not needs_main <= len(seen["mains"]) <= 1,
            f"underlined {underlined}": max(underlined.values(), default=0) > 1,
            f"{seen['width']} wide": seen["width"] > PHONE["width"],
            f"{seen['height']} tall": seen["height"] > PHONE["height"],
            f"a button of {seen['smallest']}": seen["smallest"] < 44,
        }
        self.faults += [f"{self.name}, {where}: {what}" for what, found in faults.items() if found]


def assert_on_step(page, number):
    expect(page.locator(".step:visible")).to_have_count(1)
    expect(page.locator(".step").nth(number - 1)).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", str(number))


def assert_home_fits_two_screens(page):
    expect(page.locator(".fh-door .fh-gold")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollHeight") <= 2 * PHONE["height"]


def test_a_beginner_walks_to_ready_on_a_phone_and_every_screen_fits(course, visit):
    page = visit(viewport=PHONE, reduced_motion="reduce")
    screen = CheckedScreen(page, course.url)
    walker = Walker(wrong_one_in_five(Random(1)), f"seed={SEED}", screen)
    pages = [*(lesson.file for lesson in LESSONS[:8]), READY]
    for name, following in zip(pages, [*pages[1:], "cheat-sheet.ipynb"], strict=True):
        stars = walker.finish(name).scene["stars"]
        expect(page.locator(MAIN_BUTTONS)).to_have_attribute("href", following)
        if name != READY:
            why = "for first-time answers" if stars < 3 else ""
            why = "for legal play, win or lose" if "first-deal" in name else why
            expect(page.locator(".fh-award")).to_have_text(f"{stars} of 3 stars {why}")
            expect(page.locator(".fh-award .fh-earned")).to_have_count(stars)
    expect(page.locator(".fh-ending h2")).to_have_text("Ready for the table")

    page.get_by_role("link", name="All lessons").click()
    expect(ready(page).locator(".fh-door")).to_contain_text("You are ready")
    expect(page.locator(".fh-part").first.locator(".fh-done")).to_have_count(9)
    assert_home_fits_two_screens(page)
    assert not screen.faults, "\n".join(screen.faults)


def test_on_a_desktop_a_steps_words_lie_beside_its_cards(lesson):
    page = lesson(LESSONS[1].file, viewport={"width": 1280, "height": 800})
    words = page.locator(".step.current .prose").bounding_box()
    cards = page.locator(".step.current .fh-board").bounding_box()
    assert words["x"] + words["width"] < cards["x"]
    assert cards["x"] + cards["width"] - words["x"] > 1000
    expect(page.locator(MAIN_BUTTONS)).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Rules").click(trial=True)


def test_home_fits_two_phone_screens_and_has_one_way_on(lesson):
    page = lesson(HOME, viewport=PHONE)
    assert_home_fits_two_screens(page)
    expect(page.locator(".fh-door .fh-gold")).to_have_attribute("href", FIRST)


def test_back_reload_and_history_keep_the_place_and_focus_follows(lesson):
    page = lesson(LESSONS[4].file, viewport=PHONE)
    assert_on_step(page, 1)
    page.locator(MAIN_BUTTONS).press("Enter")
    assert_on_step(page, 2)
    expect(page.locator(".step.current .prose h2")).to_be_focused()
    page.get_by_role("button", name="Skip this step").click()
    assert_on_step(page, 3)
    page.reload()
    assert_on_step(ready(page), 3)
    page.go_back()
    assert_on_step(page, 2)
    page.go_forward()
    assert_on_step(page, 3)
    expect(page.locator(".step.current .prose h2")).to_be_focused()
    page.get_by_role("button", name="Step back").click()
    assert_on_step(page, 2)


def test_a_round_keeps_its_feedback_through_a_reload_and_ends_with_the_focus_on_next(lesson):
    page = lesson(LESSONS[1].file, viewport=PHONE)
    table = Table(page, "round-trumps")
    expect(page.locator(MAIN_BUTTONS)).to_have_count(0)
    # This round's first question is the same for everybody: a small trump beats an ace.
    with until_stored(page):
        table.press("6S")
    expect(page.locator(".step.current .step-next")).to_be_focused()
    before = table.board.aria_snapshot()
    page.reload()
    ready(page)
    assert table.board.aria_snapshot() == before
    expect(page.locator(MAIN_BUTTONS)).to_have_text("Next")


def test_an_old_link_to_a_skill_leads_to_endless_practice_and_a_broken_one_to_the_start(
    course, visit
):
    address = f"{course.url}/voila/render/{LESSONS[1].file}"
    page = open_lesson(visit(), f"{address}#trump-winner")
    expect(page.locator(".fh-board:visible")).to_have_attribute("data-name", "trump-winner")
    for broken in ("#no-such-step", "#Three%2"):
        page.goto(address + broken)
        assert_on_step(page, 1)


def test_continue_opens_the_step_that_teaches_the_next_round(lesson):
    page = lesson(LESSONS[1].file)
    with until_stored(page):
        Table(page, "round-trumps").press("6S")
    page.get_by_role("link", name="All lessons").click()
    ready(page).locator(".fh-door .fh-gold").click()
    page.wait_for_url(f"**/{LESSONS[1].file}*#*")
    expect(ready(page).locator(".step.current [data-name=show-bowers]").first).to_be_visible()


def test_without_misere_its_lesson_offers_it_once(course, visit):
    page = open_lesson(visit(), f"{course.url}/voila/render/10-misere.ipynb?rules=quick-guide")
    offer = page.locator('[data-key="switch"]')
    expect(offer).to_have_count(1)
    progress = page.get_by_role("progressbar")
    steps = progress.get_attribute("aria-valuemax")
    offer.click()
    expect(page.get_by_role("button", name="Rules: House rules")).to_be_visible()
    expect(page.locator("[data-lacking=true]")).to_have_count(0)
    assert int(progress.get_attribute("aria-valuemax")) > int(steps)
