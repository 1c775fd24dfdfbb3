"""From the end of a game to Improve, which goes over its deals and shows the level."""

from playwright.sync_api import expect

from five_hundred.table.history.measure import Habit, Measure
from tests.browser.driving import PHONE, ready
from tests.browser.storage import store
from tests.table.past_games import at_the_table, game_of, measured_at


def test_a_finished_game_leads_to_the_level_and_what_to_work_on(lesson):
    page = lesson("improve.ipynb", viewport=PHONE)
    expect(page.locator(".fh-improve h1")).to_have_text("Play 8 deals to find out")
    learner = measured_at(*[Measure(-7, -30, {"draw-trumps": Habit(1, 1, 20)})] * 18)
    store(page, at_the_table(game_of("pass", "10H"), learner).learner.progress.unsaved)
    page.goto(page.url.replace("improve", "play"))
    ready(page).get_by_role("link", name="Your level").click()
    improve = page.locator(".fh-improve")
    expect(improve).to_contain_text("From your last 20 unaided deals", timeout=30_000)
    expect(improve.locator("h1")).to_have_text("Nearly a club player")
    expect(improve.get_by_role("link", name="Work on: Draw trumps")).to_be_in_viewport(ratio=1)
    expect(improve.locator("[aria-current]")).to_contain_text("Plan the hand")
    track, mark = (improve.locator(f".fh-gauge {part}").bounding_box() for part in ("div", "b"))
    assert 1 / 4 < (mark["x"] - track["x"]) / track["width"] < 1 / 2
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
