"""A panel that shows a stack of screens."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from typing import TypedDict

from five_hundred import Rules, SetupError
from five_hundred.engine.words import capital
from five_hundred.records.files import LIMIT
from five_hundred.screens.actions import WithFile, WithTyped
from five_hundred.screens.frame import GO, Button, Frame, Note
from five_hundred.screens.stack import Screen, Stack, Still
from five_hundred.teaching.reference.optional_rules import Feature, Lacking
from five_hundred.teaching.reference.rule_names import rules_name
from five_hundred_widgets.panel import Panel, Refused, Scene
from five_hundred_widgets.scenes import as_json, frame_words
from five_hundred_widgets.visit import Visit

LONGEST_TYPED = 1000
# By then the answer has left the kernel.
SENT_SECONDS = 0.008


class AboutBoard(TypedDict):
    """What a board's scene has besides its frame."""

    other_rules: str
    name: str
    turn: int
    longest_typed: int
    lacking: bool
    opened: bool
    address: str
    followed: int
    limit: int
    unfinished: bool


class Offer(Still):
    """Stands in for an activity about something that the rules lack."""


class Board(Panel):
    """Shows the top screen's frame, and does the action of whatever is pressed in it.

    `begin` makes the first screen, and is called again when the rules change. A `graded` one is
    also made again when the learner's progress arrives.
    """

    _frame: Frame
    is_in_use = False
    # The most bytes of a file that a button may ask for.
    file_limit = LIMIT

    def __init__(
        self, visit: Visit, name: str, begin: Callable[[], Screen], *, graded: bool
    ) -> None:
        self.visit = visit
        self.name = name
        self._begin = begin
        self._graded = graded
        self.screens = Stack(self._started())
        # How many addresses the browser has asked for, so that it can tell when it has its answer.
        self._followed = 0
        # Each press names the turn that it was made in, so that a double press counts once.
        self._turn = 0
        self._offered: set[str] = set()
        super().__init__(visit)

    @property
    def rules(self) -> Rules:
        return self.screens.rules_in_use or self.visit.learner.rules

    def hear(self, message: object) -> None:
        before = self.rules
        super().hear(message)
        if self.rules != before:
            # The bar names them.
            self.visit.refresh()

    def restart(self, rules_changed: bool) -> None:
        if rules_changed or self._graded:
            address, self.screens = self.screens.address, Stack(self._started())
            self.screens.follow(address)
            # An unchanged question keeps its turn, so a press already on its way still counts.
            if self.screens.frame() != self._frame:
                self._turn += 1

    def _started(self) -> Screen:
        try:
            return self._begin()
        except Lacking as lacking:
            return Offer(self._offer(lacking.feature))

    def _offer(self, feature: Feature) -> Frame:
        """A page offers a change of rules only once."""
        terms = self.visit.learner.rules.terms
        if self._offered_above(feature):
            return Frame(feature.lacking_in(terms))
        note = Note(lines=("You can skip this, or change your rules to try it.",))
        switch = Button(
            feature.offer_in(terms),
            lambda: self.visit.choose(feature.added_to(self.rules)),
            key="switch",
        )
        return Frame(feature.lacking_in(terms), note=note, buttons=(switch,))

    def _offered_above(self, feature: Feature) -> bool:
        above = takewhile(lambda panel: panel is not self, self.visit.panels)
        return any(isinstance(board, Board) and board._lacks(feature) for board in above)

    def _lacks(self, feature: Feature) -> bool:
        """It asks afresh, because after a change of rules the boards restart from the bottom."""
        try:
            self._begin()
        except Lacking as lacking:
            return lacking.feature is feature
        return False

    def compose(self) -> Scene:
        self._frame = self.screens.frame()
        self._offered.update(self._frame.actions)
        rules, mine = self.rules, self.visit.learner.rules
        about: AboutBoard = {
            "other_rules": capital(rules_name(rules, beside=mine)) if rules != mine else "",
            "name": self.name,
            "turn": self._turn,
            "longest_typed": LONGEST_TYPED,
            "lacking": isinstance(self.screens.first, Offer),
            "opened": self.visit.opened,
            "address": self.screens.address,
            "followed": self._followed,
            "limit": self.file_limit,
            # A step offers no way on while another screen covers its own.
            "unfinished": self._frame.unfinished or self.screens.top is not self.screens.first,
        }
        return {"kind": "board", **as_json(self._frame), **about}

    def receive(self, message: dict[str, object]) -> None:
        if isinstance(address := message.get("address"), str):
            self._followed += 1
            self._turn += 1
            self.screens.follow(address)
            return
        key, frame = message.get("press"), self._frame
        # A press meant for an earlier turn is the second half of a double press.
        if message.get("turn") != self._turn:
            return
        if not isinstance(key, str) or key not in self._offered:
            raise Refused
        # The computer may have moved since it was offered.
        if key not in frame.actions:
            return
        fields = _fields(frame, key, message, self.file_limit)
        self.is_in_use |= key != GO
        if file := self.screens.press(key, fields, shown=frame):
            self.visit.download(file)
        # Marking a card leaves the question as it was, so quick presses must all count. Nor must
        # the computer's move swallow a press of Undo that was already on its way.
        marking = any(tile.key == key and tile.chosen is not None for tile in frame.tiles)
        if not (marking or key == GO):
            self._turn += 1
        if frame.meanwhile:
            # Outside a kernel there is no loop, and no hurry.
            with suppress(RuntimeError):
                asyncio.get_running_loop().call_later(SENT_SECONDS, frame.meanwhile)

    def describe(self) -> str:
        return frame_words(self._frame)


def _fields(frame: Frame, key: str, message: dict[str, object], limit: int) -> dict[str, str]:
    """What came with a press: a file, or else what was typed in the frame's boxes."""
    action = frame.actions[key]
    if isinstance(action, WithFile):
        # The reader refuses anything over its limit, which is well under this much base64.
        file = str(message.get("file", ""))[: 2 * limit]
        return {"size": str(message.get("size"))[:15], "file": file}
    typed = message.get("typed")
    if not (isinstance(action, WithTyped) and isinstance(typed, dict)):
        return {}
    boxes = [tile.key for tile in frame.tiles if isinstance(typed.get(tile.key), str)]
    if any(len(typed[box]) > LONGEST_TYPED for box in boxes):
        raise SetupError(f"A box can take {LONGEST_TYPED:,} characters at most. Take some out.")
    return {box: typed[box] for box in boxes}
