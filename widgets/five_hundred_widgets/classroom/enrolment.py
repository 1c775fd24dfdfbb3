"""A learner's line to the server's class. It writes only under the id that their secret gives."""

import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from five_hundred import Rules, SetupError
from five_hundred.classroom.member import summary_of
from five_hundred.classroom.membership import Membership, is_same, membership_of
from five_hundred.classroom.roster import unused_id
from five_hundred.classroom.work import Work
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.learner import Learner
from five_hundred.progress.serialise import Record, Unreadable, dump, load, read_attempt
from five_hundred.progress.store import ANSWER
from five_hundred_widgets.classroom import noticeboard
from five_hundred_widgets.classroom.class_file import ClassFile
from five_hundred_widgets.classroom.database import FileTrouble

DELAYED = (
    "Your answers are not reaching your teacher. The class file cannot take them, because {}. "
    "They are safe here, and will follow."
)
# For the teacher. Each follows some nicknames.
NOT_WRITTEN = (
    "gave answers that are not in the class file, because {}. "
    "The answers are safe in the browser, and follow once that is put right."
)
NOT_JOINED = "tried to join, but the class file could not be written, because {}."
# How long the teacher is told of that, since they may try again under another nickname, or never.
JOIN_SECONDS = 120
WHO_ARE_YOU = "Your answers are not going to your teacher. On Home, press Join your class."
WRONG_CODE = "That code did not work. Check it, or ask your teacher for a new one."


class _Ids:
    """A tally of the answers' ids. A new one means that the history has done more than grow."""

    def __init__(self) -> None:
        self.ids: set[str] = set()

    def count(self, attempt: Attempt) -> None:
        self.ids.add(attempt.id)


@dataclass(frozen=True)
class _Browser:
    """Enough of what the browser holds to tell when it has changed."""

    membership: Membership
    tally: _Ids
    answers: int
    rules: Rules


@dataclass(frozen=True)
class _Agreed:
    """A moment at which the class had the same answers as the browser, under the id `learner`."""

    browser: _Browser
    learner: str
    latest_number: int


class FileEnrolment:
    """`trouble` is what the learner should be told, if their answers are not getting through."""

    def __init__(self, file: ClassFile, learner: Learner) -> None:
        self.file = file
        self.learner = learner
        self.trouble = ""
        # What the browser held when there was last nothing more to be done.
        self._settled: _Browser | None = None
        self._agreed: _Agreed | None = None
        self._next_try = 0.0
        self._work: list[Work] = []

    def knows(self, membership: Membership) -> bool:
        """Whether the class has a learner whose secret this is."""
        with suppress(FileTrouble):
            return bool(self.file.known_as(membership.id))
        return False

    def nickname(self) -> str:
        if not (membership := membership_of(self.learner.progress)):
            return ""
        with suppress(FileTrouble), self.file.transaction():
            return self.file.nickname(self.file.learner_for(membership.claim))
        # They can go on with their work meanwhile.
        return membership.nickname

    def known_as(self) -> str:
        membership = membership_of(self.learner.progress)
        return self.file.known_as(membership.id) if membership else ""

    def join(self, membership: Membership) -> None:
        file, claim, nickname = self.file, membership.claim, membership.nickname
        for_teacher = ""
        try:
            with file.transaction(changing=True):
                learner = file.learner_for(claim) or self._renamed_by_teacher(membership)
                if not learner:
                    learner = unused_id(claim, file.claims().values())
                    file.add_learner(learner, nickname, self.learner.rules)
                file.admit(claim, learner)
        except FileTrouble as trouble:
            for_teacher = NOT_JOINED.format(trouble.cause)
            raise
        finally:
            # Until they are in, each try has a new id.
            noticeboard.pin(f"joining/{nickname.casefold()}", nickname, for_teacher, JOIN_SECONDS)
        membership.save(self.learner.progress)
        self._settled = None

    def holder_of(self, code: str) -> tuple[str, int]:
        if not (learner := self.file.holder_of(code)):
            raise SetupError(WRONG_CODE)
        unheld = self.learner.progress.tally(_Ids).ids.difference(self.file.answer_ids(learner))
        return self.file.nickname(learner), len(unheld)

    def come_back(self, code: str) -> None:
        with self.file.transaction(changing=True):
            if learner := self.file.holder_of(code):
                self.file.cancel_code(learner)
                membership = Membership.new(self.file.nickname(learner))
                self.file.admit(membership.claim, learner)
        if not learner:
            raise SetupError(WRONG_CODE)
        membership.save(self.learner.progress)

    def leave(self) -> None:
        if membership := membership_of(self.learner.progress):
            self.file.remove(self.file.learner_for(membership.claim))
        self._settled = None

    def work(self) -> list[Work]:
        if not self.nickname():
            return []
        with suppress(FileTrouble):
            self._work = [work for work, offered in self.file.work().items() if offered]
        return list(self._work)

    def send_answers(self) -> None:
        """Gives the class the answers that it lacks, and takes those that the browser lacks."""
        if not (membership := membership_of(self.learner.progress)):
            self.trouble, self._settled = "", None
            return
        if self._browser(membership) == self._settled:
            return
        if self.trouble and time.monotonic() < self._next_try:
            return
        self.trouble = for_teacher = ""
        try:
            self._exchange(membership)
        except FileTrouble as trouble:
            self.trouble = DELAYED.format(trouble.cause)
            for_teacher = NOT_WRITTEN.format(trouble.cause)
        except SetupError as error:
            self.trouble = f"{error} Your teacher will not see the rest."
            for_teacher = f"gave answers that are not in the class file. {error}"
            self._settled = self._browser(membership)
        else:
            self._settled = self._browser(membership)
        noticeboard.pin(membership.id, self.nickname() if for_teacher else "", for_teacher)

    def _renamed_by_teacher(self, membership: Membership) -> str:
        """The learner with this id, if the class now calls them by one of these nicknames."""
        for (id, _), learner in self.file.claims().items():
            theirs = self.file.nickname(learner) if id == membership.id else ""
            if any(is_same(theirs, nickname) for nickname in membership.claim.nicknames):
                return learner
        return ""

    def _browser(self, membership: Membership) -> _Browser:
        tally = self.learner.progress.tally(_Ids)
        return _Browser(membership, tally, len(tally.ids), self.learner.rules)

    def _exchange(self, membership: Membership) -> None:
        file = self.file
        with file.transaction():
            learner = file.learner_for(membership.claim)
            if not learner:
                self.trouble = WHO_ARE_YOU if file.known_as(membership.id) else ""
                return
            unsent, lacking = self._differences(self._browser(membership), learner)
            texts = {id: file.answer(learner, id) for id in lacking}
            read_to = file.latest_number()
        # The slow parts of catching up are done with the file free for the rest of the class.
        self._take(texts)
        # Should this fail, a long history must not be tried again at every press.
        self._next_try = time.monotonic() + len(unsent) // 1000
        records = {each.id: self.learner.progress.record(ANSWER + each.id) for each in unsent}
        # With the questions that were missed, which a digest leaves out.
        unsent = [read_attempt(record, id) for id, record in records.items()]
        summary = summary_of(self.learner, unsent)
        if unsent or not file.has_summary(learner, summary):
            answers = {id: dump(record) for id, record in records.items()}
            with file.transaction(changing=True):
                if file.learner_for(membership.claim) != learner:
                    return
                # Another of their pages may have written in between.
                if late := file.answer_ids_after(read_to, learner):
                    self._take({id: file.answer(learner, id) for id in late})
                    summary = summary_of(self.learner, unsent)
                file.add_answers(learner, answers)
                file.keep_summary(learner, summary)
                read_to = file.latest_number()
        self._agreed = _Agreed(self._browser(membership), learner, read_to)

    def _differences(self, browser: _Browser, learner: str) -> tuple[list[Attempt], Iterable[str]]:
        """The answers that the class lacks, and the ids of those that the browser lacks.

        Usually only what has come since they last agreed need be looked at.
        """
        history, agreed = self.learner.progress.history(), self._agreed
        if agreed and (agreed.learner, agreed.browser.tally) == (learner, browser.tally):
            arrived = set(self.file.answer_ids_after(agreed.latest_number, learner))
            if self.file.answer_count(learner) == agreed.browser.answers + len(arrived):
                newer = history[agreed.browser.answers :]
                return [a for a in newer if a.id not in arrived], arrived - browser.tally.ids
        held = set(self.file.answer_ids(learner))
        return [a for a in history if a.id not in held], held - browser.tally.ids

    def _take(self, texts: dict[str, str]) -> None:
        """One that is damaged stays in the file, and is passed over."""
        records: dict[str, Record] = {}
        for id, text in texts.items():
            with suppress(Unreadable):
                read_attempt(record := load(text))
                records[id] = record
        self.learner.progress.add_answers(records)
