"""A set run of questions from several drills, and how it went."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from five_hundred.engine.words import counted, listed
from five_hundred.progress.attempt import Attempt
from five_hundred.progress.bookmarks import Place, Ticket, Workings
from five_hundred.progress.learner import Learner
from five_hundred.screens.frame import Button, Frame, Link, Note
from five_hundred.teaching.course import LESSONS, TEST_BEGUN, TEST_FINISHED, TEST_GOING
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises.sitting import Keeper, Session, Surround
from five_hundred.teaching.study.path import (
    TEST,
    links_to_skills,
    milestones,
    missed_rounds,
    still_to_do,
)
from five_hundred.teaching.study.readiness import readiness, what_ready_asks
from five_hundred.teaching.study.tickets import place_of, session_at

# Long enough to follow a link and come back, and short enough that tomorrow's Review is new.
RESULT_LASTS_MS = 6 * 60 * 60 * 1000
# More links than this to what was missed would push the way on off a phone's screen.
MOST_LINKS = 5
# Whoever can pick the winner with trumps has no need of the lesson without them.
SHOWS_TOO = {"trump-winner": ("trick-winner", "winning-card")}


@dataclass(frozen=True)
class QuizPlan:
    """What a quiz asks. `make_tickets` chooses its questions for a learner, from a seed.

    A quiz that `credits` marks the skills that are passed as known already. With a `goal`, each
    answer is stored with that and its number.
    """

    name: str
    title: str
    make_tickets: Callable[[Learner, str], list[Ticket]]
    hints: bool = False
    credits: bool = False
    goal: str = ""


class Quiz:
    """A learner's go at one quiz: its questions in turn, and then the result.

    Under that is a button to go again, unless it is given another to put there `at_the_end`.
    """

    place: Place
    session: Session

    def __init__(self, learner: Learner, plan: QuizPlan, at_the_end: Button | None = None) -> None:
        self.learner, self.plan = learner, plan
        self._at_the_end = at_the_end or Button("Go again", self.go_again)
        place = place_of(learner, plan.name)
        if place and self._can_return_to(place):
            self._open(place)
            return
        self._begin(after=place.seed if place and place.finished else "")
        interrupted = place and not place.finished and place.rules != learner.rules
        if interrupted and self.place.tickets:
            self.session.note = Note(lines=("Your rules have changed, so this has started again.",))

    def frame(self) -> Frame:
        if not self.place.tickets:
            # There may be something to ask by now, from answers given in another tab.
            self._begin(after="")
        place = self.place
        if not place.tickets:
            return self._nothing_yet()
        if place.number == len(place.tickets):
            return self._summary()
        is_last = place.number == len(place.tickets) - 1
        around = Surround(
            self._next,
            "See how you did" if is_last else "Next question",
            hints=self.plan.hints,
            count=f"{place.number + 1} of {len(place.tickets)}",
            brief=self.plan.credits,
            unfinished=True,
        )
        return self.session.frame(around)

    def go_again(self) -> None:
        """Starts over, with other questions."""
        self._begin(after=self.place.seed)
        self._keep_place(Workings())

    def _next(self) -> None:
        number = self.place.number + 1
        finished = self.learner.progress.now() if number == len(self.place.tickets) else 0
        self._open(replace(self.place, number=number, work=Workings(), finished=finished))
        self._keep_place(Workings())

    def _keep_place(self, work: Workings) -> None:
        self.place = replace(self.place, work=work)
        self.learner.progress.keep_place(self.plan.name, self.place if self.place.tickets else None)

    def _record(self, attempt: Attempt) -> None:
        place = self.place
        skill, aim = place.tickets[place.number].skill, place.tickets[place.number].aim
        results = (*place.results[: place.number], attempt.right)
        self.place = replace(place, results=results)
        asked = [number for number, ticket in enumerate(place.tickets) if ticket.skill == skill]
        crediting = self.plan.credits and asked[-1] == place.number
        known = crediting and all(results[n] for n in asked)
        goal = self.plan.name if self.plan.credits else ""
        if self.plan.name == TEST:
            ends = {0: TEST_BEGUN, len(place.tickets) - 1: TEST_FINISHED}
            goal = ends.get(place.number, TEST_GOING)
        if self.plan.goal:
            goal = f"{self.plan.goal}/{place.number}"
        self.learner.progress.add(attempt, skill=skill, known=known, goal=goal)
        # The other game's answer shows as well as the right one that they know what a trick is.
        if crediting and (attempt.right or aim in attempt.fit):
            for easier in SHOWS_TOO.get(skill, ()):
                self.learner.progress.add(Attempt(True, False, skill=easier, known=True))

    def _can_return_to(self, place: Place) -> bool:
        if place.number > len(place.results):
            return False
        if place.number == len(place.tickets):
            # A check of what somebody knew already is taken once, so its result stays.
            is_recent = self.learner.progress.is_recent(place.finished, RESULT_LASTS_MS)
            return self.plan.credits or is_recent
        fitting = all(DRILLS[ticket.skill].fits(place.rules) for ticket in place.tickets)
        return fitting and place.rules == self.learner.rules and place.number < len(place.tickets)

    def _begin(self, after: str) -> None:
        seed = self.learner.new_seed(after)
        self._open(
            Place(self.learner.rules, seed, 0, tuple(self.plan.make_tickets(self.learner, seed)))
        )

    def _open(self, place: Place) -> None:
        self.place = place
        if place.number < len(place.tickets):
            self.session = session_at(
                place,
                place.number,
                Keeper(self._record, self._keep_place),
                only_traps=self.plan.credits,
            )

    def _nothing_yet(self) -> Frame:
        words = (
            "Answer a few questions in any lesson, and they will come back here when they are due."
        )
        link = Link(LESSONS[0].file, f"Start: {LESSONS[0].title_in(self.learner.rules.terms)}")
        return Frame(self.plan.title, note=Note("Nothing to review yet.", (words,)), links=(link,))

    def _way_on(self, missed: list[str]) -> tuple[tuple[str, ...], tuple[Link, ...]]:
        """After a check on what was known already, the way leads through just what was missed."""
        rounds = missed_rounds(self.learner, self.plan.name)
        steps = [step for step in milestones(self.learner) if step.name in rounds and not step.done]
        lines = []
        if missed:
            titles = (f"*{DRILLS[skill].title_in(self.learner.rules.terms)}*" for skill in missed)
            lines.append(f"You missed {listed(titles)}.")
        if steps:
            need = counted(len(steps), "step")
            lines.append(f"You need just {need} from the lessons.")
        else:
            rest = "the rest of the lessons" if missed else "the lessons"
            lines.append(f"You can skip {rest}.")
        if not readiness(self.learner).earned:
            lines.append(what_ready_asks(self.learner, [step.name for step in steps]))
        onward = (steps or still_to_do(self.learner))[:1]
        links = tuple(
            Link(step.href, f"Next: {step.title_in(self.learner.rules.terms)}", main=True)
            for step in onward
        )
        return tuple(lines), links

    def _summary(self) -> Frame:
        marked = list(zip(self.place.tickets, self.place.results, strict=False))
        missed = list(dict.fromkeys(ticket.skill for ticket, right in marked if not right))
        if self.plan.credits:
            lines, links = self._way_on(missed)
        else:
            lines = ("These are worth another look:" if missed else "Nothing caught you out.",)
            links = links_to_skills(missed, self.learner.rules.terms)[:MOST_LINKS]
        headline = f"{sum(self.place.results)} of {len(marked)} right."
        note = Note(headline, lines, tone="plain" if missed else "right")
        return Frame(
            self.plan.title,
            note=note,
            buttons=(self._at_the_end,),
            links=links,
            settled=True,
        )
