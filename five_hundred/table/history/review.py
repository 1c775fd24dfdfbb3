"""Review: a few mistakes from the learner's own games, and then the quiz on their skills."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from five_hundred.engine.rules import Rules
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import GO, Button, Frame, Link, Note
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.own_mistakes import REST_MS, Mistake, due_mistakes, lately_asked
from five_hundred.teaching.course import PLAY
from five_hundred.teaching.exercises.session import NEXT
from five_hundred.teaching.study.quiz import AGAIN, Quiz
from five_hundred.teaching.study.spaced_review import REVIEW_PLAN

# These load the computer players, so they are imported only when there is work for them.
if TYPE_CHECKING:
    from five_hundred.table.history.going_over import GoingOver
    from five_hundred.table.history.mistake_question import MistakeQuestion

MOST_MISTAKES = 3
# New deals that the coach goes over first, at about half a second each.
MOST_DEALS = 5
SKIP = "skip"


class Review:
    """It has the coach go over new deals, asks about the mistakes, and hands over to the `quiz`."""

    def __init__(self, learner: Learner) -> None:
        self.progress = learner.progress
        self.archive = Archive(learner.progress)
        self.quiz = Quiz(learner, REVIEW_PLAN)
        self.question: MistakeQuestion | None = None
        self._going_over: GoingOver | None = None
        # A reload must not bring a fresh set of mistakes, nor break into the quiz.
        wanted = MOST_MISTAKES - len(lately_asked(self.progress))
        self._begin(0 if self._quiz_is_under_way() else max(0, wanted))

    def _begin(self, wanted: int) -> None:
        self._wanted = wanted
        self._asked = 0
        self._deals_left = self.archive.unjudged()[:MOST_DEALS] if wanted else []
        self._mistakes_left = self._due()

    def _due(self) -> list[Mistake]:
        return due_mistakes(self.archive)[: self._wanted] if self._wanted else []

    def _quiz_is_under_way(self) -> bool:
        place, answers = self.quiz.place, self.progress.history()
        begun = bool(answers and place.results) and place.number < len(place.tickets)
        return begun and self.progress.is_recent(answers[-1].at, REST_MS)

    @property
    def rules_in_use(self) -> Rules | None:
        """A mistake is asked under the rules of the game that it was made in."""
        return self.question.turn.view.rules if self.question else None

    def frame(self) -> Frame:
        if self.question:
            frame = self.question.frame()
            if self.question.attempt:
                frame = replace(frame, buttons=(Button(NEXT, "Next", main=True),))
            count = f"{self._asked} of {self._asked + len(self._mistakes_left)}"
            return replace(frame, count=count, unfinished=True)
        if self._deals_left or self._mistakes_left:
            note = Note(lines=("The coach is looking at your games.",))
            buttons = (Button(SKIP, "Skip"),)
            return Frame(REVIEW_PLAN.title, note=note, buttons=buttons, wait=1, unfinished=True)
        if not self.quiz.place.tickets and self.archive.games():
            return self._all_for_now()
        return self.quiz.frame()

    def _all_for_now(self) -> Frame:
        """For somebody who has played but done no lesson, and so has no quiz."""
        note = Note("That is all for now.", ("Mistakes from your own games come back here.",))
        more = self.archive.unjudged() or due_mistakes(self.archive)
        buttons = (Button(AGAIN, "Go again"),) if more else ()
        links = (Link(PLAY, "Play", main=True),)
        return Frame(REVIEW_PLAN.title, note=note, buttons=buttons, links=links)

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        if self.question:
            self._press_question(self.question, key)
        elif not (self._deals_left or self._mistakes_left):
            self.quiz.press(key, typed)
            if key == AGAIN:
                self._begin(MOST_MISTAKES)
        elif key == SKIP:
            self._begin(0)
        elif key == GO and self._deals_left:
            self._go_over()
        elif key == GO:
            self._ask_next()

    def _press_question(self, question: "MistakeQuestion", key: str) -> None:
        if not question.attempt:
            question.press(key)
            if question.attempt:
                self.progress.add(question.attempt)
            return
        self.question = None
        if self._mistakes_left:
            self._ask_next()

    def _go_over(self) -> None:
        from five_hundred.table.history.going_over import GoingOver

        deal = self._deals_left[0]
        if not self._going_over or self._going_over.deal != deal:
            self._going_over = GoingOver(self.archive, deal)
        self._going_over.step()
        if self._going_over.done:
            self._going_over = None
            del self._deals_left[0]
            self._mistakes_left = self._due()

    def _ask_next(self) -> None:
        from five_hundred.table.history.mistake_question import MistakeQuestion

        mistake = self._mistakes_left.pop(0)
        self.question = MistakeQuestion.pose(mistake, self.progress)
        if self.question:
            self._asked += 1
        elif losses := self.archive.losses(mistake.deal):
            others = tuple(turn for turn in losses.mistakes if turn != mistake.turn)
            self.archive.keep_losses(mistake.deal, replace(losses, mistakes=others))
