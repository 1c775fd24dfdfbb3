"""What a learner would be told for an answer, with nobody's progress touched."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from five_hundred.engine.cards import Hand, Suit
from five_hundred.engine.errors import NotationError
from five_hundred.engine.spelling import plain
from five_hundred.engine.words import counted, listed
from five_hundred.progress.beliefs import Belief
from five_hundred.progress.bookmarks import Workings
from five_hundred.screens.frame import Frame, Note
from five_hundred.teaching.asking.reading import read_calls
from five_hundred.teaching.exercises.question import Answer, Question
from five_hundred.teaching.exercises.session import ExerciseSession, is_answer, whole_number


@dataclass(frozen=True, repr=False)
class Marking:
    """The verdict on one answer. Its `str()` is the reason, and in a notebook it draws itself.

    `belief` is the misconception that the answer shows, or None unless exactly one fits.
    """

    correct: bool
    belief: Belief | None
    _note: Note
    _frame: Frame

    def frame(self) -> Frame:
        """The question as a learner would see it after this answer."""
        return self._frame

    def __str__(self) -> str:
        return " ".join(self._note.lines).replace("**", "")

    def __repr__(self) -> str:
        verdict = f"{'✓' if self.correct else '✗'} {self._note.headline}"
        return "\n".join(filter(None, [verdict, str(self), self._note.trap]))

    def _repr_svg_(self) -> str:
        from five_hundred.screens.picture import picture

        return picture(self._frame)


def mark(question: Question, *answer: object) -> Marking:
    """Marks an `answer`, which is cards, calls or numbers: in one text, a list, or one by one.

    >>> from five_hundred import Rules
    >>> from five_hundred.teaching import questions
    >>> question = questions.who_wins(Rules(), "AH JD KH 5H", trumps="hearts")
    >>> marking = mark(question, "ace of hearts")
    >>> marking.correct, marking.belief.name
    (False, 'NO_LEFT_BOWER')

    Raises `NotationError` for something that is no answer to this question, right or wrong.
    """
    # A real session does the marking, so a notebook cannot say anything that a lesson would not.
    session = ExerciseSession((question,), work=Workings((_read(question, _as_text(answer)),)))
    assert session.attempt
    assert session.note
    fit = session.attempt.fit
    belief = fit[0] if len(fit) == 1 else None
    return Marking(session.attempt.right, belief, session.note, session.frame())


def _as_text(answer: object) -> str:
    if isinstance(answer, Iterable) and not isinstance(answer, str):
        return ", ".join(map(_as_text, answer))
    return str(answer)


def _read(question: Question, text: str) -> Answer:
    keys, rules = question.keys, question.rules
    readers: list[Callable[[str], Iterable[object]]] = [
        lambda text: [key for key in keys if plain(key) == plain(text)],
        Hand.parse,
        lambda text: read_calls(rules, text),
        lambda text: [Suit.parse(text)],
    ]
    if question.mode == "write":
        readers = [lambda text: map(whole_number, re.findall(r"[^\s,]+", text))]
    for reader in readers:
        with suppress(NotationError):
            answer = tuple(map(str, reader(text)))
            if is_answer(question, answer):
                return tuple(sorted(answer)) if question.mode == "mark" else answer
    wanted = {
        "pick": f"one of {listed(keys, 'or')}",
        "mark": f"one or more of {listed(keys)}",
        "order": f"{listed(keys)} in some order",
        "write": counted(len(keys), "whole number"),
    }
    raise NotationError(f"{text[:40]!r} is no answer to this. Give {wanted[question.mode]}.")
