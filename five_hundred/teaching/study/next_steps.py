"""What to do next, and what to watch out for."""

from five_hundred.engine.words import counted
from five_hundred.teaching.course import COMING_FROM, FIRST_DEAL, LESSONS, REVIEW, Lesson
from five_hundred.teaching.display.frame import Link, Meter
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises.beliefs import Belief
from five_hundred.teaching.progress.learner import Learner
from five_hundred.teaching.progress.mastery import held

DEAL = next(lesson for lesson in LESSONS if lesson.slug == "your-first-deal")
# About two lessons' work.
ANSWERS_WORTH_A_COPY = 20


def skills_of(lesson: Lesson, learner: Learner) -> list[str]:
    return [skill for skill in lesson.skills if DRILLS[skill].fits(learner.rules)]


def first_deals(learner: Learner) -> dict[str, Meter]:
    """Lesson 8 has no drill. It is done by playing its two deals, the second without a slip."""
    deals = learner.progress.history(FIRST_DEAL)
    done = {
        "With the coach": any(deal.aided for deal in deals),
        "On your own": any(deal.right and not deal.aided for deal in deals),
    }
    return {name: Meter(int(yes), 1, "Done" if yes else "Not yet") for name, yes in done.items()}


def next_steps(learner: Learner, due: list[str]) -> list[Link]:
    """The best thing to do first, and perhaps others."""
    history = learner.progress.history()
    if not history:
        short_cuts = (Link(file, f"I play {game}") for game, file in COMING_FROM.items())
        return [Link(LESSONS[0].file, f"Start: {LESSONS[0].title}"), *short_cuts]
    open_skills = [
        (lesson, skill)
        for lesson in LESSONS
        for skill in skills_of(lesson, learner)
        if (meter := learner.meter(skill)).filled < meter.of
    ]
    lesson_step = Link(LESSONS[-1].file, f"Next: {LESSONS[-1].title}")
    if open_skills:
        # Stay with the lesson last worked on, but not one that only a quiz has touched.
        last = history[-1].skill if learner.progress.place(history[-1].skill) else ""
        current = (pair for pair in open_skills if last in pair[0].skills)
        lesson, skill = next(current, open_skills[0])
        begun = any(map(learner.progress.history, lesson.skills))
        href = f"{lesson.file}#{skill}" if begun else lesson.file
        lesson_step = Link(href, f"{'Continue' if begun else 'Next'}: {lesson.title}")
        deals = learner.progress.history(FIRST_DEAL)
        if lesson.number > DEAL.number and not begun and all(deal.aided for deal in deals):
            href, verb = (f"{DEAL.file}#unaided", "Continue") if deals else (DEAL.file, "Next")
            lesson_step = Link(href, f"{verb}: {DEAL.title}")
    review = [Link(REVIEW, f"Review: {counted(len(due), 'skill')} due")] if due else []
    return [*review, lesson_step]


def copy_reminder(learner: Learner) -> str:
    """A nudge to save a copy, once there is enough to lose. Until then it is empty."""
    uncopied = learner.progress.uncopied
    if uncopied < ANSWERS_WORTH_A_COPY:
        return ""
    return f"{uncopied} answers are only in this browser."


def watch_out_for(learner: Learner) -> list[Belief]:
    mistaken = (belief for belief in Belief if belief.is_mistaken(learner.rules))
    return held(learner.progress.history(), mistaken)
