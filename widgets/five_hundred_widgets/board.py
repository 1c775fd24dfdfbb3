"""A card table on which one activity is played."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from html import escape
from itertools import takewhile

from five_hundred import Rules, SetupError
from five_hundred.engine.words import capital
from five_hundred.records.files import LIMIT
from five_hundred.screens.frame import (
    BACK,
    GO,
    Activity,
    Button,
    Frame,
    Note,
    rules_in_use,
)
from five_hundred.teaching.reference.optional_rules import Feature, Lacking
from five_hundred.teaching.reference.rule_names import rules_name
from five_hundred.teaching.study.practice import Practice
from five_hundred.teaching.study.round_session import RoundSession
from five_hundred_widgets.panel import RUN_FIRST, Panel, Refused, Scene
from five_hundred_widgets.scenes import frame_scene, frame_words
from five_hundred_widgets.visit import Visit

LONGEST_TYPED = 1000
# By then the answer has left the kernel.
SENT_SECONDS = 0.008


class Offer:
    """Stands in for an activity about something that the rules lack. A page offers it once."""

    def __init__(self, feature: Feature, visit: Visit, *, repeated: bool) -> None:
        self.feature = feature
        self.visit = visit
        self.repeated = repeated

    def frame(self) -> Frame:
        if self.repeated:
            return Frame(self.feature.lacking)
        note = Note(lines=("You can skip this, or change your rules to try it.",), tone="plain")
        button = Button("switch", self.feature.offer)
        return Frame(self.feature.lacking, note=note, buttons=(button,))

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        self.visit.choose(self.feature.added_to(self.visit.learner.rules))


class Board(Panel):
    """Shows an activity's frames, and passes the learner's presses to it.

    `begin` makes the activity, and is called again when the rules change. A `graded` one is also
    made again when the learner's progress arrives.
    """

    _frame: Frame
    is_in_use = False

    def __init__(
        self, visit: Visit, name: str, begin: Callable[[], Activity], *, graded: bool
    ) -> None:
        self.visit = visit
        self.name = name
        self._begin = begin
        self._graded = graded
        self.activity = self._started()
        # Each press names the turn that it was made in, so that a double press counts once.
        self._turn = 0
        self._offered: set[str] = set()
        super().__init__(visit)

    @property
    def rules(self) -> Rules:
        return rules_in_use(self.activity) or self.visit.learner.rules

    def hear(self, message: object) -> None:
        before = self.rules
        super().hear(message)
        if self.rules != before:
            # The bar names them.
            self.visit.panels[0].redraw()

    def restart(self, rules_changed: bool) -> None:
        if rules_changed or self._graded:
            self.activity = self._started()
            # An unchanged question keeps its turn, so a press already on its way still counts.
            if self.activity.frame() != self._frame:
                self._turn += 1

    def _started(self) -> Activity:
        try:
            return self._begin()
        except Lacking as lacking:
            return Offer(lacking.feature, self.visit, repeated=self._offered_above(lacking.feature))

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
        self._frame = self.activity.frame()
        self._offered |= self._frame.keys
        rules, mine = self.rules, self.visit.learner.rules
        return {
            "kind": "board",
            "other_rules": capital(rules_name(rules, beside=mine)) if rules != mine else "",
            "name": self.name,
            "turn": self._turn,
            "longest_typed": LONGEST_TYPED,
            "lacking": isinstance(self.activity, Offer),
            **frame_scene(self._frame),
        }

    def receive(self, message: dict[str, object]) -> None:
        key, frame = message.get("press"), self._frame
        # A press meant for an earlier turn is the second half of a double press.
        if message.get("turn") != self._turn:
            return
        if not isinstance(key, str) or key not in self._offered:
            raise Refused
        # The computer may have moved since it was offered.
        if key not in frame.keys:
            return
        fields = _fields(frame, key, message)
        self.is_in_use |= key != GO
        if file := self.activity.press(key, fields):
            self.visit.download(file)
        # Marking a card leaves the question as it was, so quick presses must all count. Nor must
        # the computer's move swallow a press of Undo that was already on its way.
        marking = any(tile.key == key and tile.chosen is not None for tile in frame.tiles)
        if not (marking or key == GO):
            self._turn += 1
        if isinstance(self.activity, Practice | RoundSession):
            # Outside a kernel there is no loop, and no hurry.
            with suppress(RuntimeError):
                asyncio.get_running_loop().call_later(SENT_SECONDS, self.activity.look_ahead)

    def describe(self) -> str:
        return frame_words(self._frame)

    def unrun_html(self) -> str:
        return f"<blockquote><b>{escape(self._frame.title)}</b><br>{RUN_FIRST}</blockquote>"


def _fields(frame: Frame, key: str, message: dict[str, object]) -> dict[str, str]:
    """What came with a press: a file, or else what was typed in the frame's boxes."""
    if any(button.key == key and button.file for button in frame.buttons):
        # The reader refuses anything over its limit, which is well under this much base64.
        file = str(message.get("file", ""))[: 2 * LIMIT]
        return {"size": str(message.get("size"))[:15], "file": file}
    typed = message.get("typed")
    if not isinstance(typed, dict):
        return {}
    boxes = [tile.key for tile in frame.tiles if isinstance(typed.get(tile.key), str)]
    if key != BACK and any(len(typed[box]) > LONGEST_TYPED for box in boxes):
        raise SetupError(f"A box can take {LONGEST_TYPED:,} characters at most. Take some out.")
    return {box: typed[box] for box in boxes}
