"""One learner's answers, places and rules, mirroring the items that their browser stores.

Each answer is an item of its own, so two tabs never overwrite each other's.
"""

import os
import re
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta, timezone
from typing import Any, TypeVar

from five_hundred.engine.rules import Rules
from five_hundred.progress import serialise
from five_hundred.progress.answer_log import AnswerLog
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.bookmarks import Place
from five_hundred.progress.digest import Digest, write_digest

ANSWER = f"v{serialise.VERSION}/answer/"
PLACE = f"v{serialise.VERSION}/place/"
RULES = f"v{serialise.VERSION}/rules"
SAVED = f"v{serialise.VERSION}/saved/"
KEPT = f"v{serialise.VERSION}/kept/"
JUDGED = f"v{serialise.VERSION}/judged/"
LAST_COPY = f"v{serialise.VERSION}/last-copy"
COPIED_GAMES = f"v{serialise.VERSION}/copied-games"
SET_ASIDE = "damaged/"
# Not stored, but sent with the items: the minutes by which the browser's clock is ahead of UTC.
UTC_OFFSET = "utc-offset"
# It stands for the text of an answer that has come in a digest, until that text is needed.
_PACKED = "(in the digest)"

# Text by key, where None means that the item is removed.
Changes = Mapping[str, str | None]
Thing = TypeVar("Thing")


class Progress:
    """All that one learner has stored, read into objects.

    A change is made here at once, and waits in `unsaved` until the page sends it to the browser.
    `damaged` and `newer` are the keys of items that could not be read, which are left alone.
    """

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self.clock = clock
        self.unsaved: dict[str, str | None] = {}
        self.damaged: set[str] = set()
        self.newer: set[str] = set()
        self._texts: dict[str, str] = {}
        self._objects: dict[str, Any] = {}
        # Answers' texts are apart, so that listing any other kind of item does not walk them.
        self._answer_texts: dict[str, str] = {}
        self._digest: Digest | None = None
        self._answers = AnswerLog()
        self.history = self._answers.history
        self.tally = self._answers.tally

    def open(
        self, stored: Changes, *, same_answers: bool = False, digest: Digest | None = None
    ) -> None:
        """Starts again from all that the browser holds, keeping what has yet to reach it.

        If it holds the `same_answers` as are here, `stored` need not have them. Nor need it have
        those that are in the `digest`.
        """
        if digest:
            self.absorb(dict.fromkeys(self._answer_texts))
            self._digest = digest
            for attempt in digest.attempts:
                self._answer_texts[ANSWER + attempt.id] = _PACKED
                self._answers.put(attempt)
        forgotten = dict.fromkeys(self._texts if same_answers or digest else self._keys())
        self.absorb({**forgotten, **stored, **self.unsaved})

    @property
    def stored_answers(self) -> int:
        """How many items are answers, whether or not they can be read."""
        return len(self._answer_texts)

    def absorb(self, changes: Changes) -> None:
        """Takes in items that the browser already has, such as another tab's answers."""
        for key, text in changes.items():
            if text != self._shelf(key).get(key):
                self._read_item(key, text)

    def texts(self) -> dict[str, str]:
        """Every item as it is stored, by key."""
        return {key: self._text(key) for key in self._keys()}

    def digest(self) -> serialise.Record | None:
        """All the readable answers, as `Digest` reads them."""
        return write_digest({each.id: self._text(ANSWER + each.id) for each in self.history()})

    @property
    def rules(self) -> Rules | None:
        """The learner's own house rules, or None until they have chosen."""
        rules = self._objects.get(RULES)
        return rules if isinstance(rules, Rules) else None

    def place(self, name: str) -> Place | None:
        """Where the learner left the drill or quiz of this name."""
        place = self._objects.get(PLACE + name)
        return place if isinstance(place, Place) else None

    def add(self, attempt: Attempt, **labels: Any) -> None:
        """Stores an answer, with the time and any `labels`, such as its skill and goal.

        It follows all others, whatever the time is.
        """
        now = self.now()
        order = max([now, *(last.order + 1 for last in self.history()[-1:])])
        attempt = replace(attempt, at=now, order=order, **labels)
        self.keep_item(ANSWER + _new_id(), serialise.write_attempt(attempt))

    def now(self) -> int:
        """The time, in milliseconds since 1970."""
        return min(max(0, int(self.clock() * 1000)), serialise.LATEST_TIME)

    def is_recent(self, at: int, milliseconds: int) -> bool:
        """Whether `at` is within so long of now. A wrong clock's future is not recent for ever."""
        return abs(self.now() - at) < milliseconds

    def keep_place(self, name: str, place: Place | None) -> None:
        """Stores where the learner is in a drill or quiz, or with None forgets it."""
        self.keep_item(PLACE + name, serialise.write_place(place) if place else None)

    def keep_rules(self, rules: Rules) -> None:
        """Stores these as the learner's own house rules."""
        self.keep_item(RULES, rules.changes)

    def day_of(self, seconds: float) -> date:
        """The learner's date at this time. A server may be in another time zone than theirs."""
        minutes = self._texts.get(UTC_OFFSET, "")
        if not re.fullmatch(r"-?[0-9]{1,3}", minutes):
            return date.fromtimestamp(seconds)
        return datetime.fromtimestamp(seconds, timezone(timedelta(minutes=int(minutes)))).date()

    def item(self, key: str, read: Callable[[serialise.Record], Thing]) -> Thing | None:
        """An item that is read when first asked for, since most pages never ask."""
        if key in self._texts and key not in self._objects and key not in self.damaged:
            try:
                self._objects[key] = read(serialise.load(self._texts[key]))
            except serialise.Unreadable:
                self.damaged.add(key)
        thing: Thing | None = self._objects.get(key)
        return thing

    def keep_item(self, key: str, record: Mapping[str, object] | None) -> None:
        """Stores an item, or with None removes it."""
        changes = {key: None if record is None else serialise.dump(record)}
        if key in self.damaged:
            # Somebody may yet be able to mend it.
            changes = {f"{SET_ASIDE}{_new_id()}/{key}": self._shelf(key)[key], **changes}
        for changed, text in changes.items():
            self._read_item(changed, text)
        self.unsaved |= changes

    def sizes(self, prefix: str) -> dict[str, int]:
        """The length of each item of one kind, by name, without the cost of reading them."""
        return {
            key.removeprefix(prefix): len(text)
            for key, text in self._shelf(prefix).items()
            if key.startswith(prefix) and key not in self.damaged
        }

    def record(self, key: str) -> serialise.Record | None:
        """An item as it is stored, or None if it is missing or known to be damaged."""
        if key in self._shelf(key) and key not in self.damaged:
            text = self._text(key)
            with suppress(serialise.Unreadable):
                if isinstance(record := serialise.load(text), dict):
                    return record
        return None

    def records(self, prefix: str) -> dict[str, serialise.Record]:
        """The items of one kind by name, as they are stored, but for those known to be damaged."""
        records = {name: self.record(prefix + name) for name in self.sizes(prefix)}
        return {name: record for name, record in records.items() if record is not None}

    def saved(self, name: str, read: Callable[[serialise.Record], Thing]) -> Thing | None:
        """A game on a table, the score pad or the like."""
        return self.item(SAVED + name, read)

    def save(self, name: str, record: serialise.Record, thing: object = None) -> None:
        """Stores a game or the like. Pass the `thing` itself to spare reading `record` back."""
        self.keep_item(SAVED + name, record)
        if thing is not None:
            self._objects[SAVED + name] = thing

    def has_saved(self, name: str) -> bool:
        """Whether something is saved under this name, without the cost of reading it."""
        return SAVED + name in self._texts and SAVED + name not in self.damaged

    def add_answers(self, records: Mapping[str, serialise.Record]) -> int:
        """Adds a copy's answers, by id. Returns how many were new."""
        new = [id for id in records if id not in self._answers]
        for id in new:
            self.keep_item(ANSWER + id, records[id])
        if new:
            self.keep_item(LAST_COPY, {"answers": max(self._copied + len(new), len(records))})
        return len(new)

    @property
    def uncopied(self) -> int:
        """How many answers are in no saved copy."""
        return max(0, len(self.history()) - self._copied)

    def mark_copied(self) -> None:
        """Notes that every answer and kept game so far is in a saved copy."""
        self.keep_item(LAST_COPY, {"answers": len(self.history())})
        self.mark_games_copied(self.sizes(KEPT))

    @property
    def uncopied_games(self) -> set[str]:
        """The names of the kept games that are in no saved copy."""
        return self.sizes(KEPT).keys() - (self.record(COPIED_GAMES) or {})

    def mark_games_copied(self, names: Iterable[str]) -> None:
        """Notes that the kept games of these names are in a saved copy."""
        uncopied = self.uncopied_games
        if newly := uncopied.intersection(names):
            copied = self.sizes(KEPT).keys() - (uncopied - newly)
            self.keep_item(COPIED_GAMES, dict.fromkeys(sorted(copied), True))

    @property
    def _copied(self) -> int:
        return int(self._objects.get(LAST_COPY, 0))

    def reset(self, saved: Iterable[str] = ()) -> None:
        """Forgets answers and places, and the saved items whose names start with any of `saved`."""
        self._forget((ANSWER, PLACE, LAST_COPY, SET_ASIDE, *(SAVED + name for name in saved)))

    def erase(self) -> None:
        """Forgets everything, whichever version of the course stored it."""
        self._forget(("v", SET_ASIDE))

    def _forget(self, prefixes: tuple[str, ...]) -> None:
        gone = dict.fromkeys(key for key in self._keys() if key.startswith(prefixes))
        self.absorb(gone)
        self.unsaved |= gone

    def _keys(self) -> list[str]:
        return [*self._texts, *self._answer_texts]

    def _text(self, key: str) -> str:
        text = self._shelf(key)[key]
        if self._digest and text is _PACKED:
            return self._digest.texts[key.removeprefix(ANSWER)]
        return text

    def _shelf(self, key: str) -> dict[str, str]:
        return self._answer_texts if key.startswith(ANSWER) else self._texts

    def _read_item(self, key: str, text: str | None) -> None:
        if self._shelf(key).pop(key, None) and key.startswith(ANSWER):
            self._answers.remove(key.removeprefix(ANSWER))
        self._objects.pop(key, None)
        self.damaged.discard(key)
        self.newer.discard(key)
        if text is None:
            return
        self._shelf(key)[key] = text
        try:
            if key.startswith(ANSWER):
                id = key.removeprefix(ANSWER)
                self._answers.put(serialise.read_attempt(serialise.load(text), id))
            elif key.startswith(PLACE):
                self._objects[key] = serialise.read_place(serialise.load(text))
            elif key == RULES:
                self._objects[key] = serialise.read_rules(serialise.load(text))
            elif key == LAST_COPY:
                self._objects[key] = serialise.field_of(serialise.load(text), "answers", int)
            elif (version := re.match(r"v(\d{1,9})/", key)) and int(version[1]) > serialise.VERSION:
                self.newer.add(key)
        except serialise.Unreadable:
            self.damaged.add(key)


def _new_id() -> str:
    return os.urandom(8).hex()
