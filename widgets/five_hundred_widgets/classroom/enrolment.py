"""A learner's line to the server's class. It writes only under the id that their secret gives."""

import sqlite3

from five_hundred import Rules, SetupError
from five_hundred.teaching.classroom.membership import Membership, membership_of
from five_hundred.teaching.classroom.work import Work
from five_hundred.teaching.progress.learner import Learner
from five_hundred.teaching.progress.store import ANSWER
from five_hundred_widgets.classroom.class_file import ClassFile

DELAYED = "Your latest answers have not reached your teacher yet. They are safe, and will follow."


class FileEnrolment:
    """`trouble` is what the learner should be told, if their answers are not getting through."""

    def __init__(self, file: ClassFile, learner: Learner) -> None:
        self.file = file
        self.learner = learner
        self.trouble = ""
        # The learner's id, the number of their answers and their rules, when last they were sent.
        self._sent: tuple[str, int, Rules] | None = None

    @property
    def _id(self) -> str:
        membership = membership_of(self.learner.progress)
        return membership.id if membership else ""

    def nickname(self) -> str:
        return self.file.nickname(self._id)

    def knows(self, membership: Membership) -> bool:
        """Whether the class has a learner whose secret this is."""
        return bool(self.file.nickname(membership.id))

    def join(self) -> None:
        membership = membership_of(self.learner.progress)
        assert membership
        self.file.join(membership.id, membership.nickname, self.learner.rules)
        self._sent = None

    def leave(self) -> None:
        self.file.remove(self._id)

    def work(self) -> list[Work]:
        return self.file.work() if self.nickname() else []

    def send_answers(self) -> None:
        """Sends whatever the class lacks, so a learner who has been away catches up."""
        id, progress, rules = self._id, self.learner.progress, self.learner.rules
        state = (id, len(progress.history()), rules)
        if not id or state == self._sent:
            return
        try:
            if self.nickname():
                new = progress.sizes(ANSWER).keys() - self.file.answer_ids(id)
                records = {
                    name: record for name in new if (record := progress.record(ANSWER + name))
                }
                self.file.add_answers(id, rules, records)
            self._sent, self.trouble = state, ""
        except SetupError as error:
            self._sent, self.trouble = state, f"{error} Your teacher will not see the rest."
        except sqlite3.Error:
            self.trouble = DELAYED
