"""The page Improve: the learner's level, the one thing to work on next, and the ladder."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from five_hundred.engine.words import counted
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import Frame, Link, Note
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.kept_game import KeptDeal
from five_hundred.table.history.level import (
    FEWEST_DEALS,
    FURTHEST_BACK,
    LATEST_DEALS,
    Level,
    level_of,
    weakest,
)
from five_hundred.table.history.measure import Habit, Measure
from five_hundred.teaching.course import FOOT_OF_THE_LADDER, PLAY, RUNGS
from five_hundred.teaching.study.climbing import rung_progress
from five_hundred.teaching.study.path import milestones

# It loads the network, so it is imported only when there is work for it.
if TYPE_CHECKING:
    from five_hundred.table.history.going_over import GoingOver


@dataclass(frozen=True)
class Foothold:
    """A lesson or a rung, with the `card` that stands for it. Only a rung has `stars`."""

    href: str
    title: str
    card: str
    progress: str
    done: bool
    stars: int | None = None


@dataclass(frozen=True)
class Outlook(Frame):
    """A frame with the `level`, if it is known, and the `ladder`, from its foot."""

    level: Level | None = None
    ladder: tuple[Foothold, ...] = ()


class Improve:
    """While it is up, the coach goes over any new unaided deals, one decision at a time."""

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self.archive = Archive(learner.progress)
        self._going_over: GoingOver | None = None

    def frame(self) -> Outlook:
        deals, ladder = self.archive.unaided(), tuple(self._ladder())
        waiting = self._waiting(deals)
        # A level from only some of them would jump about.
        latest = [] if waiting else self._measures(deals[:LATEST_DEALS])
        level = level_of(latest)
        work, why = self._work([] if waiting else self._measures(deals[:FURTHEST_BACK]), ladder)
        if waiting:
            basis, title = "Your level", f"Going over {counted(len(waiting), 'deal')}…"
            line = "The coach weighs each choice on what you could know, and never on your luck."
        elif level:
            basis, title = f"From your last {len(latest)} unaided deals", str(level)
            line = (
                "The white mark is you, beside the three computer players. "
                "You may truly stand anywhere in the stripes."
            )
            before = level_of(self._measures(deals[LATEST_DEALS : 2 * LATEST_DEALS]))
            if before and level.low > before.high:
                line += " You have moved up since the deals before these."
        else:
            needed = counted(FEWEST_DEALS - len(latest), "more deal" if latest else "deal")
            basis, title = "Your level", f"Play {needed} to find out"
            line = "Only deals with no hint and no undo count."
        return Outlook(
            title,
            (basis,),
            note=Note(lines=(line, why)),
            links=(work, Link(PLAY, "Play a deal")),
            wait=1 if waiting else 0,
            then=self._go_over,
            level=level,
            ladder=ladder,
        )

    def _waiting(self, deals: Sequence[KeptDeal]) -> list[KeptDeal]:
        """An earlier release's finding has no measure. That of a damaged deal is empty."""
        found = ((deal, self.archive.losses(deal)) for deal in deals[:LATEST_DEALS])
        return [deal for deal, was in found if not was or (was.lost and not was.measure)]

    def _measures(self, deals: Sequence[KeptDeal]) -> list[Measure]:
        found = map(self.archive.losses, deals)
        return [losses.measure for losses in found if losses and losses.measure]

    def _go_over(self) -> None:
        from five_hundred.table.history.going_over import GoingOver

        self._going_over = self._going_over or GoingOver(self.archive)
        if waiting := self._waiting(self.archive.unaided()):
            self._going_over.step(waiting[0])

    def _work(self, deals: list[Measure], ladder: Sequence[Foothold]) -> tuple[Link, str]:
        """The main link and its reason: a weak principle, or else the next step up."""
        if weak := weakest(deals):
            principle, habit = weak
            terms, rung = self.learner.rules.terms, RUNGS[principle.rung.value]
            why = _how_often(habit)
            if not principle.step.startswith(rung.file):
                why += f" Read its lesson, then climb “{rung.title_in(terms)}”."
            return Link(principle.step, f"Work on: {principle.saying_in(terms)}", main=True), why
        if step := next((step for step in ladder if not step.done), None):
            why = "It is your next step on the ladder."
        else:
            step = min((s for s in ladder if s.stars is not None), key=lambda s: s.stars or 0)
            why = "You have been up the whole ladder. Each rung goes on with fresh deals."
        return Link(step.href, f"Work on: {step.title}", main=True), why

    def _ladder(self) -> Iterator[Foothold]:
        learner, terms = self.learner, self.learner.rules.terms
        unfinished = {milestone.page for milestone in milestones(learner) if not milestone.done}
        for lesson in FOOT_OF_THE_LADDER:
            card, done = lesson.cards.split()[-1], lesson.file not in unfinished
            yield Foothold(
                lesson.file, lesson.title_in(terms), card, f"Lesson {lesson.number}", done
            )
        for slug, rung in RUNGS.items():
            card, got = rung.cards.split()[-1], rung_progress(learner.progress, slug)
            yield Foothold(rung.file, rung.title_in(terms), card, str(got), got.is_done, got.stars)


def _how_often(habit: Habit) -> str:
    if habit.chances == 1:
        return "It has come up only once, and you went against it."
    lapses = {1: "once", 2: "twice"}.get(habit.lapses, f"{habit.lapses} times")
    if habit.lapses == habit.chances:
        lapses = "each time"
    chances = "twice" if habit.chances == 2 else f"{habit.chances} times"
    return f"It came up {chances}, and you went against it {lapses}."
