"""The learners of one class, each with their answers."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from five_hundred.engine.errors import SetupError
from five_hundred.engine.rules import Rules
from five_hundred.teaching.classroom.hand_in import MOST_ANSWERS, MOST_LEARNERS, HandIn
from five_hundred.teaching.classroom.membership import LONGEST_NICKNAME, nickname_from
from five_hundred.teaching.classroom.standing import Standing, standing_of
from five_hundred.teaching.classroom.work import Work
from five_hundred.teaching.exercises.attempt import Attempt
from five_hundred.teaching.exercises.missed_question import position_of
from five_hundred.teaching.progress.learner import Learner
from five_hundred.teaching.progress.serialise import Record

# Starts the id of somebody who is known only from a progress file.
NAMELESS = "file-"
FULL = f"This class is full. It has room for {MOST_LEARNERS} learners."
TAKEN = "Somebody in this class has that nickname. Try another."
TOO_MANY_ANSWERS = f"A class keeps at most {MOST_ANSWERS:,} answers from one learner."


@dataclass
class Member:
    """One learner, as their teacher knows them."""

    id: str
    nickname: str
    learner: Learner
    answer_ids: set[str] = field(default_factory=set)

    def take(self, rules: Rules, answers: Mapping[str, Record]) -> None:
        """Takes in their latest rules, and whichever of these answers are new."""
        new = {id: record for id, record in answers.items() if id not in self.answer_ids}
        if new or rules != self.learner.rules:
            self.learner.rules = rules
            self.learner.progress.add_answers(new)
            # No browser is waiting for them.
            self.learner.progress.unsaved.clear()
            self.answer_ids |= new.keys()
            for worked_out in ("standing", "missed_positions"):
                vars(self).pop(worked_out, None)

    @cached_property
    def standing(self) -> Standing:
        """Where they are, worked out again only after a new answer."""
        return standing_of(self.learner)

    @cached_property
    def missed_positions(self) -> dict[str, Attempt]:
        """Their wrong answers, by what was asked, which is alike for all who were asked it."""
        history = self.learner.progress.history()
        found = {position_of(attempt.missed): attempt for attempt in history if attempt.missed}
        return {position: attempt for position, attempt in found.items() if position}


class Roster:
    """A class that is held in memory. The server's is a subclass that keeps it in a file.

    A change that cannot be made raises `SetupError`, with words for the teacher.
    """

    title = "Your class"

    def __init__(self) -> None:
        self.members: dict[str, Member] = {}
        self.work: list[Work] = []

    def in_order(self) -> list[Member]:
        """By nickname."""
        return sorted(self.members.values(), key=lambda member: member.nickname.casefold())

    def catch_up(self) -> None:
        """Takes in what has changed elsewhere. Nothing can, for a class in memory."""

    def hand_in(self, file: HandIn) -> None:
        """Adds a file's answers to its owner's, so that handing in twice counts once."""
        member = self._owner_of(file)
        if member is None:
            if len(self.members) >= MOST_LEARNERS:
                raise SetupError(FULL)
            made_from = min(file.answers, default=file.nickname)
            id = file.id or NAMELESS + hashlib.sha256(made_from.encode()).hexdigest()[:16]
            newcomer = Member(id, self._unused(file.nickname), Learner(file.rules))
            member = self.members.get(id, newcomer)
        if len(member.answer_ids | file.answers.keys()) > MOST_ANSWERS:
            raise SetupError(TOO_MANY_ANSWERS)
        # An older file does not turn their rules back.
        is_newer = bool(file.answers.keys() - member.answer_ids)
        self._keep(member, file.rules if is_newer else member.learner.rules, file.answers)

    def rename(self, id: str, typed: str) -> None:
        nickname = nickname_from(typed)
        if any(m.id != id and is_same(m.nickname, nickname) for m in self.members.values()):
            raise SetupError(TAKEN)
        self.members[id].nickname = nickname

    def remove(self, id: str) -> None:
        """Forgets a learner and all their answers."""
        self.members.pop(id, None)

    def clear(self) -> None:
        """Forgets every learner and all the work."""
        self.members.clear()
        self.work.clear()

    def set_work(self, work: Work) -> None:
        self.withdraw(work.name)
        self.work.append(work)

    def withdraw(self, name: str) -> None:
        """Stops offering some work. Its results stay among the learners' answers."""
        self.work = [work for work in self.work if work.name != name]

    def _keep(self, member: Member, rules: Rules, answers: Mapping[str, Record]) -> None:
        self.members[member.id] = member
        member.take(rules, answers)

    def _owner_of(self, file: HandIn) -> Member | None:
        """Answers have random ids, so one that is shared shows whose a nameless file is."""
        if file.id in self.members:
            return self.members[file.id]
        for member in self.members.values():
            shares_an_answer = not member.answer_ids.isdisjoint(file.answers)
            if shares_an_answer and (not file.id or member.id.startswith(NAMELESS)):
                return member
        return None

    def _unused(self, nickname: str) -> str:
        """The nickname or, if somebody has it, the same with a number."""
        chosen, number = nickname, 1
        while any(is_same(member.nickname, chosen) for member in self.members.values()):
            number += 1
            chosen = f"{nickname[: LONGEST_NICKNAME - 4]} {number}"
        return chosen


def is_same(nickname: str, other: str) -> bool:
    return nickname.casefold() == other.casefold()
