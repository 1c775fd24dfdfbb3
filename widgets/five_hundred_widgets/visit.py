"""One open page: its learner, its panels, and its talk with the browser's storage."""

import os
from dataclasses import replace
from datetime import date
from functools import partial
from hmac import compare_digest
from pathlib import Path
from typing import TYPE_CHECKING

from five_hundred import Rules, SetupError
from five_hundred.engine.words import counted
from five_hundred.records.links import SharedLink, link_query, read_link
from five_hundred.teaching.display.frame import Download
from five_hundred.teaching.progress.learner import Learner
from five_hundred.teaching.progress_file import write_copy
from five_hundred_widgets.classroom import CLASS_SETTING
from five_hundred_widgets.hosts import Storage
from five_hundred_widgets.panel import Panel, log

if TYPE_CHECKING:
    from five_hundred_widgets.classroom.class_file import ClassFile
    from five_hundred_widgets.classroom.enrolment import FileEnrolment

UNSAVED = {
    "blocked": "This browser is blocking storage, so answers last only while this page is open.",
    "full": "This browser's storage is full. Earlier answers are safe, but new ones are not saved.",
}


class Visit:
    """What the panels of one page share.

    It starts with the usual rules and no progress. Once the browser has sent what it stores, the
    visit is `opened`, and every panel is drawn again.
    """

    def __init__(self, rules: Rules) -> None:
        self.storage = Storage(self.hear)
        self.learner = Learner(
            rules, forget_shared_deal=self._forget_shared_deal, fresh_seed=self.storage.fresh_seed
        )
        self.enrolment = _enrolment_of(self.learner)
        self.panels: list[Panel] = []
        self.link = SharedLink()
        self.opened = False
        self.unsaved = self._bad_link = ""
        self._usual = rules
        # What has been sent for storing, in case a break in the connection lost some of it.
        self._written: dict[str, str | None] = {}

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
            self._follow(replace(self.link, rules=rules))
            self.refresh()
        else:
            self.choose_as_own(rules)

    def choose_as_own(self, rules: Rules) -> None:
        """Saves these as the learner's own rules, and stops using a link's."""
        self.learner.progress.keep_rules(rules)
        if self.link.rules:
            self._follow(replace(self.link, rules=None))
        self.refresh()

    def leave_link(self) -> None:
        """Goes back to the learner's own rules and questions."""
        self._follow(SharedLink(teacher=self.link.teacher))
        self.refresh(restart=True)

    def _forget_shared_deal(self) -> None:
        self._follow(replace(self.link, deal=None))
        self.refresh()

    def class_for_teacher(self) -> "ClassFile | None":
        """The server's whole class, if this tab was opened by the teacher's link."""
        if not (self.enrolment and self.link.teacher):
            return None
        file, given = self.enrolment.file, self.link.teacher.encode(errors="replace")
        return file if compare_digest(given, file.setting("teacher").encode()) else None

    def tell_class(self) -> None:
        """Gives any new answers to the server's class, if the learner is in it."""
        if self.enrolment and self.opened:
            self.enrolment.send_answers()

    def export(self) -> None:
        """Has the browser download a copy of everything."""
        progress = self.learner.progress
        self.download(Download(f"500-progress-{date.today()}.json", write_copy(progress)))
        progress.mark_copied()
        self.refresh()

    def download(self, file: Download) -> None:
        """Has the browser download a file."""
        self.storage.send({"download": vars(file)})

    def save(self) -> None:
        """Sends the browser whatever has changed, to be stored."""
        # Under Voilà, whatever is sent before the browser has spoken is lost.
        progress = self.learner.progress
        if self.opened and progress.unsaved:
            self.storage.send({"write": progress.unsaved})
            self._written |= progress.unsaved
            progress.unsaved = {}

    def hear(self, message: object) -> None:
        """Takes a message from storage.js."""
        try:
            if isinstance(message, dict):
                self._receive(message)
        except Exception:
            log.exception("The browser's storage could not be read")

    def _receive(self, message: dict[str, object]) -> None:
        progress = self.learner.progress
        if "reconnected" in message:
            self.storage.send({"write": self._written} if self.opened else {"hello": True})
            return
        if "trouble" in message:
            self.unsaved = UNSAVED.get(str(message["trouble"]), "")
        if "stored" in message:
            self.opened = True
            progress.open(_items(message["stored"]))
            self._written = {}
        if "link" in message:
            self._open_link(str(message["link"]))
        changed = _items(message.get("changed"))
        progress.absorb(changed)
        self._written = {key: text for key, text in self._written.items() if key not in changed}
        self.refresh(restart="stored" in message or "link" in message)
        self.tell_class()
        self.save()

    def _open_link(self, query: str) -> None:
        try:
            self.link, self._bad_link = read_link(query), ""
            if self.link.teacher:
                # This takes the key out of the address, which may be on a projector.
                self._follow(self.link)
        except SetupError as error:
            self._follow(SharedLink())
            self._bad_link = f"The link that you followed could not be used. {error}"

    def _follow(self, link: SharedLink) -> None:
        self.link = link
        self.storage.send({"link": link_query(link)})

    def show_new_answer(self) -> None:
        """Draws again the panels that sum up the learner's answers."""
        for panel in self.panels:
            if panel.follows_answers:
                panel.redraw()

    def refresh(self, *, restart: bool = False) -> None:
        """Draws every panel again. With `restart`, each first goes back to its stored place."""
        learner = self.learner
        rules = self.link.rules or self.own_rules
        changed = rules != learner.rules
        learner.rules, learner.class_seed = rules, self.link.seed
        learner.shared_deal, learner.shared_position = self.link.deal, self.link.position
        # The bar goes last, since it tells the browser that the page is ready.
        for panel in reversed(self.panels):
            panel.redraw(partial(panel.restart, changed) if changed or restart else None)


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
