"""The learner's page: joining a class or handing in, and the work that has been set."""

from collections.abc import Mapping
from contextlib import suppress

from five_hundred.classroom.joining import ADD_A_LEARNER, HAND_IN, SEEN, Enrolment, Joining
from five_hundred.classroom.set_quiz import SetQuiz
from five_hundred.classroom.work import FirstTries, Work, WorkKind
from five_hundred.engine.errors import SetupError
from five_hundred.engine.rules import Rules
from five_hundred.progress.learner import Learner
from five_hundred.screens.actions import Download
from five_hundred.screens.confirmation import Confirmation
from five_hundred.screens.frame import GO, Frame, Link, Note, literal
from five_hundred.screens.keyed import BACK, Activity, Button, rules_in_use
from five_hundred.teaching.study import path
from five_hundred.teaching.study.next_steps import continue_link

LEAVE = "leave"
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


class MyClass:
    """With no `enrolment` there is no server, and the learner hands in a file.

    `linked` is any work that came in the page's link.
    """

    def __init__(self, learner: Learner, enrolment: Enrolment | None, linked: Work | None) -> None:
        self.learner = learner
        self.enrolment = enrolment
        self.linked = linked
        self.screen: Activity | None = None
        self._joining = Joining(learner, enrolment)

    @property
    def rules_in_use(self) -> Rules | None:
        """The rules of the quiz or deals that are on the table, if any are."""
        return rules_in_use(self.screen)

    def frame(self) -> Frame:
        if self.screen:
            return self.screen.frame()
        if self.enrolment and (nickname := self.enrolment.nickname()):
            return self._member_frame(nickname)
        if self.enrolment or self._joining.is_asking:
            return self._joining.frame()
        return self._hand_in_frame()

    def press(self, key: str, typed: Mapping[str, str]) -> Download | None:
        # A table's own screens close on BACK too.
        if key == BACK and not getattr(self.screen, "screen", None):
            self._close()
        elif self.screen:
            return self.screen.press(key, typed)
        elif key == LEAVE:
            question = "Leave the class? Your teacher will lose your answers. You will keep them."
            self.screen = Confirmation(question, "Yes, leave", self._leave, self._close)
        elif work := next((work for work in self._work() if work.name == key), None):
            self._open(work)
        elif key != GO:
            return self._joining.press(key, typed)
        return None

    def _open(self, work: Work) -> None:
        if work.kind is WorkKind.QUIZ:
            self.screen = SetQuiz(self.learner, work)
        else:
            # This loads the players, which a class that only does lessons never needs.
            from five_hundred.classroom.set_deals import SetDeals

            self.screen = SetDeals(self.learner, work)

    def _leave(self) -> None:
        assert self.enrolment
        self.enrolment.leave()
        self._close()

    def _close(self) -> None:
        self.screen = None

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
            links=(*links, Link(ADD_A_LEARNER, f"Not {literal(nickname)}?")),
            buttons=(*buttons, Button(LEAVE, "Leave the class")),
            wait=LOOK_MS,
        )

    def _hand_in_frame(self) -> Frame:
        links, buttons, done = self._to_do()
        title, lines = "Hand in your answers", [*done, SEEN]
        if is_unfinished := bool(links or buttons):
            title = "Your teacher has set some work."
            lines.insert(
                0, "Do it, and then save the file for your teacher. You can also save it now."
            )
        return Frame(
            title,
            rows=(self._joining.nickname_box(),),
            note=self._joining.note or Note(lines=tuple(lines)),
            links=links,
            buttons=(*buttons, Button(HAND_IN, "Hand in: save the file", main=not is_unfinished)),
        )
