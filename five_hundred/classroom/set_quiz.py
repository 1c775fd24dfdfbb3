"""A quiz that a teacher has set, with the same questions for the whole class."""

from dataclasses import replace
from itertools import cycle
from random import Random

from five_hundred.classroom.work import Work
from five_hundred.progress.bookmarks import PUZZLE_SIZES, Place, Ticket
from five_hundred.progress.learner import Learner
from five_hundred.screens.actions import Close
from five_hundred.screens.frame import Button
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.study.quiz import Quiz, QuizPlan


def tickets_of(work: Work) -> list[Ticket]:
    """The skills in turn, each with a trap if it has any."""
    random, tickets = Random(work.stem), []
    skills = cycle(random.sample(work.skills, len(work.skills)))
    for number in range(work.size):
        drill = DRILLS[next(skills)]
        aim = random.choice([*drill.live_beliefs(work.rules)] or [None])
        size = PUZZLE_SIZES[0] if drill.is_puzzle else 0
        tickets.append(Ticket(drill.skill, f"{work.stem}/{number}", aim, size=size))
    return tickets


class SetQuiz(Quiz):
    """One try, under the teacher's rules."""

    def __init__(self, learner: Learner, work: Work) -> None:
        self.work = work
        self.rules_in_use = work.rules
        plan = QuizPlan(
            f"work-{work.seed}", work.title, lambda *_: tickets_of(work), goal=work.goal
        )
        done = Button("Done", Close, main=True)
        super().__init__(replace(learner, rules=work.rules, class_seed=""), plan, done)

    def _can_return_to(self, place: Place) -> bool:
        is_this_quiz = (place.rules, list(place.tickets)) == (
            self.work.rules,
            tickets_of(self.work),
        )
        return is_this_quiz and place.number <= len(place.results)

    def _begin(self, after: str) -> None:
        super()._begin(after)
        # The answers may have come in a saved copy, without the place.
        tries = self.work.first_tries(self.learner)
        done = next(number for number in range(self.work.size + 1) if number not in tries)
        results = tuple(tries[number].right for number in range(done))
        self._open(replace(self.place, number=done, results=results))
