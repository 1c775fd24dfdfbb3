"""No word of the game is used before it is taught. A word is taught where it is first in bold."""

import re
from random import Random

import pytest

from five_hundred.engine.rules import PRESETS
from five_hundred.teaching.course import LESSONS, QUICK_START, READY
from five_hundred.teaching.reference.glossary import TERMS, terms
from five_hundred_widgets.board import Board
from tools.path_walker import Screen, Walker
from tools.simulated import falling, knowing, slip

PATH = [*(lesson.file for lesson in LESSONS[:8]), READY]
WORD_OF = {form: term.word for term in TERMS for form in term.forms}
# Longest first, so that "no trumps" is not taken for "trumps".
ANY_FORM = re.compile(rf"\b({'|'.join(sorted(WORD_OF, key=len, reverse=True))})\b", re.IGNORECASE)
# The link that ends a lesson gives the title of the next.
ANNOUNCEMENT = re.compile(r"\[Next: .*?\]")
AFTER_A_FIRST_GAME = ["Revoke", "Void", "Guard", "Draw trumps", "Ruff", "Cash", "Long suit"]


class Reader(Screen):
    """Keeps the text of every screen, in order, with the hint that it could show."""

    def __init__(self):
        self.screens = []
        self.around_the_board = ""

    def step(self, step):
        parts = [part for part in step.parts if not isinstance(part, Board)]
        texts = [part if isinstance(part, str) else part.describe() for part in parts]
        self.around_the_board = ANNOUNCEMENT.sub("", "\n".join(texts))
        if len(parts) == len(step.parts):
            self.screens.append(self.around_the_board)

    def frame(self, board, frame):
        notes = [frame.note] if frame.note else []
        if session := getattr(board.screens.first, "session", None):
            notes.append(session.question.hint())
        texts = [self.around_the_board, frame.title, *frame.facts]
        texts += [button.label for button in frame.buttons]
        rows = list(frame.rows)
        for note in notes:
            texts += [note.headline, *note.lines, note.trap]
            if note.picture:
                rows.append(note.picture)
        for row in rows:
            texts.append(row.label)
            for tile in row.tiles:
                texts += [tile.above, tile.below.replace("\n", " "), tile.tag]
                if isinstance(tile.shows, str):
                    texts.append(tile.shows)
        self.screens.append("\n".join(texts))


def often_wrong(random):
    """A learner who falls for a trap, slips or is right, a third of the time each."""
    return lambda question: random.choice([falling, lambda q: slip(q, random), knowing])(question)


def screens_of(pages, preset, seed):
    reader = Reader()
    walker = Walker(often_wrong(Random(seed)), f"seed={seed}&rules={preset}", reader)
    for page in pages:
        walker.finish(page)
    return reader.screens


def read(screens):
    """The words in the order taught, and each line that uses one too early."""
    taught, too_early = [], []
    for screen in screens:
        for bold in re.findall(r"\*\*(.+?)\*\*", screen):
            word = WORD_OF.get(bold.lower())
            if word and word not in taught:
                taught.append(word)
        for line in screen.splitlines():
            if any(WORD_OF[form.lower()] not in taught for form in ANY_FORM.findall(line)):
                too_early.append(line)
    return taught, list(dict.fromkeys(too_early))


def test_a_word_that_comes_too_early_is_noticed():
    screens = ["**Trumps** win.\nBid no trumps.", "A **bid** of **no trumps**.", "Bid no trumps."]
    assert read(screens) == (["Trumps", "Bid", "No trumps"], ["Bid no trumps."])


@pytest.mark.parametrize(("seed", "preset"), list(enumerate(PRESETS)))
@pytest.mark.slow
def test_the_path_teaches_each_word_before_using_it_in_the_order_of_the_glossary(preset, seed):
    taught, too_early = read(screens_of(PATH, preset, seed))
    assert too_early == []
    untaught = list(AFTER_A_FIRST_GAME)
    if PRESETS[preset].misere == "never":
        untaught += ["Misère"]
    words = [WORD_OF[term.forms[0]] for term in terms(PRESETS[preset])]
    assert taught == [word for word in words if word not in untaught]


@pytest.mark.parametrize(("seed", "preset"), list(enumerate(PRESETS)))
def test_the_ten_minute_start_teaches_each_word_that_it_uses(preset, seed):
    taught, too_early = read(screens_of([QUICK_START], preset, seed))
    assert too_early == []
    assert {"Left bower", "Follow suit", "Pass"} <= set(taught)


def test_a_table_with_no_sixes_is_never_told_to_bid_or_answer_one():
    text = " ".join(screens_of([LESSONS[6].file, QUICK_START], "australian&lowest_bid=seven", 0))
    assert "Under seven, pass." in text
    assert not re.search(r"bid six|\b6NT|[Uu]nder six", text)


@pytest.mark.parametrize("page", [LESSONS[0].file, QUICK_START])
def test_the_suits_are_named_beside_their_shapes(page):
    text = " ".join(screens_of([page], "australian", 0))
    for suit in ("♠ spades", "♣ clubs", "♦ diamonds", "♥ hearts"):
        assert suit in text
