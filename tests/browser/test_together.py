from playwright.sync_api import expect

from tests.browser.driving import PHONE, Table, ready, until_stored
from tests.browser.test_access import assert_accessible

COUNT_NOTES = """window.notes = 0; OscillatorNode.prototype.start = () => window.notes++;
OscillatorNode.prototype.stop = () => {};"""


def test_two_people_share_a_phone(lesson):
    page = lesson("play.ipynb", viewport=PHONE, reduced_motion="reduce")
    table = Table(page, "play")
    table.press("play together")
    for seat, name in zip("NEW", ("<b>*Gran*", "Tom", "Kit"), strict=True):
        table.press(seat)
        table.press("done", {"name": name})
    expect(table.status).to_contain_text("<b>*Gran* and Guest against Tom and Kit.")
    table.press("deal")
    faces = table.board.locator("[data-card]:not([data-card=back])")
    expect(faces).to_have_count(0)
    expect(table.tile("my cards")).to_be_in_viewport(ratio=1)
    assert_accessible(page, ["light"])
    table.press("my cards")
    expect(faces).to_have_count(10)
    with until_stored(page):
        table.press("call 7H")
    expect(faces).to_have_count(0)
    table.press("my cards")
    page.reload()
    expect(ready(page).locator(".fh-title")).to_contain_text("Pass it to")
    expect(faces).to_have_count(0)

    page.evaluate(f"() => {{ {COUNT_NOTES} }}")
    table.press("my cards")
    table.press("call 7S")
    page.wait_for_function("window.notes === 2")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("switch", name="Sounds", checked=True).click()
    page.get_by_role("switch", name="Sounds", checked=False).press("Escape")
    table.press("call 7C")
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done, 50)))")
    assert page.evaluate("window.notes") == 2
