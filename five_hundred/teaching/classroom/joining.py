"""The learner's side of saying who they are, to join a class or to hand in a file."""

from collections.abc import Mapping
from typing import Protocol

from five_hundred.engine.errors import SetupError
from five_hundred.engine.words import counted
from five_hundred.teaching.classroom.hand_in import hand_in_file
from five_hundred.teaching.classroom.membership import (
    Membership,
    is_same,
    membership_of,
    nickname_from,
)
from five_hundred.teaching.classroom.roster import Taken
from five_hundred.teaching.classroom.work import Work
from five_hundred.teaching.course import HOME
from five_hundred.teaching.display.frame import (
    Button,
    Download,
    Frame,
    Link,
    Note,
    Row,
    Tile,
    literal,
)
from five_hundred.teaching.progress.learner import Learner
from five_hundred.teaching.reference.rule_names import rules_name

NICKNAME, CODE = "nickname", "code"
JOIN, HAND_IN = "join", "hand in"
SAME_PERSON, SOMEBODY_ELSE = "same person", "somebody else"
HAVE_CODE, COME_BACK, CANCEL = "have code", "come back", "cancel"
SEEN = (
    "Your teacher will see this nickname, all your answers, and your results in any deals that "
    "they set. They will not see your own games or your score pad."
)
IF_IT_IS_YOU = (
    "If that is you, load your saved copy on Home, or ask your teacher for a code. "
    "If not, try another nickname."
)
ADD_A_LEARNER = "Add yourself as a learner on Home, so that your answers are kept apart."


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
        self._is_somebody_else = False

    @property
    def is_asking(self) -> bool:
        """Whether its frame is a question that must have the page to itself."""
        return bool(self._doubt or self._is_somebody_else)

    def frame(self) -> Frame:
        if self._doubt:
            return self._doubt_frame(*self._doubt)
        if self._wants_code:
            return self._code_frame()
        lines, rules = [SEEN], self.learner.rules
        if self.learner.progress.rules not in (None, rules):
            lines.append(f"This class plays by {rules_name(rules)}, which will become yours.")
        return Frame(
            "Join your class",
            rows=(self.nickname_box(),),
            note=self.note or Note(lines=tuple(lines)),
            buttons=(Button(JOIN, "Join", main=True), Button(HAVE_CODE, "I have a code")),
        )

    def nickname_box(self) -> Row:
        membership = membership_of(self.learner.progress)
        words = self._typed or (membership.nickname if membership else self.learner.name)
        return Row("fields", (Tile("", NICKNAME, above="Your nickname", words=words),))

    def press(self, key: str, typed: Mapping[str, str]) -> Download | None:
        self.note = None
        try:
            return self._take(key, typed)
        except SetupError as error:
            lines = (IF_IT_IS_YOU,) if isinstance(error, Taken) else ()
            self.note = Note(str(error), lines, tone="wrong")
            return None

    def _take(self, key: str, typed: Mapping[str, str]) -> Download | None:
        if key in (JOIN, HAND_IN):
            self._typed = typed.get(NICKNAME, "")
            return self._give(nickname_from(self._typed))
        if key == SOMEBODY_ELSE:
            return self._part_from_the_other()
        if key == COME_BACK and self.enrolment:
            self.enrolment.come_back(typed.get(CODE, ""))
            self._adopt_rules()
        doubt, membership = self._doubt, membership_of(self.learner.progress)
        self._doubt, self._is_somebody_else, self._wants_code = None, False, key == HAVE_CODE
        if key == SAME_PERSON and doubt and membership:
            return self._go_as(membership.renamed(doubt[0]).renamed(doubt[1]))
        return None

    def _give(self, nickname: str) -> Download | None:
        if not (membership := membership_of(self.learner.progress)):
            return self._go_as(Membership.new(nickname))
        known_as = self.enrolment.known_as() if self.enrolment else ""
        for before in (known_as, membership.nickname):
            if before and not is_same(before, nickname):
                self._doubt = before, nickname
                return None
        return self._go_as(membership.renamed(nickname))

    def _part_from_the_other(self) -> Download | None:
        """Somebody who already has this nickname here only needs an id of their own."""
        membership = membership_of(self.learner.progress)
        if self._doubt and membership and is_same(membership.nickname, self._doubt[1]):
            self._doubt = None
            return self._go_as(Membership.new(membership.nickname))
        self._is_somebody_else = True
        return None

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
        back = Button(CANCEL, "Back")
        if self._is_somebody_else:
            words = f"The answers here belong to {literal(before)}."
            home = Link(HOME, "Go to Home", main=True)
            return Frame(words, note=Note(lines=(ADD_A_LEARNER,)), links=(home,), buttons=(back,))
        words = f"The answers here have gone under the nickname {literal(before)}."
        return Frame(
            f"Are {literal(before)} and {literal(now)} the same person?",
            note=Note(lines=(words,)),
            buttons=(
                Button(SAME_PERSON, "Yes, both are me"),
                Button(SOMEBODY_ELSE, "No, I am somebody else"),
                back,
            ),
        )

    def _code_frame(self) -> Frame:
        lines = ["Your teacher can make you a code. It brings back your nickname and your answers."]
        if answers := len(self.learner.progress.history()):
            lines.append(
                f"The {counted(answers, 'answer')} here will count as yours too. "
                "If somebody else gave any, first add yourself as a learner on Home."
            )
        return Frame(
            "Come back to your class",
            rows=(Row("fields", (Tile("", CODE, above="Your code", words=""),)),),
            note=self.note or Note(lines=tuple(lines)),
            buttons=(Button(COME_BACK, "Come back", main=True), Button(CANCEL, "Back")),
        )
