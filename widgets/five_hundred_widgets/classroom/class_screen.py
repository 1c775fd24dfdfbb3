"""The class at a glance: learners by lessons, who is stuck, and what to teach next."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from five_hundred.classroom import overview
from five_hundred.classroom.member import Member
from five_hundred.classroom.results import all_results
from five_hundred.classroom.roster import Sharers
from five_hundred.screens.actions import Close, Download, Opens
from five_hundred.screens.confirmation import Confirmation
from five_hundred.screens.document import CHOOSE_FILES, Block, Content, Document, block
from five_hundred.screens.frame import Button, literal
from five_hundred.screens.stack import Still
from five_hundred.teaching.course import CLASS
from five_hundred_widgets.classroom.desk import Desk
from five_hundred_widgets.classroom.invitation import is_local, join_link, qr_code
from five_hundred_widgets.classroom.learner_screen import LearnerScreen, box, example_button
from five_hundred_widgets.classroom.paper_screens import BlankSheetScreen, WorksheetScreen
from five_hundred_widgets.classroom.work_screens import SettingScreen, WorkScreen

MOST_BELIEFS = 5
NEEDS_LINK = (
    "To see this server’s class, open the teacher’s link. Once that has been changed, only the "
    "new one works. The server prints the latest each time it starts."
)
GRID_KEY = "✓ is done. A ! marks where the same trap caught them twice. Press a name to see more."
ONLY_HERE = "Only this computer can open it. For phones, start again with --ip 0.0.0.0."
CHANGE_KEY = "Make a new teacher’s link? The old one will stop working everywhere."
DELETE = "Delete every learner, answer and piece of work? Learners keep their own progress."
NEW_LINK = (
    "The old link no longer works. Keep this one private. The server also prints it each time "
    "that it starts."
)


@dataclass(frozen=True)
class InvitationScreen:
    """The learners' link, large enough to scan across a room, and who has joined."""

    desk: Desk

    def frame(self) -> Document:
        roster = self.desk.roster
        names = (literal(member.nickname) for member in roster.in_order())
        return self.desk.page(
            "joining",
            literal(roster.title),
            _invitation(self.desk),
            block("more", block("strong", f"{len(roster.members)} joined"), *names),
            buttons=(Button("See the class", self._close, main=True),),
            live=True,
        )

    def _close(self) -> Close:
        self.desk.is_inviting = False
        return Close()


def _invitation(desk: Desk) -> Block:
    assert desk.stored
    link = join_link(desk.stored.address, desk.origin, desk.rules)
    how = block("paragraph", "Scan, then pick a nickname.")
    scan = block("join", block("qr", image=qr_code(link)), how, block("strong", literal(link)))
    return block("group", scan, block("small", ONLY_HERE) if is_local(link) else None)


@dataclass(frozen=True)
class ClassScreen:
    """The first screen of the teacher's page. `say` tells the teacher what came of a press."""

    desk: Desk
    say: Callable[[str], None]

    def frame(self) -> Document:
        desk, members = self.desk, self.desk.roster.in_order()
        if desk.is_inviting:
            return InvitationScreen(desk).frame()
        title = literal(desk.roster.title)
        buttons = [
            Button("Set work", Opens(SettingScreen, desk)),
            Button("Worksheet", Opens(WorksheetScreen, desk)),
        ]
        if members:
            title += f" · {len(members)} {'joined' if desk.stored else 'handed in'}"
            buttons.append(Button("CSV", self._csv))
        side = block("side", self._stuck(members), self._beliefs(members), self._join())
        columns = block("columns", block("group", *self._main(members)), side)
        return desk.page("overview", title, columns, buttons=tuple(buttons), live=True)

    def _main(self, members: list[Member]) -> list[Content | None]:
        desk, parts = self.desk, list[Content | None]()
        if desk.visit.enrolment and not desk.stored:
            parts.append(block("alarm", literal(desk.unchecked) if desk.unchecked else NEEDS_LINK))
        parts += (self._sharers(number, each) for number, each in enumerate(desk.roster.sharers()))
        if members:
            parts += [self._grid(members), block("small", GRID_KEY)]
        elif desk.stored:
            parts.append(block("paragraph", "Nobody has joined yet."))
        parts.append(block("questions", self._work(members), self._most_missed(members)))
        return [*parts, None if desk.stored else _drop_zone(members), self._more()]

    def _name(self, member: Member, place: str) -> Button:
        """Its key goes into the address, so it has their id and not their nickname."""
        screen = Opens(LearnerScreen, self.desk, member.id, self.say)
        return Button(literal(member.nickname), screen, key=f"{place} {member.id}")

    def _grid(self, members: list[Member]) -> Block:
        pages = overview.pages_shown(members)
        # A live page sends these more than once a second, so each row's cells are one text.
        rows = [",".join(overview.cells_of(member, pages)) for member in members]
        answers = [member.standing.answers for member in members]
        names = (self._name(member, "learner") for member in members)
        headings = overview.headings(pages, self.desk.rules.terms)
        return block("grid", *names, headings=headings, rows=rows, answers=answers)

    def _sharers(self, number: int, sharers: Sharers) -> Block:
        roster, into, id = self.desk.roster, sharers.members[0].id, sharers.members[-1].id

        def merge() -> None:
            if {id, into} <= roster.members.keys():
                roster.merge(id, into)

        ask = partial(Confirmation, sharers.question, "Yes, they are one", merge)
        button = Button("They are one person", ask, key=f"merge {number}")
        return block("box", block("paragraph", sharers.words), button)

    def _work(self, members: list[Member]) -> Block | None:
        lines = []
        for name, results in {r.work.name: r for r in all_results(self.desk.roster)}.items():
            button = Button(results.title, Opens(WorkScreen, self.desk, name), key=name)
            lines.append(block("line", button, f"{results.finished} of {len(members)} done"))
        return box("Work", *lines) if lines else None

    def _most_missed(self, members: list[Member]) -> Block | None:
        if not (worst := self.desk.roster.most_missed()):
            return None
        question = overview.miss_frame(worst[0], self.desk.rules.terms)
        return box(f"Most missed: {worst[1]} of {len(members)}", question)

    def _stuck(self, members: list[Member]) -> Block | None:
        lines = [
            block("line", self._name(member, "stuck"), topic)
            for member in members
            if (topic := member.standing.stuck_on_in(self.desk.rules.terms))
        ]
        return box("Stuck", *lines) if lines else None

    def _beliefs(self, members: list[Member]) -> Block | None:
        parts = []
        for belief, holders in overview.common_beliefs(members)[:MOST_BELIEFS]:
            words = block("paragraph", overview.belief_words(belief, self.desk.rules.terms))
            bar = block("bar", filled=holders / len(members))
            count = block("words", f"{holders} of {len(members)}")
            line = block("line", bar, count, example_button(self.desk, belief))
            parts.append(block("belief", words, line))
        lead = block("small", "They wrongly think:")
        return box("Teach this next", lead, *parts) if parts else None

    def _join(self) -> Block | None:
        large = Button("Show it large", Opens(InvitationScreen, self.desk))
        return box("Join", _invitation(self.desk), large) if self.desk.stored else None

    def _more(self) -> Block:
        roster = self.desk.roster
        buttons = [Button("Blank score sheet", Opens(BlankSheetScreen, self.desk))]
        if self.desk.stored:
            change = partial(Confirmation, CHANGE_KEY, "Yes, change it", self._change_key)
            buttons.append(Button("Add handed-in files", lambda: None, key=CHOOSE_FILES))
            buttons.append(Button("Change the teacher’s link", change, key="new link"))
        if roster.members or roster.work:
            delete = partial(Confirmation, DELETE, "Yes, delete it all", roster.clear)
            buttons.append(Button("Delete everything", delete))
        return block("more", *buttons)

    def _change_key(self) -> Close:
        link = f"{CLASS.removesuffix('.ipynb')}?teacher={self.desk.change_key()}"
        share = block("share", share=link, label="The teacher’s link")
        page = self.desk.page("new link", "Your new link", block("paragraph", NEW_LINK), share)
        return Close(then=Still(page))

    def _csv(self) -> Download:
        text = overview.class_csv(self.desk.roster, self.desk.rules.terms)
        return Download("500-class.csv", text)


def _drop_zone(members: list[Member]) -> Block:
    whose = "your learners’"
    words = "Learners make them under Hand in, in the menu. A saved copy will do too."
    if members:
        whose, words = "more", "This page forgets them when you close it, so keep the files."
    choose = Button("Choose files", lambda: None, main=True, key=CHOOSE_FILES)
    title = block("strong", f"Drop {whose} files here")
    return block("drop", title, block("paragraph", words), choose)
