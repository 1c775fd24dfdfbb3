"""Pressing a call at the table says what it shows."""

import json

import pytest
from playwright.sync_api import expect

from five_hundred.records.deals import DealRecord, GameRecord
from five_hundred.table.saved import SavedGame, Settings
from tests.browser.driving import DESKTOP, PHONE, Table, open_lesson
from tests.browser.storage import store
from tests.browser.test_access import assert_accessible
from tests.browser.test_play import SAVED
from tests.teaching.test_bidding_system import after


def in_the_auction(course, page, calls, players=4, pace="by hand"):
    """The learner sits third, and North or Player 1 has called first."""
    record = DealRecord((after("", players),))
    for _, call in after(calls, players).seen_by(record.now.dealer).calls:
        record = record.after(call)
    game = SavedGame(GameRecord((record,)), "seed", record.now.rules.table.seats[2])
    page.goto(f"{course.url}/nothing")
    for name, item in {"table": Settings(pace=pace).written(), "game/own": game.written()}.items():
        store(page, {SAVED + name: json.dumps(item)})
    store(page, {"v1/rules": json.dumps(game.record.rules.changes)})
    return Table(open_lesson(page, f"{course.url}/voila/render/play.ipynb"), "play")


@pytest.mark.parametrize(("viewport", "players"), [(PHONE, 4), (PHONE, 6), (DESKTOP, 4)])
def test_a_call_opens_by_keyboard_and_leaves_the_table_alone(course, visit, viewport, players):
    page = visit(viewport=viewport, reduced_motion="reduce")
    table = in_the_auction(course, page, "6H 6NT", players)
    calls = table.board.locator(".fh-call button")
    expect(calls).to_have_count(2)
    status = table.status.text_content()
    assert table.height() <= viewport["height"]
    assert min(calls.first.bounding_box()[side] for side in ("width", "height")) >= 24
    assert_accessible(page, ["light"])

    lowest = table.tile("call 7S")
    expect(lowest).to_have_attribute("tabindex", "0")
    lowest.press("Home")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("shows four or more hearts")
    assert_accessible(page, ["dark"])
    page.keyboard.press("Escape")
    expect(calls.first).to_be_focused()
    assert table.status.text_content() == status


def test_the_computer_carries_on_while_a_call_is_explained(course, visit):
    page = visit(viewport=PHONE)
    table = in_the_auction(course, page, "6H 6NT", pace="steady")
    table.tile("call pass").focus()
    # Both presses in one task, so that the second is sure to come before West's call.
    table.board.evaluate(
        """board => ['[data-key="call pass"]', '[data-meaning]']
            .forEach(selector => board.querySelector(selector).click())"""
    )
    expect(table.board.locator('[data-place="1"] .fh-call button')).to_be_attached()
    expect(page.get_by_role("dialog")).to_contain_text("shows four or more hearts")
    page.get_by_role("button", name="Close").click()
    expect(table.board.locator(":focus")).to_have_count(1)
