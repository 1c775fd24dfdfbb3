"""Finding the way: Home's lessons and progress, and the link onward."""

from collections.abc import Iterable
from html import escape

from five_hundred.teaching.course import EXTRAS, FIRST_DEAL, HOME, LESSONS, REVIEW, Lesson
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.study import next_steps
from five_hundred.teaching.study.spaced_review import due_skills
from five_hundred_widgets.panel import Panel, Scene
from five_hundred_widgets.saved_copies import COPY_SAVED
from five_hundred_widgets.visit import Visit


def _links_html(links: Iterable[tuple[str, str]]) -> str:
    return "<br>".join(f'<a href="{escape(href)}">{escape(words)}</a>' for href, words in links)


class Contents(Panel):
    """Home: what to do next, and each lesson with the learner's progress in it."""

    def __init__(self, visit: Visit) -> None:
        self._just_copied = False
        super().__init__(visit)

    def receive(self, message: dict[str, object]) -> None:
        self._just_copied = bool(message.get("export"))

    def compose(self) -> Scene:
        learner = self.visit.learner
        due = due_skills(learner) if learner.progress.history() else []
        return {
            "kind": "contents",
            "steps": [vars(link) for link in next_steps.next_steps(learner, due)],
            "lessons": [self._lesson(lesson, due) for lesson in LESSONS],
            "extras": [
                {"href": href, "title": title, "blurb": blurb} for href, title, blurb in EXTRAS
            ],
            "watch": [f"Thinking that {b.thinking}." for b in next_steps.watch_out_for(learner)],
            "review": REVIEW,
            "reminder": next_steps.copy_reminder(learner)
            or (COPY_SAVED if self._just_copied else ""),
        }

    def _lesson(self, lesson: Lesson, due: list[str]) -> Scene:
        learner = self.visit.learner
        skills = next_steps.skills_of(lesson, learner)
        begun = any(map(learner.progress.history, skills))
        meters = [(DRILLS[s].title, s in due, learner.meter(s)) for s in skills if begun]
        if lesson is next_steps.DEAL and learner.progress.history(FIRST_DEAL):
            meters = [
                (name, False, meter) for name, meter in next_steps.first_deals(learner).items()
            ]
        blurb = f"{lesson.blurb} · {lesson.minutes} min"
        return {
            "href": lesson.file,
            "number": lesson.number,
            "title": lesson.title,
            "blurb": "Not in your rules" if lesson.skills and not skills else blurb,
            "skills": [{"title": name, "due": now, **vars(meter)} for name, now, meter in meters],
        }

    def describe(self) -> str:
        pages = (*self.scene["lessons"], *self.scene["extras"])
        return "\n".join(f"{page['title']}: {page['blurb']} ({page['href']})" for page in pages)

    def unrun_html(self) -> str:
        lessons = ((lesson.file, f"{lesson.number}. {lesson.title}") for lesson in LESSONS)
        return _links_html([*lessons, *((href, title) for href, title, _ in EXTRAS)])


class Onward(Panel):
    """A link to the next lesson that has something in it under the learner's rules."""

    def __init__(self, visit: Visit, after: int | None) -> None:
        self._later = [lesson for lesson in LESSONS if after is not None and lesson.number > after]
        super().__init__(visit)

    def _link(self) -> tuple[str, str]:
        for lesson in self._later:
            if not lesson.skills or next_steps.skills_of(lesson, self.visit.learner):
                return lesson.file, f"Next: {lesson.title}"
        return HOME, "Back to the lessons"

    def compose(self) -> Scene:
        href, label = self._link()
        return {"kind": "onward", "href": href, "label": label}

    def describe(self) -> str:
        href, label = self._link()
        return f"{label} ({href})"

    def unrun_html(self) -> str:
        return _links_html([self._link()])
