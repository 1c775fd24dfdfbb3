"""The foot of Home: saved copies, starting again, and the learners who share this browser."""

from five_hundred import SetupError
from five_hundred.progress.serialise import Unreadable
from five_hundred.records.files import RecordError, uploaded
from five_hundred.saved_copies import FILE_LIMIT, read_copy
from five_hundred_widgets.copy_loading import CopyLoading
from five_hundred_widgets.learner_changes import ADD, LearnerChanges
from five_hundred_widgets.panel import Panel, Scene
from five_hundred_widgets.talk import Asking, Choice, Talk, nothing
from five_hundred_widgets.visit import Visit

COPY_SAVED = "Your copy is on its way to your downloads."
LOAD = "Load a copy"


class Keeping(Panel):
    """Home's last buttons, and the questions that they lead to."""

    def __init__(self, visit: Visit) -> None:
        self._talk = Talk()
        # Each press names its turn, so that a double press answers only one question.
        self._turn = 0
        self._learner = visit.household.current
        super().__init__(visit)

    def restart(self, rules_changed: bool) -> None:
        # What was asked of one learner must not be answered for another.
        if self._learner != self.visit.household.current:
            self._learner = self.visit.household.current
            self._move_on()

    def compose(self) -> Scene:
        asking = self._asking()
        return {
            "kind": "keeping",
            "said": self._talk.said,
            "question": asking.question,
            "boxes": [{"label": label, "words": words} for label, words in asking.boxes.items()],
            "choices": [label for label, _ in asking.choices],
            "takes_file": LOAD,
            # A link to this name presses that button.
            "name": "add-a-learner",
            "linked": ADD,
            "opened": self.visit.opened,
            "turn": self._turn,
            "limit": FILE_LIMIT,
        }

    def receive(self, message: dict[str, object]) -> None:
        asking, choice = self._asking(), message.get("choice")
        if "size" in message:
            self._move_on()
            self._read_file(message)
        elif message.get("turn") == self._turn and isinstance(choice, int):
            typed = message["typed"] if isinstance(message.get("typed"), dict) else {}
            assert isinstance(typed, dict)
            self._talk.typed = {label: str(typed.get(label, "")) for label in asking.boxes}
            self._move_on()
            try:
                for _, action in asking.choices[choice : choice + 1]:
                    action()
            except SetupError as error:
                self._talk.asking, self._talk.said = asking, str(error)
            self.visit.refresh()

    def describe(self) -> str:
        return " ".join(f"[{label}]" for label in self.scene["choices"])

    def _asking(self) -> Asking:
        copies: list[Choice] = [("Save a copy", self._save), (LOAD, nothing)]
        changes = LearnerChanges(self.visit, self._talk).choices()
        return self._talk.asking or Asking("", [*copies, *changes])

    def _move_on(self) -> None:
        self._talk.asking, self._talk.said = None, ""
        self._turn += 1

    def _save(self) -> None:
        self.visit.export()
        self._talk.said = COPY_SAVED

    def _read_file(self, message: dict[str, object]) -> None:
        sent = {"size": str(message["size"])[:15], "file": str(message.get("file", ""))}
        try:
            CopyLoading(self.visit, self._talk, read_copy(uploaded(sent, FILE_LIMIT))).ask_whose()
        except RecordError as error:
            self._talk.said = f"That file was not loaded. {error} Nothing has changed."
        except Unreadable as error:
            self._talk.said = f"That file was not loaded, because {error}. Nothing has changed."
