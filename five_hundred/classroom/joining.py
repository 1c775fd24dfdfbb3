"""The learner's side of saying who they are, to join a class or to hand in a file."""

from collections.abc import Mapping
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
from five_hundred.screens.actions import Download
from five_hundred.screens.frame import Frame, Link, Note, Row, Tile, literal
from five_hundred.screens.keyed import Button
from five_hundred.teaching.course import HOME
from five_hundred.teaching.reference.rule_names import rules_name

NICKNAME, CODE = "nickname", "code"
JOIN, HAND_IN = "join", "hand in"
SAME_PERSON, SOMEBODY_ELSE = "same person", "somebody else"
HAVE_CODE, COME_BACK, ALL_MINE, CANCEL = "have code", "come back", "all mine", "cancel"
SEEN = (
    "Your teacher will see this nickname, all your answers, and your results in any deals that "
    "they set. They will not see your own games or your score pad."
)
IF_IT_IS_YOU = (
    "If that is you, load your saved copy on Home, or ask your teacher for a code. "
    "If not, try another nickname."
)
NO_ACCOUNT = "There is no account. Your progress stays in this browser, so use it next time."
ADD_A_LEARNER = f"{HOME}#add-a-learner"
NOT_ME = "No, I am somebody else"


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


class Joining:
    """Asks for a nickname. With no `enrolment` there is no server, and they hand in a file.

    Two people must never go under one id, so a change of nickname is asked about.
    """

    def __init__(self, learner: Learner, enrolment: Enrolment | None) -> None:
        self.learner = learner
        self.enrolment = enrolment
        # The answer to the last press.
        self.note: Note | None = None
        self._typed = ""
        self._wants_code = False
        # While it is asked whether they are one person: a nickname from before, and the new one.
        self._doubt: tuple[str, str] | None = None
        # While it is asked whose the answers here are: a code, and what `holder_of` said of it.
        self._held_code: tuple[str, str, int] | None = None

    @property
    def is_asking(self) -> bool:
        """Whether its frame is a question that must have the page to itself."""
        return bool(self._doubt)

    def frame(self) -> Frame:
        if self._doubt:
            return self._doubt_frame(*self._doubt)
        if self._held_code:
            return self._whose_frame(*self._held_code[1:])
        if self._wants_code:
            return self._code_frame()
        lines, rules = [SEEN, NO_ACCOUNT], self.learner.rules
        if self.learner.progress.rules not in (None, rules):
            lines.append(f"This class plays by {rules_name(rules)}, which will become yours.")
        return Frame(
            "Join your class",
            rows=(self.nickname_box(),),
            note=self.note or Note(lines=tuple(lines)),
            buttons=(Button(JOIN, "Join", main=True), Button(HAVE_CODE, "I have a code")),
        )

    def nickname_box(self) -> Row:
        words = self._typed or self._name_here()
        return Row("fields", (Tile("", NICKNAME, above="Your nickname", words=words),))

    def press(self, key: str, typed: Mapping[str, str]) -> Download | None:
        self.note = None
        try:
            return self._take(key, typed)
        except SetupError as error:
            lines = (IF_IT_IS_YOU,) if isinstance(error, Taken) else ()
            self.note = Note(str(error), lines, tone="wrong")
            return None

    def _name_here(self) -> str:
        membership = membership_of(self.learner.progress)
        return membership.nickname if membership else self.learner.name

    def _take(self, key: str, typed: Mapping[str, str]) -> Download | None:
        doubt, held_code = self._doubt, self._held_code
        self._doubt = self._held_code = None
        self._wants_code = key in (HAVE_CODE, COME_BACK, ALL_MINE)
        if key in (JOIN, HAND_IN):
            self._typed = typed.get(NICKNAME, "")
            return self._give(nickname_from(self._typed))
        if key == COME_BACK:
            self._try_code(typed.get(CODE, ""))
        elif key == ALL_MINE and held_code:
            self._come_back(held_code[0])
        elif key in (SAME_PERSON, SOMEBODY_ELSE) and doubt:
            before, now = doubt
            if key == SAME_PERSON and (membership := membership_of(self.learner.progress)):
                return self._go_as(membership.renamed(before).renamed(now))
            return self._go_as(Membership.new(now))
        return None

    def _give(self, nickname: str) -> Download | None:
        membership = membership_of(self.learner.progress)
        if membership or self.learner.progress.history():
            known_as = self.enrolment.known_as() if self.enrolment else ""
            for before in (known_as, self._name_here()):
                if before and not is_same(before, nickname):
                    self._doubt = before, nickname
                    return None
        return self._go_as(membership.renamed(nickname) if membership else Membership.new(nickname))

    def _try_code(self, code: str) -> None:
        assert self.enrolment
        nickname, unheld = self.enrolment.holder_of(code)
        if unheld or not is_same(self._name_here() or nickname, nickname):
            self._held_code = code, nickname, unheld
        else:
            self._come_back(code)

    def _come_back(self, code: str) -> None:
        assert self.enrolment
        self.enrolment.come_back(code)
        self._wants_code = False
        self._adopt_rules()

    def _go_as(self, membership: Membership) -> Download | None:
        if self.enrolment:
            self.enrolment.join(membership)
            self._adopt_rules()
            return None
        membership.save(self.learner.progress)
        words = "Send it to your teacher. You can send another later, and nothing counts twice."
        self.note = Note("The file is on its way to your downloads.", (words,), tone="right")
        return hand_in_file(self.learner, membership)

    def _adopt_rules(self) -> None:
        """Those of the class's link would otherwise last only as long as this tab."""
        progress = self.learner.progress
        if progress.rules not in (None, self.learner.rules):
            progress.keep_rules(self.learner.rules)

    def _doubt_frame(self, before: str, now: str) -> Frame:
        # Somebody who already has this nickname here only needs an id of their own.
        is_at_home = is_same(self._name_here(), now)
        words = f"The answers here have gone under the name {literal(before)}."
        return Frame(
            f"Are {literal(before)} and {literal(now)} the same person?",
            note=Note(lines=(words,)),
            links=() if is_at_home else (Link(ADD_A_LEARNER, NOT_ME),),
            buttons=(
                Button(SAME_PERSON, "Yes, both are me"),
                *([Button(SOMEBODY_ELSE, NOT_ME)] if is_at_home else []),
                Button(CANCEL, "Back"),
            ),
        )

    def _whose_frame(self, nickname: str, unheld: int) -> Frame:
        name, holder = self._name_here(), literal(nickname)
        title, yes = f"Did {holder} give the answers here?", "Yes, they are all mine"
        no, lines = "No, somebody else did", [f"That code is for {holder}."]
        if name and not is_same(name, nickname):
            title = f"Are {literal(name)} and {holder} the same person?"
            yes, no = "Yes, both are me", NOT_ME
            lines.append(f"The learner in this browser is {literal(name)}.")
        if unheld:
            answers = counted(unheld, "answer")
            lines.append(f"If you say yes, your teacher gets {answers} from here as {holder}’s.")
        lines.append("If you say no, you can add yourself as a learner and use the code then.")
        return Frame(
            title,
            note=Note(lines=tuple(lines)),
            links=(Link(ADD_A_LEARNER, no),),
            buttons=(Button(ALL_MINE, yes), Button(CANCEL, "Back")),
        )

    def _code_frame(self) -> Frame:
        words = "Your teacher can make you a code. It brings back your nickname and your answers."
        return Frame(
            "Come back to your class",
            rows=(Row("fields", (Tile("", CODE, above="Your code", words=""),)),),
            note=self.note or Note(lines=(words,)),
            buttons=(Button(COME_BACK, "Come back", main=True), Button(CANCEL, "Back")),
        )
