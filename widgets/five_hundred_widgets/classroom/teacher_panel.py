"""The teacher's page: a board that keeps up with its class, and takes files on any screen."""

from five_hundred import SetupError
from five_hundred.classroom.hand_in import LARGEST_CLASS, read_hand_in
from five_hundred.engine.words import counted
from five_hundred.progress.household import visible
from five_hundred.progress.serialise import Unreadable
from five_hundred.records.files import RecordError, uploaded
from five_hundred.screens.frame import GO, literal
from five_hundred_widgets.classroom.class_screen import ClassScreen
from five_hundred_widgets.classroom.desk import GONE, Desk
from five_hundred_widgets.document_board import DocumentBoard
from five_hundred_widgets.panel import Scene
from five_hundred_widgets.visit import Visit


class TeacherPanel(DocumentBoard):
    """The class lasts as long as this does, whichever screens are opened and closed."""

    def __init__(self, visit: Visit) -> None:
        self.desk = Desk(visit)
        # How many of the files that were last dropped together could be read.
        self._files_read = 0
        super().__init__(visit, "classroom", lambda: ClassScreen(self.desk, self.said.append))

    def compose(self) -> Scene:
        self._catch_up()
        scene, stored = super().compose(), self.desk.stored
        if self._frame is GONE:
            self.start_over()
            scene = super().compose()
        return scene | {"troubles": stored.troubles if stored else [], "takes_files": True}

    def receive(self, message: dict[str, object]) -> None:
        self.desk.origin = str(message.get("origin", self.desk.origin))[:200]
        if message.get("press") != GO:
            self._catch_up()
        if "address" in message:
            self.desk.is_inviting = False
        if "dropped" in message:
            self._hand_in(message)
        else:
            super().receive(message)

    def _catch_up(self) -> None:
        roster = self.desk.roster
        self.desk.catch_up()
        if self.desk.roster is not roster:
            self.start_over()

    def _hand_in(self, message: dict[str, object]) -> None:
        """A file is no press, so that it is never lost for coming just as the screen changed."""
        if message.get("first") or not self.said:
            self.said.clear()
            self._files_read = 0
        remarks = self.said[bool(self._files_read) :]
        name = visible(str(message["dropped"]))[:100]
        sent = {"size": str(message.get("size"))[:15], "file": str(message.get("file", ""))}
        try:
            remarks += self.desk.roster.hand_in(read_hand_in(uploaded(sent, self.file_limit), name))
            self._files_read += 1
        except Unreadable as error:
            remarks.append(f"{literal(name)} was skipped, because {literal(str(error))}.")
        except (RecordError, SetupError) as error:
            remarks.append(f"{literal(name)} was skipped. {literal(str(error))}")
        read = [f"Read {counted(self._files_read, 'file')}."] if self._files_read else []
        self.said[:] = [*read, *remarks[-LARGEST_CLASS:]]

    def describe(self) -> str:
        roster = self.desk.roster
        return f"{roster.title}: {counted(len(roster.members), 'learner')}"
