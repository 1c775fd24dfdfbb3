"""A learner at one exercise: their presses, the grading, and the explanation."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from five_hundred.progress.attempt import Attempt
from five_hundred.progress.bookmarks import Guidance, Workings
from five_hundred.screens.actions import WithTyped
from five_hundred.screens.frame import Button, Frame, Note
from five_hundred.teaching.exercises import marking
from five_hundred.teaching.exercises.missed_question import missed_question
from five_hundred.teaching.exercises.question import Answer, Exercise, Question, trapped
from five_hundred.teaching.exercises.sitting import (
    NOBODY,
    NOTHING_ROUND,
    Keeper,
    Session,
    Surround,
    framed,
)

_NUDGES = {
    "mark": "Mark at least one first. Press it again if you change your mind.",
    "order": "Put them all in order first. Press one again to take it back.",
    "write": "Write a whole number in each box. For none, write 0.",
}


class ExerciseSession(Session):
    """A go at questions that are answered by pressing, marking, ordering or writing."""

    def __init__(
        self,
        exercise: Exercise,
        guidance: Guidance = Guidance.NONE,
        work: Workings | None = None,
        keeper: Keeper = NOBODY,
    ) -> None:
        super().__init__(exercise, guidance, keeper)
        self.note = self._opening_help()
        # Why Check could not grade the answer. It shows above any hint, until the next press.
        self._nudge = ""
        if work and self._can_resume(work):
            self._resume(work)

    @property
    def question(self) -> Question:
        return self.exercise[self.step]

    def frame(self, around: Surround = NOTHING_ROUND) -> Frame:
        question = self.question
        if settled := len(self.given) > self.step:
            rows = marking.answered(question, self.given[-1])
            buttons = self._ways_on(around)
        else:
            rows = marking.asking(question, self.chosen, partial(self._do, self._choose))
            check = Button("Check", WithTyped(self._do, self._check), main=True)
            buttons = [] if question.mode == "pick" else [check]
            if around.hints and (self.guidance is Guidance.NONE or self.step > 0):
                buttons.append(Button("Hint", partial(self._do, self._hint)))
        title, facts, note = question.prompt(), question.facts(self.chosen), self._note_with_nudge()
        if note and around.brief and self.attempt and self.attempt.right and not self.aided:
            note = Note(note.headline, tone="right")
            buttons.append(Button("Why?", partial(self._do, self._ask_why)))
        return framed(around, title, note, buttons, settled=settled, facts=facts, rows=rows)

    def _ways_on(self, around: Surround) -> list[Button]:
        if not self.attempt:
            return [Button("Carry on", partial(self._do, self._carry_on), main=True)]
        label = around.onward_label or ("Try one like it" if self.attempt.fit else "Next question")
        return [Button(label, around.onward, main=True, key="next")] if around.onward else []

    def _ask_why(self) -> None:
        """It is kept as a hint is, so a reload shows it. The answer has been recorded already."""
        self.aided = True

    def _hint(self) -> None:
        self.aided = True
        self.note, self._nudge = _as_hint(self.question.hint()), ""

    def _carry_on(self) -> None:
        self.step += 1
        self.chosen = ()
        self.note = None

    def _check(self, typed: Mapping[str, str]) -> None:
        answer = self._ready_answer(typed)
        self._nudge = "" if answer else _NUDGES[self.question.mode]
        if answer:
            self._grade(answer)

    def _choose(self, key: str) -> None:
        self._nudge = ""
        if self.question.mode == "pick":
            self._grade((key,))
        elif key in self.chosen:
            self.chosen = tuple(other for other in self.chosen if other != key)
        else:
            self.chosen = (*self.chosen, key)

    def _note_with_nudge(self) -> Note | None:
        if not self._nudge:
            return self.note
        if self.note and self.note.tone == "hint":
            return replace(self.note, lines=(self._nudge, *self.note.lines))
        return Note("", (self._nudge,), tone="hint")

    def _ready_answer(self, typed: Mapping[str, str]) -> Answer:
        """The answer as it stands, or () if it is not ready to be graded."""
        keys = self.question.keys
        if self.question.mode == "mark":
            return tuple(sorted(self.chosen))
        if self.question.mode == "order":
            return self.chosen if len(self.chosen) == len(keys) else ()
        numbers = tuple(whole_number(typed.get(key, "")) for key in keys)
        return numbers if all(numbers) else ()

    def _grade(self, answer: Answer) -> None:
        question = self.question
        self.given.append(answer)
        self.note = feedback(question, answer)
        if len(self.given) == len(self.exercise):
            self._finish()
        elif question.flows() and answer in question.answers():
            self.step += 1

    def _finish(self) -> None:
        pairs = list(zip(self.exercise, self.given, strict=True))
        fit = dict.fromkeys(
            belief for question, given in pairs for belief in question.suspects(given)
        )
        misses = (
            missed_question(question, given, question.explain(given))
            for question, given in pairs
            if given not in question.answers()
        )
        missed = next(misses, None)
        self.attempt = Attempt(
            not missed, self.aided, trapped(self.exercise), tuple(fit), missed=missed
        )

    def _can_resume(self, work: Workings) -> bool:
        """False for work on other questions, as when a later release poses them differently."""
        if not (0 <= work.step < len(self.exercise) and len(work.given) - work.step in (0, 1)):
            return False
        chosen_fits = set(work.chosen) <= set(self.exercise[work.step].keys)
        return chosen_fits and all(map(is_answer, self.exercise, work.given))

    def _resume(self, work: Workings) -> None:
        self.given = list(work.given)
        self.step = work.step
        self.chosen = tuple(dict.fromkeys(work.chosen))
        self.aided = self.aided or work.aided
        if len(self.given) == len(self.exercise):
            self._finish()
        if len(self.given) > self.step:
            self.note = feedback(self.question, self.given[-1])
        elif self.step:
            self.note = None
        else:
            self.note = self._opening_help()

    def _opening_help(self) -> Note | None:
        if self.guidance is Guidance.WORKED:
            return _as_hint(self.question.worked())
        return _as_hint(self.question.hint()) if self.aided else None


def feedback(question: Question, answer: Answer) -> Note:
    """The verdict on `answer` and its reason. It names a trap only if just one belief fits."""
    note = question.explain(answer)
    right_headline, wrong_headline = question.verdicts
    if answer in question.answers():
        return replace(note, headline=right_headline, tone="right", picture=None)
    suspects = question.suspects(answer)
    if len(suspects) != 1:
        return replace(note, headline=note.headline or wrong_headline, tone="wrong")
    (belief,) = suspects
    trap = f"The trap: thinking that {belief.thinking_in(question.rules.terms)}."
    headline = f"Not quite: {belief.correction_in(question.rules.terms)}."
    return replace(note, headline=headline, tone="wrong", trap=trap)


def is_answer(question: Question, answer: Answer) -> bool:
    """Whether a saved answer, right or wrong, is one that could be given to this question."""
    keys = question.keys
    if question.mode == "write":
        return len(answer) == len(keys) and all(
            text and text == whole_number(text) for text in answer
        )
    if not answer or len(set(answer)) < len(answer) or not set(answer) <= set(keys):
        return False
    if question.mode == "pick":
        return len(answer) == 1
    return question.mode == "mark" or len(answer) == len(keys)


def _as_hint(note: Note) -> Note:
    return replace(note, tone="hint")


def whole_number(text: str) -> str:
    """A whole number in one spelling, or '' if `text` is not one."""
    bare = re.sub("[−–]", "-", "".join(text.split()))
    return str(int(bare)) if re.fullmatch(r"[-+]?\d{1,5}", bare) else ""
