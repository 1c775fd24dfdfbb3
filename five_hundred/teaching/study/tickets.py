"""From a stored place to a go at the exercise that it names."""

from functools import lru_cache
from random import Random

from five_hundred.engine.rules import Rules
from five_hundred.progress.bookmarks import Guidance, Place, Ticket, Workings
from five_hundred.progress.learner import Learner
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises.puzzle import Puzzle, PuzzleSession
from five_hundred.teaching.exercises.question import Exercise
from five_hundred.teaching.exercises.session import ExerciseSession
from five_hundred.teaching.exercises.sitting import (
    Keeper,
    Session,
)


@lru_cache(maxsize=16)
def exercise_of(ticket: Ticket, rules: Rules) -> Exercise:
    """The same ticket and rules always give the same exercise."""
    drill, random = DRILLS[ticket.skill], Random(ticket.seed)
    if ticket.guidance is Guidance.WORKED and drill.opening and rules.players == 4:
        return drill.opening(rules, random)
    live = ticket.aim in drill.live_beliefs(rules)
    return drill.exercise(rules, random, ticket.aim if live else None, ticket.size)


def place_of(learner: Learner, name: str) -> Place | None:
    """Where the learner left off, unless that was in a drill that only a later release has."""
    place = learner.place(name)
    return place if place and all(ticket.skill in DRILLS for ticket in place.tickets) else None


def session_for(
    exercise: Exercise, keeper: Keeper, work: Workings, guidance: Guidance = Guidance.NONE
) -> Session:
    """A go at `exercise`, of the kind that it needs."""
    kind = PuzzleSession if isinstance(exercise[0], Puzzle) else ExerciseSession
    return kind(exercise, guidance, work, keeper)


def session_at(place: Place, number: int, keeper: Keeper, *, only_traps: bool = False) -> Session:
    """A go at the ticket of this `number`, carried on from the place's work."""
    ticket = place.tickets[number]
    whole = exercise_of(ticket, place.rules)
    exercise = tuple(question for question in whole if only_traps and question.traps) or whole
    return session_for(exercise, keeper, place.work, ticket.guidance)
