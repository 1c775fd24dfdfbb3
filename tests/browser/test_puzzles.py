"""A failed puzzle on a phone: its reason, the winning line, and the way back to the slip."""

from playwright.sync_api import expect

from tests.browser.driving import PHONE, Drilling
from tools.simulated import falling


def assert_fits(table):
    for button in table.board.locator("[data-key]").all():
        expect(button).to_be_in_viewport(ratio=0.95)


def test_a_slip_is_explained_shown_and_taken_back_within_one_screen(lesson):
    table = Drilling(lesson("10-misere.ipynb", viewport=PHONE), "misere-defence")
    (slip,) = falling(table.copy.session.question)
    table.press(slip)
    table.watch()
    table.assert_shows_its_feedback()
    assert_fits(table)
    table.press("show")
    expect(table.status).to_contain_text("How to win: trick 1")
    assert_fits(table)
    table.press("retry")
    expect(table.status).to_contain_text("Back to where you played")
    expect(table.tile(slip)).to_be_visible()
    assert_fits(table)
    table.press(table.copy.session.question.answers()[0][0])
    table.watch()
    expect(table.status).to_contain_text("Solved.")
    assert_fits(table)
