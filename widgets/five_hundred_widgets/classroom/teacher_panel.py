"""The teacher's page: which screen is up, and what each press does."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from five_hundred import SetupError
from five_hundred.engine.words import counted
from five_hundred.records.files import RecordError, uploaded
from five_hundred.records.links import LONGEST_SEED
from five_hundred.teaching.classroom import overview
from five_hundred.teaching.classroom.hand_in import MOST_LEARNERS, read_hand_in
from five_hundred.teaching.classroom.membership import visible
from five_hundred.teaching.classroom.roster import Roster
from five_hundred.teaching.classroom.work import Work, WorkKind
from five_hundred.teaching.course import LESSONS
from five_hundred.teaching.display.frame import Download
from five_hundred.teaching.exercises.beliefs import Belief
from five_hundred.teaching.progress.serialise import Unreadable, field_of, list_of
from five_hundred.teaching.progress_file import FILE_LIMIT
from five_hundred_widgets.classroom import screens
from five_hundred_widgets.classroom.invitation import invitation
from five_hundred_widgets.panel import Panel, Refused, Scene
from five_hundred_widgets.visit import Visit

if TYPE_CHECKING:
    from five_hundred_widgets.classroom.class_file import ClassFile

Message = dict[str, object]
Key = TypeVar("Key")
Thing = TypeVar("Thing")
# Makes a screen. It gives None once its learner or work has gone.
Screen = Callable[[], Scene | None]

# How often a live page asks for news.
LOOK_MS = 700
NEEDS_LINK = "To see this server’s class, open the teacher’s link that the server printed."


class TeacherPanel(Panel):
    """Shows the server's class to whoever has its key. Anybody else can only add files."""

    def __init__(self, visit: Visit) -> None:
        self.roster = Roster()
        self._file: ClassFile | None = None
        self._screen: Screen = self._overview
        self._origin = ""
        # What came of the last press, or of each of the files that it brought.
        self._said: list[str] = []
        self._files_read = 0
        super().__init__(visit)

    def restart(self, rules_changed: bool) -> None:
        file = self.visit.class_for_teacher()
        if file is self._file:
            return
        self._file, self._screen, self.roster = file, self._overview, Roster()
        if file:
            from five_hundred_widgets.classroom.stored_roster import StoredRoster

            self.roster = StoredRoster(file)
            if not self.roster.members:
                self._screen = self._joining

    def compose(self) -> Scene:
        self.roster.catch_up()
        screen = self._screen()
        if screen is None:
            self._screen = self._overview
            screen = self._overview()
        is_live = self._file and screen["screen"] in ("overview", "joining", "learner", "work")
        read = [f"Read {counted(self._files_read, 'file')}."] if self._files_read else []
        return screen | {
            "kind": "classroom",
            "class_title": self.roster.title,
            "on_server": bool(self._file),
            "locked": NEEDS_LINK if self.visit.enrolment and not self._file else "",
            "said": [*read, *self._said],
            "wait": LOOK_MS if is_live else 0,
            "limit": FILE_LIMIT,
        }

    def receive(self, message: Message) -> None:
        deed = message.get("do")
        self._origin = str(message.get("origin", self._origin))[:200]
        if deed == "look":
            return
        if deed != "hand in" or message.get("first"):
            self._said, self._files_read = [], 0
        self.roster.catch_up()
        try:
            if deed == "show":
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
            seed = visible(field_of(message, "seed", str, ""))[:LONGEST_SEED] or "1"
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
            roster.rename(id, field_of(message, "nickname", str))
            self._said.append("Renamed.")
        elif deed == "remove":
            roster.remove(id)
        elif deed == "clear":
            roster.clear()
        elif deed == "set work":
            kind = _chosen({kind.value: kind for kind in WorkKind}, id)
            numbers = list_of(message.get("numbers"), "numbers", int)
            work = Work.new(kind, numbers, self.visit.learner.rules)
            roster.set_work(work)
            self._screen = partial(self._work, work.name)
        elif deed == "withdraw":
            roster.withdraw(id)
            self._screen = self._overview
        elif deed == "csv":
            self.visit.download(Download("500-class.csv", overview.class_csv(roster)))

    def _hand_in(self, message: Message) -> None:
        name = visible(field_of(message, "name", str))[:100]
        sent = {"size": str(message.get("size"))[:15], "file": str(message.get("file", ""))}
        try:
            self.roster.hand_in(read_hand_in(uploaded(sent, FILE_LIMIT), name))
            self._files_read += 1
        except Unreadable as error:
            self._said.append(f"{name} was skipped, because {error}.")
        except (RecordError, SetupError) as error:
            self._said.append(f"{name} was skipped. {error}")
        del self._said[:-MOST_LEARNERS]

    def _overview(self) -> Scene:
        join = None
        if self._file:
            join = invitation(self._file.setting("address"), self._origin, self.visit.learner.rules)
        return screens.overview_screen(self.roster) | {"join": join}

    def _joining(self) -> Scene:
        return self._overview() | {"screen": "joining"}

    def _learner(self, id: str, skipped: int) -> Scene | None:
        member = self.roster.members.get(id)
        return screens.learner_screen(member, skipped) if member else None

    def _work(self, name: str) -> Scene | None:
        work = next((work for work in overview.all_work(self.roster) if work.name == name), None)
        return screens.work_screen(work, self.roster) if work else None

    def describe(self) -> str:
        return f"{self.roster.title}: {counted(len(self.roster.members), 'learner')}"


def _chosen(choices: dict[Key, Thing], key: Key) -> Thing:
    if key not in choices:
        raise Refused
    return choices[key]
