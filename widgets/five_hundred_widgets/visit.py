"""One open page: its learner, its panels, and its talk with the browser's storage."""

import asyncio
import logging
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from five_hundred import Rules, SetupError
from five_hundred.engine.words import counted
from five_hundred.progress.digest import Digest
from five_hundred.progress.household import FIRST, Household
from five_hundred.progress.learner import Learner
from five_hundred.progress.serialise import Unreadable
from five_hundred.progress.store import ANSWER, Changes
from five_hundred.records.links import SharedLink, link_query, read_link
from five_hundred.saved_copies import write_copy
from five_hundred.screens.actions import Download
from five_hundred_widgets.classroom import CLASS_SETTING
from five_hundred_widgets.hosts import Storage

if TYPE_CHECKING:
    from five_hundred_widgets.classroom.enrolment import FileEnrolment

UNSAVED = {
    "blocked": "This browser is blocking storage, so answers last only while this page is open.",
    "low": "This browser is nearly out of storage. Save a copy, and make room on this device.",
    "full": "This browser's storage is full. Earlier answers are safe, but new ones are not saved.",
}
# How long to wait before trying again to reach the class.
RETRY_SECONDS = 5


log = logging.getLogger("five_hundred")


class Change(Enum):
    """What has happened, for the watchers of a visit."""

    # Such as a notice, a name or a setting.
    DETAIL = auto()
    OWN_ANSWER = auto()
    # From another tab, or from the class.
    OTHER_ANSWER = auto()
    # It has arrived, or been cleared, or is another learner's.
    PROGRESS = auto()
    RULES = auto()


class Watcher(Protocol):
    def notice(self, change: Change) -> None: ...


class Visit:
    """What the panels of one page share. They call it, and it only tells them of a `Change`.

    It starts with the usual rules and no progress. Once the browser has sent what it stores, the
    visit is `opened`, and every panel is drawn again. So it is when another learner takes over:
    `learner` stays the same object, and gets their progress.
    """

    def __init__(self, rules: Rules) -> None:
        self.storage = Storage(self.hear)
        self.learner = Learner(
            rules,
            self.storage.progress(),
            forget_shared_deal=self._forget_shared_deal,
            fresh_seed=self.storage.fresh_seed,
        )
        self.household = Household()
        self.enrolment = _enrolment_of(self.learner)
        self.panels: list[Watcher] = []
        self.link = SharedLink()
        self.opened = False
        self.unsaved = self._bad_link = ""
        # When this browser erases an unvisited site: "always", "unless installed", or "" for never.
        self.erases = ""
        self._usual = rules
        # What has been sent for storing, in case a break in the connection lost some of it.
        self._written: dict[str, str | None] = {}
        self._household_written: dict[str, str | None] = {}
        # The learner whom the browser has been asked for, and what to do once they have the page.
        self._awaited: tuple[str, Callable[[], None]] | None = None
        self._is_retrying = False

    @property
    def notices(self) -> list[str]:
        """What the bar must tell the learner about their storage or their link."""
        progress, notices = self.learner.progress, [self.unsaved, self._bad_link]
        if self.enrolment:
            notices.append(self.enrolment.trouble)
        if progress.damaged:
            notices.append(
                f"{counted(len(progress.damaged), 'saved item')} could not be read. "
                "Nothing has been deleted, and the rest of your progress is here."
            )
        if progress.newer:
            notices.append(
                "Some progress here was saved by a newer version of the course. "
                "It is kept, but this version cannot show it."
            )
        return list(filter(None, notices))

    @property
    def own_rules(self) -> Rules:
        """The rules that the learner has without any link: their choice, or else the usual ones."""
        return self.learner.progress.rules or self._usual

    @property
    def borrowing_rules(self) -> bool:
        return self.link.rules not in (None, self.own_rules)

    def choose(self, rules: Rules) -> None:
        """Changes the rules in use. If those are a link's, the learner's own stay as they are."""
        if self.borrowing_rules:
            self.follow(replace(self.link, rules=rules))
            self.refresh()
        else:
            self.choose_as_own(rules)

    def choose_as_own(self, rules: Rules) -> None:
        """Saves these as the learner's own rules, and stops using a link's."""
        self.learner.progress.keep_rules(rules)
        if self.link.rules:
            self.follow(replace(self.link, rules=None))
        self.refresh()

    def leave_link(self) -> None:
        """Goes back to the learner's own rules and questions."""
        self.follow(SharedLink(teacher=self.link.teacher))
        self.refresh(Change.PROGRESS)

    def _forget_shared_deal(self) -> None:
        self.follow(replace(self.link, deal=None))
        self.refresh()

    def switch_to(self, id: str, then: Callable[[], None] = lambda: None) -> None:
        """Hands the browser, in all its tabs, to one of its learners, and `then` carries on."""
        if id == self.household.current:
            then()
        elif id in self.household.names:
            self.household.switch_to(id)
            self._awaited = (id, then)

    def tell_class(self) -> None:
        """Swaps any new answers with the server's class, if the learner is in it."""
        if not (self.enrolment and self.opened):
            return
        trouble, answers = self.enrolment.trouble, len(self.learner.progress.history())
        self.enrolment.send_answers()
        if len(self.learner.progress.history()) != answers:
            self.refresh(Change.OTHER_ANSWER)
        elif self.enrolment.trouble != trouble:
            self.refresh()
        if self.enrolment.trouble and not self._is_retrying:
            # Outside a kernel there is no loop.
            with suppress(RuntimeError):
                asyncio.get_running_loop().call_later(RETRY_SECONDS, self._retry_class)
                self._is_retrying = True

    def _retry_class(self) -> None:
        self._is_retrying = False
        self.tell_class()
        self.save()

    def export(self) -> None:
        """Has the browser download a copy of all that is the learner's."""
        progress, name = self.learner.progress, self.household.name
        words = ["500-progress", *re.findall(r"\w+", name), str(progress.day_of(progress.clock()))]
        self.download(Download(f"{'-'.join(words)}.json", write_copy(progress, name)))
        progress.mark_copied()
        self.refresh()

    def download(self, file: Download) -> None:
        """Has the browser download a file."""
        self.storage.send({"download": vars(file)})

    def save(self) -> None:
        """Sends the browser whatever has changed, to be stored."""
        # Under Voilà, whatever is sent before the browser has spoken is lost.
        progress, household = self.learner.progress, self.household
        if self.opened and (progress.unsaved or household.unsaved):
            self._send_to_store(progress.unsaved, household.unsaved)
            self._written |= progress.unsaved
            self._household_written |= household.unsaved
            progress.unsaved, household.unsaved = {}, {}

    def _send_to_store(self, items: Changes, household: Changes) -> None:
        # It names the learner, since another tab may have switched meanwhile.
        message: dict[str, object] = {"write": items, "learner": self.household.current}
        self.storage.send(message | {"household": household} if household else message)

    def hear(self, message: object) -> None:
        """Takes a message from storage.js."""
        try:
            if isinstance(message, dict):
                self._receive(message)
        except Exception:
            log.exception("The browser's storage could not be read")

    def _receive(self, message: dict[str, object]) -> None:
        is_ours = message.get("learner", self.household.current) == self.household.current
        if "reconnected" in message:
            if self.opened:
                self._send_to_store(self._written, self._household_written)
            if not (self.opened and is_ours):
                self.storage.send({"hello": True})
            return
        if message.get("answers") not in (None, self.learner.progress.stored_answers):
            # The browser left them out, but another tab has added or removed some.
            self.storage.send({"hello": True})
            return
        if "wants_digest" in message:
            self.storage.send(
                {"digest": self.learner.progress.digest(), "learner": self.household.current}
            )
            return
        try:
            digest = Digest(message["digest"]) if message.get("digest") else None
        except Unreadable:
            # The answers themselves are still there.
            self.storage.send({"digest": None, "learner": message.get("learner"), "hello": True})
            return
        self.save()
        if "trouble" in message:
            self.unsaved = UNSAVED.get(str(message["trouble"]), "")
        if "household" in message:
            self.household.open(_items(message["household"]))
            self._household_written = {}
        if "stored" in message:
            self._open_items(message, digest)
        if "link" in message:
            self._open_link(str(message["link"]))
        if "changed" in message and is_ours:
            self._absorb(_items(message["changed"]))
        else:
            self.refresh(Change.PROGRESS if message.keys() & {"stored", "link"} else Change.DETAIL)
        if self._awaited and self._awaited[0] == self.household.current:
            (_, then), self._awaited = self._awaited, None
            then()
            self.refresh()
        self.tell_class()
        self.save()

    def _open_items(self, message: dict[str, object], digest: Digest | None) -> None:
        self.opened = True
        self.erases = str(message.get("erases", ""))
        self.household.current = str(message.get("learner", FIRST))
        same_answers = message.get("answers") is not None
        self.learner.progress.open(
            _items(message["stored"]), same_answers=same_answers, digest=digest
        )
        self._written = {}

    def _absorb(self, changed: Changes) -> None:
        """Takes in what another tab or notebook has stored."""
        self.learner.progress.absorb(changed)
        self._written = {key: text for key, text in self._written.items() if key not in changed}
        if answers := [text for key, text in changed.items() if key.startswith(ANSWER)]:
            # Work in hand is not interrupted, unless it rests on answers that are forgotten.
            self.refresh(Change.PROGRESS if None in answers else Change.OTHER_ANSWER)
        else:
            self.refresh()

    def _open_link(self, query: str) -> None:
        try:
            self.link, self._bad_link = read_link(query), ""
            if self.link.teacher:
                # This takes the key out of the address, which may be on a projector.
                self.follow(self.link)
        except SetupError as error:
            self.follow(SharedLink())
            self._bad_link = f"The link that you followed could not be used. {error}"

    def follow(self, link: SharedLink) -> None:
        """Takes this as the tab's link, in place of the one that opened it."""
        self.link = link
        self.storage.send({"link": link_query(link)})

    def refresh(self, change: Change = Change.DETAIL) -> None:
        """Brings the learner up to date with the link and the household, and tells the watchers."""
        learner = self.learner
        rules = self.link.rules or self.own_rules
        if rules != learner.rules:
            change = Change.RULES
        learner.rules, learner.class_seed = rules, self.link.seed
        learner.name, learner.household = self.household.name, self.household.named
        learner.shared_deal, learner.shared_position = self.link.deal, self.link.position
        # The bar goes last, since it tells the browser that the page is ready.
        for panel in reversed(self.panels):
            panel.notice(change)


def _enrolment_of(learner: Learner) -> "FileEnrolment | None":
    if not (path := os.environ.get(CLASS_SETTING)):
        return None
    # Only a server with a class has any need of SQLite.
    from five_hundred_widgets.classroom.class_file import ClassFile
    from five_hundred_widgets.classroom.enrolment import FileEnrolment

    return FileEnrolment(ClassFile(Path(path)), learner)


def _items(items: object) -> dict[str, str | None]:
    pairs = items.items() if isinstance(items, dict) else ()
    return {key: text for key, text in pairs if isinstance(text, str | None)}
