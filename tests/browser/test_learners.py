"""Two learners on one browser. `-m whole_course` takes them to Ready twice in each interface."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from five_hundred.classroom.joining import ADD_A_LEARNER
from five_hundred.teaching.course import HOME, LESSONS, READY
from tests.browser.driving import (
    PHONE,
    SEED,
    Drilling,
    close_menu,
    from_menu,
    open_in_lab,
    open_lesson,
    ready,
)
from tests.browser.storage import answers, shelves, store, wait_for_answers
from tests.browser.test_access import assert_accessible
from tests.browser.test_lab import TOKEN
from tests.browser.test_progress import FIRST, beside
from tests.formats.test_v3_progress import SAMPLES
from tests.site.test_offline import SiteScreen
from tools.path_screen import BrowserScreen
from tools.path_walker import Walker
from tools.servers import FIVE_HUNDRED, running
from tools.simulated import knowing, wrong_one_in_five


def add_ben(page):
    from_menu(page, "Add a learner").click()
    page.get_by_label("Who has been learning here?").fill("Ann")
    page.get_by_label("Who is the new learner?").fill("<b>Ben")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Learner: <b>Ben")).to_be_visible()
    close_menu(page)


def switch(page, name):
    page.get_by_role("button", name="Learner:").click()
    page.get_by_role("group", name="Who is learning?").get_by_text(name).click()
    expect(page.get_by_role("button", name=f"Learner: {name}")).to_be_visible()


def test_a_second_learner_starts_afresh_and_two_presses_switch_every_tab(lesson):
    page = lesson(FIRST, viewport=PHONE)
    drill = Drilling(page, "trick-winner")
    list(drill.answer(knowing))
    wait_for_answers(page, 1)
    expect(page.get_by_role("button", name="Learner:")).to_have_count(0)
    home = beside(page, ADD_A_LEARNER)
    expect(home.get_by_label("Who has been learning here?")).to_be_focused()
    expect(home.get_by_text("Who is learning?")).to_be_hidden()
    home.get_by_role("button", name="Cancel").click()
    add_ben(home)
    expect(home.get_by_role("link", name="Start: Win a trick")).to_be_visible()
    assert home.locator(".fh-bar").bounding_box()["height"] < 60

    page.bring_to_front()
    expect(page.get_by_role("button", name="Learner: <b>Ben")).to_be_visible()
    list(Drilling(page, "winning-card").answer(knowing))
    ben = shelves(page)["household"]["v1/current"]
    wait_for_answers(page, 1, ben)
    switch(page, "Ann")
    expect(home.get_by_role("button", name="Learner: Ann")).to_be_attached()
    assert (answers(page), answers(page, ben)) == (1, 1)


def test_a_slow_double_press_does_not_answer_the_question_that_it_raised(lesson):
    page = lesson(HOME, viewport=PHONE)
    at_one_place = """button => button.dispatchEvent(
        new MouseEvent('click', { bubbles: true, detail: 1, clientX: 90, clientY: 500 }))"""
    # Time stands still, so that a slow machine cannot part the two presses.
    page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { value: 1 }) && null")
    from_menu(page, "Start again")
    for name in ("Start again", "Yes, forget them"):
        page.get_by_role("button", name=name).evaluate(at_one_place)
    page.get_by_role("button", name="Add a learner instead").press("Enter")
    expect(page.get_by_label("Who is the new learner?")).to_be_visible()


def test_the_stored_learners_open_and_a_new_tab_asks_who_it_is_once(course, visit):
    page = visit(viewport=PHONE)
    page.goto(f"{course.url}/nothing")
    for shelf, items in json.loads((SAMPLES / "shelves.json").read_text()).items():
        store(page, items, shelf)
    open_lesson(page, course.url)
    expect(page.get_by_role("button", name="Ben", exact=True, pressed=True)).to_be_visible()
    expect(page.get_by_role("button", name="Rules: House rules")).to_be_visible()
    assert_accessible(page, ["light"])
    page.get_by_role("button", name="Ann", exact=True).click()
    expect(page.get_by_role("link", name="Continue: Win a trick")).to_be_visible()
    page.reload()
    expect(ready(page).get_by_role("button", name="Learner: Ann")).to_be_visible()
    expect(page.get_by_text("Who is learning?")).to_be_hidden()


class LabScreen(BrowserScreen):
    """Each notebook gets a new kernel, and shows all its steps at once."""

    def open(self, page, query):
        self.page.goto("about:blank")
        api, headers = f"{self.server}/api/sessions", {"Authorization": "token tests"}
        for session in self.page.request.get(api, headers=headers).json():
            self.page.context.clear_cookies()
            self.page.request.delete(f"{api}/{session['id']}", headers=headers)
        open_in_lab(self.page, f"{self.server}/lab/tree/{page}?token=tests&{query}&reset")

    def step(self, step):
        pass

    def next(self):
        pass

    def _board(self, board):
        return self.page.locator(f'.fh-board[data-name="{board.name}"]').first


@pytest.fixture(params=["app", "lab", "site"])
def screen(request, visit, tmp_path):
    if request.param == "lab":
        page = visit(viewport={"width": 1200, "height": 9000}, reduced_motion="reduce")
        with running([FIVE_HUNDRED, "lab", str(tmp_path)], env=TOKEN) as server:
            yield LabScreen(page, server.url)
        return
    page = visit(viewport=PHONE, reduced_motion="reduce")
    if request.param == "app":
        yield BrowserScreen(page, request.getfixturevalue("course").url)
    else:
        yield SiteScreen(page, request.getfixturevalue("host").url)


@pytest.mark.whole_course
def test_two_learners_each_get_to_ready_twice(screen):
    page, link = screen.page, f"seed={SEED}"

    def walk_to_ready(seed):
        # The walker starts with nothing, so the page keeps in step only if its learner does too.
        expect(page.get_by_role("link", name="Start: Win a trick")).to_be_visible()
        walker = Walker(wrong_one_in_five(Random(seed)), link, screen)
        for name in (*(lesson.file for lesson in LESSONS[:8]), READY):
            walker.finish(name)
        expect(page.locator(".fh-ending h2")).to_have_text("Ready for the table")
        screen.open(HOME, link)
        expect(page.locator(".fh-door")).to_contain_text("You are ready")

    screen.open(HOME, link)
    walk_to_ready(1)
    add_ben(page)
    walk_to_ready(2)
    for seed, name in enumerate(["Ann", "<b>Ben"], start=3):
        switch(page, name)
        expect(page.locator(".fh-door")).to_contain_text("You are ready")
        from_menu(page, "Start again").click()
        page.get_by_role("button", name="Yes, forget them").click()
        close_menu(page)
        walk_to_ready(seed)
