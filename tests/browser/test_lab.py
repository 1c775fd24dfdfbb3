import json
import os
import subprocess

import nbformat
import pytest
from nbformat.v4 import new_code_cell
from playwright.sync_api import expect

from five_hundred.teaching.course import PLACES, WORKSHOP
from five_hundred_widgets.app import LESSONS_FOLDER
from tests.browser.driving import Drilling, Table, alive_in_lab, choose_rules, in_front, open_in_lab
from tests.browser.storage import wait_for_answers, wait_until
from tests.browser.test_loading import RACES
from tools.servers import FIVE_HUNDRED, running
from tools.simulated import knowing

TOKEN = {"JUPYTER_TOKEN": "tests"}
# JupyterLab draws only the cells that are on screen.
TALL = {"width": 1200, "height": 4000}
FIRST = "01-win-a-trick.ipynb"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("lessons")


@pytest.fixture(scope="module")
def lab(folder):
    with running([FIVE_HUNDRED, "lab", str(folder)], env=TOKEN) as server:
        yield server


def address(server, name):
    return f"{server.url}/lab/tree/{name}?token=tests&seed=tests&reset"


def show_tab(page, name):
    page.locator("#jp-main-dock-panel .lm-TabBar-tab", has_text=name).click()
    return in_front(alive_in_lab(page))


def test_starting_it_again_leads_to_the_one_that_is_running(lab, folder):
    own = {f"JUPYTER_{k}_DIR": str(lab.log.parent / k) for k in ("CONFIG", "DATA", "RUNTIME")}
    command = [FIVE_HUNDRED, "lab", folder, f"--port={lab.port}", "--no-browser"]
    said = subprocess.check_output(command, env=os.environ | own, encoding="utf-8", timeout=60)
    assert f"already running at {lab.url}/lab/tree/00-home.ipynb?token=tests" in said


def test_a_link_with_rules_opens_its_notebook_under_them(lab, visit):
    page = open_in_lab(visit(viewport=TALL), address(lab, "other-rules.ipynb"))
    table = Table(page, "differences")
    for key in ("tasmanian", "quiz me", "3", "next", "1", "next", "4", "next", "3", "next"):
        table.press(key)
    page.get_by_role("link", name="Play by them").click()
    expect(Table(page, "play").board).to_contain_text("A game to 1,000")


def test_a_newcomers_home_has_at_most_twenty_choices_and_hides_no_page(lab, visit):
    home = f"{lab.url}/lab/tree/00-home.ipynb?token=tests&reset"
    page = open_in_lab(visit(viewport=TALL, locale="en-NZ"), home)
    expect(page.get_by_role("button", name="Load a copy")).to_be_visible()
    ours = ":is(.fh, .jp-RenderedMarkdown) :is(a, button, summary, [role=button]):visible"
    assert page.locator(ours).count() <= 20
    page.get_by_role("button", name="Menu", exact=True).click()
    for place in PLACES:
        expect(page.get_by_role("link", name=place, exact=True)).to_be_visible()
    page.get_by_text("Python workshops", exact=True).click()
    page.get_by_role("link", name="Take the engine apart").click()
    expect(page.locator("#jp-main-dock-panel .lm-mod-current")).to_contain_text(WORKSHOP[0])


def test_home_leads_to_a_lesson_that_is_answered_wrongly_and_rightly(lab, visit):
    page = open_in_lab(visit(viewport=TALL), f"{lab.url}/?token=tests")
    page.get_by_text("More lessons").click()
    page.locator("a.fh-lesson", has_text="Scoring").click()
    expect(page.get_by_role("heading", name="Scoring", level=1)).to_be_visible()
    alive_in_lab(page)
    expect(page.get_by_text("model not found")).to_have_count(0)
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

    page.keyboard.press("Shift+Tab")
    ending.tile("play on").focus()
    expect(ending.tile("play on")).to_have_css("outline", "rgb(159, 216, 255) solid 3px")

    # A word can be looked up whether the rules wrote it or it stands in Markdown.
    page.locator(".fh:visible").get_by_role("button", name="slam", exact=True).first.click()
    expect(page.get_by_role("dialog", name="Slam")).to_contain_text("All ten tricks")
    page.keyboard.press("Escape")
    markdown = page.locator(".jp-RenderedMarkdown:visible")
    markdown.get_by_role("button", name="contract", exact=True).first.click()
    expect(page.get_by_role("dialog", name="Contract")).to_contain_text("bid")


def test_two_notebooks_in_one_window_share_answers_and_rules(lab, visit):
    page = open_in_lab(visit(viewport=TALL), address(lab, "00-home.ipynb"))
    page.get_by_role("link", name="Start: Win a trick").click()
    expect(page.get_by_role("heading", name="Win a trick", level=2)).to_be_visible()
    drill = Drilling(alive_in_lab(page), "trick-winner")
    for _ in range(2):
        list(drill.answer(knowing))
        drill.press("next")
    choose_rules(in_front(page), ("Where do you play?", "Quick guide"))

    home = show_tab(page, "00-home")
    expect(home.get_by_role("link", name="Continue: Win a trick")).to_be_visible()
    expect(home.get_by_role("button", name="Rules: Quick guide")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save a copy").last.click()
    assert len(json.loads(download.value.path().read_text())["answers"]) == 2
    page.get_by_role("button", name="Start again").click()
    page.get_by_role("button", name="Yes, forget them").click()
    wait_for_answers(page, 0)

    home.get_by_role("button", name="Use my own").click()
    expect(page.get_by_text("from your link")).to_have_count(0)


def test_a_link_leads_to_its_step_whether_or_not_the_lesson_is_open(lab, visit):
    page = visit(viewport={"width": 1200, "height": 700})
    open_in_lab(page, address(lab, FIRST))
    table = Table(page, "round-winner")
    table.board.scroll_into_view_if_needed()
    table.board.locator("button.fh-tile").first.click()
    expect(table.board).to_have_attribute("data-heard", "1")
    page.get_by_role("link", name="Learn", exact=True).click()
    page.get_by_role("link", name="Continue: Win a trick").click()
    expect(table.board).to_be_in_viewport(ratio=0.9)

    page.locator("#jp-main-dock-panel .lm-mod-current .lm-TabBar-tabCloseIcon").click()
    page.get_by_role("button", name="Discard").click()
    page.evaluate(f"delete localStorage['five-hundred-lab:/:{FIRST}']")
    page.get_by_role("link", name="Continue: Win a trick").click()
    expect(table.board).to_be_in_viewport(ratio=0.9, timeout=60_000)


def test_a_lesson_comes_to_life_in_spite_of_every_race(lab, visit):
    page = visit(viewport=TALL)
    for race in RACES.values():
        page.add_init_script(race)
    open_in_lab(page, address(lab, "02-trumps-and-bowers.ipynb"))
    list(Drilling(page, "trump-winner").answer(knowing))


@pytest.mark.parametrize("edited", [True, False], ids=["not ours", "not trusted"])
def test_a_notebook_waits_for_a_press_if_it_is(lab, folder, visit, edited):
    name, mark = f"copy-{edited}.ipynb", folder / "it-ran"
    notebook = json.loads((LESSONS_FOLDER / FIRST).read_text(encoding="utf-8"))
    if edited:
        code = next(cell for cell in notebook["cells"] if cell["cell_type"] == "code")
        code["source"].insert(0, "open('it-ran', 'w').close()\n")
        # With no outputs there is nothing for Jupyter to distrust.
        for cell in notebook["cells"]:
            cell.get("outputs", []).clear()
    notebook["metadata"]["from"] = "somebody else"
    (folder / name).write_text(json.dumps(notebook), encoding="utf-8")
    page = visit(viewport=TALL)
    page.goto(address(lab, name))
    offer = page.locator(".fh-offer").get_by_role("button")
    expect(offer).to_have_text("Run all cells" if edited else "Start", timeout=60_000)
    expect(page.locator(".jp-StatusBar-Widget")).to_contain_text("| Idle")
    assert not (edited and mark.exists())
    expect(page.locator(".fh")).to_have_count(0)
    offer.click()
    Table(alive_in_lab(page), "show-PlayACard").press("AD")
    assert mark.exists() or not edited


def test_a_workshop_starts_by_itself(lab, visit):
    page = visit(viewport=TALL)
    # The saved outputs look just like new ones, so only the messages show that it has started.
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.goto(address(lab, WORKSHOP[0]))
    wait_until(page, lambda: "from five_hundred import" in str(sent))
    editor = page.locator(".jp-CodeCell .cm-content").first
    editor.fill("print(len(Rules().pack), 'cards in all')")
    editor.press("ControlOrMeta+Enter")
    expect(page.locator(".jp-OutputArea").get_by_text("43 cards in all")).to_be_visible()


def test_a_lesson_with_a_slip_of_the_learners_own_restarts_and_reopens(lab, folder, visit):
    name = "03-following-suit.ipynb"
    notebook = nbformat.read(folder / name, 4)
    notebook.cells.insert(0, new_code_cell("my_slip", metadata={"tags": ["python"]}))
    nbformat.write(notebook, folder / name)
    page = visit(viewport={"width": 1200, "height": 700})
    page.goto(address(lab, name))
    page.locator(".fh-offer").get_by_role("button", name="Run all cells").click(timeout=60_000)
    board = in_front(alive_in_lab(page)).locator('.fh-board[data-name^="round-"]').first
    board.scroll_into_view_if_needed()
    board.locator("button.fh-tile").first.click()
    expect(board).to_have_attribute("data-heard", "1")

    page.locator('[data-command="notebook:restart-run-all"]').click()
    page.get_by_role("dialog").get_by_role("button", name="Confirm Kernel Restart").click()
    expect(board).to_have_attribute("data-heard", "0", timeout=60_000)
    expect(board).to_be_in_viewport(ratio=0.9)

    alive_in_lab(page)
    with page.expect_response(lambda r: r.request.method == "PUT" and name in r.url):
        page.keyboard.press("ControlOrMeta+s")
    # Only the dialog's answer can close a notebook that Jupyter thinks has changed again.
    discard = page.get_by_role("button", name="Discard")
    page.add_locator_handler(discard, lambda: discard.click())
    page.locator("#jp-main-dock-panel .lm-mod-current .lm-TabBar-tabCloseIcon").click()
    page.locator(".jp-DirListing-item", has_text=name).dblclick()
    expect(board).to_be_in_viewport(ratio=0.9, timeout=60_000)
    expect(page.locator(".fh-offer")).to_have_count(0)
    assert "my_slip" in (folder / name).read_text(encoding="utf-8")


@pytest.mark.again
def test_the_place_survives_a_reload_a_dead_kernel_and_a_restart_next_day(visit, tmp_path):
    def answer_one_more():
        expect(drill.board).to_be_in_viewport(ratio=0.9, timeout=60_000)
        expect(drill.board).to_match_aria_snapshot(before.pop())
        list(drill.answer(knowing))
        drill.press("next")
        before.append(drill.board.aria_snapshot())

    def resume():
        page.get_by_role("button", name="Resume").click()
        expect(drill.board).to_have_attribute("data-heard", "0", timeout=60_000)

    saved, before = tmp_path / "lessons" / FIRST, []
    command = [FIVE_HUNDRED, "lab", str(saved.parent)]
    # What Jupyter trusts is kept in its data folder.
    env = TOKEN | {"JUPYTER_DATA_DIR": str(tmp_path / "data")}
    page = visit(viewport={"width": 1200, "height": 900})
    page.on("dialog", lambda dialog: dialog.accept())
    with running(command, env=env) as server:
        drill = Drilling(open_in_lab(page, address(server, FIRST)), "winning-card")
        # Cells grow as they come into view, so only a press, which scrolls, is sure to land.
        drill.board.scroll_into_view_if_needed()
        list(drill.answer(knowing))
        drill.press("next")
        before.append(drill.board.aria_snapshot())
        # The focus is in the panel, which must let this shortcut through.
        with page.expect_response(lambda r: r.request.method == "PUT" and FIRST in r.url):
            page.keyboard.press("ControlOrMeta+s")
        assert "widget-view" in saved.read_text(encoding="utf-8")
        page.reload()
        answer_one_more()
        server.kernels()[0].kill()
        page.get_by_role("button", name="Ok", exact=True).click()
        resume()
        answer_one_more()
    # JupyterLab complains too, if it happens to notice while the server is down.
    complaint = page.locator(".jp-Dialog", has_text="Server Connection Error")
    page.add_locator_handler(complaint, lambda: complaint.get_by_role("button").last.click())
    with running(command, port=server.port, env=env):
        resume()
        answer_one_more()
        tomorrow = page.context.new_page()
        page.close()
    with running(command, port=server.port, env=env):
        tomorrow.goto(address(server, FIRST))
        drill = Drilling(tomorrow, "winning-card", copy=drill.copy)
        answer_one_more()
        expect(tomorrow.get_by_text("model not found")).to_have_count(0)
