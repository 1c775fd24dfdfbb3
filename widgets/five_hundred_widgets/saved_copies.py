"""Saving a copy of one's progress, loading one, and starting again."""

from enum import Enum

from five_hundred.engine.words import counted, listed
from five_hundred.records.files import RecordError, uploaded
from five_hundred.teaching.progress.serialise import Unreadable
from five_hundred.teaching.progress_file import FILE_LIMIT, Clash, load_copy, read_copy
from five_hundred_widgets.panel import Panel, Scene
from five_hundred_widgets.visit import Visit

COPY_SAVED = "Your copy is on its way to your downloads."


class Asking(Enum):
    """The question that the panel is waiting to have answered."""

    NOTHING = "nothing"
    RESET = "reset"
    CLASH = "clash"


class SavedCopies(Panel):
    """Home's three buttons, and the questions that they lead to."""

    def __init__(self, visit: Visit) -> None:
        self._asking, self._said = Asking.NOTHING, ""
        # The games and sheets of a loaded file that are still to be asked about, one at a time.
        self._clashes: list[Clash] = []
        super().__init__(visit)

    def compose(self) -> Scene:
        return {
            "kind": "keeping",
            "asking": self._asking.value,
            "said": self._said,
            "question": self._question(),
            "turn": len(self._clashes),
            "limit": FILE_LIMIT,
        }

    def _question(self) -> str:
        if self._asking is Asking.CLASH:
            return self._clashes[0].question
        if self._asking is Asking.RESET:
            answers = counted(len(self.visit.learner.progress.history()), "answer")
            stay = "Your rules, games and score sheet stay."
            return f"Forget {answers} in this browser? This cannot be undone. {stay}"
        return ""

    def receive(self, message: dict[str, object]) -> None:
        if self._asking is Asking.CLASH:
            # An answer meant for an earlier question is the second half of a double press.
            if message.get("turn") == len(self._clashes):
                self._settle(take_copy=message.get("keep") == "copy")
            return
        asked, self._asking, self._said = self._asking, Asking.NOTHING, ""
        if message.get("export"):
            self._said = COPY_SAVED
        elif message.get("reset") == "ask":
            self._asking = Asking.RESET
        elif message.get("reset") == "yes" and asked is Asking.RESET:
            self.visit.learner.progress.reset()
            self._said = "Your answers are forgotten. The lessons start afresh."
            self.visit.refresh(restart=True)
        elif isinstance(size := message.get("size"), int):
            try:
                sent = {"size": str(size), "file": str(message.get("file", ""))}
                self._load(uploaded(sent, FILE_LIMIT))
            except RecordError as error:
                self._said = f"That file was not loaded. {error} Nothing has changed."
            except Unreadable as error:
                self._said = f"That file was not loaded, because {error}. Nothing has changed."

    def _load(self, file: bytes) -> None:
        progress, copy = self.visit.learner.progress, read_copy(file)
        loaded = load_copy(progress, copy)
        said = []
        if loaded.added:
            said.append(f"Added {listed(loaded.added)}.")
        elif not (loaded.clashes or loaded.left_out):
            said.append("There was nothing new to add.")
        if loaded.left_out:
            games = counted(loaded.left_out, "game")
            said.append(f"Your games has no room for {games} in the copy, so keep that file.")
        if copy.rules not in (None, progress.rules):
            said.append("The copy has other rules. Yours stay.")
        self._said = " ".join(said)
        self._ask_about(loaded.clashes)

    def _settle(self, *, take_copy: bool) -> None:
        clash, *others = self._clashes
        if take_copy:
            self.visit.learner.progress.save(clash.name, clash.record)
        self._said = "You took the one in the copy." if take_copy else "You kept the one here."
        self._ask_about(others)

    def _ask_about(self, clashes: list[Clash]) -> None:
        self._clashes = clashes
        self._asking = Asking.CLASH if clashes else Asking.NOTHING
        self.visit.refresh()

    def describe(self) -> str:
        return "[Save a copy] [Load a copy] [Start again]"
