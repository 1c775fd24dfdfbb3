"""A learner's go at a round: one question for each goal, and another like it after a miss."""

from collections.abc import Mapping
from dataclasses import replace

from five_hundred.progress.bookmarks import Guidance, Place, Ticket, Workings
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import Button, Frame, Link, Meter, Note
from five_hundred.teaching.course import QUICK_START
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises.puzzle import PuzzleSession
from five_hundred.teaching.exercises.session import NEXT, ExerciseSession
from five_hundred.teaching.study import path
from five_hundred.teaching.study.goals import Goal
from five_hundred.teaching.study.readiness import CHECK, all_goals, goals_to_check
from five_hundred.teaching.study.rounds import Round
from five_hundred.teaching.study.tickets import place_of
from five_hundred.teaching.study.trail import Trail

# With more goals than this, a row of dots would not fit beside the question.
MOST_DOTS = 5


class RoundSession:
    """Asks until every goal has had a right answer, and then stops.

    `session` is the question on the table. It is None if the round was done before it was opened.
    """

    def __init__(self, learner: Learner, round: Round) -> None:
        first_drill = DRILLS[round.goals[0].skill]
        if first_drill.needs and not round.goals_under(learner.rules):
            first_drill.needs.require(learner.rules)
        self.learner = learner
        self.round = round
        self.session: ExerciseSession | PuzzleSession | None = None
        self._goal_id = ""
        self._seed = ""
        if not self._resume():
            self._ask_next()

    @property
    def name(self) -> str:
        """What its place is stored under."""
        return f"round-{self.round.name}"

    def goals(self) -> dict[str, Goal]:
        """Every goal that could be asked, by the id that is stored with its answer."""
        return self.round.goals_under(self.learner.rules)

    def goals_left(self) -> dict[str, Goal]:
        """Those that are still to be got right, in order."""
        return path.goals_left(self.round, self.learner)

    def goals_met(self) -> int:
        """How many dots are filled."""
        return len(self.goals()) - len(self.goals_left())

    def frame(self) -> Frame:
        left = len(self.goals_left())
        if self.session is None and left:
            self._ask_next()
        frame = self._question_frame(left) if self.session else self._done_frame()
        met = self.goals_met()
        if not left:
            links = (*self._short_cut_link(), *frame.links)
            return replace(frame, meter=Meter(1, 1, "Done"), links=links)
        meter = Meter(met, met + left, f"{met} of {met + left} right")
        dots = meter if 1 < meter.of <= MOST_DOTS else None
        return replace(frame, meter=dots, count=f"{left} to go", unfinished=True)

    def press(self, key: str, typed: Mapping[str, str]) -> None:
        if key == NEXT:
            self._ask_next()
        elif self.session:
            graded = self.session.attempt
            self.session.press(key, typed)
            if not graded and (attempt := self.session.attempt):
                skill = self.goals()[self._goal_id].skill
                self.learner.progress.add(replace(attempt, skill=skill, goal=self._goal_id))
        self._keep_place()

    def look_ahead(self) -> None:
        """Poses the next question while the feedback is being read, so that it comes at once."""
        if self.session and self.session.attempt:
            for goal in list(self.goals_left().values())[:1]:
                goal.question(self.learner.rules, self._next_seed())

    def _question_frame(self, left: int) -> Frame:
        assert self.session
        frame = self.session.frame()
        buttons = [button for button in frame.buttons if button.key != NEXT]
        attempt = self.session.attempt
        tip = self.goals()[self._goal_id].tip
        if tip and not frame.note:
            frame = replace(frame, note=Note(lines=(tip(self.learner.rules),)))
        if isinstance(self.session, PuzzleSession) and frame.note:
            # A step has no room for the commentary that follows the reason for a slip.
            frame = replace(frame, note=replace(frame.note, lines=frame.note.lines[:1]))
        if attempt and left:
            label = "Next question" if attempt.right else "Try one like it"
            buttons.insert(0, Button(NEXT, label, main=True))
        return replace(frame, buttons=tuple(buttons))

    def _done_frame(self) -> Frame:
        first, *_ = self.goals().values()
        more = Link(f"{self.round.page}#{first.skill}", "Practise more")
        links = (more,) if self.round.page != QUICK_START else ()
        return Frame("You have done this step.", links=links, settled=True)

    def _short_cut_link(self) -> tuple[Link, ...]:
        """A player of another game goes straight on to the next thing that they missed."""
        learner = self.learner
        if self.round.name in path.missed_rounds(learner) and path.is_on_a_short_cut(learner):
            following = path.still_to_do(learner)[0]
            return (Link(following.href, f"Next: {following.title}", main=True),)
        return ()

    def _next_seed(self) -> str:
        name, trail = self.round.name, self.learner.progress.tally(Trail)
        if name not in trail.latest:
            # Everybody starts on the same question, so a notebook's output can be checked.
            return name
        return f"{self.learner.class_seed or trail.latest[name].order}/{name}/{trail.answers[name]}"

    def _ask_next(self) -> None:
        self.session = None
        for goal_id in list(self.goals_left())[:1]:
            self._open(goal_id, self._next_seed(), Workings())

    def _open(self, goal_id: str, seed: str, work: Workings) -> None:
        goal = self.goals()[goal_id]
        kind = PuzzleSession if DRILLS[goal.skill].is_puzzle else ExerciseSession
        self.session = kind((goal.question(self.learner.rules, seed),), Guidance.NONE, work)
        self._goal_id = goal_id
        self._seed = seed

    def _keep_place(self) -> None:
        if self.session:
            ticket = Ticket(self.goals()[self._goal_id].skill, self._seed)
            number = list(self.goals()).index(self._goal_id)
            seed = self.learner.class_seed
            place = Place(self.learner.rules, seed, number, (ticket,), work=self.session.work)
            self.learner.progress.keep_place(self.name, place)

    def _resume(self) -> bool:
        """Puts back the question that was on the table, with its feedback, if it still fits."""
        place = place_of(self.learner, self.name)
        if not place or place.rules != self.learner.rules or place.number >= len(self.goals()):
            return False
        goal_id = list(self.goals())[place.number]
        self._open(goal_id, place.tickets[0].seed, place.work)
        assert self.session
        return bool(self.session.attempt) or goal_id in self.goals_left()


class CheckSession(RoundSession):
    """The round before "Ready for the table", on each trap that has not yet been escaped."""

    def __init__(self, learner: Learner) -> None:
        super().__init__(learner, Round(CHECK, "", "", tuple(all_goals(learner.rules).values())))

    def goals(self) -> dict[str, Goal]:
        return all_goals(self.learner.rules)

    def goals_left(self) -> dict[str, Goal]:
        return goals_to_check(self.learner)

    def goals_met(self) -> int:
        return self.learner.progress.tally(Trail).right_answers[CHECK]

    def _done_frame(self) -> Frame:
        note = Note(lines=("You have got past every trap that we know.",), tone="right")
        return Frame("There is nothing left to check.", note=note, settled=True)
