"""What every go at an exercise shares: reporting its answer, and the page that is round it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from five_hundred.progress.attempt import Attempt
from five_hundred.progress.bookmarks import Answer, Guidance, Workings
from five_hundred.screens.actions import OnPress
from five_hundred.screens.felt import Felt
from five_hundred.screens.frame import Button, Frame, Link, Meter, Note, Row
from five_hundred.teaching.exercises.question import Exercise, Question


@dataclass(frozen=True)
class Surround:
    """What a round, a quiz or endless practice puts round its exercise."""

    # The way on once it is answered, and other words for that button.
    onward: OnPress | None = None
    onward_label: str = ""
    hints: bool = True
    buttons: tuple[Button, ...] = ()
    links: tuple[Link, ...] = ()
    meter: Meter | None = None
    count: str = ""
    # In place of the exercise's own.
    facts: tuple[str, ...] = ()
    # Words for when the exercise has none, and words to follow its own.
    tip: str = ""
    afterword: str = ""
    # A step has no room for a puzzle's commentary, or for a link to what it has just taught.
    # Nor does it give the reason for a right answer, unless help was asked for.
    brief: bool = False
    unfinished: bool = False
    # Whether it is also unfinished for as long as the exercise has a main button.
    holds_the_step: bool = False
    meanwhile: OnPress | None = None


@dataclass(frozen=True)
class Keeper:
    """Who is told of the graded `answer`, once, and of the `work` after each press."""

    answer: Callable[[Attempt], None] = lambda attempt: None
    work: Callable[[Workings], None] = lambda work: None


NOTHING_ROUND = Surround()
NOBODY = Keeper()


class Session(ABC):
    """One learner's go at one exercise. Its frame's tiles and buttons answer it."""

    note: Note | None

    def __init__(self, exercise: Exercise, guidance: Guidance, keeper: Keeper) -> None:
        self.exercise = exercise
        self.guidance = guidance
        self.aided = guidance is not Guidance.NONE
        self.given: list[Answer] = []
        self.step = 0
        self.chosen: Answer = ()
        # How it went, once it is graded.
        self.attempt: Attempt | None = None
        self._keeper = keeper

    @property
    @abstractmethod
    def question(self) -> Question:
        """The question on screen."""

    @property
    def work(self) -> Workings:
        """What to save, so that a new session can carry on from here."""
        return Workings(tuple(self.given), self.step, self.chosen, self.aided)

    @abstractmethod
    def frame(self, around: Surround = NOTHING_ROUND) -> Frame:
        """The exercise as it stands, with what the page puts `around` it."""

    def _do(self, deed: Callable[..., None], *details: object) -> None:
        """Every press comes through here, so this is the one place where an answer is recorded."""
        was_graded = self.attempt
        deed(*details)
        if not was_graded and self.attempt:
            self._keeper.answer(self.attempt)
        self._keeper.work(self.work)


def framed(
    around: Surround,
    title: str,
    note: Note | None,
    buttons: Sequence[Button],
    *,
    settled: bool,
    facts: tuple[str, ...] = (),
    rows: tuple[Row, ...] = (),
    felt: Felt | None = None,
    wait: int = 0,
    then: OnPress | None = None,
) -> Frame:
    """An exercise's own parts, and those that are `around` it, as one frame."""
    if not note and around.tip:
        note = Note(lines=(around.tip,))
    elif note and around.afterword:
        note = replace(note, lines=(*note.lines, around.afterword))
    if note and around.brief:
        note = replace(note, link=None)
    holds = around.holds_the_step and any(button.main for button in buttons)
    return Frame(
        title,
        around.facts or facts,
        rows,
        note,
        (*buttons, *around.buttons),
        around.meter,
        settled,
        around.unfinished or holds,
        around.count,
        around.links,
        wait,
        felt=felt,
        then=then,
        meanwhile=around.meanwhile,
    )
