"""The address, the browser's Back and a reload follow the screens."""

from playwright.sync_api import expect

from tests.browser.driving import PHONE, Table, ready
from tests.browser.storage import store
from tests.table.past_games import fill, game_of, someone


def walk_through_your_games(page, opened):
    """`opened` waits for the page after a reload."""
    store(page, fill(someone(), 1, game_of("pass", "10H")).progress.unsaved)
    page.reload()
    games, plain = Table(opened(page), "your-games"), page.url
    title = games.board.locator(".fh-title")
    games.board.get_by_role("button", name="Won, 500 to 0").click()
    for key in ("deal 2", "analyse"):
        games.tile(key).press("Enter")
    games.board.locator('[data-key^="try"]').filter(has_not_text="played").first.press("Enter")
    expect(games.tile("back to the deal")).to_be_visible()
    page.reload()
    opened(page)
    expect(games.tile("back to the deal")).to_be_visible()
    page.go_back()
    expect(title).to_have_text("You made 10.")
    page.go_forward()
    expect(games.tile("back to the deal")).to_be_visible()
    page.go_back()
    # The page's own Back leaves no screen in the history for the browser's Back to find.
    games.tile("back").press("Enter")
    expect(title).to_have_text("Won, 500 to 0.")
    page.wait_for_url(lambda url: "deal" not in url)
    games.tile("delete").press("Enter")
    page.wait_for_url("**/delete")
    page.go_back()
    expect(title).to_have_text("Won, 500 to 0.")
    page.go_back()
    expect(title).to_have_text("Your games")
    assert page.url == plain


def test_back_forward_and_a_reload_stay_in_your_games(lesson):
    walk_through_your_games(lesson("your-games.ipynb"), ready)


def test_a_reload_keeps_the_step_and_its_marked_discards(lesson):
    page = lesson("08-your-first-deal.ipynb", viewport=PHONE)
    table = Table(page, "contract")
    table.press("deal")
    table.board.locator(".fh-grid .fh-lit").click()
    expect(table.tile("discard")).to_be_visible()
    table.board.locator(".fh-own button").first.press("Enter")
    page.wait_for_url("**#contract;*")
    marked = table.board.locator("[aria-pressed=true]")
    card = marked.get_attribute("data-key")
    page.reload()
    ready(page)
    expect(marked).to_have_attribute("data-key", card)
    expect(marked).to_be_visible()
