"""Home: a trick for a newcomer or one next step for anybody else, and then the lessons."""

from collections.abc import Mapping
from functools import partial
from typing import TypedDict

from five_hundred.engine.rules import PRESETS
from five_hundred.engine.words import counted
from five_hundred.screens.frame import Link, Meter
from five_hundred.teaching import course
from five_hundred.teaching.course import DEAL_LESSON, LESSONS, READY, REVIEW, Lesson
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.reference.house_rules import BY_LANGUAGE, PRESET_LABELS
from five_hundred.teaching.study import next_steps, path
from five_hundred.teaching.study.first_trick import FirstTrick
from five_hundred.teaching.study.mastery import meter
from five_hundred.teaching.study.spaced_review import due_skills
from five_hundred.teaching.study.stars import stars_once_finished
from five_hundred_widgets.board import Board
from five_hundred_widgets.keeping import COPY_SAVED
from five_hundred_widgets.navigation import links_html
from five_hundred_widgets.panel import Scene
from five_hundred_widgets.picker import PLACE_LINKS, preset_in
from five_hundred_widgets.scenes import as_json
from five_hundred_widgets.visit import Visit

# Any more would take a newcomer's Home past 20 choices.
LESSONS_AT_FIRST = 3


class PathRow(TypedDict):
    href: str
    card: str
    title: str
    minutes: int
    done: bool
    stars: int
    next: bool


class PathPart(TypedDict):
    title: str
    rows: list[PathRow]
    open: bool


class ShortCut(TypedDict):
    href: str
    title: str
    blurb: str


class Region(TypedDict):
    """The rules to suggest to a browser that is set to this `language`."""

    language: str
    preset: str
    asks: str
    offer: str


class ContentsScene(TypedDict):
    """What Home's scene has besides the board with a newcomer's trick."""

    greeting: str
    lead: str
    next: Link
    hurry: Link
    played_before: list[Link]
    regions: list[Region]
    from_teacher: list[ShortCut]
    also: list[Link]
    parts: list[PathPart]
    # Each skill's title, and its mastery.
    skills: list[tuple[str, Meter]]
    watch: list[str]
    reminder: str
    places: list[Link]


class Contents(Board):
    """All of Home but the bar and its menu."""

    def __init__(self, visit: Visit, extra: Mapping[str, str]) -> None:
        self._extra = extra
        self._just_copied = False
        super().__init__(visit, "home", partial(FirstTrick, visit.learner), graded=True)

    def receive(self, message: dict[str, object]) -> None:
        self._just_copied = bool(message.get("export"))
        if preset := preset_in(message):
            self.visit.choose_as_own(preset)
        super().receive(message)

    def compose(self) -> Scene:
        board, learner = super().compose(), self.visit.learner
        is_new, minutes = bool(board["rows"]), path.minutes_to_ready(learner)
        lead, step = next_steps.next_step(learner, minutes)
        reminder = COPY_SAVED if self._just_copied else ""
        scene: ContentsScene = {
            "greeting": f"Welcome back, {learner.name}" if learner.name else "Welcome back",
            "lead": lead,
            "next": step,
            "hurry": Link(course.QUICK_START, "I play tonight"),
            "played_before": [Link(*link) for link in course.PLAYED_BEFORE],
            "regions": self._regions() if is_new else [],
            "from_teacher": self._from_teacher(),
            "also": self._also(is_ready=not minutes),
            "parts": self._parts(is_new=is_new, is_ready=not minutes),
            "skills": [
                (drill.title_in(learner.rules.terms), meter(learner, skill))
                for skill, drill in DRILLS.items()
                if learner.progress.history(skill) and drill.fits(learner.rules) and not is_new
            ],
            "watch": [
                f"Thinking that {b.thinking_in(learner.rules.terms)}."
                for b in next_steps.watch_out_for(learner)
            ],
            "reminder": next_steps.copy_reminder(learner, self.visit.erases) or reminder,
            "places": PLACE_LINKS,
        }
        return {**board, "kind": "contents", **as_json(scene)}

    def _regions(self) -> list[Region]:
        """None once the learner, or their link, has chosen rules."""
        if self.visit.learner.progress.rules or self.visit.link.rules:
            return []
        return [
            {
                "language": language,
                "preset": preset,
                "asks": f"Playing in {place}?",
                "offer": f"Use {PRESET_LABELS[preset]} rules",
            }
            for language, (place, preset) in BY_LANGUAGE.items()
            if PRESETS[preset] != self.visit.learner.rules
        ]

    def _from_teacher(self) -> list[ShortCut]:
        """The way to a server's class, and to a teacher's own notebooks."""
        links = [(page, title, "From your teacher") for page, title in self._extra.items()]
        if enrolment := self.visit.enrolment:
            from five_hundred.classroom.my_class import tile_words

            links.insert(0, (course.MY_CLASS, *tile_words(enrolment, self.visit.learner)))
        return [{"href": href, "title": title, "blurb": blurb} for href, title, blurb in links]

    def _also(self, *, is_ready: bool) -> list[Link]:
        """The few pages of the menu that this learner is likely to want today."""
        learner = self.visit.learner
        plays = is_ready or next_steps.has_played(learner)
        links = [Link(*link) for link in course.FOR_PLAYERS if plays]
        if learner.progress.history() and (due := due_skills(learner)):
            links.append(Link(REVIEW, f"Review: {counted(len(due), 'skill')} due"))
        return links

    def _parts(self, *, is_new: bool, is_ready: bool) -> list[PathPart]:
        """The course in two parts. The one that the learner is not in is folded away."""
        learner = self.visit.learner
        unfinished = {m.page for m in path.milestones(learner) if not m.done}
        ahead = [milestone.page for milestone in path.still_to_do(learner)]

        def row(lesson: Lesson | None) -> PathRow:
            """With no lesson, it is the row of "Ready for the table"."""
            page = lesson.file if lesson else READY
            title = course.title_of(page, learner.rules.terms)
            is_done = page not in unfinished
            minutes = course.minutes_of(page) if lesson else path.minutes_for_ready(learner)
            return {
                "href": page,
                "card": lesson.cards.split()[0] if lesson else "JK",
                "title": f"{lesson.number}. {title}" if lesson else title,
                "minutes": round(minutes),
                "done": is_done,
                "stars": stars_once_finished(learner.progress, lesson) if lesson and is_done else 0,
                "next": page in ahead[:1],
            }

        rows = [row(lesson) for lesson in path.lessons_for(learner)]
        rows.insert(DEAL_LESSON.number, row(None))
        cut = LESSONS_AT_FIRST if is_new else DEAL_LESSON.number + 1
        later = "More lessons" if is_new else "Play well"
        return [
            {"title": "Learn to play", "rows": rows[:cut], "open": not is_ready},
            {"title": later, "rows": rows[cut:], "open": is_ready},
        ]

    def describe(self) -> str:
        rows = [row for part in self.scene["parts"] for row in part["rows"]]
        lines = [f"{row['title']}: {row['minutes']} min ({row['href']})" for row in rows]
        return "\n".join([super().describe(), self.scene["lead"], *lines])

    def stored(self) -> dict[str, str]:
        terms = self.rules.terms
        links = [(lesson.file, f"{lesson.number}. {lesson.title_in(terms)}") for lesson in LESSONS]
        links.insert(DEAL_LESSON.number, (READY, course.title_of(READY, terms)))
        links += [link for pages in course.MENU.values() for link in pages]
        return super().stored() | {"text/html": links_html(links)}
