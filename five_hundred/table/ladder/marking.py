"""Whether a decision was right, and what the coach says of it. The cards' luck plays no part."""

from five_hundred.engine.actions import Action
from five_hundred.engine.words import capital
from five_hundred.players.coach.hints import filled
from five_hundred.players.coach.names import as_an_order, named
from five_hundred.players.knowledge import Knowledge, Move
from five_hundred.screens.coach_notes import coach_note, step_link
from five_hundred.screens.frame import Note, Tone
from five_hundred.table.ladder.problems import Problem


def is_right(problem: Problem, action: Action) -> bool:
    """Any choice is right unless it is clearly worse. Only an unforeseen one is played out."""
    if _is_like(problem, action, problem.best) or _is_like(problem, action, problem.tempting):
        return _is_like(problem, action, problem.best)
    from five_hundred.table.ladder.finding import is_worse

    return not is_worse(problem, action)


def verdict_title(problem: Problem, action: Action, right: bool) -> str:
    """A few words on the learner's own choice."""
    name = capital(named(action, problem.view))
    if _is_like(problem, action, problem.best):
        return f"{name}: yes."
    return f"{name} is about as good." if right else f"{name} is not as good."


def advice(problem: Problem) -> str:
    """The saying, and the choice that it points to."""
    saying = problem.principle.saying_in(problem.view.rules.terms)
    return f"{saying}: {as_an_order(problem.best, problem.view)}."


def verdict_note(problem: Problem, action: Action | None, right: bool) -> Note:
    """The best choice, with what is wrong with the learner's if the principle warns against it."""
    view, pointer = problem.view, problem.pointers[problem.principle]
    reason = problem.why
    if action and action in pointer.against and not right:
        reason = filled(pointer.harm, action, view)
    elif action and action in pointer.choices and not right:
        reason = f"You had the right idea, but {named(action, view)} does worse. {reason}"
    link = step_link(problem.principle, view.rules.terms)
    tone: Tone = "coach" if action is None else "right" if right else "wrong"
    return coach_note(advice(problem), reason, link=link, tone=tone)


def _is_like(problem: Problem, action: Action, other: Action) -> bool:
    if isinstance(other, Move):
        return action in Knowledge(problem.view).equals[other]
    return action == other
