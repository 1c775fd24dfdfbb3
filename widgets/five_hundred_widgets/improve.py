"""The panel of the page Improve, which static/improve.js draws."""

from functools import partial

from five_hundred.table.history.improve import Improve
from five_hundred_widgets.board import Board
from five_hundred_widgets.navigation import links_html
from five_hundred_widgets.panel import Scene
from five_hundred_widgets.visit import Visit


class ImproveBoard(Board):
    """A board whose one frame is an `Outlook`."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, "improve", partial(Improve, visit.learner), graded=True)

    def compose(self) -> Scene:
        return super().compose() | {"kind": "improve"}

    def describe(self) -> str:
        steps = (f"{step['title']}: {step['progress']}" for step in self.scene["ladder"])
        return "\n".join([super().describe(), f"[{self.scene['links'][0]['label']}]", *steps])

    def stored(self) -> dict[str, str]:
        links = links_html((step["href"], step["title"]) for step in self.scene["ladder"])
        return super().stored() | {"text/html": links}
