"""The learners of one class, and whose each handed-in file is."""

import os
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from five_hundred.classroom.hand_in import LARGEST_CLASS, HandIn
from five_hundred.classroom.member import Answers, Member, learner_with
from five_hundred.classroom.membership import LONGEST_NICKNAME, Claim, is_same
from five_hundred.classroom.work import SET_DEAL, Work
from five_hundred.engine.errors import SetupError
from five_hundred.engine.rules import Rules
from five_hundred.engine.words import listed
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.serialise import dump, read_attempt
from five_hundred.screens.frame import literal

# Starts the id of somebody who is known only from a progress file.
NAMELESS = "file-"
FULL = f"This class is full. It has room for {LARGEST_CLASS} learners."
ONE_BROWSER = (
    "used the same browser, so they may be one person. They are kept apart. "
    "A later file may hold an earlier one’s answers too, and those count for both."
)
ONE_NICKNAME = (
    "came with the same nickname. They may be two people, or one who started again or used "
    "another browser. They are kept apart."
)
# How much of a nickname is kept when a number has to follow it.
STEM = LONGEST_NICKNAME - 4


class Taken(SetupError):
    """Somebody else has the nickname that was asked for."""

    def __init__(self) -> None:
        super().__init__("Somebody in this class has that nickname.")


@dataclass(frozen=True)
class Sharers:
    """Members who share an id or a nickname. Only a person can say if they are one."""

    members: list[Member]
    # What they have in common, and what follows from it. It comes after their nicknames.
    why: str

    @property
    def words(self) -> str:
        return f"{listed(literal(member.nickname) for member in self.members)} {self.why}"

    @property
    def question(self) -> str:
        first, *_, last = (literal(member.nickname) for member in self.members)
        return f"Are {first} and {last} one person? That cannot be undone."


class Roster(ABC):
    """A class, whether it is held in memory or in a server's file.

    A change that cannot be made raises `SetupError`, with words for the teacher.
    """

    title = "Your class"

    def __init__(self) -> None:
        self.members: dict[str, Member] = {}
        # The member that each of a `Claim`'s keys leads to.
        self.claims: dict[tuple[str, str], str] = {}
        # All that has been set, oldest first, and whether it is still on offer.
        self.work: dict[Work, bool] = {}

    def in_order(self) -> list[Member]:
        """By nickname."""
        return sorted(self.members.values(), key=lambda member: member.nickname.casefold())

    def sharers(self) -> list[Sharers]:
        """Each lot of members who have one id under different nicknames, or the other way about."""
        by_id = defaultdict[str, set[str]](set)
        for (id, _), member in self.claims.items():
            by_id[id].add(member)
        return [
            Sharers([member for member in self.members.values() if member.id in ids], ONE_BROWSER)
            for ids in by_id.values()
            if len(ids) > 1
        ] + [Sharers([first, later], ONE_NICKNAME) for first, later in self.namesakes()]

    def namesakes(self) -> Iterator[tuple[Member, Member]]:
        """Each member with any who came with their nickname, and still have a number after it."""
        chosen = defaultdict[str, set[str]](set)
        for (_, folded), id in self.claims.items():
            chosen[id].add(folded)
        by_stem = {member.nickname[:STEM].casefold(): member for member in self.members.values()}
        for later in self.members.values():
            stem, _, number = later.nickname.rpartition(" ")
            first = by_stem.get(stem.casefold()) if number.isdecimal() else None
            if not first or first is later:
                continue
            # A saved copy may have no claim, so the number is all that there is to go by.
            if not chosen[later.id] or first.nickname.casefold() in chosen[later.id]:
                yield first, later

    def hand_in(self, file: HandIn) -> list[str]:
        """Adds a file's answers to its owner's, so that handing in twice counts once.

        Returns whatever the teacher should be told about it.
        """
        owner = self._owner_of(file)
        if not owner and len(self.members) >= LARGEST_CLASS:
            raise SetupError(FULL)
        id = owner.id if owner else unused_id(file.claim, self.members)
        nickname = owner.nickname if owner else self._unused(file.nickname)
        # An older file does not turn their rules back.
        is_older = owner and not file.answers.keys() - self._answer_ids(id)
        rules = owner.rules if owner and is_older else file.rules
        is_known = file.claim and file.claim.keys[0] in self.claims
        answers = {name: dump(record) for name, record in file.answers.items()}
        self._keep(id, nickname, rules, answers, file.claim)
        said, name = [], literal(nickname)
        if owner and not (is_known or is_same(file.nickname, nickname)):
            why = "they have answers in common"
            if file.claim and not id.startswith(NAMELESS):
                why = "the learner said that both nicknames are theirs"
            said.append(f"{literal(file.nickname)}’s file was added to {name}’s, because {why}.")
        deals = (read_attempt(each) for each in file.answers.values() if each["skill"] == SET_DEAL)
        if not all(deal.result for deal in deals):
            said.append(f"{name}’s file has a deal whose points cannot be read. It is not scored.")
        return said

    def missed_by(self, member: Member) -> list[Attempt]:
        """Their wrong answers, the newest first."""
        history = learner_with(member.rules, self._wrong_answers(member.id)).progress.history()
        return [attempt for attempt in reversed(history) if not attempt.right]

    @abstractmethod
    def most_missed(self) -> tuple[Attempt, int] | None:
        """A wrong answer to the question that most have missed, and how many, if two or more."""

    @abstractmethod
    def rename(self, id: str, nickname: str) -> None:
        """Raises `Taken` if somebody else has it."""

    @abstractmethod
    def merge(self, id: str, into: str) -> None:
        """Makes one member of two who are the same person."""

    @abstractmethod
    def remove(self, id: str) -> None:
        """Forgets a learner and all their answers."""

    @abstractmethod
    def clear(self) -> None:
        """Forgets every learner and all the work."""

    @abstractmethod
    def offer(self, work: Work, *, offered: bool) -> None:
        """Sets some work, or stops offering it. Its results stay among the learners' answers."""

    @abstractmethod
    def _keep(
        self, id: str, nickname: str, rules: Rules, answers: Answers, claim: Claim | None
    ) -> None:
        """Adds a member if they are new, and whichever of these answers are."""

    @abstractmethod
    def _answer_ids(self, id: str) -> Iterable[str]: ...

    @abstractmethod
    def _wrong_answers(self, id: str) -> Answers:
        """It may have right ones too."""

    def _owner_of(self, file: HandIn) -> Member | None:
        """Answers have random ids, so one that is shared shows whose a nameless file is."""
        for key in file.claim.keys if file.claim else ():
            if key in self.claims:
                return self.members[self.claims[key]]
        claimed = set(self.claims.values())
        for member in self.members.values():
            if file.claim and member.id in claimed:
                continue
            if not file.answers.keys().isdisjoint(self._answer_ids(member.id)):
                return member
            is_blank = not (file.claim or file.answers or member.id in claimed)
            if is_blank and member.nickname == file.nickname:
                return member
        return None

    def _unused(self, nickname: str) -> str:
        """The nickname or, if somebody has it, the same with a number."""
        chosen, number = nickname, 1
        while any(is_same(member.nickname, chosen) for member in self.members.values()):
            number += 1
            chosen = f"{nickname[:STEM]} {number}"
        return chosen


def unused_id(claim: Claim | None, used: Iterable[str]) -> str:
    """An id for a new member: the one that they came with, unless another has it."""
    if not claim:
        return NAMELESS + os.urandom(8).hex()
    return f"{claim.id}-{os.urandom(4).hex()}" if claim.id in used else claim.id
