"""The kit, and panels in boxes, in the app and in stock hosts."""

import re
import sys
from contextlib import contextmanager, suppress

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from five_hundred_widgets.app.extra_notebooks import KERNEL
from tools.servers import FIVE_HUNDRED, running

# Jupyter draws only the cells that are on screen.
TALL = {"width": 1200, "height": 3400}
# Without it stock Voilà hangs on about one load in fifteen, with anybody's `interact`.
WAKEFUL = "five_hundred_widgets.app.kernel_client.WakefulClient"
CELLS = [
    """from ipywidgets import HBox, Label, Tab, VBox, dlink, interact, link
from five_hundred import Deal, Rules
from five_hundred.teaching import questions
from five_hundred_widgets import BidPicker, CardPicker, DealViewer, Page, RulesPicker, TrumpPicker
trumps, hand = TrumpPicker("hearts"), CardPicker("JK JH JD JS AH", choose=2)
link((trumps, "value"), (hand, "trumps"))
HBox([trumps, hand]).add_class("sorted")""",
    """call, rules = BidPicker(over="7H"), RulesPicker()
link((rules, "value"), (call, "rules"))
HBox([call, rules]).add_class("bids")""",
    """page, said = Page(), Label()
left = page.question(questions.who_wins, "AH JD KH 5H", trumps="hearts")
right = page.question(questions.score, "7H", tricks=8)
dlink((left, "correct"), (said, "value"), lambda correct: f"Correct: {correct}")
viewer = DealViewer(Deal.shuffled(Rules(), seed=7, dealer="N").apply("7H"))
hand.observe(lambda _: setattr(left.layout, "width", "300px"), "value")
left.observe(lambda _: call.close(), "value")
tabs = Tab([HBox([left, right]), HBox([viewer, hand])], titles=["Questions", "A deal"])
VBox([page, said, tabs]).add_class("paged")""",
    """@interact(suit=TrumpPicker())
def tell(suit):
    print("The suit is", suit)""",
]


@pytest.fixture
def page(browser):
    """Stock Voilà asks another site for its icons, which is refused here."""
    errors = []
    with browser.new_context(viewport=TALL) as context:
        context.route(re.compile(r"^https?://(?!127\.0\.0\.1:)"), lambda route: route.abort())
        context.on("weberror", lambda error: errors.append(error.error))
        yield context.new_page()
    # Our scripts run from blobs. Notebook 7 has an error of its own as it starts.
    assert [error for error in errors if "blob:" in (error.stack or "")] == []


@contextmanager
def serving(host, folder):
    """The address of the notebook in `folder`."""
    if host == "app":
        with running([FIVE_HUNDRED, "serve", "--notebooks", str(folder)]) as server:
            yield f"{server.url}/voila/render/kit.ipynb"
    elif host == "voila":
        command = [sys.executable, "-m", host, str(folder / "kit.ipynb"), "--Voila.ip=127.0.0.1"]
        with running([*command, f"--AsyncKernelManager.client_factory={WAKEFUL}"]) as server:
            yield server.url
    else:
        command = [sys.executable, "-m", host, str(folder), "--allow-root", "--ip=127.0.0.1"]
        with running(command, env={"JUPYTER_TOKEN": "tests"}) as server:
            route = "lab/tree" if host == "jupyterlab" else "notebooks"
            yield f"{server.url}/{route}/kit.ipynb?token=tests"


def run_all_cells(page):
    expect(page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]")).to_be_attached(
        timeout=60_000
    )
    # The widget manager is one of the last things to load.
    page.wait_for_load_state("networkidle")
    prompt = page.locator(".jp-InputPrompt").first
    # On a busy machine, JupyterLab's menu now and then drops a press while the page settles.
    for _ in range(3):
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator('.lm-Menu [data-command$=":run-all"]').click()
        with suppress(AssertionError):
            return expect(prompt).to_have_text(re.compile(r"\[(\*|\d+)\]"), timeout=10_000)
        page.keyboard.press("Escape")
    raise AssertionError("JupyterLab did not run the cells.")


def cards_in(widget):
    return widget.locator(".fh-hand [data-card]").evaluate_all(
        "all => all.map(c => c.dataset.card)"
    )


@pytest.mark.parametrize(
    "host", ["jupyterlab", pytest.param("notebook", marks=pytest.mark.again), "voila", "app"]
)
def test_the_kit_and_boxes_work_by_mouse_and_keyboard(host, page, tmp_path):
    notebook = new_notebook(cells=list(map(new_code_cell, CELLS)), metadata={"kernelspec": KERNEL})
    nbformat.write(notebook, tmp_path / "kit.ipynb")
    with serving(host, tmp_path) as address:
        page.goto(address)
        if host in ("jupyterlab", "notebook"):
            run_all_cells(page)
        expect(page.get_by_text("The suit is None")).to_be_visible(timeout=60_000)
        use_the_pickers(page)
        use_the_tabs(page)
        page.get_by_role("group", name="suit", exact=True).get_by_role(
            "button", name="clubs"
        ).click()
        expect(page.get_by_text("The suit is C")).to_be_visible()
        page.goto("about:blank")


def use_the_pickers(page):
    sorted_row, bids = page.locator(".sorted"), page.locator(".bids")
    assert cards_in(sorted_row) == ["JK", "JH", "JD", "AH", "JS"]
    sorted_row.get_by_role("button", name="spades", exact=True).click()
    expect(sorted_row.locator(".fh-hand [data-card]").nth(1)).to_have_attribute("data-card", "JS")
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(sorted_row.locator(".fh-hand [data-card]").nth(1)).to_have_attribute("data-card", "JD")
    # Jupyter would take X to cut the cell.
    for key in ("Tab", "x", "Space", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(sorted_row.locator(".fh-hand [aria-pressed=true]")).to_have_count(2)

    bids.get_by_label("Australia", exact=True).focus()
    page.keyboard.press("ArrowDown")
    expect(bids.locator('[data-key="open misere"]')).to_contain_text("520")
    bids.get_by_label("Quebec").click()
    expect(bids.locator('[data-key="misere"]')).to_have_count(0)
    bids.locator('[data-key="7S"]').click()
    expect(bids.get_by_role("status")).to_contain_text("is too low")
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(bids.locator("[aria-pressed=true]")).to_have_attribute("data-key", "8S")
    bids.locator('[data-key="7S"]').click()


def use_the_tabs(page):
    paged = page.locator(".paged")
    left, right = (paged.locator(f'[data-name="question-{number}"]') for number in (1, 2))
    expect(paged.locator(".fh-widget").nth(1)).to_have_css("width", re.compile("^(299|300)"))
    assert right.bounding_box()["x"] > left.bounding_box()["x"] + left.bounding_box()["width"]
    right.get_by_role("textbox").first.click()
    page.keyboard.type("200\n20\n")
    expect(right.get_by_role("status")).to_contain_text("Right.")
    left.locator('[data-key="AH"]').click()
    expect(paged).to_contain_text("Correct: False")
    expect(page.locator(".bids .fh-board")).to_have_count(0)

    paged.get_by_text("A deal", exact=True).click()
    expect(left).to_be_hidden()
    # The same hand is at the top of the page.
    expect(paged.locator(".fh-hand [aria-pressed=true]")).to_have_count(2)
    paged.get_by_label("To the start").click()
    for key in ("ArrowRight", "ArrowRight", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(paged).to_contain_text("3 cards to you.")
    paged.get_by_label("To the end").click()
    expect(paged).to_contain_text("East bids")
