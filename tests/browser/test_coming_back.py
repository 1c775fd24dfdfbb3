"""From a won game in Play to Your games and Review, and today's deal, on a phone."""

from playwright.sync_api import expect

from tests.browser.driving import PHONE, Table, ready, until_stored
from tests.browser.storage import store
from tests.table.past_games import at_the_table, game_of


def test_a_won_game_is_kept_and_its_mistake_comes_back(lesson):
    page = lesson("00-home.ipynb", viewport=PHONE)
    your_games = page.locator(".fh-short-cuts a", has_text="Your games")
    expect(your_games).to_be_hidden()
    store(page, at_the_table(game_of("pass", "10H")).learner.progress.unsaved)
    home = page.url
    page.goto(home.replace("00-home", "play"))
    with until_stored(ready(page)):
        Table(page, "play").press("new game")

    page.goto(home.replace("00-home", "review"))
    review = Table(ready(page), "review")
    expect(review.status).to_contain_text("From your own game.", timeout=30_000)
    review.press("show me")
    expect(review.status).to_contain_text("is better.")

    page.goto(home)
    your_games.click()
    page.wait_for_url("**/your-games*")
    games = Table(ready(page), "your-games")
    expect(games.board).to_contain_text("Games won 1 of 1")
    games.board.get_by_role("button", name="Won, 500 to 0").click()
    expect(games.tile("deal 1")).to_contain_text("Mistakes cost")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
