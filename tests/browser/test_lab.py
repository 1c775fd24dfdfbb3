import pytest
from playwright.sync_api import expect

from tests.browser.driving import Drilling, Table, open_in_lab, run_all
from tools.servers import FIVE_HUNDRED, running
from tools.simulated import knowing

TOKEN = {"JUPYTER_TOKEN": "tests"}
# JupyterLab draws only the cells that are on screen.
TALL = {"width": 1200, "height": 4000}


@pytest.fixture(scope="module")
def lab():
    with running([FIVE_HUNDRED, "lab"], env=TOKEN) as server:
        yield server


def test_home_leads_to_a_lesson_that_is_answered_wrongly_and_rightly(lab, visit):
    page = open_in_lab(visit(viewport=TALL), f"{lab.url}/?token=tests")
    page.locator(".fh-lesson a", has_text="Scoring").click()
    expect(page.get_by_role("heading", name="Scoring", level=1)).to_be_visible()
    expect(page.get_by_text("model not found")).to_have_count(0)
    run_all(page)
    expect(page.get_by_text("Jupyter news")).to_have_count(0)

    # South bid 7♣ and took nine tricks. Typing shows that JupyterLab leaves the keys alone.
    scoring = Table(page, "scoring")
    scoring.board.get_by_role("textbox").first.click()
    page.keyboard.type("360\n10\n")
    expect(scoring.status).to_contain_text("thinking that extra tricks score")

    # East–West made their bid; North–South reached 500 by defending.
    ending = Table(page, "game-over")
    ending.press("play on")
    expect(ending.status).to_contain_text("Right.")

    page.locator(".jp-RenderedMarkdown:visible").get_by_role("button", name="slam").first.click()
    expect(page.get_by_role("dialog", name="Slam")).to_contain_text("All ten tricks")


def test_progress_survives_a_reload_a_dead_kernel_and_a_server_restart(visit, tmp_path):
    def resume():
        panel = page.locator(".fh", has=drill.board)
        panel.get_by_role("button", name="Resume").click()
        expect(drill.board).to_have_attribute("data-heard", "0", timeout=60_000)

    def answer_one_more():
        if before:
            expect(drill.board).to_match_aria_snapshot(before.pop())
        list(drill.answer(knowing))
        drill.press("next")
        before.append(drill.board.aria_snapshot())

    command, before = [FIVE_HUNDRED, "lab", str(tmp_path)], []
    with running(command, env=TOKEN) as server:
        address = f"{server.url}/lab/tree/01-win-a-trick.ipynb?token=tests&seed=tests"
        page = open_in_lab(visit(viewport=TALL), address)
        drill = Drilling(page, "trick-winner")
        answer_one_more()
        page.keyboard.press("Control+s")
        page.on("dialog", lambda dialog: dialog.accept())
        page.reload()
        run_all(page)
        answer_one_more()
        server.kernels()[0].kill()
        page.get_by_role("button", name="Ok", exact=True).click()
        resume()
        answer_one_more()
    # JupyterLab complains too, if it happens to notice while the server is down.
    complaint = page.locator(".jp-Dialog", has_text="Server Connection Error")
    page.add_locator_handler(complaint, lambda: complaint.get_by_role("button").last.click())
    with running(command, port=server.port, env=TOKEN):
        resume()
        answer_one_more()
