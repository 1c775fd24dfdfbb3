"""One deal of a rung on a phone, from a hint's link to the open hands."""

from playwright.sync_api import expect

from five_hundred import Rules
from five_hundred.players.principles import PRINCIPLES
from five_hundred.players.principles.principle import Rung
from five_hundred.table.ladder.knowing import fact_before
from five_hundred.table.ladder.problems import principles_of, stored_deals
from tests.browser.driving import PHONE, Table, ready, until_stored


def test_a_deal_is_watched_asked_marked_and_shown_and_outlasts_a_reload(lesson):
    problem = next(stored_deals(Rules(), *principles_of(Rung.PLAN)))
    file, name = PRINCIPLES["trump-it"].step.split("#")
    page = lesson(file, viewport=PHONE)
    page.evaluate("name => { location.hash = name; }", name)
    expect(page.locator(".step.current h2")).to_contain_text(str(PRINCIPLES["trump-it"]))

    table = Table(page, "deals")
    table.press("deal")
    table.press("watch" if problem.view.tricks or problem.view.trick.cards else "play")
    fact = fact_before(problem)
    expect(table.board).to_contain_text(fact.question, timeout=30_000)
    table.press(fact.answer)
    expect(table.status).to_contain_text(f"That leaves {fact.answer}.")
    table.press("carry on")
    with until_stored(page):
        table.press(str(problem.tempting))
        expect(table.board).to_contain_text("is not as good.")
    expect(table.tile("play on")).to_be_in_viewport(ratio=1)

    page.reload()
    table = Table(ready(page), "deals")
    expect(table.board).to_contain_text("is not as good.")
    table.press("play on")
    table.press("skip to the end")
    expect(table.status).to_contain_text("The clue:")
    expect(table.tile("next deal")).to_be_in_viewport(ratio=1)
