"""A table that says "widow" and "nullo" sees those words, and nothing else changes."""

import json

import nbformat
import pytest

from five_hundred import Rules
from five_hundred.screens.frame import literal
from five_hundred.teaching import examples, rulebook, sheets
from five_hundred_widgets import Page
from five_hundred_widgets.app import LESSONS_FOLDER
from five_hundred_widgets.table_words import in_table_words, own_words
from tests.tables import EVERY_PAIR
from tests.widgets.test_page import press, send

MINNESOTA = Rules.preset("minnesota")


@pytest.fixture
def page():
    page = Page()
    page.rules = MINNESOTA
    return page


def test_prose_sheets_and_boards_follow_the_words_both_ways(page):
    panels = [
        page.say(rulebook.kitty),
        page.sheet(sheets.cheat_sheet),
        page.sheet(sheets.glossary),
        page.show(examples.first_packet),
    ]
    for rules, said, unsaid in ((MINNESOTA, "widow", "kitty"), (Rules(), "kitty", "widow")):
        page.rules = rules
        for panel in panels:
            text = json.dumps(panel.scene, ensure_ascii=False).lower()
            assert said in text
            assert unsaid not in text
            assert ("misère" if said == "widow" else "nullo") not in text


def test_the_widow_can_still_be_pressed(page):
    board = page.practise("dealing")
    (widow,) = [tile for tile in board.scene["rows"][0]["tiles"] if tile["above"] == "Widow"]
    assert "fault" not in press(board, widow["key"])


def test_a_player_called_kitty_keeps_her_name():
    scene = {"title": f"{literal('Kitty')} bid misère", "tiles": [{"words": "Kitty"}]}
    assert in_table_words(scene, MINNESOTA.words) == {
        "title": f"{literal('Kitty')} bid nullo",
        "tiles": [{"words": "Kitty"}],
    }


def test_the_picker_offers_both_sets_of_words(page):
    asked = {question["switch"]: question for question in page.house_rules().scene["questions"]}
    assert asked["misere"]["asks"] == "When can you bid nullo?"
    assert list(asked["words"]["answers"]) == ["Kitty and misère", "Widow and nullo"]


def test_the_bar_sends_only_the_meanings_that_differ(page):
    send(page._bar, {"preset": "quebec"})
    own = page._bar.scene["own_words"]
    meanings = {term["word"]: term["meaning"] for term in own["terms"]}
    assert meanings["Right bower"] == "The jack of the trump suit. Only the jokers beat it."
    assert "Widow" in meanings
    assert "Trick" not in meanings
    assert send(page._bar, {"preset": "australian"})["own_words"] == {"swaps": {}, "terms": []}


def test_every_phrase_that_is_swapped_is_still_in_a_lesson():
    cells = [
        cell for path in LESSONS_FOLDER.glob("*.ipynb") for cell in nbformat.read(path, 4).cells
    ]
    markdown = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    phrases = {ours for rules in EVERY_PAIR for ours in own_words(rules)["swaps"] if " " in ours}
    assert len(phrases) > 5
    assert [phrase for phrase in phrases if phrase not in markdown] == []
