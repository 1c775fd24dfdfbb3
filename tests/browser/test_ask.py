from playwright.sync_api import expect

from tests.browser.driving import PHONE, Table, ready, until_stored
from tests.browser.test_access import assert_accessible, assert_reflows
from tests.teaching.test_asking import PERFECT

# All in one go, so that none waits for the answer to the one before.
PRESS_ALL = """(board, cards) => cards.forEach(
  card => board.querySelector(`[data-key="card ${card}"]`).click())"""


def assert_fits(table):
    expect(table.board).to_have_attribute("data-waiting", "false")
    assert table.board.bounding_box()["height"] <= PHONE["height"]


def test_quick_presses_get_a_call_and_then_a_discard_on_a_phone(lesson):
    page = lesson("ask.ipynb", viewport=PHONE)
    table = Table(page, "ask")
    assert_fits(table)
    assert_accessible(page)
    table.board.evaluate(PRESS_ALL, PERFECT.split())
    expect(table.board.locator(".fh-title")).to_contain_text("Bid")
    assert_fits(table)
    for key in ["bid", "call 10H"]:
        table.press(key)
    assert_fits(table)
    for key in ["kitty", "card 5S", "card 5C"]:
        table.press(key)
    with until_stored(page):
        table.press("card 4D")
    page.reload()
    ready(page)
    expect(table.tile("option discard 5S 5C 4D")).to_contain_text("%")
    assert_fits(table)
    assert_accessible(page)
    assert_reflows(page)
