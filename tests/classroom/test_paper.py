"""Worksheets, the blank score sheet, and examples for a projector."""

import pytest

from five_hundred import Rules, SetupError
from five_hundred.classroom import paper, showing
from five_hundred.engine.rules import PRESETS
from five_hundred.progress.beliefs import Belief
from five_hundred.records.cells import csv_text
from five_hundred.records.spreadsheet import load_sheet
from five_hundred.teaching import questions
from five_hundred.teaching.course import LESSONS


@pytest.mark.parametrize("rules", [*PRESETS.values(), Rules(players=5)], ids=repr)
def test_every_lesson_has_six_different_questions_and_a_key_to_each(rules):
    for lesson in LESSONS:
        if lesson.slug == "misere" and rules.misere == "never":
            with pytest.raises(SetupError, match="leave out lesson 10"):
                paper.worksheet(lesson, "a", rules)
            continue
        sheet = paper.worksheet(lesson, "a", rules)
        assert len(set(map(repr, sheet))) == 6
        for question in sheet:
            entry = paper.key_entry(question)
            assert entry.answer
            assert entry.why
            assert "press" not in question.printed_prompt().lower()
            assert not {"right", "wrong"} & {
                tile.mark for tile in showing.unanswered(question).tiles
            }


def test_a_seed_gives_the_same_sheet_and_another_seed_another():
    first, again, other = (paper.worksheet(LESSONS[1], seed, Rules()) for seed in "aab")
    assert first == again != other


def test_the_key_has_the_answer_and_what_a_wrong_one_shows():
    entry = paper.key_entry(questions.who_wins(Rules(), "9H AH JD KH", trumps="H"))
    assert (entry.answer, entry.traps) == (
        "J♦",
        ("A♥: thinks that the left bower keeps its printed suit.",),
    )
    scores = paper.key_entry(questions.score(Rules(), "8S", tricks=7)).answer
    assert scores == "North–South −240, East–West 30"


def test_a_reason_is_given_beside_only_the_answer_that_it_is_about():
    question = questions.what_to_bid(Rules(), "KS 9S 8S 7S 6S 9H AC 6C KD 10D")
    first, *others = (paper.answer_words(question, answer) for answer in question.answers())
    entry = paper.key_entry(question)
    assert others
    assert (entry.answer, entry.why[-1]) == (first, f"Also right: {'; or '.join(others)}.")


def test_the_blank_sheet_once_filled_in_can_be_loaded():
    headings, first, *_ = paper.blank_score_sheet(Rules())
    sheet = load_sheet(
        csv_text([headings, (first[0], "NS", "7H", "8", "200", "20")]).encode(), Rules()
    ).sheet
    assert list(sheet.games[-1].totals.values()) == [200, 20]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_false_belief_has_an_example_on_which_it_goes_wrong(preset):
    rules = PRESETS[preset]
    for belief in Belief:
        question = showing.trap_for(belief, rules, 0)
        if question:
            assert question.traps[belief][0] not in question.answers()
            assert belief.thinking_in(rules.terms) in showing.sprung(question, belief).note.trap
        assert bool(question) == belief.is_mistaken(rules), belief
