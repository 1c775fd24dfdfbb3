"""The learner's page: joining a class or handing in, and the work that has been set."""

from collections.abc import Mapping
from typing import Protocol

from five_hundred.engine.errors import SetupError
from five_hundred.teaching.classroom.hand_in import hand_in_file
from five_hundred.teaching.classroom.membership import membership_of, take_nickname
from five_hundred.teaching.classroom.set_quiz import SetQuiz
from five_hundred.teaching.classroom.work import Work, WorkKind
from five_hundred.teaching.display.frame import (
    BACK,
    Activity,
    Button,
    Download,
    Frame,
    Link,
    Note,
    Row,
    Tile,
    literal,
)
from five_hundred.teaching.play.dialog import Confirmation
from five_hundred.teaching.progress.learner import Learner
from five_hundred.teaching.study import path
from five_hundred.teaching.study.next_steps import continue_link

NICKNAME = "nickname"
JOIN = "join"
LEAVE = "leave"
HAND_IN = "hand in"
# How often the page looks for new work.
LOOK_MS = 4000
SEEN = (
    "Your teacher will see this nickname, all your answers, and your results in any deals that "
    "they set. They will not see your own games or your score pad."
)


class Enrolment(Protocol):
    """One learner's line to a class on a server. It reaches nobody else's results."""

    def nickname(self) -> str:
        """Theirs in the class, or '' if they are not in it."""

    def join(self) -> None:
        """Joins under their saved nickname. Raises `SetupError` if that cannot be."""

    def leave(self) -> None:
        """Takes them and their answers out of the class."""

    def work(self) -> list[Work]:
        """What has been set, oldest first."""


def parts_left(work: Work, learner: Learner) -> int:
    """How many of its lessons, questions or deals the learner has still to do."""
    if work.kind is WorkKind.LESSONS:
        return len({milestone.page for milestone in _milestones_left(work, learner)})
    return work.size - len(work.first_tries(learner))


def tile_words(enrolment: Enrolment, learner: Learner) -> tuple[str, str]:
    """The title and blurb of Home's link to this page."""
    if not (nickname := enrolment.nickname()):
        return "Join your class", "Pick a nickname"
    waiting = [work.title for work in enrolment.work() if parts_left(work, learner)]
    return "Your class", " · ".join(waiting) or f"You are {nickname}"


def _done_words(work: Work, learner: Learner) -> str:
    if work.kind is not WorkKind.QUIZ:
        return f"✓ {work.title}"
    right = sum(attempt.right for attempt in work.first_tries(learner).values())
    return f"✓ {work.title}: {right} of {work.size} right"


def _milestones_left(work: Work, learner: Learner) -> list[path.Milestone]:
    pages = [lesson.file for lesson in work.lessons]
    return [step for step in path.milestones(learner) if step.page in pages and not step.done]


class MyClass:
    """With no `enrolment` there is no server, and the learner hands in a file.

    `linked` is any work that came in the page's link.
    """

    def __init__(self, learner: Learner, enrolment: Enrolment | None, linked: Work | None) -> None:
        self.learner = learner
        self.enrolment = enrolment
        self.linked = linked
        self.screen: Activity | None = None
        # The answer to the last press.
        self.note: Note | None = None

    def frame(self) -> Frame:
        if self.screen:
            return self.screen.frame()
        if not self.enrolment:
            return self._hand_in_frame()
        if nickname := self.enrolment.nickname():
            return self._member_frame(nickname)
        note = self.note or Note(lines=(SEEN,))
        buttons = (Button(JOIN, "Join", main=True),)
        return Frame("Join your class", rows=(self._nickname_box(),), note=note, buttons=buttons)

    def press(self, key: str, typed: Mapping[str, str]) -> Download | None:
        # A table's own screens close on BACK too.
        if key == BACK and not getattr(self.screen, "screen", None):
            self._close()
        elif self.screen:
            return self.screen.press(key, typed)
        elif key in (JOIN, HAND_IN):
            return self._give_nickname(typed.get(NICKNAME, ""))
        elif key == LEAVE:
            question = "Leave the class? Your teacher will lose your answers. You will keep them."
            self.screen = Confirmation(question, "Yes, leave", self._leave, self._close)
        else:
            self._open(key)
        return None

    def _give_nickname(self, typed: str) -> Download | None:
        self.note = None
        try:
            membership = take_nickname(self.learner.progress, typed)
            if self.enrolment:
                self.enrolment.join()
                return None
        except SetupError as error:
            self.note = Note(str(error), (SEEN,), tone="wrong")
            return None
        words = "Send it to your teacher. You can send another later, and nothing counts twice."
        self.note = Note("The file is on its way to your downloads.", (words,), tone="right")
        return hand_in_file(self.learner, membership)

    def _open(self, name: str) -> None:
        for work in self._work():
            if work.name == name and work.kind is WorkKind.QUIZ:
                self.screen = SetQuiz(self.learner, work)
            elif work.name == name:
                # This loads the players, which a class that only does lessons never needs.
                from five_hundred.teaching.classroom.set_deals import SetDeals

                self.screen = SetDeals(self.learner, work)

    def _leave(self) -> None:
        assert self.enrolment
        self.enrolment.leave()
        self._close()

    def _close(self) -> None:
        self.screen = None

    def _work(self) -> list[Work]:
        work = self.enrolment.work() if self.enrolment else []
        if self.linked and self.linked.name not in [each.name for each in work]:
            work.append(self.linked)
        return work

    def _nickname_box(self) -> Row:
        membership = membership_of(self.learner.progress)
        words = membership.nickname if membership else ""
        return Row("fields", (Tile("", NICKNAME, above="Your nickname", words=words),))

    def _to_do(self) -> tuple[tuple[Link, ...], tuple[Button, ...], tuple[str, ...]]:
        """The ways into unfinished work, of which the oldest stands out, and what is finished."""
        links: list[Link] = []
        buttons: list[Button] = []
        done = []
        for work in self._work():
            is_first = not (links or buttons)
            if not parts_left(work, self.learner):
                done.append(_done_words(work, self.learner))
            elif work.kind is WorkKind.LESSONS:
                links.append(
                    Link(_milestones_left(work, self.learner)[0].href, work.title, is_first)
                )
            else:
                buttons.append(Button(work.name, work.title, main=is_first))
        return tuple(links), tuple(buttons), tuple(done)

    def _member_frame(self, nickname: str) -> Frame:
        links, buttons, done = self._to_do()
        words = "Your teacher has set this:"
        if not (links or buttons):
            words, links = "Nothing is waiting for you here.", (continue_link(self.learner),)
        return Frame(
            f"You are in the class, {literal(nickname)}.",
            note=Note(lines=(*done, words)),
            links=links,
            buttons=(*buttons, Button(LEAVE, "Leave the class")),
            wait=LOOK_MS,
        )

    def _hand_in_frame(self) -> Frame:
        links, buttons, done = self._to_do()
        if links or buttons:
            note = Note(lines=("Afterwards, come back to this page to hand in your answers.",))
            return Frame("Your teacher has set this.", note=note, links=links, buttons=buttons)
        return Frame(
            "Hand in your answers",
            rows=(self._nickname_box(),),
            note=self.note or Note(lines=(*done, SEEN)),
            buttons=(Button(HAND_IN, "Save the file", main=True),),
        )
