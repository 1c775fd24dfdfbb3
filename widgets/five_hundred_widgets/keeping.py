"""The end of Home's menu: saved copies, starting again, and the learners who share this browser."""

from collections.abc import Mapping

from five_hundred import SetupError
from five_hundred.progress.serialise import Unreadable
from five_hundred.records.files import RecordError, uploaded
from five_hundred.saved_copies import FILE_LIMIT, read_copy
from five_hundred.screens.actions import WithFile
from five_hundred.screens.document import Document, block
from five_hundred.screens.frame import Button
from five_hundred.screens.stack import Screen
from five_hundred_widgets.copy_loading import CopyLoading
from five_hundred_widgets.learner_changes import LearnerChanges
from five_hundred_widgets.visit import Visit

COPY_SAVED = "Your copy is on its way to your downloads."


class Keeping(LearnerChanges):
    """Home's last buttons. It is its own first screen."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, "keeping", lambda: self)

    def frame(self) -> Document:
        copies = (Button("Save a copy", self._save), Button("Load a copy", WithFile(self._load)))
        buttons = block("buttons", *copies, *self.buttons())
        return Document("", body=block("group", buttons))

    def receive(self, message: dict[str, object]) -> None:
        super().receive(message)
        # The bar and the rest of Home show names and answers.
        self.visit.refresh()

    def describe(self) -> str:
        return " ".join(f"[{tile.shows}]" for tile in self._frame.tiles)

    def _save(self) -> None:
        self.visit.export()
        self.said.append(COPY_SAVED)

    def _load(self, sent: Mapping[str, str]) -> Screen:
        try:
            return CopyLoading(self, read_copy(uploaded(sent, FILE_LIMIT))).ask_whose()
        except RecordError as error:
            raise SetupError(f"That file was not loaded. {error} Nothing has changed.") from None
        except Unreadable as error:
            cause = f"That file was not loaded, because {error}."
            raise SetupError(f"{cause} Nothing has changed.") from None
