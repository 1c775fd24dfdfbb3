"""A board whose screens are documents, as the teacher's page and Home's last buttons are."""

from collections.abc import Callable

from five_hundred import SetupError
from five_hundred.saved_copies import FILE_LIMIT
from five_hundred.screens.frame import GO, literal
from five_hundred.screens.stack import Screen
from five_hundred_widgets.board import Board
from five_hundred_widgets.panel import Refused, Scene
from five_hundred_widgets.visit import Visit


class DocumentBoard(Board):
    """`said` is what came of the last press. An action adds to it, or raises `SetupError`."""

    file_limit = FILE_LIMIT

    def __init__(self, visit: Visit, name: str, begin: Callable[[], Screen]) -> None:
        self.said: list[str] = []
        super().__init__(visit, name, begin, graded=False)

    def compose(self) -> Scene:
        return super().compose() | {"kind": self.name, "said": [*self.said]}

    def receive(self, message: dict[str, object]) -> None:
        is_press = message.get("turn") == self._turn and message.get("press") != GO
        if is_press or "address" in message:
            self.said.clear()
        try:
            super().receive(message)
        except Refused:
            raise
        except SetupError as error:
            # It may quote a name.
            self.said.append(literal(str(error)))

    def start_over(self) -> None:
        """Goes back to the first screen, so that no press that is on its way counts."""
        self.screens.follow("")
        self._turn += 1
