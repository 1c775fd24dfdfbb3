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


def test_no_typed_text_is_dropped(lesson):
    page = lesson("ask.ipynb", viewport=PHONE)
    table = Table(page, "ask")
    table.press("type them")
    box = table.board.get_by_role("textbox")

    def enter(text):
        # Unlike `fill`, this is cut short by a box's own limit, as typing is.
        box.clear()
        page.keyboard.insert_text(text)
        table.press("done")
        expect(box).to_have_value(text)

    enter("JK, JH, JD, AH, 9H, 7H, AS, 6S, 5C, 4D, KS")
    expect(table.status).to_contain_text("has 11 cards")
    enter(PERFECT + " " * 1000 + "KS")
    expect(page.get_by_text("1,000 characters at most")).to_be_visible()
    table.press("done", {box.get_attribute("name"): "joker, JH, JD, AH, 10H, 7H, AS, 6S, 5C, 4D"})
    expect(table.board.locator(".fh-title")).to_contain_text("Bid")

    page.get_by_role("button", name="Rules:").click()
    page.get_by_text("Share these rules").click()
    page.get_by_label("Class code").press_sequentially("x" * 41)
    expect(page.get_by_text("40 characters at most")).to_be_visible()
    expect(page.get_by_label("Link to this page")).to_be_empty()


def test_quick_presses_get_a_call_and_then_a_discard_on_a_phone(lesson):
    page = lesson("ask.ipynb", viewport=PHONE)
    table = Table(page, "ask")
    assert_fits(table)
    assert_accessible(page)
    table.board.evaluate(PRESS_ALL, PERFECT.split())
    expect(table.board.locator(".fh-title")).to_contain_text("Bid")
    assert_fits(table)
    for key in ["other", "call 10H"]:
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
