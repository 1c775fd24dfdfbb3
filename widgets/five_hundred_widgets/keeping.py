"""Saving a copy of one's progress, loading one, and starting again."""

from base64 import b64decode

from five_hundred.engine.words import counted
from five_hundred.teaching.formats import FILE_LIMIT, Unreadable, too_big
from five_hundred_widgets.panel import Panel, Scene
from five_hundred_widgets.visit import Visit


class Keeping(Panel):
    def __init__(self, visit: Visit) -> None:
        self._asking, self._said = False, ""
        super().__init__(visit)

    def compose(self) -> Scene:
        answers = counted(len(self.visit.learner.progress.history()), "answer")
        question = f"Forget {answers} in this browser? This cannot be undone. Your rules stay."
        return {
            "kind": "keeping",
            "asking": self._asking,
            "said": question if self._asking else self._said,
            "limit": FILE_LIMIT,
        }

    def receive(self, message: dict[str, object]) -> None:
        asked, self._asking, self._said = self._asking, message.get("reset") == "ask", ""
        if message.get("export"):
            self._said = "Your copy is on its way to your downloads."
        elif message.get("reset") == "yes" and asked:
            self.visit.learner.progress.reset()
            self._said = "Your answers are forgotten. The lessons start afresh."
            self.visit.refresh(restart=True)
        elif isinstance(size := message.get("size"), int):
            try:
                self._said = self._load(size, str(message.get("file", "")))
            except Unreadable as error:
                self._said = f"That file was not loaded, because {error}. Nothing has changed."

    def _load(self, size: int, encoded: str) -> str:
        if size > FILE_LIMIT:
            raise Unreadable(too_big(size))
        try:
            file = b64decode(encoded)
        except ValueError:
            raise Unreadable("it did not arrive whole") from None
        progress = self.visit.learner.progress
        added, rules = progress.merge(file)
        said = (
            f"Added {counted(added, 'answer')}."
            if added
            else "You have all of those answers already."
        )
        if rules and not progress.rules:
            progress.keep_rules(rules)
            said += " Your rules came with the file."
        elif rules and rules != progress.rules:
            said += " The file has other rules; the ones chosen here have been kept."
        self.visit.refresh()
        return said

    def describe(self) -> str:
        return "[Save a copy] [Load a copy] [Start again]"
