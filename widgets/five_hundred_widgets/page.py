"""What a lesson notebook talks to."""

import os
from collections.abc import Callable, Mapping
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from five_hundred import Rules, SetupError
from five_hundred.engine.rules import checked
from five_hundred.engine.spelling import suggestion
from five_hundred.progress.learner import Learner
from five_hundred.screens.stack import Screen
from five_hundred.teaching import course
from five_hundred.teaching.differences import Differences
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises.drill import for_four
from five_hundred.teaching.exercises.question import Question
from five_hundred.teaching.sheets import Sheet
from five_hundred.teaching.study import end_cards
from five_hundred.teaching.study.practice import Practice, Puzzles
from five_hundred.teaching.study.quiz import Quiz
from five_hundred.teaching.study.quiz_plans import QUIZ_PLANS
from five_hundred.teaching.study.round_session import CheckSession, RoundSession
from five_hundred.teaching.study.rounds import ROUNDS
from five_hundred_widgets.board import Board
from five_hundred_widgets.home import Contents
from five_hundred_widgets.keeping import Keeping
from five_hundred_widgets.navigation import EndCardPanel, Onward
from five_hundred_widgets.panel import Panel
from five_hundred_widgets.picker import Bar, Picker
from five_hundred_widgets.prose import Prose, SheetPanel
from five_hundred_widgets.question_board import QuestionBoard
from five_hundred_widgets.visit import Visit

Details = ParamSpec("Details")
Named = TypeVar("Named")


class Page(Bar):
    """Makes the widgets of one lesson, which all follow the learner's rules and progress.

    Put the page itself last in a cell to show the bar with the rules picker. Each method returns
    a widget, to be put last in a cell of its own:

    >>> page = Page()
    >>> print(page.say(lambda rules: f"The pack has {len(rules.pack)} cards.").describe())
    The pack has 43 cards.
    """

    def __init__(self) -> None:
        super().__init__(Visit(Rules.preset(os.environ.get("FIVE_HUNDRED_RULES", "australian"))))
        self._questions = 0

    @property
    def rules(self) -> Rules:
        """The rules in use. Setting them is the same as using the picker."""
        return self.visit.learner.rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self.visit.choose(checked(rules))
        self.visit.save()

    def say(self, words: Callable[[Rules], str], *more: Callable[[Rules], str]) -> Panel:
        """A paragraph from each function of the rules that has words. They may be **bold**."""
        return Prose(self.visit, (words, *more))

    def sheet(self, sheet: Callable[[Rules], Sheet]) -> Panel:
        """A page to read, such as `sheets.cheat_sheet`."""
        return SheetPanel(self.visit, sheet)

    def show(
        self,
        activity: Callable[Concatenate[Rules, Details], Screen],
        *args: Details.args,
        **keywords: Details.kwargs,
    ) -> Panel:
        """An example or an explorer, which is given the rules and then these arguments."""
        name = f"show-{getattr(activity, '__name__', '')}"
        # Examples name four seats and four players' cards, whatever the learner's table.
        return Board(
            self.visit,
            name,
            lambda: activity(for_four(self.rules), *args, **keywords),
            graded=False,
        )

    def practise(self, skill: str) -> Panel:
        """Questions on one skill, for as long as the learner likes."""
        drill = _named("skill", skill, DRILLS)
        return self._board(skill, partial(Practice, drill=drill))

    def question(
        self,
        question: Callable[Concatenate[Rules, Details], Question],
        *args: Details.args,
        **keywords: Details.kwargs,
    ) -> QuestionBoard:
        """One of `questions`, on a position of your own. An impossible one says why instead."""
        self._questions += 1
        name = f"question-{self._questions}"
        return QuestionBoard(self.visit, name, lambda rules: question(rules, *args, **keywords))

    def round(self, name: str) -> Panel:
        """A few questions that end a step. It shows its goal, and stops when that is met."""
        round = _named("round", name, ROUNDS)
        return self._board(f"round-{name}", partial(RoundSession, round=round))

    def check(self) -> Panel:
        """A round on each trap of lessons 1 to 8 that the learner has not yet got past."""
        board = self._board("round-check", CheckSession)
        board.follows_answers = True
        return board

    def lesson_deal(self, name: str) -> Panel:
        """A deal on the path: "contract" or "defence" with the coach, or "unaided" and scored."""
        from five_hundred.table.lesson_deals import LESSON_DEALS
        from five_hundred.table.table import Table

        return self._board(name, partial(Table, setup=_named("deal", name, LESSON_DEALS)))

    def ending(self, of: int | str) -> Panel:
        """The card that ends a lesson, by its number, or the page "ten-minute-start" or "ready"."""
        cards: dict[str, Callable[[Learner], end_cards.EndCard]] = {
            str(lesson.number): partial(end_cards.lesson_end, lesson) for lesson in course.LESSONS
        }
        cards |= {"ten-minute-start": end_cards.quick_start_end, "ready": end_cards.ready_card}
        card = _named("ending", str(of), cards)
        return EndCardPanel(self.visit, card, partial(end_cards.summary, str(of)))

    def principle(self, id: str) -> Panel:
        """A worked example of one of the principles that the ladder teaches, by its id."""
        from five_hundred.table.ladder.steps import WorkedExample, taught_on_the_ladder

        principle = _named("principle", id, taught_on_the_ladder())
        learner = self.visit.learner
        return Board(self.visit, id, partial(WorkedExample, learner, principle), graded=False)

    def rung_deals(self, rung: str) -> Panel:
        """Deals with the hands hidden, for a rung of the ladder such as "count"."""
        from five_hundred.table.ladder.rung_table import rung_table

        slug = _named("rung", rung, course.RUNGS).slug
        return self._board(course.RUNG_DEALS, partial(rung_table, slug=slug))

    def rung_ending(self, rung: str) -> Panel:
        """The card that ends a rung of the ladder."""
        from five_hundred.table.ladder.steps import rung_end, rung_summary

        page = _named("rung", rung, course.RUNGS)
        return EndCardPanel(self.visit, partial(rung_end, page), partial(rung_summary, page))

    def quiz(self, name: str) -> Panel:
        """A set run of questions: "review", "test", "euchre" or "bridge"."""
        plan = _named("quiz", name, QUIZ_PLANS)
        if name == "review":
            from five_hundred.table.history.review import Review

            return self._board(name, Review)
        return self._board(name, partial(Quiz, plan=plan))

    def play(self) -> Panel:
        """A whole game against the computer."""
        # These load the players and the solver, which most lessons never need.
        from five_hundred.table.play import play_table

        return self._board("play", play_table)

    def todays_deal(self) -> Panel:
        """One deal that is the same for everybody today."""
        from five_hundred.table.history.todays_deal import TODAY
        from five_hundred.table.table import Table

        return self._board("today", partial(Table, setup=TODAY))

    def your_games(self) -> Panel:
        """The learner's finished games, and where their points went."""
        from five_hundred.table.history.your_games import YourGames

        return self._board("your-games", YourGames)

    def improve(self) -> Panel:
        """The learner's level, the one thing to work on next, and the ladder."""
        from five_hundred_widgets.improve import ImproveBoard

        return ImproveBoard(self.visit)

    def analysis(self) -> Panel:
        """The analysis board, at the position that the page's link names."""
        from five_hundred.table.analysis.board import linked_board

        return self._board("analysis", linked_board)

    def ask(self) -> Panel:
        """Advice on any ten cards that the learner presses or types."""
        from five_hundred.teaching.asking.ask_page import AskPage

        return self._board("ask", AskPage)

    def puzzles(self) -> Panel:
        """Endings whose theme and length follow the learner."""
        return self._board("puzzles", Puzzles)

    def score_pad(self) -> Panel:
        """A score sheet for a game with real cards."""
        from five_hundred.score_pad import Pad

        return self._board("score-pad", Pad)

    def house_rules(self) -> Panel:
        """The rules picker's questions, laid out on the page."""
        return Picker(self.visit)

    def differences(self) -> Panel:
        """What differs between the learner's rules and another place's, with a quiz on that."""
        return Board(
            self.visit, "differences", lambda: Differences(for_four(self.rules)), graded=False
        )

    def contents(self, *, extra: Mapping[str, str] | None = None) -> Panel:
        """The lessons, with progress and what to do next. `extra` has more titles, by file."""
        return Contents(self.visit, extra or {})

    def my_class(self) -> Panel:
        """For a learner: joining a class or handing in, and the work that has been set."""
        from five_hundred_widgets.classroom.learner_page import my_class

        return Board(self.visit, "my-class", partial(my_class, self.visit), graded=True)

    def classroom(self) -> Panel:
        """For a teacher: the class, the work to set, and things to print."""
        from five_hundred_widgets.classroom.teacher_panel import TeacherPanel

        return TeacherPanel(self.visit)

    def keeping(self) -> Panel:
        """Buttons that save, load and reset progress, and add another learner to the browser."""
        return Keeping(self.visit)

    def onward(self, *, after: int | None = None) -> Panel:
        """A link to the lesson that follows this number, or else to Home."""
        return Onward(self.visit, after)

    def _board(self, name: str, first_screen: Callable[[Learner], Screen]) -> Board:
        return Board(self.visit, name, partial(first_screen, self.visit.learner), graded=True)


def _named(kind: str, name: str, choices: Mapping[str, Named]) -> Named:
    if name not in choices:
        raise SetupError(
            f"There is no {kind} called {name!r}.{suggestion(name, list(choices))} "
            f"Choose from {', '.join(choices)}."
        )
    return choices[name]
