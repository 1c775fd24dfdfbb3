"""A card table on which one activity is played."""

from collections.abc import Callable
from html import escape

from five_hundred.teaching.frames import Activity
from five_hundred_widgets.panel import Panel, Scene
from five_hundred_widgets.scenes import frame_scene, frame_words

LONGEST_TYPED = 20


class Board(Panel):
    def __init__(self, name: str, begin: Callable[[], Activity]) -> None:
        self.name, self._begin = name, begin
        self.activity = begin()
        self._turn = 0
        super().__init__()

    def restart(self) -> None:
        self.activity = self._begin()
        self._turn += 1

    def compose(self) -> Scene:
        self._frame = self.activity.frame()
        return {"kind": "board", "name": self.name, "turn": self._turn, **frame_scene(self._frame)}

    def receive(self, message: dict[str, object]) -> None:
        key, typed, frame = message.get("press"), message.get("typed"), self._frame
        # A press meant for an earlier turn is the second half of a double press.
        if message.get("turn") != self._turn or not isinstance(key, str) or key not in frame.keys:
            return
        given = typed if isinstance(typed, dict) else {}
        fields = {t.key: given[t.key] for t in frame.tiles if isinstance(given.get(t.key), str)}
        self.activity.press(key, {name: text[:LONGEST_TYPED] for name, text in fields.items()})
        # Marking a card leaves the question as it was, so quick presses must all count.
        if not any(tile.key == key and tile.chosen is not None for tile in frame.tiles):
            self._turn += 1

    def describe(self) -> str:
        return frame_words(self._frame)

    def unrun_html(self) -> str:
        return (
            f"<blockquote><b>{escape(self._frame.title)}</b><br>"
            "To see the cards, choose <i>Run All Cells</i> from the <i>Run</i> menu.</blockquote>"
        )
