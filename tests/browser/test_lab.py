import pytest
from playwright.sync_api import expect

from tests.browser.driving import Table, open_in_lab, run_all
from tools.servers import FIVE_HUNDRED, running


@pytest.fixture(scope="module")
def lab():
    with running([FIVE_HUNDRED, "lab"], env={"JUPYTER_TOKEN": "tests"}) as server:
        yield server


def test_home_leads_to_a_lesson_that_is_answered_wrongly_and_rightly(lab, visit):
    page = open_in_lab(visit(viewport={"width": 1200, "height": 4000}), f"{lab.url}/?token=tests")
    page.locator(".fh-lesson a", has_text="Scoring").click()
    expect(page.get_by_role("heading", name="Scoring", level=1)).to_be_visible()
    expect(page.get_by_text("model not found")).to_have_count(0)
    run_all(page)

    # South bid 7♣ and took nine tricks. Typing shows that JupyterLab leaves the keys alone.
    scoring = Table(page, "scoring")
    scoring.board.get_by_role("textbox").first.click()
    page.keyboard.type("360\n10\n")
    expect(scoring.status).to_contain_text("thinking that extra tricks score")

    # East–West made their bid; North–South reached 500 by defending.
    ending = Table(page, "game-over")
    ending.press("play on")
    expect(ending.status).to_contain_text("Right.")
