"""Home: one way on, the path with what is done, and the short cuts."""

from collections.abc import Mapping
from typing import TypedDict

from five_hundred.engine.words import counted
from five_hundred.screens.frame import Link, Meter
from five_hundred.teaching import course
from five_hundred.teaching.course import DEAL_LESSON, EXTRAS, LESSONS, READY, REVIEW, SHORT_CUTS
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.study import next_steps, path
from five_hundred.teaching.study.mastery import meter
from five_hundred.teaching.study.spaced_review import due_skills
from five_hundred_widgets.keeping import COPY_SAVED
from five_hundred_widgets.navigation import links_html
from five_hundred_widgets.panel import Panel, Scene
from five_hundred_widgets.scenes import as_json
from five_hundred_widgets.visit import Visit


class PathRow(TypedDict):
    href: str
    mark: str
    title: str
    minutes: int
    skipped: bool
    done: bool
    next: bool


class PathHalf(TypedDict):
    title: str
    rows: list[PathRow]
    open: bool


class ShortCut(TypedDict):
    href: str
    title: str
    blurb: str


class ContentsScene(TypedDict):
    lead: str
    next: Link
    parts: list[PathHalf]
    short_cuts: list[ShortCut]
    for_players: list[Link]
    from_teacher: list[ShortCut]
    plays: bool
    extras: list[Link]
    # Each skill's title, and its mastery.
    skills: list[tuple[str, Meter]]
    watch: list[str]
    reminder: str


class Contents(Panel):
    """All of Home but the buttons for saved copies."""

    def __init__(self, visit: Visit, extra: Mapping[str, str]) -> None:
        self._extra = extra
        self._just_copied = False
        super().__init__(visit)

    def receive(self, message: dict[str, object]) -> None:
        self._just_copied = bool(message.get("export"))

    def compose(self) -> Scene:
        learner = self.visit.learner
        minutes = path.minutes_to_ready(learner)
        lead = "You are ready for the table."
        if minutes:
            lead = f"Ready to play in about {counted(minutes, 'minute')}."
        reminder = COPY_SAVED if self._just_copied else ""
        scene: ContentsScene = {
            "lead": lead,
            "next": next_steps.continue_link(learner),
            "parts": self._parts(is_ready=not minutes),
            "short_cuts": [
                {"href": href, "title": title, "blurb": blurb} for href, title, blurb in SHORT_CUTS
            ],
            "for_players": [Link(href, label) for href, label in course.FOR_PLAYERS],
            "from_teacher": self._from_teacher(),
            "plays": next_steps.has_played(learner) or not minutes,
            "extras": self._extras(),
            "skills": [
                (drill.title_in(learner.rules.terms), meter(learner, skill))
                for skill, drill in DRILLS.items()
                if learner.progress.history(skill) and drill.fits(learner.rules)
            ],
            "watch": [
                f"Thinking that {b.thinking_in(learner.rules.terms)}."
                for b in next_steps.watch_out_for(learner)
            ],
            "reminder": next_steps.copy_reminder(learner, self.visit.erases) or reminder,
        }
        return {"kind": "contents", **as_json(scene)}

    def _from_teacher(self) -> list[ShortCut]:
        """The way to a server's class, and to a teacher's own notebooks."""
        links = [(page, title, "From your teacher") for page, title in self._extra.items()]
        if enrolment := self.visit.enrolment:
            from five_hundred.classroom.my_class import tile_words

            links.insert(0, (course.MY_CLASS, *tile_words(enrolment, self.visit.learner)))
        return [{"href": href, "title": title, "blurb": blurb} for href, title, blurb in links]

    def _parts(self, *, is_ready: bool) -> list[PathHalf]:
        """The two halves of the course. The one that the learner is not in is folded away."""
        learner = self.visit.learner
        unfinished = {m.page for m in path.milestones(learner) if not m.done}
        ahead = [milestone.page for milestone in path.still_to_do(learner)]

        def row(page: str, mark: str) -> PathRow:
            minutes = path.minutes_for_ready(learner) if page == READY else course.minutes_of(page)
            return {
                "href": page,
                "mark": mark,
                "title": course.title_of(page, learner.rules.terms),
                "minutes": round(minutes),
                "skipped": page not in ahead,
                "done": page not in unfinished,
                "next": page in ahead[:1],
            }

        rows = [row(lesson.file, str(lesson.number)) for lesson in path.lessons_for(learner)]
        first, later = rows[: DEAL_LESSON.number], rows[DEAL_LESSON.number :]
        return [
            {"title": "Learn to play", "rows": [*first, row(READY, "★")], "open": not is_ready},
            {"title": "Play well", "rows": later, "open": is_ready},
        ]

    def _extras(self) -> list[Link]:
        learner = self.visit.learner
        due = len(due_skills(learner)) if learner.progress.history() else 0
        labels = dict(EXTRAS)
        if due:
            labels[REVIEW] = f"Review: {counted(due, 'skill')} due"
        return [Link(href, label) for href, label in labels.items()]

    def describe(self) -> str:
        rows = [row for part in self.scene["parts"] for row in part["rows"]]
        lines = [f"{row['title']}: {row['minutes']} min ({row['href']})" for row in rows]
        return "\n".join([self.scene["lead"], *lines])

    def stored(self) -> dict[str, str]:
        terms = self.rules.terms
        lessons = [
            (lesson.file, f"{lesson.number}. {lesson.title_in(terms)}") for lesson in LESSONS
        ]
        lessons.insert(DEAL_LESSON.number, (READY, course.title_of(READY, terms)))
        short_cuts = ((href, title) for href, title, _ in SHORT_CUTS)
        links = links_html([*lessons, *short_cuts, *course.FOR_PLAYERS, *EXTRAS])
        return super().stored() | {"text/html": links}
