"""The teacher's screens for one learner, and for one false belief."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from five_hundred.classroom import overview, showing
from five_hundred.classroom.member import Member
from five_hundred.classroom.membership import nickname_from
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.beliefs import Belief
from five_hundred.screens.actions import Opens, WithTyped
from five_hundred.screens.confirmation import Confirmation
from five_hundred.screens.document import Block, Content, Document, Field, block
from five_hundred.screens.frame import Button, Frame, literal
from five_hundred_widgets.classroom.desk import BACK, GONE, Desk

MISSES_A_PAGE = 12
NICKNAME = "nickname"
USING_A_CODE = (
    "They open the learners’ link, press “I have a code”, and type it. It works once. "
    "It lasts an hour."
)


def box(title: str, *contents: Content) -> Block:
    return block("box", block("heading", title), *contents)


def example_button(desk: Desk, belief: Belief) -> Button:
    return Button("Show", Opens(ExampleScreen, desk, belief), key=f"show {belief.id}")


@dataclass
class ExampleScreen:
    """A false belief, for the whole room. Each example takes two steps: question, and answer."""

    desk: Desk
    belief: Belief
    step: int = 0

    @property
    def bookmark(self) -> str:
        return str(self.step or "")

    def return_to(self, bookmark: str) -> None:
        self.step = max(0, int(bookmark))

    def frame(self) -> Document:
        number, is_answered = divmod(self.step, 2)
        shown = Frame("Under the rules that you have chosen, that is no mistake.")
        buttons: tuple[Button, ...] = (BACK,)
        if question := showing.trap_for(self.belief, self.desk.rules, number):
            shown, label = showing.unanswered(question), "Show the answer"
            if is_answered:
                shown, label = showing.sprung(question, self.belief), "Another"
            buttons = (Button(label, self._step_on, main=True, key="onward"), BACK)
        return self.desk.page("example", "Ask the room", block("projected", shown), buttons=buttons)

    def _step_on(self) -> None:
        self.step += 1


class LearnerScreen:
    """What one learner has missed, a page at a time, and what the teacher can do about them."""

    def __init__(self, desk: Desk, id: str, say: Callable[[str], None]) -> None:
        self.desk = desk
        self.id = id
        self.say = say
        self._page = 0
        # The learner as they were when their wrong answers were read, and those answers.
        self._misses: tuple[Member, list[Attempt]] | None = None

    @property
    def bookmark(self) -> str:
        return str(self._page or "")

    def return_to(self, bookmark: str) -> None:
        self._turn_to(max(0, int(bookmark)))

    def frame(self) -> Document:
        desk, member = self.desk, self.desk.roster.members.get(self.id)
        # The rest of the class can be shown as it last was, but these answers must be read.
        if not member or desk.unchecked:
            return GONE
        name, standing, terms = literal(member.nickname), member.standing, desk.rules.terms
        summary = f"{standing.right} of {standing.answers} answers right."
        if standing.stuck_on:
            summary += f" Stuck on: {standing.stuck_on_in(terms)}."
        beliefs = [
            block("line", overview.belief_words(belief, terms), example_button(desk, belief))
            for belief in standing.beliefs
        ]
        question = f"Remove {name} and their answers from the class? They keep their own progress."
        remove = partial(desk.roster.remove, self.id)
        form = block(
            "form",
            Field(NICKNAME, "Nickname", member.nickname),
            Button("Rename", WithTyped(self._rename)),
            Button("Remove", partial(Confirmation, question, "Yes, remove them", remove)),
        )
        return desk.page(
            "learner",
            name,
            block("paragraph", summary),
            self._code(name),
            box("They wrongly think", *beliefs) if beliefs else None,
            *self._missed(member),
            form,
            live=True,
        )

    def _code(self, name: str) -> Block | None:
        if not (stored := self.desk.stored):
            return None
        if code := stored.file.code_for(self.id):
            words = block("paragraph", USING_A_CODE)
            return box(f"A code for {name} alone", block("code", code), words)
        make = Button("Make a code to let them back in", partial(stored.file.new_code, self.id))
        return block("paragraph", "New device, or a wiped browser? ", make)

    def _missed(self, member: Member) -> list[Block | None]:
        if not self._misses or self._misses[0] != member:
            self._misses = member, self.desk.roster.missed_by(member)
        page, rest = self._page, self._misses[1][self._page * MISSES_A_PAGE :]
        shown = [overview.miss_frame(miss, self.desk.rules.terms) for miss in rest[:MISSES_A_PAGE]]
        newer = Button("Newer", partial(self._turn_to, page - 1)) if page else None
        older = Button("Older", partial(self._turn_to, page + 1)) if rest[MISSES_A_PAGE:] else None
        return [
            block("heading", "Questions missed, the newest first") if shown else None,
            block("questions", *shown),
            block("buttons", newer, older),
        ]

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _rename(self, typed: Mapping[str, str]) -> None:
        if self.id in self.desk.roster.members:
            self.desk.roster.rename(self.id, nickname_from(typed.get(NICKNAME, "")))
            self.say("Renamed.")
