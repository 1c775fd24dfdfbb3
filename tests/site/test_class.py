"""A class with no server: work by a link, a file handed in, and the teacher's page."""

from playwright.sync_api import expect

from tests.browser.driving import PHONE, Table, from_menu
from tests.site.driving import alive, turn

DROP = """(zone, text) => {
  const dataTransfer = new DataTransfer();
  for (const name of ['a.json', 'a (1).json']) dataTransfer.items.add(new File([text], name));
  zone.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_a_teachers_own_question_is_answered_handed_in_twice_and_seen_once(host, visit):
    page = visit(viewport=PHONE)
    page.goto(host.url)
    alive(page).get_by_role("link", name="Ann's <b> week").click()
    expect(page).to_have_title("Ann's <b> week · 500")
    Table(alive(page), "question-1").press("AH")
    from_menu(page, "Hand in")
    turn(page, "Hand in", "Your class")
    with page.expect_download() as download:
        Table(page, "my-class").press("hand in", {"nickname": "Emu"})
    from_menu(page, "For teachers")
    turn(page, "For teachers", "For teachers")
    page.locator(".fh-doc-drop").evaluate(DROP, download.value.path().read_text())
    expect(page.get_by_text("Read 2 files.")).to_be_visible()
    expect(page.locator(".fh-doc-grid tbody tr")).to_have_attribute("data-answers", "1")
    page.get_by_role("button", name="Emu").click()
    expect(page.get_by_role("heading", name="Emu")).to_be_visible()
    page.go_back()
    expect(page.locator(".fh-doc-grid tbody tr")).to_have_attribute("data-answers", "1")

    page.get_by_role("button", name="Set work").click()
    page.get_by_label("A quiz of 8 questions").check()
    page.get_by_label("2. Trumps and bowers").check()
    page.get_by_role("button", name="Set it").click()
    page.goto(page.get_by_label("Link to this work").input_value())
    alive(page).get_by_role("button", name="Quiz on lesson 2").click()
    expect(page.get_by_text("1 of 8")).to_be_visible()
