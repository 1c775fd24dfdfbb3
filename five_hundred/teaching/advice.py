"""What to do next, and what to watch out for."""

from five_hundred.engine.words import counted
from five_hundred.teaching.beliefs import Belief
from five_hundred.teaching.course import FIRST_DEAL, LESSONS, REVIEW, Lesson
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.frames import Link
from five_hundred.teaching.learner import Learner
from five_hundred.teaching.mastery import held

DEAL = next(lesson for lesson in LESSONS if lesson.slug == "your-first-deal")


def skills_of(lesson: Lesson, learner: Learner) -> list[str]:
    return [skill for skill in lesson.skills if DRILLS[skill].fits(learner.rules)]


def next_steps(learner: Learner, due: list[str]) -> list[Link]:
    """The best thing to do first, and perhaps a second."""
    history = learner.progress.history()
    if not history:
        return [Link(LESSONS[0].file, f"Start: {LESSONS[0].title}")]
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
        if lesson.number > DEAL.number and not (begun or learner.progress.history(FIRST_DEAL)):
            lesson_step = Link(DEAL.file, f"Next: {DEAL.title}")
    review = [Link(REVIEW, f"Review: {counted(len(due), 'skill')} due")] if due else []
    return [*review, lesson_step]


def watch_out_for(learner: Learner) -> list[Belief]:
    mistaken = (belief for belief in Belief if belief.is_mistaken(learner.rules))
    return held(learner.progress.history(), mistaken)
