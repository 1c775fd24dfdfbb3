"""A simulated learner who goes through the steps of real notebooks, by the main button alone.

It runs each notebook's cells in this process, and so knows the questions. A `Screen` can follow
along in a browser, where the same class code gives the same questions.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import dropwhile
from random import Random
from typing import Any
from urllib.parse import quote

import nbformat

from five_hundred.players.club import Club
from five_hundred.screens.frame import GO, Frame
from five_hundred.table.table import Table
from five_hundred.table.turn import Turn
from five_hundred_widgets.app import LESSONS_FOLDER
from five_hundred_widgets.app.cells import page_cells
from five_hundred_widgets.board import Board
from five_hundred_widgets.hosts.browser import run_cell
from five_hundred_widgets.navigation import EndCardPanel
from five_hundred_widgets.panel import Panel
from five_hundred_widgets.visit import Visit
from tools.simulated import Mind, keys_for

MOST_PRESSES_A_STEP = 400


@dataclass
class Step:
    """A section of a notebook: its Markdown, from the heading on, and its panels, in order."""

    parts: list[str | Panel] = field(default_factory=list)

    @property
    def prose(self) -> list[str]:
        return [part for part in self.parts if isinstance(part, str)]

    @property
    def panels(self) -> list[Panel]:
        return [part for part in self.parts if isinstance(part, Panel)]

    @property
    def heading(self) -> str:
        return self.prose[0].splitlines()[0].lstrip("# ")

    @property
    def addresses(self) -> list[str]:
        """The fragments that open it."""
        boards = (panel.name for panel in self.panels if isinstance(panel, Board))
        return [quote(self.heading.replace(" ", "-")), *boards]

    @property
    def is_pointless(self) -> bool:
        """Whether the app leaves it out under these rules."""
        if any(panel.scene.get("lacking") for panel in self.panels):
            return True
        only_a_heading = len(self.prose) == 1 and "\n" not in self.prose[0]
        return only_a_heading and not any(panel.describe() for panel in self.panels)


class Screen:
    """Is told all that the walker does. This one takes no notice."""

    def open(self, page: str, query: str) -> None:
        """A page is opened."""

    def step(self, step: Step) -> None:
        """A step comes up."""

    def frame(self, board: Board, frame: Frame) -> None:
        """A board shows a frame. If the frame has a `wait`, the board moves on by itself."""

    def press(self, board: Board, key: str, typed: Mapping[str, str]) -> None:
        """A tile or button of the board is about to be pressed."""

    def next(self) -> None:
        """The step's Next button is pressed."""


class Walker:
    """`stored` is what this learner's browser holds, and `query` the link that they came by."""

    visit: Visit

    def __init__(self, mind: Mind, query: str, screen: Screen | None = None) -> None:
        self.mind = mind
        self.query = query
        self.screen = screen or Screen()
        self.stored: dict[str, str | None] = {}

    def open(self, href: str) -> list[Step]:
        """Runs a notebook as the app does, and returns its steps from any that `href` names."""
        page, mark, fragment = href.partition("#")
        names: dict[str, Any] = {}
        steps = [Step()]
        for cell in page_cells(nbformat.read(LESSONS_FOLDER / page, as_version=4)):
            if cell.cell_type == "markdown":
                if cell.source.startswith(("# ", "## ")):
                    steps.append(Step())
                steps[-1].parts.append(cell.source)
            elif isinstance(shown := run_cell(cell.source, names), Panel):
                steps[-1].parts.append(shown)
        self.visit = names["page"].visit
        self.visit.storage.send = lambda message: self.stored.update(message.get("write", {}))
        self.visit.hear({"stored": self.stored, "link": self.query})
        self.screen.open(page, f"{self.query}{mark}{fragment}")
        live = steps[1:2] + [step for step in steps[2:] if not step.is_pointless]
        return list(dropwhile(lambda step: fragment and fragment not in step.addresses, live))

    def finish(self, page: str) -> Panel:
        """Does every step of a page, up to the panel that leads away from it, which it returns."""
        for step in self.open(page):
            self.screen.step(step)
            for panel in step.panels:
                if isinstance(panel, Board):
                    self._work(panel)
                leads_away = any(link["main"] for link in panel.scene.get("links", ()))
                if leads_away or isinstance(panel, EndCardPanel):
                    return panel
            self.screen.next()
        raise LookupError(f"{page} has no ending.")

    def _work(self, board: Board) -> None:
        tried_a_card = False
        for _ in range(MOST_PRESSES_A_STEP):
            frame = board.screens.frame()
            self.screen.frame(board, frame)
            presses: list[tuple[str, Mapping[str, str]]] = list(self._presses(board, frame))
            if not (presses or tried_a_card or frame.settled or frame.buttons):
                # An explorer asks for nothing, but anybody would press something once.
                keys = [tile.key for tile in frame.tiles if tile.action]
                presses = [(key, {}) for key in keys[-1:]]
                tried_a_card = True
            if not presses:
                return
            for key, typed in presses:
                if key != GO:
                    self.screen.press(board, key, typed)
                board.hear({"press": key, "turn": board.scene["turn"], "typed": typed})
                if fault := board.scene.get("fault"):
                    raise RuntimeError(f"{board.name}: {fault}")
        raise RuntimeError(f"{board.name} never ends.")

    def _presses(self, board: Board, frame: Frame) -> Iterator[tuple[str, dict[str, str]]]:
        screen = board.screens.top
        session = getattr(screen.in_hand if isinstance(screen, Table) else screen, "session", None)
        if frame.wait:
            yield GO, {}
        elif session and not frame.settled:
            question = session.question
            answer = self.mind(question)
            if question.mode == "write":
                yield "check", dict(zip(question.keys, answer, strict=True))
            else:
                yield from ((key, {}) for key in answer)
                if question.mode != "pick":
                    yield "check", {}
        elif isinstance(screen, Table) and isinstance(turn := screen.in_hand, Turn) and turn.mine:
            action = turn.suggested or Club(suits_only=True)(turn.view, Random(0))
            yield from ((key, {}) for key in keys_for(action))
        else:
            yield from ((button.key, {}) for button in frame.buttons if button.main)
