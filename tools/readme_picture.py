"""Takes the README's picture: lesson 2 in JupyterLab, and in the app on a phone."""

from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from five_hundred.progress.beliefs import Belief
from five_hundred.screens.frame import Frame
from five_hundred.teaching.course import LESSONS
from five_hundred.teaching.exercises.question import Answer, Question
from five_hundred_widgets.board import Board
from tools.chromium import launch
from tools.path_screen import BrowserScreen
from tools.path_walker import Walker
from tools.servers import FIVE_HUNDRED, running
from tools.simulated import believing, knowing

PICTURE = Path(__file__).parents[1] / "docs" / "screenshot.png"
LESSON = LESSONS[1].file
PHONE_WIDTH, HEIGHT = 360, 640
# JupyterLab is taken larger and shrunk to the phone's height, so that it shows several cells.
LAB_WIDTH, LAB_SCALE = 660, 0.63
BOTH = """<body style='margin:0;background:#dcd6c6;font:600 17px system-ui'>
<main style='display:flex;gap:16px;padding:12px 16px 16px;width:max-content'>{}</main>"""
SCREEN = """<div>{}<img height={} style='display:block;margin-top:8px;border-radius:12px'
src='data:image/png;base64,{}'></div>"""


class Photographer(BrowserScreen):
    """Keeps the screen that explains a wrong answer."""

    shot: bytes

    def frame(self, board: Board, frame: Frame) -> None:
        super().frame(board, frame)
        if frame.note and frame.note.trap:
            self.page.evaluate("document.activeElement.blur()")
            self.shot = self.page.screenshot(animations="disabled")


def as_a_notebook(browser: Browser) -> bytes:
    with (
        TemporaryDirectory() as folder,
        running([FIVE_HUNDRED, "lab", folder], env={"JUPYTER_TOKEN": "picture"}) as server,
    ):
        page = browser.new_page(
            viewport={"width": round(LAB_WIDTH / LAB_SCALE), "height": round(HEIGHT / LAB_SCALE)},
            device_scale_factor=1.5,
        )
        page.goto(f"{server.url}/lab/tree/{LESSON}?token=picture")
        page.locator("[data-opened=true]").wait_for(timeout=60_000)
        page.keyboard.press("ControlOrMeta+b")
        # Cells grow as they come into view, so one scroll is not enough.
        for _ in range(4):
            cell = page.locator(".jp-Cell", has_text="Spot the bowers")
            cell.evaluate("cell => cell.scrollIntoView()")
            page.wait_for_timeout(500)
        return page.screenshot()


def as_the_app(browser: Browser) -> bytes:
    fell = False

    def forgets_the_left_bower_once(question: Question) -> Answer:
        nonlocal fell
        if fell or question.mode != "pick" or Belief.NO_LEFT_BOWER not in question.traps:
            return knowing(question)
        fell = True
        return believing(Belief.NO_LEFT_BOWER)(question)

    with running([FIVE_HUNDRED]) as server:
        page = browser.new_page(
            viewport={"width": PHONE_WIDTH, "height": HEIGHT},
            device_scale_factor=1.5,
            reduced_motion="reduce",
        )
        screen = Photographer(page, server.url, pause_ms=460)
        Walker(forgets_the_left_bower_once, "seed=readme", screen).finish(LESSON)
        return screen.shot


def main() -> None:
    with sync_playwright() as playwright:
        browser = launch(playwright)
        shots = {"As a notebook": as_a_notebook(browser), "As the app": as_the_app(browser)}
        screens = (SCREEN.format(name, HEIGHT, b64encode(s).decode()) for name, s in shots.items())
        page = browser.new_page(device_scale_factor=1.5)
        page.set_content(BOTH.format("".join(screens)))
        page.locator("main").screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
