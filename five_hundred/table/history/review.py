"""Review: a few mistakes from the learner's games and from the ladder, and then the quiz."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from five_hundred.engine.rules import Rules
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import Button, Frame, Link, Note
from five_hundred.table.history.archive import Archive
from five_hundred.table.history.own_mistakes import REST_MS, Mistake, due_mistakes, lately_asked
from five_hundred.teaching.course import LADDER, PLAY
from five_hundred.teaching.study.climbing import asked_again, missed_principles
from five_hundred.teaching.study.quiz import Quiz
from five_hundred.teaching.study.spaced_review import REVIEW_PLAN

# These load the computer players, so they are imported only when there is work for them.
if TYPE_CHECKING:
    from five_hundred.table.history.going_over import GoingOver
    from five_hundred.table.history.mistake_question import MistakeQuestion
    from five_hundred.table.ladder.again import PrincipleQuestion

MOST_MISTAKES = 3
MOST_PRINCIPLES = 2
# New deals that the coach goes over first, at about half a second each.
MOST_DEALS = 5


class Review:
    """It has the coach go over new deals, asks about the mistakes, and hands over to the `quiz`."""

    def __init__(self, learner: Learner) -> None:
        self.learner, self.progress = learner, learner.progress
        self.archive = Archive(learner.progress)
        self._again = Button("Go again", self._go_again)
        self.quiz = Quiz(learner, REVIEW_PLAN, self._again)
        self.question: MistakeQuestion | PrincipleQuestion | None = None
        self._going_over: GoingOver | None = None
        # A reload must not bring a fresh set of mistakes, nor break into the quiz.
        wanted = MOST_MISTAKES - len(lately_asked(self.progress))
        principles = MOST_PRINCIPLES - asked_again(self.progress, REST_MS)
        if self._quiz_is_under_way():
            wanted = principles = 0
        self._begin(max(0, wanted), max(0, principles))

    def _begin(self, wanted: int, principles: int = 0) -> None:
        self._principles_left = missed_principles(self.progress, REST_MS)[:principles]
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
            left = len(self._mistakes_left) + len(self._principles_left)
            count = f"{self._asked} of {self._asked + left}"
            return self.question.frame(self._put_away, count)
        if self._deals_left or self._mistakes_left or self._principles_left:
            return Frame(
                REVIEW_PLAN.title,
                note=Note(lines=("The coach is looking at your games.",)),
                buttons=(Button("Skip", partial(self._begin, 0)),),
                unfinished=True,
                wait=1,
                then=self._go_over if self._deals_left else self._ask_next,
            )
        if not self.quiz.place.tickets and (self.archive.games() or self.progress.history(LADDER)):
            return self._all_for_now()
        return self.quiz.frame()

    def _all_for_now(self) -> Frame:
        """For somebody who has played but done no lesson, and so has no quiz."""
        note = Note("That is all for now.", ("Mistakes from your own games come back here.",))
        more = self.archive.unjudged() or due_mistakes(self.archive)
        more_principles = missed_principles(self.progress, REST_MS)
        buttons = (self._again,) if more or more_principles else ()
        links = (Link(PLAY, "Play", main=True),)
        return Frame(REVIEW_PLAN.title, note=note, buttons=buttons, links=links)

    def _go_again(self) -> None:
        self.quiz.go_again()
        self._begin(MOST_MISTAKES, MOST_PRINCIPLES)

    def _go_over(self) -> None:
        from five_hundred.table.history.going_over import GoingOver

        self._going_over = self._going_over or GoingOver(self.archive)
        if self._going_over.step(self._deals_left[0]):
            del self._deals_left[0]
            self._mistakes_left = self._due()

    def _put_away(self) -> None:
        """The next question takes the coach longer than a press should, so it follows."""
        self.question = None

    def _ask_next(self) -> None:
        if self._mistakes_left:
            self._ask_a_mistake()
        elif self._principles_left:
            from five_hundred.table.ladder.again import PrincipleQuestion

            self.question = PrincipleQuestion.pose(self._principles_left.pop(0), self.learner)
            self._asked += self.question is not None

    def _ask_a_mistake(self) -> None:
        from five_hundred.table.history.mistake_question import MistakeQuestion

        mistake = self._mistakes_left.pop(0)
        self.question = MistakeQuestion.pose(mistake, self.progress)
        if self.question:
            self._asked += 1
        elif losses := self.archive.losses(mistake.deal):
            others = tuple(turn for turn in losses.mistakes if turn != mistake.turn)
            self.archive.keep_losses(mistake.deal, replace(losses, mistakes=others))
