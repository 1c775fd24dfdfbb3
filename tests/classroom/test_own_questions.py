"""Questions on a teacher's own positions, and their own notebooks."""

from urllib.request import urlopen

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from five_hundred import NotationError, Rules, SetupError
from five_hundred.progress.beliefs import Belief
from five_hundred.teaching import questions
from five_hundred_widgets import Page
from five_hundred_widgets.app.extra_notebooks import course_with
from tests.classroom.own_notebook import write_own_notebook
from tests.classroom.simulated_class import opened, press
from tools.servers import FIVE_HUNDRED, running

RULES = Rules()
ENDING = {"S": "AH AS", "W": "5H 6D", "N": "7S 8S", "E": "9S 7D"}


@pytest.mark.parametrize(
    ("question", "answer", "belief", "trap"),
    [
        (questions.who_wins(RULES, "AS 4H KS 7S", trumps="H"), "4H", "ACE_BEATS_SMALL_TRUMP", "AS"),
        (questions.who_wins(RULES, "AH JH JD 5H", trumps="NT"), "AH", "BOWERS_IN_NO_TRUMPS", "JH"),
        (questions.who_wins(RULES, "AH JK 6H 5H", trumps=None), "JK", "JOKER_IS_WORTHLESS", "AH"),
        (
            questions.legal_cards(RULES, "AD 5H", played="JD", trumps="H"),
            "5H",
            "BOWER_LEADS_PRINTED_SUIT",
            "AD",
        ),
        (
            questions.legal_cards(RULES, "JK 5H", played="AH", trumps="NT"),
            "5H",
            "JOKER_AT_ANY_TIME",
            "5H JK",
        ),
        (
            questions.score(RULES, "7H", tricks=6, contractor="E"),
            "40 -200",
            "FAILING_IS_CHEAP",
            "40 0",
        ),
        (
            questions.score(RULES, "misere", tricks=0),
            "250 0",
            "DEFENDERS_SCORE_IN_MISERE",
            "250 100",
        ),
    ],
)
def test_the_engine_supplies_the_answer_and_the_traps(question, answer, belief, trap):
    assert question.answers() == [tuple(answer.split())]
    assert question.suspects(tuple(trap.split())) == (Belief[belief],)
    assert question.hint().lines
    assert question.explain(tuple(trap.split())).lines


def test_a_good_hand_must_be_bid_and_a_wild_bid_is_told_why_not():
    question = questions.what_to_bid(RULES, "JK JH JD AH KH 9H AS 6S 5C 4D", calls="pass, 6S")
    assert {("7H",), ("8H",)} & set(question.answers())
    assert not {("pass",), ("9C",), ("7S",)} & set(question.answers())
    assert "6S" not in question.keys
    assert "9♣" in question.explain(("9C",)).lines[0]


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: questions.who_wins(RULES, "9H AH JD", trumps="H"), "four cards, and this has 3"),
        (lambda: questions.who_wins(RULES, "9H AH 2H KH", trumps="H"), "2H is not in the 43-card"),
        (lambda: questions.who_wins(RULES, "9H AH 9H KH", trumps="H"), "9H"),
        (lambda: questions.who_wins(RULES, "JK AH 9H KH", trumps="NT"), "must call a suit"),
        (lambda: questions.legal_cards(RULES, "AD 5H", played="AD", trumps="H"), "AD is both"),
        (lambda: questions.legal_cards(RULES, "AD", played="", trumps="H"), "1 to 3 cards"),
        (lambda: questions.what_to_bid(RULES, "AD 5H"), "must have ten"),
        (
            lambda: questions.what_to_bid(RULES, "♠976 ♥965 ♣97 ♦86", calls="7H, 6S"),
            "6S, is impossible",
        ),
        (lambda: questions.score(RULES, "7H", tricks=11), "0 to 10"),
        (lambda: questions.score(Rules(misere="never"), "misere", tricks=0), "no misère"),
        (lambda: questions.ending(RULES, ENDING | {"W": "5H 6D 8D"}, trumps="H"), "same number"),
        (
            lambda: questions.ending(RULES, ENDING | {"S": "5S 6S"}, trumps="H"),
            "cannot win a trick",
        ),
    ],
)
def test_an_impossible_position_says_why(ask, cause):
    with pytest.raises((NotationError, SetupError), match=cause):
        ask()


def test_on_a_page_it_names_the_trap_stores_the_first_try_and_follows_the_rules():
    page = Page()
    board = opened(lambda _: page.question(questions.who_wins, "4S AH JD KH", trumps="H"))
    assert "4S is not in the 43-card pack" in board.describe()
    page.rules = Rules(pack_size=45)
    assert "the left bower keeps its printed suit" in press(board, "AH")["note"]["trap"]
    press(board, "try again")
    assert press(board, "JD")["note"]["tone"] == "right"
    assert [attempt.right for attempt in board.visit.learner.progress.history()] == [False]


def test_an_ending_is_played_out_on_a_page():
    board = opened(lambda page: page.question(questions.ending, ENDING, trumps="H"))
    press(board, "AH")
    while board.scene["wait"]:
        press(board, "go")
    assert board.scene["note"]["headline"] == "Solved."


def test_own_notebooks_go_beside_the_lessons_and_on_home(tmp_path):
    write_own_notebook(tmp_path / "Week 1.ipynb")
    with course_with(tmp_path) as folder:
        assert {"week-1.ipynb", "play.ipynb"} < {path.name for path in folder.iterdir()}
        cell = nbformat.read(folder / "00-home.ipynb", 4).cells[1].source
    (link,) = eval(cell, {"page": Page()}).scene["from_teacher"]
    assert (link["href"], link["title"]) == ("week-1.ipynb", "Ann's <b> week")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("Play.ipynb", "", "same address"),
        ("a.ipynb", "{", "a.ipynb is not a notebook"),
        ("a.ipynb", nbformat.writes(new_notebook()), "makes no Page"),
        ("a.txt", "", "has 0 notebooks"),
    ],
    ids=["clash", "garbled", "no page", "none"],
)
def test_a_bad_notebook_is_named(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(SetupError, match=cause), course_with(tmp_path):
        pass


def test_a_missing_argument_is_named_on_the_page():
    asked = Page().question(questions.legal_cards, "JD 7D", played="AD")
    assert "'trumps'" in asked.describe()


@pytest.mark.slow
def test_a_cell_that_fails_is_explained_in_the_servers_log(tmp_path):
    nbformat.write(new_notebook(cells=[new_code_cell("Page()")]), tmp_path / "a.ipynb")
    with running([FIVE_HUNDRED, "serve", "--notebooks", str(tmp_path)]) as server:
        with urlopen(f"{server.url}/voila/render/a.ipynb") as reply:
            assert b"log says why" in reply.read()
        assert "name 'Page' is not defined" in server.log.read_text(errors="replace")
