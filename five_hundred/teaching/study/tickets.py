"""Poses the exercises that a learner's stored places name."""

from functools import lru_cache
from random import Random

from five_hundred.engine.rules import Rules
from five_hundred.progress.bookmarks import Guidance, Place, Ticket, Workings
from five_hundred.progress.learner import Learner
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises.puzzle import PuzzleSession
from five_hundred.teaching.exercises.question import Exercise
from five_hundred.teaching.exercises.session import ExerciseSession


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


def sit(ticket: Ticket, rules: Rules, work: Workings) -> ExerciseSession | PuzzleSession:
    kind = PuzzleSession if DRILLS[ticket.skill].is_puzzle else ExerciseSession
    return kind(exercise_of(ticket, rules), ticket.guidance, work)
