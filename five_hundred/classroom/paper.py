"""Things to print: a worksheet with its answer key, and a blank score sheet."""

from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from five_hundred.engine.cards import Card
from five_hundred.engine.errors import SetupError
from five_hundred.engine.rules import Rules
from five_hundred.engine.seats import side_name
from five_hundred.engine.words import signed
from five_hundred.screens.frame import TextTable, Tile
from five_hundred.teaching.course import DEAL_LESSON, Lesson
from five_hundred.teaching.exercises.puzzle import Puzzle
from five_hundred.teaching.exercises.question import Answer, Question
from five_hundred.teaching.study.goals import Goal
from five_hundred.teaching.study.rounds import EXTRA, LEARN_TO_PLAY, PLAY_WELL

QUESTIONS = 6
DEALS_ON_A_SHEET = 16
# A lesson may have too few different questions to fill a sheet.
MOST_TRIES = 10 * QUESTIONS
_HOW_TO_ANSWER = {
    "pick": "Circle one.",
    "mark": "Circle them.",
    "order": "Number them.",
    "write": "Write in the boxes.",
}


@dataclass(frozen=True)
class KeyEntry:
    """One question's right `answer`, `why`, and what each of the usual wrong ones shows."""

    answer: str
    why: tuple[str, ...]
    traps: tuple[str, ...]


def worksheet(lesson: Lesson, seed: str, rules: Rules) -> list[Question]:
    """Questions like the lesson's own. Raises `SetupError` if the rules leave that lesson out."""
    goals = _goals(lesson, rules, Random(seed))
    if not goals:
        raise SetupError(f"Your rules leave out lesson {lesson.number}, so it has no worksheet.")
    questions: list[Question] = []
    for number, goal in enumerate(islice(cycle(goals), MOST_TRIES)):
        question = goal.question(rules, f"sheet/{seed}/{lesson.number}/{number}")
        if question not in questions:
            questions.append(question)
        if len(questions) == QUESTIONS:
            break
    return questions


def _goals(lesson: Lesson, rules: Rules, random: Random) -> list[Goal]:
    """The first deal and the test have no questions of their own, and go over all before them."""
    rounds = LEARN_TO_PLAY if lesson is DEAL_LESSON else (*LEARN_TO_PLAY, *EXTRA, *PLAY_WELL)
    own = [round for round in rounds if round.page == lesson.file or not lesson.skills]
    goals = [goal for round in own for goal in round.goals_under(rules).values()]
    chosen = random.sample(range(len(goals)), min(QUESTIONS, len(goals)))
    return [goals[place] for place in sorted(chosen)]


def how_to_answer(question: Question) -> str:
    """What to do with a pencil."""
    if isinstance(question, Puzzle):
        turn = "turn" if question.endgame.play.trick.cards else "lead"
        return f"It is your {turn}. Circle the card to play."
    return _HOW_TO_ANSWER[question.mode]


def key_entry(question: Question) -> KeyEntry:
    first, *others = question.answers()
    terms = question.rules.terms
    traps = (
        f"{answer_words(question, wrong[0])}: thinks that {belief.thinking_in(terms)}."
        for belief, wrong in question.traps.items()
        if question.singles_out(belief)
    )
    # The reason is about the first answer, and may not be true of the others.
    why = question.explain(first).lines
    if others:
        why += (f"Also right: {'; or '.join(answer_words(question, each) for each in others)}.",)
    return KeyEntry(answer_words(question, first), why, tuple(traps))


def answer_words(question: Question, answer: Answer) -> str:
    """An answer as it would be said."""
    tiles = {tile.key: tile for row in question.rows() for tile in row.tiles if tile.key}
    if question.mode == "write":
        boxes = zip(tiles.values(), answer, strict=True)
        return ", ".join(f"{tile.above} {signed(int(number))}" for tile, number in boxes)
    return ", ".join(_tile_name(tiles[key]) for key in answer)


def _tile_name(tile: Tile) -> str:
    if isinstance(tile.shows, Card):
        return tile.shows.label
    return tile.shows if isinstance(tile.shows, str) else tile.above


def blank_score_sheet(rules: Rules) -> TextTable:
    """Empty rows, under headings that the score pad reads."""
    totals = (f"Total: {side_name(side)}" for side in rules.table.sides)
    partner = ["Partner"] if rules.players == 5 else []
    headings = ("Deal", "Bidder", "Bid", *partner, "Tricks", *totals)
    blanks = [""] * (len(headings) - 1)
    deals = rules.deal_limit or DEALS_ON_A_SHEET
    return (headings, *((str(number + 1), *blanks) for number in range(deals)))
