"""The path through the course: what is done, what comes next, and how long is left.

It is all worked out from the learner's answers, so it is the same in any browser that has them.
"""

from collections import deque
from collections.abc import Collection
from dataclasses import dataclass
from math import ceil
from urllib.parse import quote

from five_hundred.engine.terms import Terms
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import Link
from five_hundred.teaching import course
from five_hundred.teaching.course import LESSONS, QUICK_START, READY, Lesson
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.study.goals import Goal
from five_hundred.teaching.study.mastery import Mastery
from five_hundred.teaching.study.readiness import CHECK, OTHER_GAMES, goals_to_check, readiness
from five_hundred.teaching.study.rounds import (
    LEARN_TO_PLAY,
    LOOSE_ENDS,
    PLAY_WELL,
    ROUNDS,
    TEN_MINUTES,
    Round,
)
from five_hundred.teaching.study.trail import Trail

QUESTIONS_IN_A_CHECK = 8
TEST = "test"
MINUTES_A_QUESTION = 0.5


@dataclass(frozen=True)
class Milestone:
    """Something to finish on the path. `href` leads to where the learner should take it up."""

    name: str
    page: str
    href: str
    done: bool

    def title_in(self, terms: Terms) -> str:
        """The title of its page, in a table's words."""
        return course.title_of(self.page, terms)


class _MasteryElsewhere(Mastery):
    """Answers in rounds are left out, or a run of them would cut the round itself short."""

    def count(self, attempt: Attempt) -> None:
        if "/" not in attempt.goal:
            super().count(attempt)


class _LatestChecks:
    """A tally of the latest answer to each question in the checks for other games' players."""

    def __init__(self) -> None:
        self.answers = {game: deque[Attempt](maxlen=QUESTIONS_IN_A_CHECK) for game in OTHER_GAMES}
        self.last_taken = OTHER_GAMES[0]

    def count(self, attempt: Attempt) -> None:
        if attempt.goal in OTHER_GAMES:
            self.answers[attempt.goal].append(attempt)
            self.last_taken = attempt.goal


class LatestTest:
    """A tally of the `answers` in the last big test that was finished.

    They are empty if it was taken in a release that marked only its last answer.
    """

    def __init__(self) -> None:
        self.answers: list[Attempt] = []
        self._under_way: list[Attempt] = []

    def count(self, attempt: Attempt) -> None:
        if attempt.goal == course.TEST_BEGUN:
            self._under_way = [attempt]
        elif attempt.goal in (course.TEST_GOING, course.TEST_FINISHED) and self._under_way:
            self._under_way.append(attempt)
        if attempt.goal == course.TEST_FINISHED:
            self.answers, self._under_way = self._under_way, []


def goals_left(round: Round, learner: Learner) -> dict[str, Goal]:
    """The goals of a round that have no right answer, and that the learner has not shown.

    A goal is shown if its skill is mastered or known, or a short cut's check settled its traps.
    """
    progress, left = learner.progress, {}
    met, shown = progress.tally(Trail).met, readiness(learner).shown
    for id, goal in round.goals_under(learner.rules).items():
        traps = goal.live_beliefs(learner.rules)
        if (goal.skill, id) in met or (traps and shown.issuperset(traps)):
            continue
        live = DRILLS[goal.skill].live_beliefs(learner.rules)
        if not progress.tally(_MasteryElsewhere, live, skill=goal.skill).was_ever_reached:
            left[id] = goal
    return left


def _round_milestone(round: Round, learner: Learner) -> Milestone:
    table = f"round-{round.name}"
    is_begun = round.name in learner.progress.tally(Trail).latest
    # Home asks the first round's first question before its lesson is read, and keeps no place.
    if is_begun and (round is not LEARN_TO_PLAY[0] or learner.place(table)):
        anchor = table
    else:
        anchor = round.taught_from.replace(" ", "-")
    href = f"{round.page}#{quote(anchor)}" if anchor else round.page
    return Milestone(round.name, round.page, href, not goals_left(round, learner))


def milestones(learner: Learner) -> list[Milestone]:
    """Everything to finish, in order. What the learner's rules make pointless is left out."""
    trail = learner.progress.tally(Trail)

    def of(rounds: tuple[Round, ...]) -> list[Milestone]:
        fitting = (round for round in rounds if round.goals_under(learner.rules))
        return [_round_milestone(round, learner) for round in fitting]

    # A deal from before the path had steps has no goal.
    contracted = any(aided and goal != course.DEFENCE for goal, aided in trail.deals)
    deal_page = course.DEAL_LESSON.file
    ready = readiness(learner)
    ready_href = READY if ready.unsettled else f"{READY}#{course.UNAIDED}"
    test_page = course.TEST_LESSON.file
    return [
        *of(TEN_MINUTES),
        *of(LEARN_TO_PLAY),
        Milestone(course.CONTRACT, deal_page, deal_page, contracted),
        Milestone("ready", READY, ready_href, ready.earned),
        *of(PLAY_WELL),
        Milestone(TEST, test_page, test_page, course.TEST_FINISHED in trail.latest),
    ]


def missed_rounds(learner: Learner, game: str = "") -> list[str]:
    """The rounds that teach what was wrong in the latest go at a game's check, or at either's."""
    checks = learner.progress.tally(_LatestChecks)
    answers = checks.answers[game or checks.last_taken]
    missed = {round_that_teaches(attempt) for attempt in answers if not attempt.right}
    return [round.name for round in LEARN_TO_PLAY if round.name in missed]


def round_that_teaches(attempt: Attempt) -> str:
    """The round to go back to after this wrong answer: the first on its trap, or on its skill."""
    goals = [(round.name, goal) for round in LEARN_TO_PLAY for goal in round.goals]
    for beliefs in (attempt.fit, attempt.set):
        for name, goal in goals:
            if set(beliefs) & set(goal.beliefs) and (attempt.fit or goal.skill == attempt.skill):
                return name
    return next((name for name, goal in goals if goal.skill == attempt.skill), "")


def _short_cut(learner: Learner) -> list[str] | None:
    """The milestones before Ready on the short cut that the learner is taking, or None."""
    missed = missed_rounds(learner)
    quick = [round.name for round in TEN_MINUTES]
    lessons = {round.name for round in LEARN_TO_PLAY}
    for source in reversed(learner.progress.tally(Trail).latest):
        if source in quick:
            return quick
        if source in OTHER_GAMES or source in missed:
            return missed
        if source in lessons:
            return None
    return None


def is_on_a_short_cut(learner: Learner) -> bool:
    """Whether they came by the ten-minute start or another game, and have not left that way."""
    return _short_cut(learner) is not None and not readiness(learner).earned


def still_to_do(learner: Learner) -> list[Milestone]:
    """What is left of the learner's own way through the course, with the next thing first.

    They carry on from the page that they last worked on. They are led back to a step that they
    skipped, but not to a whole lesson.
    """
    return _left_of(milestones(learner), learner)


def _left_of(everything: list[Milestone], learner: Learner) -> list[Milestone]:
    short_cut = _short_cut(learner)
    ready = next(place for place, milestone in enumerate(everything) if milestone.page == READY)
    before, after = everything[:ready], everything[ready:]
    if everything[ready].done:
        way = _from_last_page(after, learner)
    elif short_cut is not None:
        way = [milestone for milestone in before if milestone.name in short_cut] + after
    else:
        way = [milestone for milestone in before if milestone.page != QUICK_START]
        way = _from_last_page(way + after[:1], learner) + after[1:]
    return [milestone for milestone in way if not milestone.done]


def _from_last_page(way: list[Milestone], learner: Learner) -> list[Milestone]:
    """The page last answered on, then earlier pages that are partly done, then the later ones."""
    latest = learner.progress.tally(Trail).latest
    partly_done = {step.page for step in way if step.done and step.name in latest}
    page_of = {milestone.name: milestone.page for milestone in way}
    page_of |= dict.fromkeys((CHECK, course.UNAIDED, course.OWN_SCORE), READY)
    pages = [milestone.page for milestone in way]
    for source in reversed(latest):
        if page := page_of.get(source):
            start, end = pages.index(page), pages.index(page) + pages.count(page)
            skipped = [step for step in way[:start] if step.page in partly_done]
            return way[start:end] + skipped + way[end:]
    return way


def last_on_the_path(learner: Learner) -> int:
    """When they last answered in a lesson or on a short cut, or -1. Review is neither."""
    steps = {*ROUNDS, *OTHER_GAMES, *course.PATH_GOALS, CHECK}
    latest = learner.progress.tally(Trail).latest
    return max((attempt.at for source, attempt in latest.items() if source in steps), default=-1)


def minutes_to_ready(learner: Learner) -> int:
    """About how long the rest of the way to "Ready for the table" takes. Once there, it is 0."""
    everything = milestones(learner)
    left = _left_of(everything, learner)
    pages = [milestone.page for milestone in left]
    if READY not in pages:
        return 0
    all_pages = [milestone.page for milestone in everything]
    ahead = pages[: pages.index(READY)]
    lessons = sum(course.minutes_of(page) / all_pages.count(page) for page in ahead)
    return max(1, round(lessons + _minutes_for_ready_after(left, learner)))


def minutes_of_the_quick_start(learner: Learner) -> int:
    """About how long is left of the ten-minute start, or 0 for somebody who is not on it."""
    steps = sum(milestone.page == QUICK_START for milestone in still_to_do(learner))
    return ceil(course.minutes_of(QUICK_START) * steps / len(TEN_MINUTES))


def minutes_for_ready(learner: Learner) -> float:
    """How long "Ready for the table" takes. Its check also asks about whatever is skipped."""
    return _minutes_for_ready_after(still_to_do(learner), learner)


def _minutes_for_ready_after(left: list[Milestone], learner: Learner) -> float:
    coming = {*(milestone.name for milestone in left), LOOSE_ENDS.name}
    skipped = [id for id in goals_to_check(learner) if id.split("/")[1] not in coming]
    return course.minutes_of(READY) + MINUTES_A_QUESTION * len(skipped)


def links_to_skills(skills: Collection[str], terms: Terms) -> tuple[Link, ...]:
    """Where each of these is practised, in the order of the lessons."""
    return tuple(
        Link(f"{lesson.file}#{skill}", f"{DRILLS[skill].title_in(terms)} (lesson {lesson.number})")
        for lesson in LESSONS
        for skill in lesson.skills
        if skill in skills
    )


def lessons_for(learner: Learner) -> list[Lesson]:
    """The lessons that have something in them under the learner's rules."""
    return [
        lesson
        for lesson in LESSONS
        if not lesson.skills or any(DRILLS[skill].fits(learner.rules) for skill in lesson.skills)
    ]
