import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from five_hundred import Rules
from five_hundred.progress.learner import Learner
from five_hundred.teaching.course import LESSONS, WORKSHOP
from five_hundred.teaching.study.quiz import Quiz
from five_hundred.teaching.study.quiz_plans import QUIZ_PLANS
from tests.browser.driving import (
    SEED,
    Drilling,
    from_menu,
    open_lesson,
    ready,
    show_every_step,
)
from tests.formats.test_v1 import SAMPLES
from tests.widgets.test_notebooks import NOTEBOOKS
from tools.simulated import falling, knowing, practice_of
from tools.sitting import Sitting


def first_of_each_kind():
    """By page, the drills that are the first to be answered in their way on their layout."""
    kinds, skills = {}, {}
    for lesson in LESSONS:
        for skill in lesson.skills:
            practice = practice_of(skill, seed=SEED)
            layouts = {r.layout for r in practice.frame().rows if any(t.key for t in r.tiles)}
            kinds.setdefault(
                (practice.session.question.mode, *sorted(layouts), practice.drill.is_puzzle),
                (lesson.file, skill),
            )
    for file, skill in kinds.values():
        skills.setdefault(file, []).append(skill)
    return skills


SKILLS = first_of_each_kind()
NARROW = {"width": 320, "height": 640}
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
FOCUSED = "document.activeElement"
# A card that is still fading in has less contrast than it will have.
VIOLATIONS = """async (runOnly) => {
    await new Promise(requestAnimationFrame);
    const ending = document.getAnimations().filter(
        each => each.playState === 'running' && each.effect.getComputedTiming().endTime < 2000);
    await Promise.allSettled(ending.map(each => each.finished));
    const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.map(({ id, nodes: [node] }) => [id, node.html, node.failureSummary]);
}"""


def assert_accessible(page, schemes=("light", "dark")):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    for scheme in schemes:
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(VIOLATIONS, TAGS) == []


def assert_reflows(page):
    """Nothing needs sideways scrolling, or is cut off by the edge of the page or a table."""
    outside = """[...document.querySelectorAll(
            'main :is(p, li, td, h1, h2, a, button, input, label, .fh-tile, .fh-title)')]
        .filter(e => e.getBoundingClientRect().right > innerWidth
            || e.getBoundingClientRect().left < 0)
        .map(e => e.outerHTML.slice(0, 120))"""
    assert page.evaluate(outside) == []


class ByKeyboard(Drilling):
    def press(self, key, typed=None):
        heard = self.board.get_attribute("data-heard")
        for name, text in (typed or {}).items():
            self._tab_to(f'input[name="{name}"]')
            self.page.keyboard.type(text)
        if key == "go" and self.copy:
            return self.watch()
        # Nothing below waits, and the table may be drawn a moment after the page is ready.
        expect(self.tile(key).first).to_be_attached()
        if self.board.locator(f'.fh-felt [data-key="{key}"]').count():
            self._tab_to("button.fh-tile")
            if self.is_folded(key):
                self.board.get_by_role("button", name="More bids").press("Enter")
            self._arrow_to(key)
        else:
            self._tab_to(f'[data-key="{key}"]')
        with self.single_press(key, heard):
            self.page.keyboard.press("Enter")
        self.page.evaluate("new Promise(requestAnimationFrame)")
        assert self.board.evaluate(f"board => board.contains({FOCUSED})")
        if self.copy:
            self.copy.press(key, typed or {})
        return None

    def _tab_to(self, selector):
        way = f"""(board, selector) => {{
            if (board.contains({FOCUSED}) && {FOCUSED}.matches(selector)) return '';
            const after = {FOCUSED}.compareDocumentPosition(board.querySelector(selector)) & 4;
            return after ? 'Tab' : 'Shift+Tab';
        }}"""
        for _ in range(200):
            if not (key := self.board.evaluate(way, selector)):
                return
            self.page.keyboard.press(key)
        pytest.fail(f"Tab never reached {selector}")

    def _arrow_to(self, key):
        for _ in range(40):
            if self.page.evaluate(f"{FOCUSED}.dataset.key") == key:
                return
            self.page.keyboard.press("ArrowRight")
        pytest.fail(f"The arrow keys never reached {key}")


def page_to_check(name):
    """The rungs are all made of the same parts, and these lessons have no new kind of drill."""
    is_alike = re.match(r"\d\d-(?!home)|rung-[2-7]", name) and name not in SKILLS
    return pytest.param(name, marks=[pytest.mark.again] if is_alike else [])


@pytest.mark.parametrize("name", [page_to_check(n) for n in NOTEBOOKS if n not in WORKSHOP])
def test_each_page_passes_axe_and_each_kind_of_drill_is_finished_by_keyboard(lesson, name):
    page = lesson(name, viewport=NARROW, reduced_motion="reduce")
    labels = "all => all.map(tile => tile.ariaLabel)"
    spoken = page.locator(".fh-board .fh-tile").evaluate_all(labels)
    assert not [label for label in spoken if re.search("[♠♣♦♥]", label)]
    # An example may name a bower, but in a question that would give the answer away.
    asked = page.locator('.fh-board:not([data-name^="show-"]) .fh-tile').evaluate_all(labels)
    assert not [label for label in asked if re.search("jack.*bower", label, re.DOTALL)]
    for skill in SKILLS.get(name, ()):
        list(ByKeyboard(page, skill).answer(falling))
    assert_accessible(page, ["light"])
    show_every_step(page)
    assert_accessible(page, ["dark"])
    assert_reflows(page)
    page.add_style_tag(content="html { font-size: 200% !important; }")
    assert_reflows(page)


def test_a_quiz_is_finished_by_keyboard_and_marks_what_is_known(lesson):
    page = lesson("coming-from-euchre.ipynb", reduced_motion="reduce")
    quiz = ByKeyboard(
        page, "euchre", copy=Sitting(Quiz(Learner(Rules(), class_seed=SEED), QUIZ_PLANS["euchre"]))
    )
    for _ in range(8):
        list(quiz.answer(knowing))
        quiz.press("next")
    expect(quiz.status).to_contain_text("8 of 8 right.")
    assert_accessible(page)
    expect(quiz.board.locator(".fh-main")).to_have_attribute("href", "ready.ipynb")
    with page.expect_navigation():
        page.get_by_role("link", name="All lessons").click()
    expect(ready(page).locator(".fh-lesson").first.get_by_label("Done")).to_be_visible()
    expect(page.locator(".fh-skill").first).to_contain_text("Known")


def test_the_picker_progress_meanings_and_error_page_pass_axe(lesson, course):
    page = lesson("00-home.ipynb")
    page.locator("input[type=file]").set_input_files(SAMPLES / "progress.json")
    page.get_by_role("button", name="Mine").click()
    page.get_by_text("Your skills").click()
    from_menu(page, "Start again").focus()
    assert_accessible(page, ["light"])
    page.get_by_role("button", name="Rules: House rules").click()
    assert_accessible(page)
    open_lesson(page, f"{course.url}/voila/render/07-what-to-bid.ipynb")
    show_every_step(page)
    word = page.locator("main .prose").get_by_role("button", name="kitty").first
    word.press("Enter")
    expect(page.get_by_role("dialog", name="Kitty")).to_contain_text("face down in the middle")
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(word).to_be_focused()
    page.goto(f"{course.url}/nothing")
    assert_accessible(page)


def test_a_word_in_feedback_opens_its_meaning(lesson):
    page = lesson("02-trumps-and-bowers.ipynb")
    drill = Drilling(page, "trump-winner")
    list(drill.answer(falling))
    drill.status.get_by_role("button", name="left bower").click()
    expect(page.get_by_role("dialog")).to_contain_text("also called the off jack")


@pytest.mark.parametrize(
    "query",
    [
        "rules=australian",
        "all_pass=no-trumps&pack_size=45&defenders_points=stop-at-490&winning=first-to-500",
        "rules=minnesota&auction=until-one-is-left&own_bid=may-be-raised&deal_limit=8",
        "players=5&all_pass=no-trumps&defenders_points=stop-at-490&winning=first-to-500",
    ],
)
def test_the_cheat_sheet_prints_alone_on_one_page(course, visit, query):
    page = open_lesson(
        visit(color_scheme="dark"),
        f"{course.url}/voila/render/cheat-sheet.ipynb?{query}",
    )
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
