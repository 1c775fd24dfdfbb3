"""A sheet of headings, paragraphs and tables that follows the rules."""

from collections.abc import Callable

from five_hundred import Rules
from five_hundred.teaching.sheets import Sheet
from five_hundred_widgets.panel import Panel, Scene
from five_hundred_widgets.scenes import as_json, row_words
from five_hundred_widgets.visit import Visit


class SheetPanel(Panel):
    """Shows the sheet that `sheet` makes from the learner's rules."""

    def __init__(self, visit: Visit, sheet: Callable[[Rules], Sheet]) -> None:
        self.sheet: Callable[[], Sheet] = lambda: sheet(visit.learner.rules)
        super().__init__(visit)

    def compose(self) -> Scene:
        return {"kind": "sheet", **as_json(self.sheet())}

    def describe(self) -> str:
        sheet = self.sheet()
        lines = [sheet.title]
        for section in sheet.sections:
            lines += [section.heading, *section.lines, *map(" | ".join, section.table)]
            lines.append(row_words(section.picture) if section.picture else "")
        return "\n".join(filter(None, lines))
