"""The teacher's view of the server's class, which follows the file as learners write to it."""

from collections import defaultdict
from collections.abc import Mapping

from five_hundred import Rules
from five_hundred.teaching.classroom.membership import nickname_from
from five_hundred.teaching.classroom.roster import Member, Roster
from five_hundred.teaching.classroom.work import Work
from five_hundred.teaching.progress.learner import Learner
from five_hundred.teaching.progress.serialise import Record
from five_hundred_widgets.classroom.class_file import ClassFile


class StoredRoster(Roster):
    """Every change goes to the file, and comes back by `catch_up`."""

    def __init__(self, file: ClassFile) -> None:
        super().__init__()
        self.file = file
        self.title = file.path.stem
        self._last_answer = 0
        self.catch_up()

    def catch_up(self) -> None:
        arrived = defaultdict[str, dict[str, Record]](dict)
        with self.file.reading():
            learners, self.work = self.file.learners(), self.file.work()
            for number, learner, id, record in self.file.answers_after(self._last_answer):
                arrived[learner][id] = record
                self._last_answer = number
        before, self.members = self.members, {}
        for id, nickname, rules in learners:
            member = self.members[id] = before.get(id) or Member(id, nickname, Learner(rules))
            member.nickname = nickname
            member.take(rules, arrived[id])

    def rename(self, id: str, typed: str) -> None:
        self.file.rename(id, nickname_from(typed))

    def remove(self, id: str) -> None:
        self.file.remove(id)

    def clear(self) -> None:
        self.file.clear()

    def set_work(self, work: Work) -> None:
        self.file.set_work(work)

    def withdraw(self, name: str) -> None:
        self.file.withdraw(name)

    def _keep(self, member: Member, rules: Rules, answers: Mapping[str, Record]) -> None:
        self.file.join(member.id, member.nickname, rules)
        self.file.add_answers(member.id, rules, answers)
        self.catch_up()
