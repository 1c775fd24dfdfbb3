"""What a teacher prints: a worksheet with its answer key, and a blank score sheet."""

from collections.abc import Mapping
from dataclasses import dataclass

from five_hundred import Rules, SetupError
from five_hundred.classroom import paper, showing
from five_hundred.engine.words import capital
from five_hundred.progress.household import visible
from five_hundred.records.links import LONGEST_SEED
from five_hundred.screens.actions import WithTyped
from five_hundred.screens.document import PRINT, Block, Document, Field, block
from five_hundred.screens.frame import Button, literal
from five_hundred.teaching import rulebook, sheets
from five_hundred.teaching.course import LESSONS
from five_hundred.teaching.exercises.question import Question
from five_hundred.teaching.reference.rule_names import rules_name
from five_hundred_widgets.classroom.desk import BACK, Desk

LESSON, SEED = "lesson", "seed"
BUTTONS = (Button("Print", lambda: None, main=True, key=PRINT), BACK)


def lesson_options(rules: Rules) -> dict[str, str]:
    return {str(each.number): f"{each.number}. {each.title_in(rules.terms)}" for each in LESSONS}


class WorksheetScreen:
    """Six questions on a lesson. The teacher names the sheet, and that name picks its cards."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._lesson, self._seed = LESSONS[0], "1"

    @property
    def bookmark(self) -> str:
        return f"{self._lesson.number} {self._seed}"

    def return_to(self, bookmark: str) -> None:
        number, _, seed = bookmark.partition(" ")
        self._choose({LESSON: number, SEED: seed})

    def frame(self) -> Document:
        rules, choose = self.desk.rules, WithTyped(self._choose)
        form = block(
            "form",
            Field(
                LESSON, "Lesson", str(self._lesson.number), lesson_options(rules), "menu", choose
            ),
            Field(SEED, "Sheet: change it for other cards", self._seed, action=choose),
        )
        try:
            sheet = self._sheet(paper.worksheet(self._lesson, self._seed, rules))
        except SetupError as error:
            return self.desk.page("worksheet", "Worksheet", form, block("alarm", str(error)))
        return self.desk.page("worksheet", "Worksheet", form, sheet, buttons=BUTTONS)

    def _choose(self, typed: Mapping[str, str]) -> None:
        seed = visible(typed.get(SEED, "")) or "1"
        if len(seed) > LONGEST_SEED:
            raise SetupError(f"A sheet’s name may have at most {LONGEST_SEED} characters.")
        lessons = {str(lesson.number): lesson for lesson in LESSONS}
        self._lesson, self._seed = lessons.get(typed.get(LESSON, ""), self._lesson), seed

    def _sheet(self, questions: list[Question]) -> Block:
        rules, lesson = self.desk.rules, self._lesson
        title = f"500, lesson {lesson.number}: {lesson.title_in(rules.terms)}"
        edition = f"{capital(rules_name(rules))}, sheet {literal(self._seed)}"
        asked = (
            showing.unanswered(
                each, f"{number}. {each.printed_prompt()} *{paper.how_to_answer(each)}*"
            )
            for number, each in enumerate(questions, start=1)
        )
        return block(
            "worksheet",
            block("heading", title),
            block("line", block("name-line", "Name:"), block("words", edition)),
            block("questions", *asked),
            block(
                "answer-key",
                block("heading", f"Answers. {title}"),
                block("paragraph", edition),
                block("list", *map(_answer, questions)),
            ),
        )


def _answer(question: Question) -> Block:
    entry = paper.key_entry(question)
    why = (block("paragraph", line) for line in entry.why)
    traps = (block("trap", line) for line in entry.traps)
    return block("item", block("paragraph", block("strong", entry.answer)), *why, *traps)


@dataclass(frozen=True)
class BlankSheetScreen:
    """Empty rows, over how the teacher's rules score."""

    desk: Desk

    def frame(self) -> Document:
        rules = self.desk.rules
        scoring = sheets.scoring_section(rules)
        more = (rulebook.misere_scores, rulebook.grand_nullo, rulebook.winning)
        lines = (*scoring.lines, *filter(None, (sentence(rules) for sentence in more)))
        words = block("group", *(block("paragraph", line) for line in lines))
        sheet = block(
            "blank-sheet",
            block("heading", f"500 score sheet: {rules_name(rules)}"),
            block("table", table=paper.blank_score_sheet(rules)),
            block("section", block("table", table=scoring.table), words),
        )
        return self.desk.page("score sheet", "Blank score sheet", sheet, buttons=BUTTONS)
