"""The analysis board, opened by a link."""

import pytest
from playwright.sync_api import expect

from five_hundred.records.board_position import BoardPosition
from five_hundred.records.links import position_query, read_link
from tests.browser.driving import DESKTOP, PHONE, Table, open_lesson
from tests.table.test_analysis import played


def try_a_side_line(page):
    """From the opening lead of `played()`. Returns the link that is then shared."""
    record = played()
    other = next(card for card in record.states[5].legal_actions() if card != record.actions[5])
    table = Table(page, "analysis")
    expect(table.board.locator(".fh-felt .fh-badge")).to_have_count(10)
    table.tile(f"try {other}").click(position={"x": 6, "y": 25})
    expect(table.tile("back to the deal")).to_be_visible()
    table.tile("share").click()
    link = table.board.get_by_label("Link to this deal").input_value()
    assert read_link(link.partition("?")[2]).position.now == record.states[5].apply(other)
    return link


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_link_opens_the_board_and_a_side_line_can_be_shared(course, visit, viewport):
    address = f"{course.url}/voila/render/analysis.ipynb?"
    page = visit(viewport=viewport)
    open_lesson(page, address + position_query(BoardPosition(played(), "S", 5)))
    assert try_a_side_line(page).startswith(address)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
