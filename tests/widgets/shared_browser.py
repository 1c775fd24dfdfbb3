"""A stand-in for static/storage.js: one browser's shelves, and the pages that are open in it."""

from base64 import b64encode
from collections import defaultdict, deque

from five_hundred_widgets import Page


class Browser:
    def __init__(self, first=None, erases=""):
        self.shelves = defaultdict(dict, {"first": dict(first or {})})
        self.erases = erases
        self.visits = []
        self.downloads = []
        self._outbox = deque()

    @property
    def current(self):
        return self.shelves["household"].get("v1/current", "first")

    def open(self, make, link=""):
        """Opens a tab, and returns the panel that `make` gives its page."""
        page = Page()
        panel, visit = make(page), page.visit
        visit.storage.send = lambda message: self._outbox.append((visit, message))
        self.visits.append(visit)
        visit.hear(self._stored() | {"link": link})
        self.settle()
        return panel

    def tell(self, panel, message):
        panel.hear(message)
        self.settle()
        assert "fault" not in panel.scene
        return panel.scene

    def choose(self, keeping, label, *typed):
        """Presses a button at the foot of Home, with these words in its boxes."""
        scene = keeping.scene
        boxes = {box["key"]: box["value"] for box in found(scene, "options")}
        boxes |= zip(list(boxes), typed, strict=False)
        press = {"press": buttons_on(scene)[label], "turn": scene["turn"], "typed": boxes}
        return self.tell(keeping, press)

    def load(self, keeping, text):
        file = {"size": 1, "file": b64encode(text.encode()).decode()}
        return self.tell(keeping, {"press": "load a copy", "turn": keeping.scene["turn"], **file})

    def settle(self):
        while self._outbox:
            writer, message = self._outbox.popleft()
            if "download" in message:
                self.downloads.append(message["download"])
            if "write" in message:
                self._write(writer, message)

    def _write(self, writer, message):
        for shelf, items in (
            (message["learner"], message["write"]),
            (
                "household",
                message.get("household", {}),
            ),
        ):
            changed = self.shelves[shelf] | items
            self.shelves[shelf] = {key: text for key, text in changed.items() if text is not None}
        for visit in self.visits:
            if visit is not writer and message["write"]:
                visit.hear({"changed": message["write"], "learner": message["learner"]})
            if visit.household.current != self.current:
                visit.hear(self._stored())
            elif "household" in message:
                visit.hear({"household": self.shelves["household"]})

    def _stored(self):
        return {
            "stored": self.shelves[self.current],
            "learner": self.current,
            "household": self.shelves["household"],
            "erases": self.erases,
        }


def plain(text):
    """Without the marks that stand round a name."""
    return text.replace("\ue000", "").replace("\ue001", "")


def found(part, name):
    """Everything in a scene that has a field of this name, from the top of the page down."""
    if isinstance(part, dict):
        return [part] * (name in part) + found(list(part.values()), name)
    return [each for item in part for each in found(item, name)] if isinstance(part, list) else []


def buttons_on(scene):
    """Each button's key, by its label."""
    return {plain(button["label"]): button["key"] for button in found(scene, "enabled")}


def said_on(scene):
    return plain(" ".join(scene["said"]))


def question_on(scene):
    return plain(" ".join(scene["note"]["lines"])) if scene["note"] else ""
