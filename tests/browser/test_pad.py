from playwright.sync_api import expect

from tests.browser.driving import PHONE, Table, ready
from tests.browser.test_access import assert_accessible, assert_reflows
from tests.formats.test_v1 import SAMPLES


def test_a_game_is_scored_on_a_phone_with_names_that_stay_text(lesson):
    page = lesson("score-pad.ipynb", viewport=PHONE)
    pad = Table(page, "score-pad")
    pad.press("names")
    pad.press("named", {"NS": "<b>*Al*</b>", "EW": "=1+1"})
    for key in ("NS", "7H", "8"):
        pad.press(f"enter:{key}")
    page.reload()
    expect(ready(page).locator("thead th")).to_have_text(
        ["Deal", "Bid, then totals", "<b>*Al*</b>", "=1+1"]
    )
    assert_accessible(page)
    assert_reflows(page)
    with page.expect_download() as download:
        pad.press("export")
    assert download.value.path().read_text().splitlines()[1] == "<b>*Al*</b>,7H,8,200,20"
    with page.expect_file_chooser() as chooser:
        pad.tile("import").click()
    chooser.value.set_files(SAMPLES / "score.csv")
    pad.tile("replace").click()
    expect(pad.status).to_contain_text("<b>*Al*</b> win: they made their own bid and stand on 540")
