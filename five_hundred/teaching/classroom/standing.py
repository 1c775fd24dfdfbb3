"""Where one learner stands: how far through each page, their false beliefs, and if stuck."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from five_hundred.teaching import course
from five_hundred.teaching.course import LESSONS, READY
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises.attempt import Attempt
from five_hundred.teaching.exercises.beliefs import Belief
from five_hundred.teaching.progress.learner import Learner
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
    course.TEST_FINISHED: course.TEST_LESSON.file,
}
_PAGE_OF_SKILL = {skill: lesson.file for lesson in LESSONS for skill in lesson.skills}


class Stage(Enum):
    """How far a learner is with one page. The values are what the teacher reads."""

    UNTOUCHED = ""
    BEGUN = "begun"
    NOW = "now"
    DONE = "done"


@dataclass(frozen=True)
class Standing:
    """`shaky` pages are where a belief caught them again. `stuck_on` is a topic, or empty."""

    stages: dict[str, Stage]
    beliefs: list[Belief]
    shaky: set[str]
    stuck_on: str
    answers: int
    right: int


def page_of(attempt: Attempt) -> str:
    """The page of the path that an answer belongs to, or '' if none."""
    return _PAGE_OF_SOURCE.get(source_of(attempt)) or _PAGE_OF_SKILL.get(attempt.skill, "")


def topic_of(attempt: Attempt) -> str:
    """What an answer was about, in a few words."""
    if attempt.skill in DRILLS:
        return DRILLS[attempt.skill].title
    topics = {course.FIRST_DEAL: "Playing a deal", OWN_QUESTION: "A notebook’s own questions"}
    return topics.get(attempt.skill, "Other questions")


def standing_of(learner: Learner) -> Standing:
    history = [attempt for attempt in learner.progress.history() if not attempt.result]
    milestones = path.milestones(learner)
    unfinished = {milestone.page for milestone in milestones if not milestone.done}
    touched = [page for page in map(page_of, history) if page]
    stages = {}
    for page in dict.fromkeys(milestone.page for milestone in milestones):
        if page not in unfinished:
            stages[page] = Stage.DONE
        elif page in touched[-1:]:
            stages[page] = Stage.NOW
        else:
            stages[page] = Stage.BEGUN if page in touched else Stage.UNTOUCHED
    falls = {b: pages for b, pages in _falls(history).items() if b.is_mistaken(learner.rules)}
    shaky = {pages[-1] for pages in falls.values() if len(pages) > 1}
    right = sum(attempt.right for attempt in history)
    return Standing(stages, list(falls), shaky, _stuck_on(history), len(history), right)


def _falls(history: Sequence[Attempt]) -> dict[Belief, list[str]]:
    """The page of each fall, for the beliefs whose traps have not been escaped twice since."""
    pages: dict[Belief, list[str]] = {}
    escapes: dict[Belief, int] = {}
    for attempt in history:
        for belief in attempt.fit:
            pages.setdefault(belief, []).append(page_of(attempt))
            escapes[belief] = 0
        if attempt.right and not attempt.aided:
            for belief in escapes.keys() & set(attempt.set):
                escapes[belief] += 1
    return {belief: pages[belief] for belief in pages if escapes[belief] < ESCAPES_TO_CLEAR}


def _stuck_on(history: Sequence[Attempt]) -> str:
    wrong = [attempt for attempt in history[-STUCK_OF:] if not attempt.right]
    return topic_of(wrong[-1]) if len(wrong) >= STUCK_WRONG and not history[-1].right else ""
