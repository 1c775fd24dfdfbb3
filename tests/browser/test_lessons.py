from itertools import islice

import pytest
from playwright.sync_api import expect

from five_hundred.teaching.course import LESSONS
from five_hundred.teaching.drills.kitty import ChooseDiscard
from tests.browser.driving import PHONE, Drilling, Table, choose_rules, open_lesson, ready
from tests.tables import QUICK
from tools.simulated import knowing

# The walk in test_steps.py answers the rest of lessons 1 to 8 on a phone.
LATER = [pytest.param(lesson, marks=pytest.mark.again) for lesson in LESSONS[8:] if lesson.skills]


@pytest.mark.parametrize("chosen", [LESSONS[0], *LATER], ids=lambda lesson: lesson.slug)
def test_endless_practice_is_answered_wrongly_and_rightly_on_a_phone(lesson, chosen):
    page = lesson(chosen.file, viewport=PHONE, has_touch=True, reduced_motion="reduce")
    # The contract tests cover every drill. In a browser, each takes several seconds.
    how = "tap" if chosen.number == 1 else "click"
    Drilling(page, chosen.skills[-1], how=how).answer_wrongly_then_rightly()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    sizes = "all => all.map(b => Math.min(b.offsetWidth, b.offsetHeight))"
    assert min(page.locator(".fh-board button:visible").evaluate_all(sizes)) >= 44


def test_the_course_opens_on_home_and_leads_to_a_first_trick(course, visit):
    page = open_lesson(visit(), course.url)
    expect(page.get_by_role("heading", level=1)).to_have_text("Learn 500, the card game")
    page.get_by_role("link", name="Start: Win a trick").click()
    ready(page).get_by_role("button", name="Skip this step").click()
    table = Table(page, "show-PlayACard")
    table.board.get_by_role("button", name="queen of diamonds").click()
    expect(table.status).to_contain_text("North wins the trick.")
    table.board.get_by_role("button", name="ace of diamonds").click()
    expect(table.status).to_contain_text("You win the trick!")


def test_the_picker_changes_prose_examples_and_grading_and_is_remembered(lesson):
    page = lesson("05-the-bidding-ladder.ipynb")
    usual = page.locator(".fh-prose").all_text_contents()
    choose_rules(page, ("Where do you play?", "Quick guide"))
    expect(page.locator(".fh-prose")).not_to_have_text(usual)
    auction = Table(page, "show-BidForEveryone")
    expect(auction.tile("misere")).to_have_count(0)
    auction.press("7H")
    auction.press("7S")
    expect(auction.status).to_contain_text("North is next")
    Drilling(page, "bid-order", QUICK).answer_wrongly_then_rightly()
    page.get_by_role("link", name="All lessons").click()
    ready(page).locator('a.fh-lesson[href="05-the-bidding-ladder.ipynb"]').click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(ready(page).get_by_role("button", name="Rules: Quick guide")).to_be_visible()
    expect(auction.tile("7H")).to_be_attached()
    expect(auction.tile("misere")).to_have_count(0)


def test_arrows_move_without_answering_and_focus_survives(lesson):
    page = lesson("01-win-a-trick.ipynb")
    drill = Drilling(page, "trick-winner")
    cards = drill.board.locator("button.fh-tile")
    cards.first.focus()
    page.keyboard.press("ArrowRight")
    expect(cards.nth(1)).to_be_focused()
    expect(drill.board).to_have_attribute("data-heard", "0")
    page.keyboard.press("Enter")
    expect(drill.tile("next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(drill.board.locator(".fh-title")).to_be_focused()


def test_packets_fly_to_their_seats_until_everybody_has_ten(lesson):
    page = lesson("04-the-pack-and-the-deal.ipynb")
    deal = Drilling(page, "dealing")
    deal.board.locator(".fh-felt").evaluate(
        """felt => {
            window.flown = new Set();
            const note = () => felt.querySelectorAll('.fh-flying').forEach(c => flown.add(c));
            new MutationObserver(note).observe(felt, { childList: true });
        }"""
    )
    # Fifteen packets, with their size asked six times.
    list(islice(deal.answer(knowing), 21))
    expect(deal.board.locator(".fh-count")).to_have_text(["10", "10", "10", "10", "3"])
    page.wait_for_function("flown.size === 43")


def test_a_wrong_discard_has_a_tag_that_can_be_read(lesson):
    drill = Drilling(lesson("07-what-to-bid.ipynb", viewport=PHONE), "discarding")

    def throwing_trumps(question):
        choosing = isinstance(question, ChooseDiscard)
        return tuple(sorted(question.keys[:3])) if choosing else knowing(question)

    next(q for q, _ in drill.answer(throwing_trumps) if isinstance(q, ChooseDiscard))
    tag = drill.board.locator(".fh-wrong .fh-tag").first
    expect(tag).to_have_css("color", "rgb(255, 255, 255)")
    expect(tag).to_have_css("background-color", "rgb(143, 58, 0)")


def test_a_double_press_does_not_answer_the_next_question(lesson):
    deal = Table(lesson("04-the-pack-and-the-deal.ipynb"), "dealing")
    deal.press("W")
    deal.press("3")
    deal.tile("N").dblclick(delay=80)
    deal.press("E")
    expect(deal.board.locator(".fh-count")).to_have_text(["3", "3", "0", "3", "0"])


def test_the_minus_button_serves_a_keypad_without_one_and_typing_survives_a_reload(lesson):
    page = lesson("06-scoring.ipynb")
    board = Table(page, "scoring").board
    box = board.get_by_role("textbox", name="North–South")
    box.fill("140")
    board.get_by_role("button", name="Plus or minus, North–South").click()
    page.reload()
    expect(box).to_have_value("−140")


def test_a_slow_redraw_leaves_the_focus_where_the_learner_has_put_it(lesson):
    page = lesson("01-win-a-trick.ipynb")
    step = page.locator(".step.current:has-text('Play a card')")
    page.evaluate("() => { window.held = []; requestAnimationFrame = (f) => held.push(f); }")
    step.locator('[data-key="AD"]').press("Enter")
    expect(step.get_by_role("status")).to_contain_text("You win the trick")
    step.locator(".step-next").focus()
    page.evaluate("held.splice(0).forEach((f) => f())")
    expect(step.locator(".step-next")).to_be_focused()
