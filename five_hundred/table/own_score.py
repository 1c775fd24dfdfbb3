"""After the deal with no help, the learner writes its score. A wrong score brings another."""

from collections.abc import Sequence
from functools import partial
from random import Random

from five_hundred.progress.attempt import Attempt
from five_hundred.progress.bookmarks import Workings
from five_hundred.screens.frame import Frame
from five_hundred.table.saved import SavedGame
from five_hundred.table.table import Table
from five_hundred.teaching import course
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.drills.scores import WriteScore
from five_hundred.teaching.exercises.question import Exercise, trapped
from five_hundred.teaching.exercises.session import ExerciseSession
from five_hundred.teaching.exercises.sitting import Keeper, Surround
from five_hundred.teaching.study.trail import Trail

SCORES_TRIED = 30


class OwnScore:
    """It shows the deal's result only once a score has been written rightly."""

    def __init__(self, table: Table, game: SavedGame) -> None:
        self.table = table
        self.game = game
        self.session: ExerciseSession | None = None
        self._ask()

    @property
    def _written(self) -> list[Attempt]:
        return self.table.learner.progress.tally(Trail).scores_written

    @property
    def bookmark(self) -> str:
        """A wrong score whose explanation is on show, after the number of that try."""
        session = self.session
        if not (session and session.attempt) or session.attempt.right:
            return ""
        return " ".join([str(len(self._written)), *session.given[0]])

    def return_to(self, bookmark: str) -> None:
        """Shows that explanation again, if it was for the latest try."""
        number, *answer = bookmark.split()
        if self.session and int(number) == len(self._written) > 0:
            marked = ExerciseSession(
                self._exercise(self._written[:-1]), work=Workings((tuple(answer),))
            )
            if marked.attempt and not marked.attempt.right:
                self.session = marked

    def frame(self) -> Frame:
        if not self.session:
            return self.table.result(self.game)
        if not (attempt := self.session.attempt):
            return self.session.frame(Surround(unfinished=True))
        if not attempt.right:
            return self.session.frame(Surround(self._ask, "Try one like it"))
        return self.session.frame(Surround(self._ask if self.game.slipped else None, "Carry on"))

    def _ask(self) -> None:
        self.session = None
        if self.game.now.play and not any(attempt.right for attempt in self._written):
            add = partial(self.table.learner.progress.add, skill="scoring", goal=course.OWN_SCORE)
            self.session = ExerciseSession(self._exercise(self._written), keeper=Keeper(add))

    def _exercise(self, written: Sequence[Attempt]) -> Exercise:
        """The deal's own score or, after wrong ones, another with the most of their traps."""
        deal = self.game.now
        assert deal.contract
        assert deal.play
        if not written:
            taken = tuple(deal.play.won_by(seat) for seat in deal.rules.table.seats)
            return (WriteScore(deal.rules, deal.contract, taken),)
        fallen_for = {belief for attempt in written for belief in attempt.fit}
        random = Random(f"{self.game.seed}/{len(written)}")
        drills = (DRILLS["scoring"], DRILLS["special-scores"])
        posed = (drill.pose(deal.rules, random) for _ in range(SCORES_TRIED) for drill in drills)
        return max(posed, key=lambda exercise: len(fallen_for & set(trapped(exercise))))
