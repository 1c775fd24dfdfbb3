"""One learner's answers, places and rules, mirroring the items that their browser stores.

Each answer is an item of its own, so two tabs never overwrite each other's.
"""

import os
import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from five_hundred.engine.rules import Rules
from five_hundred.teaching.exercises.attempt import Attempt
from five_hundred.teaching.progress import serialise
from five_hundred.teaching.progress.bookmarks import Place

ANSWER, PLACE, RULES, SAVED = (
    f"v{serialise.VERSION}/{kind}" for kind in ("answer/", "place/", "rules", "saved/")
)
LAST_COPY = f"v{serialise.VERSION}/last-copy"
SET_ASIDE = "damaged/"

# Text by key, where None means that the item is removed.
Changes = Mapping[str, str | None]
Thing = TypeVar("Thing")


class Progress:
    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self.clock = clock
        self.unsaved: dict[str, str | None] = {}
        self.damaged: set[str] = set()
        self.newer: set[str] = set()
        self._items: dict[str, str] = {}
        self._read: dict[str, Any] = {}
        self._histories: dict[str, list[Attempt]] | None = None
        self._last_stamp = 0

    def open(self, stored: Changes) -> None:
        """Starts again from all that the browser holds, keeping what has yet to reach it."""
        self.absorb({**dict.fromkeys(self._items), **stored, **self.unsaved})

    def absorb(self, changes: Changes) -> None:
        for key, text in changes.items():
            if key.startswith(ANSWER):
                self._histories = None
            self._take(key, text)

    @property
    def rules(self) -> Rules | None:
        """None until the learner has chosen."""
        rules = self._read.get(RULES)
        return rules if isinstance(rules, Rules) else None

    def place(self, name: str) -> Place | None:
        place = self._read.get(PLACE + name)
        return place if isinstance(place, Place) else None

    def history(self, skill: str = "") -> list[Attempt]:
        """The answers on one skill, or on all, oldest first."""
        if self._histories is None:
            attempts = ((a.at, key, a) for key, a in self._read.items() if isinstance(a, Attempt))
            self._histories = {}
            for _, _, attempt in sorted(attempts):
                self._file(attempt)
        return self._histories.get(skill, [])

    def add(self, attempt: Attempt) -> None:
        self._last_stamp = max(int(self.clock() * 1000), self._last_stamp + 1)
        attempt = replace(attempt, at=self._last_stamp)
        self._write(ANSWER + _new_id(), serialise.write_attempt(attempt))
        self._file(attempt)

    def keep_place(self, name: str, place: Place | None) -> None:
        self._write(PLACE + name, serialise.write_place(place) if place else None)

    def keep_rules(self, rules: Rules) -> None:
        self._write(RULES, rules.changes)

    def saved(self, name: str, read: Callable[[serialise.Record], Thing]) -> Thing | None:
        """A game or the like. It is read when first asked for, since most pages never ask."""
        key = SAVED + name
        if key in self._items and key not in self._read and key not in self.damaged:
            try:
                self._read[key] = read(serialise.load(self._items[key]))
            except serialise.Unreadable:
                self.damaged.add(key)
        thing: Thing | None = self._read.get(key)
        return thing

    def save(self, name: str, record: serialise.Record, thing: object = None) -> None:
        """`thing`, if given, is what reading `record` would give, and saves reading it."""
        self._write(SAVED + name, record)
        if thing is not None:
            self._read[SAVED + name] = thing

    def has_saved(self, name: str) -> bool:
        """Whether something is saved under this name, without the cost of reading it."""
        return SAVED + name in self._items and SAVED + name not in self.damaged

    def answer_records(self) -> dict[str, serialise.Record]:
        return self._records(ANSWER)

    def place_records(self) -> dict[str, serialise.Record]:
        return self._records(PLACE)

    def saved_records(self) -> dict[str, serialise.Record]:
        return self._records(SAVED)

    def add_answers(self, records: Mapping[str, serialise.Record]) -> int:
        """Adds a copy's answers, by id. Returns how many were new."""
        new = [id for id in records if ANSWER + id not in self._read]
        for id in new:
            self._write(ANSWER + id, records[id])
        if new:
            self._histories = None
            self._write(LAST_COPY, {"answers": max(self._copied + len(new), len(records))})
        return len(new)

    @property
    def uncopied(self) -> int:
        """How many answers are in no saved copy."""
        return max(0, len(self.history()) - self._copied)

    def mark_copied(self) -> None:
        self._write(LAST_COPY, {"answers": len(self.history())})

    @property
    def _copied(self) -> int:
        return int(self._read.get(LAST_COPY, 0))

    def reset(self) -> None:
        """Forgets answers and places. Rules and games stay, as does a newer course's data."""
        forgotten = (ANSWER, PLACE, LAST_COPY, SET_ASIDE)
        gone = dict.fromkeys(key for key in self._items if key.startswith(forgotten))
        self.absorb(gone)
        self.unsaved |= gone

    def _records(self, prefix: str) -> dict[str, serialise.Record]:
        """The items of one kind by name, as they are stored, but for those known to be damaged."""
        records = {}
        for key, text in self._items.items():
            if key.startswith(prefix) and key not in self.damaged:
                with suppress(serialise.Unreadable):
                    if isinstance(record := serialise.load(text), dict):
                        records[key.removeprefix(prefix)] = record
        return records

    def _file(self, attempt: Attempt) -> None:
        if self._histories is not None:
            for skill in {"", attempt.skill}:
                self._histories.setdefault(skill, []).append(attempt)

    def _write(self, key: str, record: object) -> None:
        changes = {key: None if record is None else serialise.dump(record)}
        if key in self.damaged:
            # Somebody may yet be able to mend it.
            changes = {f"{SET_ASIDE}{_new_id()}/{key}": self._items[key], **changes}
        for changed, text in changes.items():
            self._take(changed, text)
        self.unsaved |= changes

    def _take(self, key: str, text: str | None) -> None:
        self._items.pop(key, None)
        self._read.pop(key, None)
        self.damaged.discard(key)
        self.newer.discard(key)
        if text is None:
            return
        self._items[key] = text
        try:
            if key.startswith(ANSWER):
                self._read[key] = serialise.read_attempt(serialise.load(text))
            elif key.startswith(PLACE):
                self._read[key] = serialise.read_place(serialise.load(text))
            elif key == RULES:
                self._read[key] = serialise.read_rules(serialise.load(text))
            elif key == LAST_COPY:
                self._read[key] = serialise.field_of(serialise.load(text), "answers", int)
            elif (version := re.match(r"v(\d{1,9})/", key)) and int(version[1]) > serialise.VERSION:
                self.newer.add(key)
        except serialise.Unreadable:
            self.damaged.add(key)


def _new_id() -> str:
    return os.urandom(8).hex()
