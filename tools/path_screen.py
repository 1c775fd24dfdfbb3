"""Follows a `Walker` through the app in a browser, counting what a learner reads and presses."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass, field
from operator import add

from playwright.sync_api import Locator, Page, expect

from five_hundred.screens.frame import Frame
from five_hundred_widgets.board import Board
from tools.chromium import HURRY
from tools.path_walker import Screen, Step

WORDS_A_MINUTE = 180
SECONDS_A_PRESS = 4

# A piece of text counts each time that it appears, and not again while it stays on the screen.
COUNTING = """{
const PIECES = `.current :is(h1, h2, h3, p, li, th, td, button:not(.fh-tile), a.fh-button,
    .fh-title, .fh-meter, .fh-fact, .fh-label, .fh-word, .fh-above, .fh-below, .fh-tag, .fh-count)`;
const isShown = (piece) => piece.checkVisibility({ visibilityProperty: true })
    && getComputedStyle(piece.closest('.prose, .fh-head') ?? piece).clipPath === 'none';
let before = [];
window.counted = { words: 0, milliseconds: [] };
const count = () => {
    const pieces = [...document.querySelectorAll(PIECES)];
    const now = pieces.filter(isShown).map((piece) => piece.textContent.trim());
    for (const text of now) {
        const place = before.indexOf(text);
        if (place >= 0) before.splice(place, 1);
        else counted.words += text.split(/\\s+/).filter((word) => /\\w/.test(word)).length;
    }
    before = now;
};
let pressedAt = 0;
addEventListener('click', (event) => {
    if (event.target.closest('.fh-board')) pressedAt = performance.now();
}, true);
new MutationObserver((changes) => {
    if (pressedAt && changes.some((change) => change.attributeName === 'data-heard')) {
        counted.milliseconds.push(performance.now() - pressedAt);
        pressedAt = 0;
    }
    count();
}).observe(document, { subtree: true, childList: true, attributeFilter: ['class', 'data-heard'] });
}"""


@dataclass
class Cost:
    """What a page asked of the learner, and how long each press took to be answered."""

    words: int = 0
    presses: int = 0
    waiting_ms: int = 0
    answer_ms: list[float] = field(default_factory=list)

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(*map(add, astuple(self), astuple(other)))

    @property
    def minutes(self) -> float:
        """Reading, pressing and waiting for the computer, added up."""
        seconds = SECONDS_A_PRESS * self.presses + self.waiting_ms / 1000
        return self.words / WORDS_A_MINUTE + seconds / 60


class BrowserScreen(Screen):
    """Makes each of the walker's presses on the real page, `pause_ms` after the last."""

    def __init__(self, page: Page, server: str, pause_ms: int = 0) -> None:
        self.page = page
        self.server = server
        self.pause_ms = pause_ms
        self.cost = Cost()
        page.add_init_script(HURRY)
        page.add_init_script(COUNTING)

    def address_of(self, page: str) -> str:
        return f"{self.server}/voila/render/{page}"

    def open(self, page: str, query: str) -> None:
        if self.page.url.startswith(self.address_of(page)) and "#" in query:
            # A new fragment alone would not start the count again.
            self.page.goto("about:blank")
        self.page.goto(f"{self.address_of(page)}?{query}")
        self.page.wait_for_selector("[data-opened=true]", state="attached")
        # The press that led here.
        self.cost = Cost(presses=1)

    def step(self, step: Step) -> None:
        expect(self.page.locator(".step.current .prose :is(h1, h2)")).to_contain_text(step.heading)

    def frame(self, board: Board, frame: Frame) -> None:
        self.cost.waiting_ms += frame.wait
        if not frame.wait:
            self._catch_up(board)

    def press(self, board: Board, key: str, typed: Mapping[str, str]) -> None:
        self._catch_up(board)
        for name, text in typed.items():
            self._board(board).locator(f'input[name="{name}"]').fill(text)
        self.page.wait_for_timeout(self.pause_ms)
        # By keyboard, which is never taken for half of a double press.
        button = self._board(board).locator(f'[data-key="{key}"]')
        if button.evaluate("button => button.matches('.fh-folded') && !button.offsetParent"):
            self._board(board).locator(".fh-unfold").press("Enter")
            self.cost.presses += 1
        button.press("Enter")
        # Filling a box counts as a press too.
        self.cost.presses += 1 + len(typed)

    def next(self) -> None:
        self.page.locator(".step.current .step-next").press("Enter")
        self.cost.presses += 1

    def total(self) -> Cost:
        """The cost of the page so far."""
        counted = self.page.evaluate("counted")
        self.cost.words = counted["words"]
        self.cost.answer_ms = counted["milliseconds"]
        return self.cost

    def _board(self, board: Board) -> Locator:
        return self.page.locator(f'.step.current .fh-board[data-name="{board.name}"]')

    def _catch_up(self, board: Board) -> None:
        heard = str(board.scene.get("heard", 0))
        expect(self._board(board)).to_have_attribute("data-heard", heard, timeout=30_000)
