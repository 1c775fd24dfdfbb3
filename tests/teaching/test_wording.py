"""What the lessons say stays true where one house rule changes the meaning of another."""

import json
from dataclasses import replace

import pytest

from five_hundred import Game, Rules
from five_hundred.teaching import rulebook, sheets
from five_hundred.teaching.course import LESSONS
from five_hundred.teaching.reference.house_rules import questions
from five_hundred_widgets import Page
from five_hundred_widgets.app import LESSONS_FOLDER
from tests.tables import AUSTRALIAN, QUICK, REGIONAL
from tools.simulated import practice_of

CAPPED = Rules(winning="first to 500", defenders_points="stop at 490")


def cheat_sheet(rules):
    return " ".join(line for part in sheets.cheat_sheet(rules).sections for line in part.lines)


def shown_by(lesson, rules):
    """Runs a lesson's cells under `rules`, and returns its Markdown and its panels' words."""
    cells = json.loads((LESSONS_FOLDER / lesson.file).read_bytes())["cells"]
    names, words = {}, []
    for cell in cells:
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            words.append(source)
            continue
        exec(source, names)
        names["page"].rules = rules
    return " ".join([*words, *(panel.describe() for panel in names["page"].visit.panels)])


@pytest.mark.parametrize("winning", ["own contract", "first to 500"])
@pytest.mark.parametrize("points", ["unlimited", "stop at 490"])
def test_defenders_are_said_to_win_only_where_they_can(winning, points):
    rules = Rules(winning=winning, defenders_points=points)
    can = (winning, points) == ("first to 500", "unlimited")
    assert (Game(rules, totals={"EW": 490}).record("NS", "7H", 7).winner == "EW") == can
    for words in (cheat_sheet(rules), shown_by(LESSONS[5], rules)):
        assert ("even with points from defending" in words) == can
        assert ("make its own bid" in words) != can


def test_the_picker_does_not_ask_how_to_win_once_defenders_stop_short():
    assert "winning" not in [each.switch for each in questions(CAPPED.terms) if each.arises(CAPPED)]


def test_two_defenders_who_reach_500_together_are_covered():
    rules = Rules(winning="first to 500", players=3)
    game = Game(rules, totals={"2": 490, "3": 490}).record("1", "7H", 5, defenders={"2": 3})
    assert game.winner == "2"
    assert "If none of them did, the highest score wins" in cheat_sheet(rules)


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_a_cheat_sheet_mentions_no_misere_where_there_is_none(players):
    assert "misère" not in cheat_sheet(replace(QUICK, players=players)).lower()


def test_a_joker_with_a_suit_is_not_said_to_call_one():
    assert rulebook.joker_leads(Rules(joker_calls="any suit")).startswith("A joker with no suit")


def test_lesson_9_explains_a_suit_for_the_joker_only_where_it_can_have_one():
    for rules, explained in ((AUSTRALIAN, True), (QUICK, False)):
        words = shown_by(LESSONS[8], rules)
        assert ("while you hold others" in words) == explained
        assert "Where the joker is given a suit" not in words


def test_the_link_onward_skips_misere_when_the_rules_lose_it():
    page = Page()
    page.rules = AUSTRALIAN
    onward = page.onward(after=9)
    assert onward.scene["href"] == "10-misere.ipynb"
    page.rules = QUICK
    assert onward.scene["href"] == "11-making-your-contract.ipynb"


def test_with_45_cards_the_fours_do_all_stay_and_that_is_no_trap():
    practice = practice_of("pack", Rules(pack_size=45))
    for key in practice.session.question.keys:
        if key[0] in "234":
            practice.press(key)
    practice.press("check")
    note = practice.frame().note
    assert (note.tone, note.trap) == ("wrong", "")
    assert "Take out the twos and the threes." in note.lines[0]


def test_another_table_is_told_the_count_of_trumps_that_the_questions_use():
    five, four = rulebook.trump_count(Rules(players=5)).split("Four players")
    assert "**15 trumps**" in five
    assert "**13 trumps**" in four


@pytest.mark.parametrize(
    "rules", [Rules(players=3), Rules(players=6), Rules(pack_size=45)], ids=repr
)
@pytest.mark.parametrize("number", range(1, 14))
def test_the_python_cells_run_at_any_table(number, rules):
    assert "## An exercise in Python" in shown_by(LESSONS[number - 1], rules)


@pytest.mark.parametrize(
    ("name", "taught", "untaught"),
    [
        ("new-zealand", "may raise your own bid", "Misère is worth"),
        ("us-classic", "must discard", "Open nullo"),
        ("minnesota", "inkle", "43 cards"),
        ("tasmanian", "1,000", "back door"),
        ("quebec", "coloured joker", "43 cards"),
    ],
)
@pytest.mark.slow
def test_every_lesson_runs_and_teaches_each_regional_game(name, taught, untaught):
    lessons = [lesson for lesson in LESSONS if lesson.number != 14]
    words = " ".join(shown_by(lesson, REGIONAL[name]) for lesson in lessons)
    assert taught in words
    assert untaught not in words
