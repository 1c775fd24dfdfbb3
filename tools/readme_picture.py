"""Takes the README's strip of three phone screens: a question, its explanation, and an ending."""

from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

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
STRIP = "<body style='margin:0;padding:12px;background:#dcd6c6;display:flex;gap:12px'>{}"
SCREEN = "<img width=360 style='border-radius:16px' src='data:image/png;base64,{}'>"


class Photographer(BrowserScreen):
    """Keeps the screen before the wrong answer, and the one that explains it."""

    shots: list[bytes]
    before = b""

    def frame(self, board: Board, frame: Frame) -> None:
        super().frame(board, frame)
        self.page.evaluate("document.activeElement.blur()")
        shot = self.page.screenshot(animations="disabled")
        if frame.note and frame.note.trap:
            self.shots = [self.before, shot]
        self.before = shot


def main() -> None:
    fell = False

    def forgets_the_left_bower_once(question: Question) -> Answer:
        nonlocal fell
        if fell or question.mode != "pick" or Belief.NO_LEFT_BOWER not in question.traps:
            return knowing(question)
        fell = True
        return believing(Belief.NO_LEFT_BOWER)(question)

    with running([FIVE_HUNDRED]) as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(
            viewport={"width": 360, "height": 600}, device_scale_factor=1.5, reduced_motion="reduce"
        )
        screen = Photographer(page, server.url, pause_ms=460)
        Walker(forgets_the_left_bower_once, "seed=readme", screen).finish(LESSONS[1].file)
        shots = [*screen.shots, page.screenshot()]
        page.goto("about:blank")
        page.set_viewport_size({"width": 3 * 372 + 12, "height": 624})
        page.set_content(STRIP.format("".join(SCREEN.format(b64encode(s).decode()) for s in shots)))
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
