"""A learner's go at a round: one question for each goal, and another like it after a miss."""

from functools import partial

from five_hundred.progress.bookmarks import Place, Ticket, Workings
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import Frame, Link, Meter, Note
from five_hundred.teaching.course import QUICK_START
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises.sitting import Keeper, Session, Surround
from five_hundred.teaching.study import path
from five_hundred.teaching.study.goals import Goal
from five_hundred.teaching.study.readiness import CHECK, all_goals, goals_to_check
from five_hundred.teaching.study.rounds import Round
from five_hundred.teaching.study.tickets import place_of, session_for
from five_hundred.teaching.study.trail import Trail

# With more goals than this, a row of dots would not fit, so a count takes its place.
MOST_DOTS = 5
DONE = Meter(1, 1, "Done")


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
        self.session: Session | None = None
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
        if not self.session:
            return self._done_frame()
        met, tip = self.goals_met(), self.goals()[self._goal_id].tip
        dots = Meter(met, met + left, f"{met} of {met + left} right")
        attempt = self.session.attempt
        around = Surround(
            self._next if left else None,
            "Next question" if attempt and attempt.right else "Try one like it",
            links=() if left else self._short_cut_link(),
            meter=DONE if not left else dots if 1 < dots.of <= MOST_DOTS else None,
            count=f"{left} to go" if left and dots.of > MOST_DOTS else "",
            tip=tip(self.learner.rules) if tip else "",
            brief=True,
            unfinished=bool(left),
            meanwhile=self.look_ahead,
        )
        return self.session.frame(around)

    def _next(self) -> None:
        self._ask_next()
        self._keep_place(Workings())

    def look_ahead(self) -> None:
        """Poses the next question while the feedback is being read, so that it comes at once."""
        if self.session and self.session.attempt:
            for goal in list(self.goals_left().values())[:1]:
                goal.question(self.learner.rules, self._next_seed())

    def _done_frame(self) -> Frame:
        first, *_ = self.goals().values()
        more = Link(f"{self.round.page}#{first.skill}", "Practise more")
        links: tuple[Link, ...] = (more,) if self.round.page != QUICK_START else ()
        links = (*self._short_cut_link(), *links)
        return Frame("You have done this step.", meter=DONE, links=links, settled=True)

    def _short_cut_link(self) -> tuple[Link, ...]:
        """A player of another game goes straight on to the next thing that they missed."""
        learner = self.learner
        if self.round.name in path.missed_rounds(learner) and path.is_on_a_short_cut(learner):
            following = path.still_to_do(learner)[0]
            title = following.title_in(self.learner.rules.terms)
            return (Link(following.href, f"Next: {title}", main=True),)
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
        record = partial(self.learner.progress.add, skill=goal.skill, goal=goal_id)
        exercise = (goal.question(self.learner.rules, seed),)
        self.session = session_for(exercise, Keeper(record, self._keep_place), work)
        self._goal_id = goal_id
        self._seed = seed

    def _keep_place(self, work: Workings) -> None:
        if self.session:
            ticket = Ticket(self.goals()[self._goal_id].skill, self._seed)
            number = list(self.goals()).index(self._goal_id)
            seed = self.learner.class_seed
            place = Place(self.learner.rules, seed, number, (ticket,), work=work)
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
        return Frame("There is nothing left to check.", note=note, meter=DONE, settled=True)
