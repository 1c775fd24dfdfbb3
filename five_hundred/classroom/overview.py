"""A class summed up, for the teacher's page, the terminal and a spreadsheet alike."""

from collections import Counter
from collections.abc import Sequence

from five_hundred.classroom.member import Member
from five_hundred.classroom.results import all_results
from five_hundred.classroom.roster import Roster
from five_hundred.classroom.standing import Stage, topic_of
from five_hundred.engine.terms import Terms
from five_hundred.engine.words import capital
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.beliefs import Belief
from five_hundred.records.cells import csv_text
from five_hundred.screens.frame import Frame, Note
from five_hundred.teaching import course
from five_hundred.teaching.course import DEAL_LESSON, LESSONS, QUICK_START, READY
from five_hundred.teaching.exercises.missed_question import missed_frame

_LESSON_HEADINGS = (
    *("Tricks", "Trumps", "Following", "Dealing", "Bidding", "Scoring", "{Kitty}", "Deal"),
    *("No trumps", "{Misere}", "Contracts", "Defence", "Tables", "Test"),
)
_HEADINGS = {
    QUICK_START: "Quick start",
    READY: "Ready",
    **{x.file: f"{x.number} {word}" for x, word in zip(LESSONS, _LESSON_HEADINGS, strict=True)},
}
_FIRST_PAGES = (*(lesson.file for lesson in LESSONS[: DEAL_LESSON.number]), READY)
_LATER_PAGES = tuple(lesson.file for lesson in LESSONS[DEAL_LESSON.number :])


def shared_terms(members: Sequence[Member]) -> Terms:
    """Those that all these learners use, or else the usual ones."""
    used = {member.rules.terms for member in members}
    return used.pop() if len(used) == 1 else Terms()


def headings(pages: Sequence[str], terms: Terms) -> list[str]:
    return [terms.fill(_HEADINGS[page]) for page in pages]


def pages_shown(members: Sequence[Member]) -> list[str]:
    """The way to Ready, and any other page that somebody has touched."""
    touched = {
        page
        for member in members
        for page, stage in member.standing.stages.items()
        if stage is not Stage.UNTOUCHED
    }
    pages = (QUICK_START, *_FIRST_PAGES, *_LATER_PAGES)
    return [page for page in pages if page in touched or page in _FIRST_PAGES]


def cells_of(member: Member, pages: Sequence[str]) -> list[str]:
    """Their stage on each page, and a ! where a belief that they hold caught them again."""
    stages, shaky = member.standing.stages, member.standing.shaky
    return [
        f"{stages.get(page, Stage.UNTOUCHED).value} {'!' if page in shaky else ''}".strip()
        for page in pages
    ]


def common_beliefs(members: Sequence[Member]) -> list[tuple[Belief, int]]:
    """Each false belief with how many hold it, the commonest first and then the earliest taught."""
    holders = Counter(belief for member in members for belief in member.standing.beliefs)
    held = [(belief, holders[belief]) for belief in Belief if holders[belief]]
    return sorted(held, key=lambda pair: -pair[1])


def belief_words(belief: Belief, terms: Terms) -> str:
    """In quotation marks, so that nobody takes it for a rule."""
    return f"“{capital(belief.thinking_in(terms))}”"


def miss_frame(attempt: Attempt, terms: Terms) -> Frame:
    """The very question, if it was kept, and any belief that the answer showed."""
    thinking = " or that ".join(belief.thinking_in(terms) for belief in attempt.fit)
    trap = f"The trap: thinking that {thinking}." if thinking else ""
    if attempt.missed and (frame := missed_frame(attempt.missed, trap)):
        return frame
    words = "The question itself was not kept."
    if attempt.skill == course.FIRST_DEAL:
        words = "They tried a bid or a card that the rules do not allow."
    return Frame(topic_of(attempt, terms), note=Note(lines=(words,), tone="wrong", trap=trap))


def class_csv(roster: Roster, terms: Terms) -> str:
    """One row for each learner. No nickname can run as a formula."""
    members = roster.in_order()
    pages = pages_shown(members)
    results = all_results(roster)[::-1]
    tables = [each.rows() for each in results]
    top: list[str | int | None] = ["Nickname", "Answers", "Right", "Stuck on", "False beliefs"]
    top += headings(pages, terms)
    top += [f"{each.title}: {heading}" for each in results for heading in each.headings]
    rows = [top]
    for member in members:
        standing = member.standing
        beliefs = " / ".join(belief.thinking_in(terms) for belief in standing.beliefs)
        row: list[str | int | None] = [member.nickname, standing.answers, standing.right]
        row += [standing.stuck_on_in(terms), beliefs, *cells_of(member, pages)]
        rows.append([*row, *(cell for table in tables for cell in table[member.id])])
    return csv_text(rows)
