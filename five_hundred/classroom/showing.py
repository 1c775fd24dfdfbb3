"""A false belief as an example for the whole room: a question, and then its answer."""

from random import Random

from five_hundred.classroom.paper import answer_words
from five_hundred.engine.rules import Rules
from five_hundred.engine.words import capital
from five_hundred.progress.beliefs import Belief
from five_hundred.screens.frame import Frame, Note
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.exercises import marking
from five_hundred.teaching.exercises.drill import for_four
from five_hundred.teaching.exercises.question import Question


def trap_for(belief: Belief, rules: Rules, number: int) -> Question | None:
    """Example `number`, on which that belief goes wrong. None if these rules make it true."""
    for drill in DRILLS.values():
        if drill.fits(rules) and belief in drill.live_beliefs(for_four(rules)):
            exercise = drill.exercise(for_four(rules), Random(f"{belief.id}/{number}"), belief)
            return next(question for question in exercise if question.singles_out(belief))
    return None


def unanswered(question: Question, title: str = "") -> Frame:
    """The question to look at, with nothing to press. It may be given a `title` of its own."""
    return Frame(title or question.prompt(), question.facts(()), question.rows(), settled=True)


def sprung(question: Question, belief: Belief) -> Frame:
    """The question, marked with the right answer and with the one that the belief gives."""
    answer, terms = question.traps[belief][0], question.rules.terms
    headline, why = f"{capital(belief.correction_in(terms))}.", question.explain(answer).lines
    trap = f"The trap: thinking that {belief.thinking_in(terms)}."
    if question.mode == "write":
        # A wrong number would be the largest thing in the room.
        trap += f" That gives: {answer_words(question, answer)}."
        answer = question.answers()[0]
    rows = marking.answered(question, answer, chosen_tag="Trap")
    note = Note(headline, why, tone="wrong", trap=trap)
    return Frame(question.prompt(), question.facts(()), rows, note, settled=True)
