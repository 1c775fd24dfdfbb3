"""The learner's side of saying who they are, to join a class or to hand in a file."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Protocol

from five_hundred.classroom.hand_in import hand_in_file
from five_hundred.classroom.membership import (
    Membership,
    is_same,
    membership_of,
    nickname_from,
)
from five_hundred.classroom.roster import Taken
from five_hundred.classroom.work import Work
from five_hundred.engine.errors import SetupError
from five_hundred.engine.words import counted
from five_hundred.progress.learner import Learner
from five_hundred.screens.actions import Close, Download, Opens, WithTyped
from five_hundred.screens.frame import Button, Frame, Link, Note, Row, Tile, literal
from five_hundred.screens.stack import Screen, Still
from five_hundred.teaching.course import HOME
from five_hundred.teaching.reference.rule_names import rules_name

NICKNAME, CODE = "nickname", "code"
SEEN = (
    "Your teacher will see this nickname, all your answers, and your results in any deals that "
    "they set. They will not see your own games or your score pad."
)
IF_IT_IS_YOU = (
    "If that is you, load your saved copy from the menu on Home, or ask your teacher for a code. "
    "If not, try another nickname."
)
NO_ACCOUNT = "There is no account. Your progress stays in this browser, so use it next time."
ADD_A_LEARNER = f"{HOME}#keeping/add+a+learner"
NOT_ME, BOTH_ME = "No, I am somebody else", "Yes, both are me"
BACK = Button("Back", partial(Close, everything=True))


class Enrolment(Protocol):
    """One learner's line to a class on a server. It reaches nobody else's results.

    A change that cannot be made raises `SetupError`, and saves nothing.
    """

    def nickname(self) -> str:
        """Theirs in the class, or '' if they are not in it."""

    def known_as(self) -> str:
        """The nickname of anybody in the class who has their id, or ''."""

    def join(self, membership: Membership) -> None:
        """Joins as this person, or comes back as them."""

    def holder_of(self, code: str) -> tuple[str, int]:
        """Whose code it is, and how many of the answers here the class does not hold as theirs.

        The code can still be used afterwards.
        """

    def come_back(self, code: str) -> None:
        """Becomes the member for whom the teacher made this code."""

    def leave(self) -> None:
        """Takes them and their answers out of the class."""

    def work(self) -> list[Work]:
        """What is on offer, oldest first."""


class _Form:
    """A screen with a box to type in, whose `note` answers the last press."""

    note: Note | None = None

    def attempt(self, deed: Callable[..., object], *details: object) -> object:
        """Does the deed, or says why it cannot be done."""
        self.note = None
        try:
            return deed(*details)
        except SetupError as error:
            lines = (IF_IT_IS_YOU,) if isinstance(error, Taken) else ()
            self.note = Note(str(error), lines, tone="wrong")
            return None


class Joining(_Form):
    """Asks for a nickname. With no `enrolment` there is no server, and they hand in a file.

    Two people must never go under one id, so a change of nickname is asked about.
    """

    def __init__(self, learner: Learner, enrolment: Enrolment | None) -> None:
        self.learner = learner
        self.enrolment = enrolment
        self._typed = ""

    def frame(self) -> Frame:
        assert self.enrolment
        lines, rules = [SEEN, NO_ACCOUNT], self.learner.rules
        if self.learner.progress.rules not in (None, rules):
            lines.append(f"This class plays by {rules_name(rules)}, which will become yours.")
        return Frame(
            "Join your class",
            rows=(self.nickname_box(),),
            note=self.note or Note(lines=tuple(lines)),
            buttons=(
                Button("Join", self.give_nickname, main=True),
                Button("I have a code", Opens(ComingBack, self.learner, self.enrolment)),
            ),
        )

    def nickname_box(self) -> Row:
        words = self._typed or _name_of(self.learner)
        return Row("fields", (Tile("", NICKNAME, above="Your nickname", words=words),))

    @property
    def give_nickname(self) -> WithTyped:
        """The action that joins, or hands in, under what stands in the box."""
        return WithTyped(self.attempt, self._give)

    def _give(self, typed: Mapping[str, str]) -> Screen | Download | None:
        self._typed = typed.get(NICKNAME, "")
        nickname, membership = nickname_from(self._typed), membership_of(self.learner.progress)
        if membership or self.learner.progress.history():
            known_as = self.enrolment.known_as() if self.enrolment else ""
            for before in (known_as, _name_of(self.learner)):
                if before and not is_same(before, nickname):
                    return Still(self._same_person(before, nickname))
        return self._go_as(membership.renamed(nickname) if membership else Membership.new(nickname))

    def _go_as(self, membership: Membership) -> Download | None:
        if self.enrolment:
            self.enrolment.join(membership)
            _adopt_rules(self.learner)
            return None
        membership.save(self.learner.progress)
        words = "Send it to your teacher. You can send another later, and nothing counts twice."
        self.note = Note("The file is on its way to your downloads.", (words,), tone="right")
        return hand_in_file(self.learner, membership)

    def _same_person(self, before: str, now: str) -> Frame:
        def answer(*, same: bool) -> Close:
            earlier = membership_of(self.learner.progress) if same else None
            membership = earlier.renamed(before).renamed(now) if earlier else Membership.new(now)
            return Close(then=self.attempt(self._go_as, membership))

        # Somebody who already has this nickname here only needs an id of their own.
        is_at_home = is_same(_name_of(self.learner), now)
        words = f"The answers here have gone under the name {literal(before)}."
        return Frame(
            f"Are {literal(before)} and {literal(now)} the same person?",
            note=Note(lines=(words,)),
            links=() if is_at_home else (Link(ADD_A_LEARNER, NOT_ME),),
            buttons=(
                Button(BOTH_ME, partial(answer, same=True), key="yes"),
                *([Button(NOT_ME, partial(answer, same=False), key="no")] if is_at_home else []),
                BACK,
            ),
        )


class ComingBack(_Form):
    """Asks for the code that a teacher has made, and then whose any answers here are."""

    def __init__(self, learner: Learner, enrolment: Enrolment) -> None:
        self.learner = learner
        self.enrolment = enrolment

    def frame(self) -> Frame:
        words = "Your teacher can make you a code. It brings back your nickname and your answers."
        return Frame(
            "Come back to your class",
            rows=(Row("fields", (Tile("", CODE, above="Your code", words=""),)),),
            note=self.note or Note(lines=(words,)),
            buttons=(Button("Come back", WithTyped(self.attempt, self._try), main=True), BACK),
        )

    def _try(self, typed: Mapping[str, str]) -> Screen | Close:
        code = typed.get(CODE, "")
        nickname, unheld = self.enrolment.holder_of(code)
        if unheld or not is_same(_name_of(self.learner) or nickname, nickname):
            return Still(self._whose(code, nickname, unheld))
        return self._come_back(code)

    def _come_back(self, code: str) -> Close:
        self.enrolment.come_back(code)
        _adopt_rules(self.learner)
        return Close(everything=True)

    def _whose(self, code: str, nickname: str, unheld: int) -> Frame:
        name, holder = _name_of(self.learner), literal(nickname)
        title, yes = f"Did {holder} give the answers here?", "Yes, they are all mine"
        no, lines = "No, somebody else did", [f"That code is for {holder}."]
        if name and not is_same(name, nickname):
            title = f"Are {literal(name)} and {holder} the same person?"
            yes, no = BOTH_ME, NOT_ME
            lines.append(f"The learner in this browser is {literal(name)}.")
        if unheld:
            answers = counted(unheld, "answer")
            lines.append(f"If you say yes, your teacher gets {answers} from here as {holder}’s.")
        lines.append("If you say no, you can add yourself as a learner and use the code then.")
        agree = Button(yes, lambda: self.attempt(self._come_back, code) or Close(), key="yes")
        return Frame(
            title,
            note=Note(lines=tuple(lines)),
            links=(Link(ADD_A_LEARNER, no),),
            buttons=(agree, BACK),
        )


def _name_of(learner: Learner) -> str:
    membership = membership_of(learner.progress)
    return membership.nickname if membership else learner.name


def _adopt_rules(learner: Learner) -> None:
    """Those of the class's link would otherwise last only as long as this tab."""
    if learner.progress.rules not in (None, learner.rules):
        learner.progress.keep_rules(learner.rules)
