"""A class that is made of handed-in files, and lasts only while it is looked at."""

import zlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from five_hundred.classroom.member import (
    Answers,
    Member,
    check_size,
    questions_missed,
    whole_summary,
)
from five_hundred.classroom.membership import Claim, is_same
from five_hundred.classroom.roster import Roster, Taken
from five_hundred.classroom.work import Work
from five_hundred.engine.rules import Rules
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.serialise import load, read_attempt


@dataclass(frozen=True)
class _Packed:
    """One learner's answers, in about a tenth of the room. Each part has a line for each item."""

    ids: str
    texts: bytes
    questions_missed: str

    @classmethod
    def of(cls, answers: Answers, missed: Iterable[str]) -> "_Packed":
        texts = zlib.compress("\n".join(answers.values()).encode(), level=1)
        return cls("\n".join(answers), texts, "\n".join(missed))

    def answers(self) -> Answers:
        texts = zlib.decompress(self.texts).decode().splitlines()
        return dict(zip(self.ids.splitlines(), texts, strict=True))


class HandedIn(Roster):
    """Each learner is summed up as their file arrives, and their answers are then packed away."""

    def __init__(self) -> None:
        super().__init__()
        self._packed: dict[str, _Packed] = {}
        self._missers = Counter[str]()
        # The mark of the question that was last found to be the most missed, and an answer to it.
        self._example: tuple[str, Attempt] | None = None

    def most_missed(self) -> tuple[Attempt, int] | None:
        shared = ((count, mark) for mark, count in self._missers.items() if count > 1)
        count, mark = max(shared, default=(0, ""))
        if not count:
            return None
        if not self._example or self._example[0] != mark:
            packed = next(each for each in self._packed.values() if mark in each.questions_missed)
            attempts = (read_attempt(load(text)) for text in packed.answers().values())
            self._example = mark, next(a for a in attempts if mark in questions_missed([a]))
        return self._example[1], count

    def rename(self, id: str, nickname: str) -> None:
        if any(m.id != id and is_same(m.nickname, nickname) for m in self.members.values()):
            raise Taken
        self.members[id] = replace(self.members[id], nickname=nickname)

    def merge(self, id: str, into: str) -> None:
        member = self.members[into]
        self._keep(into, member.nickname, member.rules, self._packed[id].answers(), None)
        self.claims |= {key: into for key, owner in self.claims.items() if owner == id}
        self.remove(id)

    def remove(self, id: str) -> None:
        if self.members.pop(id, None):
            self._missers.subtract(self._packed.pop(id).questions_missed.splitlines())
            self.claims = {key: owner for key, owner in self.claims.items() if owner != id}
            self._example = None

    def clear(self) -> None:
        for id in list(self.members):
            self.remove(id)
        self.work.clear()

    def offer(self, work: Work, *, offered: bool) -> None:
        self.work[work] = offered

    def _keep(
        self, id: str, nickname: str, rules: Rules, answers: Answers, claim: Claim | None
    ) -> None:
        before = self._packed.get(id) or _Packed.of({}, ())
        answers = {**answers, **before.answers()}
        check_size(sum(map(len, answers.values())))
        summary = whole_summary(rules, answers)
        self.members[id] = Member(id, nickname, rules, summary.standing)
        self._packed[id] = _Packed.of(answers, summary.missed)
        self._missers.update(summary.missed.keys() - before.questions_missed.splitlines())
        for key in claim.keys if claim else ():
            self.claims.setdefault(key, id)

    def _answer_ids(self, id: str) -> Iterable[str]:
        return self._packed[id].ids.splitlines()

    def _wrong_answers(self, id: str) -> Answers:
        return self._packed[id].answers()
