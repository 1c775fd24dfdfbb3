"""The teacher's page: which screen is up, and what each press does."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from five_hundred import SetupError
from five_hundred.classroom import overview
from five_hundred.classroom.hand_in import MOST_LEARNERS, read_hand_in
from five_hundred.classroom.handed_in import HandedIn
from five_hundred.classroom.member import Member
from five_hundred.classroom.membership import nickname_from
from five_hundred.classroom.results import all_results
from five_hundred.classroom.roster import Roster
from five_hundred.classroom.work import Work, WorkKind
from five_hundred.engine.words import counted
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.household import visible
from five_hundred.progress.serialise import Unreadable, field_of, list_of
from five_hundred.records.files import RecordError, uploaded
from five_hundred.records.links import LONGEST_SEED
from five_hundred.saved_copies import FILE_LIMIT
from five_hundred.screens.actions import Download
from five_hundred.teaching.course import CLASS, LESSONS
from five_hundred_widgets.classroom import screens
from five_hundred_widgets.classroom.invitation import invitation
from five_hundred_widgets.panel import Panel, Refused, Scene
from five_hundred_widgets.visit import Visit

if TYPE_CHECKING:
    from five_hundred_widgets.classroom.stored_roster import StoredRoster

Message = dict[str, object]
Key = TypeVar("Key")
Thing = TypeVar("Thing")
# Makes a screen. It gives None once its learner or work has gone.
Screen = Callable[[], Scene | None]

# How often a live page asks for news.
LOOK_MS = 700
NEEDS_LINK = (
    "To see this server’s class, open the teacher’s link. Once that has been changed, only the "
    "new one works. The server prints the latest each time it starts."
)


class TeacherPanel(Panel):
    """Shows the server's class to whoever has its key. Anybody else can only add files."""

    def __init__(self, visit: Visit) -> None:
        self._handed_in = HandedIn()
        self._stored: StoredRoster | None = None
        self._screen: Screen = self._overview
        self._origin = ""
        # What came of the last press, or of each of the files that it brought.
        self._said: list[str] = []
        self._files_read = 0
        self._just_set: tuple[str, tuple[int, ...]] | None = None
        # Why the key could not be checked, if it could not.
        self._unchecked = ""
        # The learner last looked at, as they then were, and their wrong answers.
        self._misses: tuple[Member, list[Attempt]] | None = None
        super().__init__(visit)

    @property
    def roster(self) -> Roster:
        return self._stored or self._handed_in

    def _catch_up(self) -> None:
        """The key is checked every time, since another tab may have changed it."""
        enrolment, key = self.visit.enrolment, self.visit.link.teacher
        try:
            file = enrolment.file if enrolment and key and enrolment.file.has_key(key) else None
            self._unchecked = ""
        except SetupError as error:
            file, self._unchecked = self._stored.file if self._stored else None, str(error)
        if file and not self._stored:
            from five_hundred_widgets.classroom.stored_roster import StoredRoster

            self._stored = StoredRoster(file)
            self._screen = self._overview if self._stored.members else self._joining
        elif self._stored and not file:
            self._stored, self._screen = None, self._overview
        else:
            self.roster.catch_up()

    def compose(self) -> Scene:
        self._catch_up()
        screen = self._screen()
        if screen is None:
            self._screen = self._overview
            screen = self._overview()
        stored = self._stored
        is_live = stored and screen["screen"] in ("overview", "joining", "learner", "work")
        read = [f"Read {counted(self._files_read, 'file')}."] if self._files_read else []
        return screen | {
            "kind": "classroom",
            "class_title": self.roster.title,
            "on_server": bool(stored),
            "locked": (self._unchecked or NEEDS_LINK)
            if self.visit.enrolment and not stored
            else "",
            "troubles": stored.troubles if stored else [],
            "said": [*read, *self._said],
            "wait": LOOK_MS if is_live or self._unchecked else 0,
            "limit": FILE_LIMIT,
        }

    def receive(self, message: Message) -> None:
        deed = message.get("do")
        self._origin = str(message.get("origin", self._origin))[:200]
        if deed == "look":
            return
        if deed != "hand in" or message.get("first"):
            self._said, self._files_read = [], 0
        self._catch_up()
        try:
            if deed == "show":
                self._just_set = None
                self._screen = self._screen_for(message)
            else:
                self._change(deed, message)
        except Unreadable:
            raise Refused from None
        except SetupError as error:
            self._said.append(str(error))

    def _screen_for(self, message: Message) -> Screen:
        name, learner = message.get("screen"), self.visit.learner
        id, number = field_of(message, "id", str, ""), max(0, field_of(message, "number", int, 0))
        if name == "learner":
            return partial(self._learner, id, number)
        if name == "work":
            return partial(self._work, id)
        if name == "example":
            belief = _chosen({belief.id: belief for belief in Belief}, id)
            revealed = message.get("revealed") is True
            return lambda: screens.example_screen(belief, learner.rules, number, revealed=revealed)
        if name == "worksheet":
            lesson = _chosen({lesson.number: lesson for lesson in LESSONS}, number or 1)
            seed = visible(field_of(message, "seed", str, "")) or "1"
            if len(seed) > LONGEST_SEED:
                raise SetupError(f"A sheet’s name may have at most {LONGEST_SEED} characters.")
            return lambda: screens.worksheet_screen(lesson, seed, learner.rules)
        if name == "score sheet":
            return lambda: screens.score_sheet_screen(learner.rules)
        if name == "joining":
            return self._joining
        return screens.setting_screen if name == "setting" else self._overview

    def _change(self, deed: object, message: Message) -> None:
        roster, id = self.roster, field_of(message, "id", str, "")
        if deed == "hand in":
            self._hand_in(message)
        elif deed == "rename" and id in roster.members:
            roster.rename(id, nickname_from(field_of(message, "nickname", str)))
            self._said.append("Renamed.")
        elif deed == "merge":
            into = field_of(message, "into", str)
            if id != into and {id, into} <= roster.members.keys():
                roster.merge(id, into)
        elif deed == "remove":
            roster.remove(id)
        elif deed == "clear":
            roster.clear()
        elif deed == "set work":
            self._set_work(id, list_of(message.get("numbers"), "numbers", int))
        elif deed == "withdraw":
            for work in [work for work in roster.work if work.name == id]:
                roster.offer(work, offered=False)
            self._screen = self._overview
        elif deed == "csv":
            text = overview.class_csv(roster, self.rules.words)
            self.visit.download(Download("500-class.csv", text))
        elif deed == "code" and self._stored and id in roster.members:
            self._stored.new_code(id)
        elif deed == "change key" and self._stored:
            key = self._stored.file.change_key()
            self.visit.follow(replace(self.visit.link, teacher=key))
            self._screen = self._new_link

    def _set_work(self, kind: str, numbers: tuple[int, ...]) -> None:
        # The same form again, from a page that has left the form, is a double press.
        if self._just_set == (kind, numbers):
            return
        kinds = {kind.value: kind for kind in WorkKind}
        work = Work.new(_chosen(kinds, kind), numbers, self.visit.learner.rules)
        self.roster.offer(work, offered=True)
        self._screen, self._just_set = partial(self._work, work.name), (kind, numbers)

    def _hand_in(self, message: Message) -> None:
        name = visible(field_of(message, "name", str))[:100]
        sent = {"size": str(message.get("size"))[:15], "file": str(message.get("file", ""))}
        try:
            self._said += self.roster.hand_in(read_hand_in(uploaded(sent, FILE_LIMIT), name))
            self._files_read += 1
        except Unreadable as error:
            self._said.append(f"{name} was skipped, because {error}.")
        except (RecordError, SetupError) as error:
            self._said.append(f"{name} was skipped. {error}")
        del self._said[:-MOST_LEARNERS]

    def _overview(self) -> Scene:
        join = None
        if self._stored:
            join = invitation(self._stored.address, self._origin, self.visit.learner.rules)
        return screens.overview_screen(self.roster) | {"join": join}

    def _joining(self) -> Scene:
        return self._overview() | {"screen": "joining"}

    def _new_link(self) -> Scene:
        page = CLASS.removesuffix(".ipynb")
        return {"screen": "new link", "share": f"{page}?teacher={self.visit.link.teacher}"}

    def _learner(self, id: str, skipped: int) -> Scene | None:
        member = self.roster.members.get(id)
        # The rest of the class can be shown as it last was, but these must be read.
        if not member or self._unchecked:
            return None
        if not self._misses or self._misses[0] != member:
            self._misses = member, self.roster.missed_by(member)
        code = self._stored.code_for(id) if self._stored else ""
        return screens.learner_screen(member, self._misses[1], skipped) | {"code": code}

    def _work(self, name: str) -> Scene | None:
        results = next((each for each in all_results(self.roster) if each.work.name == name), None)
        return screens.work_screen(results, self.roster) if results else None

    def describe(self) -> str:
        return f"{self.roster.title}: {counted(len(self.roster.members), 'learner')}"


def _chosen(choices: dict[Key, Thing], key: Key) -> Thing:
    if key not in choices:
        raise Refused
    return choices[key]
