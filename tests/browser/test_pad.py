import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, Table, ready, until_stored
from tests.browser.test_access import assert_accessible, assert_reflows
from tests.formats.test_v1 import SAMPLES


def test_a_game_is_scored_on_a_phone_with_names_that_stay_text(lesson):
    page = lesson("score-pad.ipynb", viewport=PHONE)
    pad = Table(page, "score-pad")
    pad.press("names")
    pad.press("done", {"NS": "<b>*Al*</b>", "EW": "=1+1"})
    pad.press("NS")
    pad.press("7H")
    with until_stored(page):
        pad.press("8")
    page.reload()
    expect(ready(page).locator("thead th")).to_have_text(
        ["Deal", "Bid, then totals", "<b>*Al*</b>", "=1+1"]
    )
    assert_accessible(page)
    assert_reflows(page)
    with page.expect_download() as download:
        pad.press("save csv")
    saved = download.value.path().read_text()
    assert saved.splitlines()[1] == "<b>*Al*</b>,7H,8,200,20,North,australian"
    with page.expect_file_chooser() as chooser:
        pad.tile("load a sheet").click()
    chooser.value.set_files(SAMPLES / "score.csv")
    pad.tile("yes").click()
    expect(pad.status).to_contain_text("North–South win: they made their own bid and stand on 540")


# The words of names that are drawn on more than one line.
BROKEN_WORDS = r"""board => [...board.querySelectorAll('bdi')].flatMap(name =>
  [...name.textContent.matchAll(/\p{L}+/gu)].filter(word => {
    const range = new Range();
    range.setStart(name.firstChild, word.index);
    range.setEnd(name.firstChild, word.index + word[0].length);
    return new Set([...range.getClientRects()].map(box => Math.round(box.top))).size > 1;
  }).map(word => word[0]))"""


@pytest.mark.parametrize(
    "text",
    [
        "bidder,bid,tricks\nChristopher & Bernadette,7H,8\nAlexandria & Maximilian,6S,7",
        "bidder,bid,Christopher,Bernadette,Alexandria,Maximilian,Wilhelmina\n"
        "Christopher,7H,8,2,0,0,0",
    ],
    ids=["four", "five"],
)
def test_a_file_is_previewed_and_its_long_names_stay_in_one_piece(lesson, tmp_path, text):
    page = lesson("score-pad.ipynb", viewport=PHONE)
    pad = Table(page, "score-pad")
    (file := tmp_path / "night.csv").write_text(text)
    with page.expect_file_chooser() as chooser:
        pad.tile("load a sheet").click()
    chooser.value.set_files(file)
    expect(pad.board).to_contain_text("Use this file?")
    expect(pad.tile("yes")).to_be_in_viewport()
    assert_accessible(page)
    pad.press("yes")
    assert pad.board.evaluate(BROKEN_WORDS) == []
    assert_reflows(page)


def test_cancelled_names_do_not_come_back(lesson):
    pad = Table(lesson("score-pad.ipynb"), "score-pad")
    pad.press("names")
    pad.press("cancel", {"NS": "Al"})
    pad.press("names")
    expect(pad.board.locator('input[name="NS"]')).to_have_value("")


def test_a_sheet_in_doubt_is_settled_by_keyboard_on_a_phone(lesson, tmp_path):
    page = lesson("score-pad.ipynb", viewport=PHONE)
    pad = Table(page, "score-pad")
    (file := tmp_path / "night.csv").write_text(
        "Date,Hand,Who,Bid,Tricks\n3 May,1,Mia,8D,8\n3 May,2,<b>Raj,6H,7\n3 May,3,Tom,6S,6"
    )
    with page.expect_file_chooser() as chooser:
        pad.tile("load a sheet").click()
    chooser.value.set_files(file)
    tom = pad.board.get_by_role("combobox", name="Tom")
    expect(pad.board).to_contain_text("Mia & Tom")
    assert_accessible(page)
    tom.focus()
    page.keyboard.press("ArrowDown")
    expect(pad.board).to_contain_text("<b>Raj & Tom")
    expect(tom).to_be_focused()
    expect(pad.tile("use these totals")).to_be_in_viewport()
    # The sheet scrolls in its own box, and the page does not.
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(pad.board).to_contain_text("Use this file?")


def test_a_reload_keeps_a_half_entered_deal_and_back_leaves_it(lesson):
    page = lesson("score-pad.ipynb", viewport=PHONE)
    pad = Table(page, "score-pad")
    pad.press("EW")
    pad.press("7H")
    page.reload()
    ready(page)
    question = "The bid was 7 hearts. How many tricks did East–West take?"
    expect(pad.board).to_have_attribute("aria-label", question)
    page.go_back()
    expect(pad.board).to_contain_text("Who won the bidding?")
