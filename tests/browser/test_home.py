"""A newcomer's Home on a phone: its trick, its few choices, and its menu."""

import pytest
from playwright.sync_api import expect

from five_hundred.teaching.course import HOME
from tests.browser.driving import DESKTOP, PHONE, Table, from_menu, open_lesson, ready, until_stored
from tests.browser.test_access import assert_accessible, assert_reflows

CHOICES = "main :is(a, button, summary, [role=button]):visible"


def assert_ways_are_above_the_tabs(page):
    ways, tabs = page.locator(".fh-ways").bounding_box(), page.locator(".fh-tabs").bounding_box()
    assert ways["y"] + ways["height"] <= tabs["y"] < PHONE["height"]


@pytest.mark.parametrize("link", ["", "?rules=american&seed=a"], ids=["alone", "under a notice"])
@pytest.mark.parametrize("card", ["QS", "AC"], ids=["right", "wrong"])
def test_the_short_cuts_are_in_view_after_any_answer(course, visit, link, card):
    page = visit(viewport=PHONE, reduced_motion="reduce")
    trick = Table(open_lesson(page, f"{course.url}/voila/render/{HOME}{link}"), "home")
    trick.press(card)
    expect(page.locator(".fh-gold")).to_be_focused()
    assert_ways_are_above_the_tabs(page)
    expect(trick.board).to_be_in_viewport(ratio=1)


def test_a_newcomer_answers_a_trick_and_comes_back_to_one_next_step(course, visit):
    page = visit(viewport=DESKTOP, locale="en-NZ", reduced_motion="reduce")
    open_lesson(page, course.url)
    expect(page.get_by_role("button", name="Rules: Australian")).to_be_visible()
    assert page.locator(CHOICES).count() <= 20
    page.set_viewport_size(PHONE)
    assert page.locator(CHOICES).count() <= 20
    page.get_by_role("button", name="Use New Zealand rules").click()
    expect(page.get_by_role("button", name="Rules: New Zealand")).to_be_visible()

    trick = Table(page, "home")
    with until_stored(page):
        trick.press(trick.board.get_by_role("button", name="ace").get_attribute("data-key"))
    expect(trick.status).to_contain_text("Not quite")
    expect(page.get_by_role("link", name="Continue: Win a trick")).to_be_focused()
    assert_ways_are_above_the_tabs(page)
    assert_accessible(page, ["dark"])

    expect(page.get_by_role("button", name="Save a copy")).to_be_hidden()
    from_menu(page, "Save a copy").press("Escape")
    expect(page.get_by_role("button", name="Menu", expanded=False)).to_be_focused()

    page.reload()
    expect(ready(page).get_by_role("heading", level=1)).to_have_text("Welcome back")
    expect(trick.board).to_be_hidden()
    # The cards are fanned, and their faces stay square within them.
    turned = "all => all.filter(e => getComputedStyle(e).rotate !== 'none').length"
    assert page.locator(".fh-fan *").evaluate_all(turned) == 3
    page.add_style_tag(content="html { font-size: 200% !important; }")
    assert_reflows(page)
    from_menu(page, "Glossary")
    assert_reflows(page)
