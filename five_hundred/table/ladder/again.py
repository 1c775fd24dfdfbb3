"""A principle that was missed on the ladder, asked again in Review as a position to decide."""

from itertools import product

from five_hundred.engine.actions import Action
from five_hundred.engine.rules import PRESETS
from five_hundred.engine.view import SeatView
from five_hundred.players.principles import PRINCIPLES
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.learner import Learner
from five_hundred.progress.store import Progress
from five_hundred.screens.actions import OnPress
from five_hundred.screens.felt import SidePanel
from five_hundred.screens.frame import Button, Frame, Note, Row, Tile
from five_hundred.screens.narration import name_of
from five_hundred.table.ladder import marking
from five_hundred.table.ladder.dealer import goal_for
from five_hundred.table.ladder.problems import Problem, examples, stored_deals
from five_hundred.table.saved import settings_of
from five_hundred.table.turn import Turn, TurnStyle
from five_hundred.teaching.course import LADDER
from five_hundred.teaching.exercises.drill import for_four
from five_hundred.teaching.study.climbing import AGAIN, climb_of, goal_of


class PrincipleQuestion:
    """The first legal choice is the answer."""

    def __init__(self, problem: Problem, progress: Progress) -> None:
        self.problem, self.progress = problem, progress
        self.turn = Turn(problem.view, TurnStyle(settings_of(progress).aids), self._choose)
        self.turn.note = Note("Once more.", ("This idea caught you on a rung. What now?",))
        self.attempt: Attempt | None = None
        self._chosen: Action | None = None

    @classmethod
    def pose(cls, principle: str, learner: Learner) -> "PrincipleQuestion | None":
        """A position that the learner has not seen if there is one, and else the longest ago.

        It is under other rules only if theirs have none.
        """
        if principle not in PRINCIPLES:
            return None
        answers = climb_of(learner.progress).by_goal

        def last_seen(problem: Problem) -> int:
            goals = (goal_for(problem), _goal(problem))
            return max((answers[goal].order for goal in goals if goal in answers), default=0)

        tables = (for_four(learner.rules), *PRESETS.values())
        for source, rules in product((stored_deals, examples), tables):
            # The last that are stored are the least likely to give a set deal away.
            if problems := list(source(rules, PRINCIPLES[principle]))[::-1]:
                return cls(min(problems, key=last_seen), learner.progress)
        return None

    def frame(self, onward: OnPress, count: str) -> Frame:
        """The table and, once it is answered, the way `onward`."""
        turn, is_marking = self.turn, self._chosen is not None and not self.attempt
        title, buttons = turn.prompt(), (*turn.buttons(), Button("Show me", self._settle))
        if self.attempt:
            buttons = (Button("Next", onward, main=True),)
            if self._chosen is not None:
                title = marking.verdict_title(self.problem, self._chosen, self.attempt.right)
        return Frame(
            title,
            turn.facts(),
            turn.rows(),
            turn.words(),
            () if is_marking else buttons,
            settled=is_marking or bool(self.attempt),
            unfinished=True,
            count=count,
            wait=int(is_marking),
            felt=turn.felt(),
            panels=(*turn.panels(), *_earlier_tricks(turn.view)),
            then=self._settle if is_marking else None,
        )

    def _choose(self, action: Action) -> None:
        self._chosen = action

    def _settle(self) -> None:
        problem, chosen = self.problem, self._chosen
        right = chosen is not None and marking.is_right(problem, chosen)
        self.turn.note = marking.verdict_note(problem, chosen, right)
        self.turn.suggested = problem.best
        self.attempt = Attempt(right, aided=chosen is None)
        self.progress.add(self.attempt, skill=LADDER, goal=_goal(problem))


def _goal(problem: Problem) -> str:
    return goal_of(AGAIN, problem.principle.id, problem.seed)


def _earlier_tricks(view: SeatView) -> tuple[SidePanel, ...]:
    """The learner did not see them played, and the clue may be in any."""
    rows = (
        Row("trick", tuple(Tile(card, above=name_of(s, view.seat)) for s, card in trick.plays))
        for trick in view.tricks[:-1]
    )
    return (SidePanel("Earlier tricks", tuple(rows)),) if view.tricks[1:] else ()
