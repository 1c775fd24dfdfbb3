"""Where one learner stands: how far through each page, their false beliefs, and if stuck.

This is all that a teacher's page holds of a learner. It is worked out as their answers arrive.
"""

from collections import deque
from dataclasses import dataclass
from enum import Enum

from five_hundred.classroom.work import SET_DEAL, FirstTries, Tries, Try
from five_hundred.engine.terms import Terms
from five_hundred.progress.attempt import Attempt, DealResult
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.learner import Learner
from five_hundred.progress.serialise import Record
from five_hundred.teaching import course
from five_hundred.teaching.course import LESSONS, READY
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.study import path
from five_hundred.teaching.study.own_question import OWN_QUESTION
from five_hundred.teaching.study.readiness import CHECK
from five_hundred.teaching.study.rounds import ROUNDS
from five_hundred.teaching.study.trail import source_of

# One right answer may be luck, or a copy of the correction that has just been read.
ESCAPES_TO_CLEAR = 2
# Stuck is so many wrong among so many latest answers.
STUCK_WRONG, STUCK_OF = 3, 4

_PAGE_OF_SOURCE = {
    **{name: round.page for name, round in ROUNDS.items()},
    **dict.fromkeys((CHECK, course.UNAIDED, course.OWN_SCORE), READY),
    **dict.fromkeys((course.CONTRACT, course.DEFENCE), course.DEAL_LESSON.file),
    **dict.fromkeys(
        (course.TEST_BEGUN, course.TEST_GOING, course.TEST_FINISHED), course.TEST_LESSON.file
    ),
}
_PAGE_OF_SKILL = {skill: lesson.file for lesson in LESSONS for skill in lesson.skills}
_DRILL_OF_TOPIC = {drill.title_in(Terms()): drill for drill in DRILLS.values()}


class Stage(Enum):
    """How far a learner is with one page. The values are what the teacher reads."""

    UNTOUCHED = ""
    BEGUN = "begun"
    NOW = "now"
    DONE = "done"


@dataclass(frozen=True)
class Standing:
    """`shaky` pages are where a belief caught them again. `tries` are their answers to set work.

    `stuck_on` is a topic, or empty. It is stored, so it is in the usual terms whoever gave it.
    """

    stages: dict[str, Stage]
    beliefs: list[Belief]
    shaky: set[str]
    stuck_on: str
    answers: int
    right: int
    tries: Tries

    def stuck_on_in(self, terms: Terms) -> str:
        """The topic as a table with these terms names it."""
        drill = _DRILL_OF_TOPIC.get(self.stuck_on)
        return drill.title_in(terms) if drill else self.stuck_on

    def written(self) -> Record:
        """As a class file stores it."""
        return vars(self) | {
            "stages": {page: stage.value for page, stage in self.stages.items()},
            "beliefs": [belief.id for belief in self.beliefs],
            "shaky": sorted(self.shaky),
            "tries": {
                name: [
                    [n, each.right, each.result and vars(each.result)] for n, each in own.items()
                ]
                for name, own in self.tries.items()
            },
        }

    @classmethod
    def read(cls, record: Record) -> "Standing":
        """What `written` gave."""
        return cls(
            {page: Stage(value) for page, value in record["stages"].items()},
            [belief for id in record["beliefs"] for belief in Belief if belief.id == id],
            set(record["shaky"]),
            record["stuck_on"],
            record["answers"],
            record["right"],
            {
                name: {n: Try(right, result and DealResult(**result)) for n, right, result in own}
                for name, own in record["tries"].items()
            },
        )


def _page_visited(attempt: Attempt) -> str:
    """The page on which an answer was given. A quiz asks about lessons without opening them."""
    if attempt.goal:
        return _PAGE_OF_SOURCE.get(source_of(attempt), "")
    return _PAGE_OF_SKILL.get(attempt.skill, "")


def topic_of(attempt: Attempt, terms: Terms) -> str:
    """What an answer was about, in a few words."""
    if attempt.skill in DRILLS:
        return DRILLS[attempt.skill].title_in(terms)
    topics = {course.FIRST_DEAL: "Playing a deal", OWN_QUESTION: "A notebook’s own questions"}
    topics |= dict.fromkeys((course.LADDER, course.LADDER_QUESTION), "The ladder")
    return topics.get(attempt.skill, "Other questions")


class _Marks:
    """A tally of all that a standing needs besides the path. A set deal is not right or wrong."""

    def __init__(self) -> None:
        self.answers = self.right = 0
        self.latest: deque[Attempt] = deque(maxlen=STUCK_OF)
        self.visited: set[str] = set()
        self.last_page = ""
        # For each belief that has caught them: the escapes since, and where it last caught them
        # again.
        self.escapes: dict[Belief, int] = {}
        self.caught_again: dict[Belief, str] = {}

    def count(self, attempt: Attempt) -> None:
        if attempt.skill == SET_DEAL:
            return
        self.answers += 1
        self.right += attempt.right
        self.latest.append(attempt)
        if page := _page_visited(attempt):
            self.visited.add(page)
            self.last_page = page
        for belief in attempt.fit:
            if belief in self.escapes:
                self.caught_again[belief] = page or _PAGE_OF_SKILL.get(attempt.skill, "")
            self.escapes[belief] = 0
        if attempt.right and not attempt.aided:
            for belief in self.escapes.keys() & attempt.set:
                self.escapes[belief] += 1

    @property
    def stuck_on(self) -> str:
        wrong = sum(not attempt.right for attempt in self.latest)
        is_stuck = wrong >= STUCK_WRONG and not self.latest[-1].right
        return topic_of(self.latest[-1], Terms()) if is_stuck else ""


def standing_of(learner: Learner) -> Standing:
    """It costs the same however many answers they have, once those have been counted."""
    marks = learner.progress.tally(_Marks)
    milestones = path.milestones(learner)
    unfinished = {milestone.page for milestone in milestones if not milestone.done}
    stages = {}
    for page in dict.fromkeys(milestone.page for milestone in milestones):
        if page not in unfinished:
            stages[page] = Stage.DONE
        elif page == marks.last_page:
            stages[page] = Stage.NOW
        else:
            stages[page] = Stage.BEGUN if page in marks.visited else Stage.UNTOUCHED
    held = [
        belief
        for belief, escapes in marks.escapes.items()
        if escapes < ESCAPES_TO_CLEAR and belief.is_mistaken(learner.rules)
    ]
    shaky = {page for belief, page in marks.caught_again.items() if belief in held}
    tries = {name: dict(own) for name, own in learner.progress.tally(FirstTries).tries.items()}
    return Standing(stages, held, shaky, marks.stuck_on, marks.answers, marks.right, tries)
