"""Choosing where you play, on a phone."""

from playwright.sync_api import expect

from tests.browser.driving import PHONE, Table, choose_rules, ready
from tests.browser.test_access import assert_accessible


def test_a_lesson_takes_the_tables_words_and_gives_them_back(lesson):
    page = lesson("04-the-pack-and-the-deal.ipynb", viewport=PHONE)
    choose_rules(page, ("Where do you play?", "USA: Minnesota"))
    # The step's address in an earlier release.
    page.evaluate("location.hash = 'Three,-four,-three'")
    step = page.locator(".step.current")
    expect(step.get_by_role("heading").first).to_contain_text("Deal in packets")
    expect(step).to_contain_text("Deal three cards each, then two, then three, then two.")
    step.get_by_role("button", name="widow").first.click()
    expect(page.get_by_role("dialog", name="Widow")).to_contain_text("dealt face down")
    page.get_by_role("button", name="Close").click()

    page.evaluate("location.hash = ''")
    page.get_by_role("button", name="Rules:").click()
    expect(page.locator(".fh-drawer").get_by_role("group")).to_have_count(1 + 5 + 2)
    page.get_by_text("More house rules").click()
    page.get_by_label("46, with two jokers").click()
    expect(page.get_by_label("46, with two jokers")).to_be_checked()
    page.get_by_label("Three", exact=True).click()
    expect(page.locator(".fh-also:not(:empty)")).to_contain_text("two jokers is for four players")
    expect(page.locator(".fh-also:not(:empty)")).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("Widow and nullo")).to_be_visible()
    assert_accessible(page)
    page.get_by_label("Australia", exact=True).click()
    expect(page.locator("main")).to_contain_text(
        "then four, then three. The kitty, a spare pile, gets"
    )
    expect(page.locator(".step", has_text="widow")).to_have_count(0)


def test_the_differences_lead_to_the_new_tables_cheat_sheet(lesson):
    page = lesson("other-rules.ipynb", viewport=PHONE)
    table = Table(page, "differences")
    table.press("tasmanian")
    expect(table.board.get_by_role("row", name="Winning")).to_contain_text("First to 1,000")
    table.press("quiz me")
    for right in ("3", "1", "4", "3"):
        table.press(right)
        expect(table.status).to_contain_text("Right!")
        table.press("next")
    page.get_by_role("link", name="Cheat sheet").click()
    expect(ready(page).get_by_role("heading", name="500: Tasmanian rules")).to_be_visible()


def test_neither_a_name_nor_handing_in_is_a_word_of_the_game(lesson):
    page = lesson("score-pad.ipynb", viewport=PHONE)
    choose_rules(page, ("Where do you play?", "USA: Minnesota"))
    pad = Table(page, "score-pad")
    pad.press("names")
    pad.press("done", {"NS": "Kitty", "EW": "Trump"})
    for key in ("NS", "misere", "0"):
        pad.press(key)
    expect(pad.status).to_contain_text("Kitty bid nullo and took no tricks")
    expect(pad.status.get_by_role("button", name="nullo")).to_be_visible()
    expect(pad.board.locator("bdi .fh-term")).to_have_count(0)

    page = lesson("my-class.ipynb")
    expect(page.locator(".fh-board")).to_contain_text("Hand in your answers")
    expect(page.locator(".fh-term", has_text="hand")).to_have_count(0)


def test_a_list_that_follows_the_rules_is_a_list(lesson):
    page = lesson("07-what-to-bid.ipynb", viewport=PHONE)
    choose_rules(page, ("Where do you play?", "Quebec"))
    page.evaluate("location.hash = 'The-three-line-rule'")
    lines = page.locator(".step.current ol").get_by_role("listitem")
    expect(lines).to_contain_text(["for each joker", "after your third", "partner and the widow"])
    expect(lines.last).to_be_in_viewport(ratio=1)
    assert_accessible(page)


def test_having_no_trumps_is_not_taken_for_the_bid(lesson):
    page = lesson("02-trumps-and-bowers.ipynb")
    words = "East has no trumps. No trumps left? Bid no trumps."
    add = "(prose, words) => { prose.innerHTML = `<p id=tried>${words}</p>`; }"
    page.locator(".step.current .prose").first.evaluate(add, words)
    expect(page.locator("#tried .fh-term")).to_have_text(["Bid", "no trumps"])
    expect(page.locator("#tried")).to_have_text(words)
