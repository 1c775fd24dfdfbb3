"""A finished lesson's stars: three, less one for each question that was not right first time.

They are worked out from the answers. Practice wins a star back, and never loses one.
"""

from five_hundred.progress.attempt import Attempt
from five_hundred.progress.learner import Learner
from five_hundred.progress.store import Progress
from five_hundred.teaching import course
from five_hundred.teaching.study import path
from five_hundred.teaching.study.rounds import LEARN_TO_PLAY, PLAY_WELL, ROUNDS
from five_hundred.teaching.study.trail import source_of

MOST_STARS = 3
_PAGES = {round.name: round.page for round in (*LEARN_TO_PLAY, *PLAY_WELL)}
_PAGES[course.CONTRACT] = course.DEAL_LESSON.file


class _Slips:
    """A tally of the lessons' first answers that were wrong or had a hint.

    Each stays `open` until its skill has a right answer, with no hint, outside the rounds.
    """

    def __init__(self) -> None:
        self.open: list[Attempt] = []
        self._asked: set[str] = set()

    def count(self, attempt: Attempt) -> None:
        # A lesson's deal always has the coach, so only an illegal bid or card spoils it.
        is_clean = attempt.right and (attempt.skill == course.FIRST_DEAL or not attempt.aided)
        if source_of(attempt) in _PAGES and attempt.goal not in self._asked:
            self._asked.add(attempt.goal)
            self.open += [] if is_clean else [attempt]
        elif is_clean and source_of(attempt) not in ROUNDS:
            mended = next((slip for slip in self.open if slip.skill == attempt.skill), None)
            self.open = [slip for slip in self.open if slip is not mended]


class _BestTest(path.LatestTest):
    """A tally of the `fewest` wrong answers in any go at the big test."""

    fewest = MOST_STARS

    def count(self, attempt: Attempt) -> None:
        super().count(attempt)
        if self.answers and attempt.goal == course.TEST_FINISHED:
            self.fewest = min(self.fewest, sum(not answer.right for answer in self.answers))


def slips(progress: Progress, lesson: course.Lesson) -> list[Attempt]:
    """The first answers in this lesson that still cost a star, oldest first."""
    return [slip for slip in progress.tally(_Slips).open if _PAGES[source_of(slip)] == lesson.file]


def stars(learner: Learner, lesson: course.Lesson) -> int:
    """From 1 to 3 for a lesson that is finished, and otherwise 0."""
    done = [step.done for step in path.milestones(learner) if step.page == lesson.file]
    return stars_once_finished(learner.progress, lesson) if done and all(done) else 0


def stars_once_finished(progress: Progress, lesson: course.Lesson) -> int:
    """The same, for a caller that knows the lesson to be finished. It does not walk the path."""
    if lesson is course.TEST_LESSON:
        return max(1, MOST_STARS - progress.tally(_BestTest).fewest)
    return max(1, MOST_STARS - len(slips(progress, lesson)))
