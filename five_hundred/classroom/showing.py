"""A false belief as an example for the whole room: a question, and then its answer."""

from dataclasses import replace
from random import Random

from five_hundred.classroom.paper import answer_words
from five_hundred.engine.rules import Rules
from five_hundred.engine.words import capital
from five_hundred.progress.beliefs import Belief
from five_hundred.screens.frame import Frame, Row, Tile
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises import marking
from five_hundred.teaching.exercises.drill import for_four
from five_hundred.teaching.exercises.question import Question
from five_hundred.teaching.exercises.session import feedback


def trap_for(belief: Belief, rules: Rules, number: int) -> Question | None:
    """Example `number`, on which that belief goes wrong. None if these rules make it true."""
    for drill in DRILLS.values():
        if drill.fits(rules) and belief in drill.live_beliefs(for_four(rules)):
            exercise = drill.exercise(for_four(rules), Random(f"{belief.id}/{number}"), belief)
            return next(question for question in exercise if question.singles_out(belief))
    return None


def unanswered(question: Question) -> Frame:
    """The question to look at, with nothing to press. A box to write in is left empty."""
    rows = (replace(row, tiles=tuple(_emptied(row))) for row in question.rows())
    return Frame(question.prompt(), question.facts(()), tuple(rows), settled=True)


def _emptied(row: Row) -> list[Tile]:
    return [replace(tile, shows=" ") if row.layout == "fields" else tile for tile in row.tiles]


def sprung(question: Question, belief: Belief) -> Frame:
    """The question, marked with the right answer and with the one that the belief gives."""
    answer = question.traps[belief][0]
    note = replace(feedback(question, answer), headline=f"{capital(belief.correction)}.")
    if question.mode == "write":
        # A wrong number would be the largest thing in the room.
        note = replace(note, trap=f"{note.trap} That gives: {answer_words(question, answer)}.")
        answer = question.answers()[0]
    rows = (
        replace(
            row, tiles=tuple(replace(t, tag="Trap") if t.tag == "Yours" else t for t in row.tiles)
        )
        for row in marking.answered(question, answer)
    )
    return Frame(question.prompt(), question.facts(()), tuple(rows), note, settled=True)
