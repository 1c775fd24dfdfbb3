"""Tries a learner's function on many cases, and reports the smallest that it gets wrong."""

import ast
import inspect
from collections import Counter
from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import dataclass
from html import escape
from typing import Any, NamedTuple

from five_hundred.art import draw
from five_hundred.engine.cards import Hand
from five_hundred.engine.errors import NotationError
from five_hundred.progress.beliefs import Belief
from five_hundred.teaching.exercises.question import Answer, Question
from five_hundred.teaching.workshop.calls import CallOutcome, Function, call, is_blank


@dataclass(frozen=True, repr=False)
class Report:
    """What a check found, which shows itself in a notebook. `passed` is None if untried."""

    passed: bool | None
    lines: tuple[str, ...]
    pictures: tuple[object, ...] = ()

    def __repr__(self) -> str:
        return "\n".join(self.lines).replace("**", "")

    def _repr_html_(self) -> str:
        first, *rest = map(escape, repr(self).splitlines())
        pictures = " ".join(map(draw, self.pictures))
        return f"<p><b>{first}</b></p>{pictures}" + "".join(f"<p>{line}</p>" for line in rest)


UNTRIED = Report(None, ("Not tried yet.", "Write your own code in the cell, and run it again."))


@dataclass(frozen=True)
class ReturnType:
    """What a task's function should return: in words, as an answer, and as Python."""

    wanted: str
    read: Callable[[Any], Answer]
    written: Callable[[Answer], object]


@dataclass(frozen=True)
class Case:
    """One call to make of the learner's function, and the drill's question that marks it."""

    arguments: tuple[object, ...]
    question: Question
    pictures: tuple[Hand, ...] = ()

    @property
    def size(self) -> int:
        """How many cards a reader has to look at."""
        return sum(map(len, self.pictures))


@dataclass(frozen=True)
class Task:
    """A function for the learner to write, with a check, a hint and a solution."""

    _solution: Function
    _hint: str
    _check: Callable[[Function], Report]

    def check(self, function: Function) -> Report:
        """Tries `function`, and reports the smallest case that it gets wrong.

        >>> from five_hundred.teaching import workshop
        >>> workshop.score.check(lambda value, bid, tricks: ...).lines[0]
        'Not tried yet.'

        An error that the function raises goes into the report.
        """
        if not callable(function):
            return Report(False, ("Give check() the function itself, with no brackets after it.",))
        return UNTRIED if is_blank(function) else self._check(function)

    def hint(self) -> None:
        """Prints a way to begin."""
        print(self._hint)

    def solution(self) -> None:
        """Prints an answer that can be pasted into a cell as it is."""
        print(*_sources(self._solution), sep="\n\n", end="")


def _sources(function: Function) -> list[str]:
    """Its source, after that of each function of its module that it uses."""
    source = inspect.getsource(function)
    names = {node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)}
    used = [function.__globals__.get(name) for name in sorted(names)]
    earlier = [text for other in used if inspect.isfunction(other) for text in _sources(other)]
    return list(dict.fromkeys([*earlier, source]))


class Failure(NamedTuple):
    """A case that went wrong. `answer` is None if the function gave nothing of the right kind."""

    case: Case
    outcome: CallOutcome
    answer: Answer | None


def check_cases(
    cases: Callable[[], Iterable[Case]], returns: ReturnType, function: Function
) -> Report:
    """Tries every case. They come smallest first, so an early failure is shown."""
    every = list(cases())
    failures = []
    for case in every:
        # Copies, in case the function changes its lists.
        outcome = call(function, *deepcopy(case.arguments))
        answer = _read(returns, outcome)
        if answer not in case.question.answers():
            failures.append(Failure(case, outcome, answer))
    if not failures:
        return Report(True, ("Correct.", f"It agrees with the engine on all {len(every)} cases."))
    if sum(failure.outcome.is_placeholder for failure in failures) == len(every):
        return UNTRIED
    return _counter_example(function, returns, failures, len(every))


def _read(returns: ReturnType, outcome: CallOutcome) -> Answer | None:
    if outcome.result is None:
        return None
    try:
        return returns.read(outcome.result)
    except (NotationError, TypeError, ValueError):
        return None


def _counter_example(
    function: Function, returns: ReturnType, failures: list[Failure], cases: int
) -> Report:
    failure, belief = _failure_to_show(failures)
    case, outcome, answer = failure
    called = f"{getattr(function, '__name__', 'It')}({', '.join(map(repr, case.arguments))})"
    right = case.question.answers()[0]
    lines = [
        f"Not yet: {len(failures)} of {cases} cases are wrong. This is the smallest.",
        f"{called} {outcome.what_it_did}. The answer is {returns.written(right)!r}.",
        *outcome.remarks,
    ]
    if answer is None and not outcome.error:
        lines.append(returns.wanted)
    elif answer and set(answer) <= set(case.question.keys):
        lines += case.question.explain(answer).lines
    else:
        lines += case.question.explain(right).lines
    if belief:
        lines.append(f"The trap: thinking that {belief.thinking_in(case.question.rules.terms)}.")
    return Report(False, tuple(lines), case.pictures)


def _failure_to_show(failures: list[Failure]) -> tuple[Failure, Belief | None]:
    """One of the smallest failures, and the misconception behind it if there is one."""
    suspects = [f.case.question.suspects(f.answer) if f.answer else () for f in failures]
    votes = Counter(belief for beliefs in suspects for belief in beliefs)
    # One case can fit a belief by chance, so it must explain a good share of the failures.
    likely = [belief for belief, fits in votes.most_common() if fits > len(failures) / 10]
    for belief in likely:
        for failure, fitting in zip(failures, suspects, strict=True):
            if failure.case.size == failures[0].case.size and belief in fitting:
                return failure, belief
    return failures[0], None
