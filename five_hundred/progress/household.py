"""The learners who share one browser, and which of them is using it."""

import os
import unicodedata
from contextlib import suppress

from five_hundred.engine.errors import SetupError
from five_hundred.progress import serialise
from five_hundred.progress.store import Changes

# The learner whom every browser starts with. static/storage.js knows this and CURRENT too.
FIRST = "first"
CURRENT = "v1/current"
LEARNER = "v1/learner/"
LONGEST_LEARNER_NAME = 24
LARGEST_HOUSEHOLD = 40
# Controls, private marks and halves of characters.
_UNSEEN = ("Cc", "Cf", "Co", "Cs")
# It is a control, but some scripts and emoji are spelt with it.
_JOINER = "\u200d"


class Household:
    """`current` is the id of the learner whose items the page has.

    A change waits in `unsaved`, as those of `Progress` do. A switch takes effect once the browser
    has answered with the other learner's items.
    """

    def __init__(self) -> None:
        self.current = FIRST
        self.unsaved: dict[str, str | None] = {}
        self._names: dict[str, str] = {}

    def open(self, stored: Changes) -> None:
        """Starts again from what the browser holds."""
        self._names = {}
        for key, text in stored.items():
            if key.startswith(LEARNER) and text is not None:
                # A learner whose name is damaged must still be able to get at their answers.
                name = ""
                with suppress(serialise.Unreadable):
                    name = serialise.field_of(serialise.load(text), "name", str)
                self._names[key.removeprefix(LEARNER)] = visible(name)[:LONGEST_LEARNER_NAME]

    @property
    def name(self) -> str:
        """The current learner's. Somebody who is alone need not have one."""
        return self._names.get(self.current, "")

    @property
    def names(self) -> dict[str, str]:
        """Everybody's by their id, in the order of the alphabet."""
        names = {id: name or "No name" for id, name in ({self.current: ""} | self._names).items()}
        return dict(sorted(names.items(), key=lambda item: (item[1].casefold(), item[0])))

    @property
    def named(self) -> tuple[str, ...]:
        """The names of those who have one."""
        return tuple(sorted(filter(None, self._names.values()), key=str.casefold))

    def add(self, typed: str) -> str:
        """Adds a learner, and returns their id. Raises `SetupError` if that cannot be."""
        if len(self._names) >= LARGEST_HOUSEHOLD:
            raise SetupError(f"One browser holds at most {LARGEST_HOUSEHOLD} learners.")
        self.rename(id := os.urandom(8).hex(), typed)
        return id

    def rename(self, id: str, typed: str) -> None:
        """Raises `SetupError` if the name is empty, too long or somebody else's."""
        if not (name := visible(typed)):
            raise SetupError("Type a name first.")
        if len(name) > LONGEST_LEARNER_NAME:
            raise SetupError(f"A name may have at most {LONGEST_LEARNER_NAME} characters.")
        for other, theirs in self._names.items():
            if other != id and theirs.casefold() == name.casefold():
                raise SetupError(f"Somebody here is already called {theirs}. Try another name.")
        self._names[id] = name
        self.unsaved[LEARNER + id] = serialise.dump({"name": name})

    def switch_to(self, id: str) -> None:
        self.unsaved[CURRENT] = id

    def remove_current(self) -> str:
        """Returns the id of the first of the others, to whom the browser must then be switched."""
        self._names.pop(self.current, None)
        self.unsaved[LEARNER + self.current] = None
        return next(id for id in self.names if id != self.current)


def visible(text: str) -> str:
    """Text on one line, without anything that could hide or turn round what is beside it."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    seen = (c for c in spaced if c == _JOINER or unicodedata.category(c) not in _UNSEEN)
    return "".join(seen).strip(f" {_JOINER}")
