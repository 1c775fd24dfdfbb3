"""The teacher's screens for setting work, and for its results."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from five_hundred.classroom.results import DEALS_KEY, all_results
from five_hundred.classroom.work import MOST_DEALS, QUIZ_LENGTH, Work, WorkKind
from five_hundred.records.links import SharedLink, link_query
from five_hundred.screens.actions import Close, WithTyped
from five_hundred.screens.document import Block, Document, Field, block
from five_hundred.screens.frame import Button, literal
from five_hundred.teaching.course import MY_CLASS
from five_hundred.teaching.reference.rule_names import rules_name
from five_hundred_widgets.classroom.desk import GONE, Desk
from five_hundred_widgets.classroom.invitation import is_local
from five_hundred_widgets.classroom.paper_screens import lesson_options
from five_hundred_widgets.panel import Refused

KIND, LESSONS, DEALS = "kind", "lessons", "deals"
KINDS = {
    WorkKind.LESSONS.value: "Lessons",
    WorkKind.QUIZ.value: f"A quiz of {QUIZ_LENGTH} questions",
    WorkKind.DEALS.value: "The same deals for all",
}
ON_THEIR_PAGE = "It is on your learners’ class page, and at the top of Home."
SEND_THE_LINK = "Send your learners this link. Their results come in the files that they hand in."
ONLY_HERE = (
    "Only this computer can open that link. Set the work on the site that your learners use."
)


@dataclass(frozen=True)
class WorkScreen:
    """How the class is doing in the work that has this `name`."""

    desk: Desk
    name: str

    def frame(self) -> Document:
        roster, on_server = self.desk.roster, bool(self.desk.stored)
        results = next((each for each in all_results(roster) if each.work.name == self.name), None)
        if not results:
            return GONE
        work, is_set, parts = results.work, roster.work.get(results.work), []
        if is_set:
            parts.append(block("paragraph", ON_THEIR_PAGE if on_server else SEND_THE_LINK))
        if work.kind is not WorkKind.LESSONS:
            parts.append(block("paragraph", f"It follows {rules_name(work.rules)}."))
        if not on_server:
            parts += self._link_to(work)
        if rows := [[literal(roster.members[id].nickname), *r] for id, r in results.rows().items()]:
            table = [["Learner", *results.headings], *rows]
            parts.append(block("wide-table", table=table, label="Results"))
        if rows and work.kind is WorkKind.DEALS:
            parts.append(block("small", DEALS_KEY))
        if is_set and on_server:
            stop = Button("Stop offering it", partial(self._withdraw, work))
            parts.append(block("buttons", stop))
        return self.desk.page("work", results.title, *parts, live=True)

    def _link_to(self, work: Work) -> list[Block]:
        query = link_query(SharedLink(work.rules, work=work.name))
        link = f"{MY_CLASS.removesuffix('.ipynb')}?{query}"
        share = block("share", share=link, label="Link to this work")
        return [share, block("alarm", ONLY_HERE)] if is_local(self.desk.origin) else [share]

    def _withdraw(self, work: Work) -> Close:
        self.desk.roster.offer(work, offered=False)
        return Close()


@dataclass
class SettingScreen:
    """Asks what to set, and then shows that work, whose name is its `bookmark`."""

    desk: Desk
    bookmark: str = ""

    def return_to(self, bookmark: str) -> None:
        self.bookmark = bookmark

    def frame(self) -> Document:
        if self.bookmark:
            return WorkScreen(self.desk, self.bookmark).frame()
        counts = {str(count): str(count) for count in range(1, MOST_DEALS + 1)}
        form = block(
            "setting",
            Field(KIND, "What kind?", WorkKind.LESSONS.value, KINDS, "one"),
            Field(LESSONS, "Which lessons?", "", lesson_options(self.desk.rules), "several"),
            Field(DEALS, "How many deals?", "3", counts, "menu"),
            Button("Set it", WithTyped(self._set), main=True),
        )
        return self.desk.page("setting", "Set work", form)

    def _set(self, typed: Mapping[str, str]) -> None:
        try:
            kind = WorkKind(typed.get(KIND))
            chosen = typed.get(DEALS if kind is WorkKind.DEALS else LESSONS, "")
            numbers = [int(number) for number in chosen.split()]
        except ValueError:
            raise Refused from None
        work = Work.new(kind, numbers, self.desk.rules)
        self.desk.roster.offer(work, offered=True)
        self.bookmark = work.name
