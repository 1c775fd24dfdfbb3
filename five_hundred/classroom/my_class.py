"""The learner's page: joining a class or handing in, and the work that has been set."""

from contextlib import suppress
from functools import partial

from five_hundred.classroom.joining import ADD_A_LEARNER, SEEN, Enrolment, Joining
from five_hundred.classroom.set_quiz import SetQuiz
from five_hundred.classroom.work import FirstTries, Work, WorkKind
from five_hundred.engine.errors import SetupError
from five_hundred.progress.learner import Learner
from five_hundred.screens.actions import Opens
from five_hundred.screens.confirmation import Confirmation
from five_hundred.screens.frame import Button, Frame, Link, Note, literal
from five_hundred.screens.stack import Screen
from five_hundred.teaching.study import path
from five_hundred.teaching.study.next_steps import continue_link

LEAVING = "Leave the class? Your teacher will lose your answers. You will keep them."
# How often the page looks for new work.
LOOK_MS = 4000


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


def _screen_for(work: Work, learner: Learner) -> Screen:
    if work.kind is WorkKind.QUIZ:
        return SetQuiz(learner, work)
    # This loads the players, which a class that only does lessons never needs.
    from five_hundred.classroom.set_deals import set_deals

    return set_deals(learner, work)


class MyClass:
    """With no `enrolment` there is no server, and the learner hands in a file.

    `linked` is any work that came in the page's link.
    """

    def __init__(self, learner: Learner, enrolment: Enrolment | None, linked: Work | None) -> None:
        self.learner = learner
        self.enrolment = enrolment
        self.linked = linked
        self._joining = Joining(learner, enrolment)

    def frame(self) -> Frame:
        if not self.enrolment:
            return self._hand_in_frame()
        if nickname := self.enrolment.nickname():
            return self._member_frame(nickname, self.enrolment)
        return self._joining.frame()

    def _work(self) -> list[Work]:
        """What is set comes first. A link to something else adds that."""
        work = self.enrolment.work() if self.enrolment else []
        linked = [self.linked] if self.linked else []
        begun = [] if self.enrolment else self._unfinished()
        return list({each.name: each for each in (*work, *linked, *begun)}.values())

    def _unfinished(self) -> list[Work]:
        """With no server, only their answers remember work whose link has gone from the tab."""
        begun = []
        for name in self.learner.progress.tally(FirstTries).tries:
            with suppress(SetupError):
                work = Work.named(name, self.learner.rules)
                if work.name == name and parts_left(work, self.learner):
                    begun.append(work)
        return begun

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
                begin = Opens(_screen_for, work, self.learner)
                buttons.append(Button(work.title, begin, main=is_first, key=work.name))
        return tuple(links), tuple(buttons), tuple(done)

    def _member_frame(self, nickname: str, enrolment: Enrolment) -> Frame:
        leave = partial(Confirmation, LEAVING, "Yes, leave", enrolment.leave)
        links, buttons, done = self._to_do()
        words = "Your teacher has set this:"
        if not (links or buttons):
            words, links = "Nothing is waiting for you here.", (continue_link(self.learner),)
        return Frame(
            f"You are in the class, {literal(nickname)}.",
            note=Note(lines=(*done, words)),
            links=(*links, Link(ADD_A_LEARNER, f"Not {literal(nickname)}?")),
            buttons=(*buttons, Button("Leave the class", leave)),
            wait=LOOK_MS,
            then=lambda: None,
        )

    def _hand_in_frame(self) -> Frame:
        links, buttons, done = self._to_do()
        title, lines = "Hand in your answers", [*done, SEEN]
        if is_unfinished := bool(links or buttons):
            title = "Your teacher has set some work."
            lines.insert(
                0, "Do it, and then save the file for your teacher. You can also save it now."
            )
        hand_in = Button(
            "Hand in: save the file", self._joining.give_nickname, not is_unfinished, key="hand in"
        )
        return Frame(
            title,
            rows=(self._joining.nickname_box(),),
            note=self._joining.note or Note(lines=tuple(lines)),
            links=links,
            buttons=(*buttons, hand_in),
        )
