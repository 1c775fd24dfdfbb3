"""The page that shows what differs between two sets of rules, and quizzes just that."""

from dataclasses import replace
from itertools import permutations

import pytest

from five_hundred import Rules
from five_hundred.engine.rules import PRESETS
from five_hundred.teaching.differences import Differences, differences
from tools.sitting import Sitting


def at(place, known="australian"):
    page = Sitting(Differences(Rules.preset(known)))
    page.press(place)
    return page


def answer(page, words):
    (key,) = [tile.key for tile in page.frame().tiles if tile.shows == words]
    page.press(key)
    note = page.frame().note
    page.press("next")
    return note


def test_tasmania_differs_from_the_mainland_in_four_ways():
    assert at("tasmanian").frame().comparison == (
        ("Rule", "Australian", "Tasmanian"),
        ("Open misère’s value", "500", "**520**"),
        ("A failed bid", "The bidders lose its value", "**The others score its value**"),
        ("Defenders score", "10 a trick", "**Nothing**"),
        ("Winning", "500, on your own bid", "**First to 1,000**"),
    )


@pytest.mark.parametrize(
    ("known", "new", "switches"),
    [
        (
            "australian",
            "new-zealand",
            "misere after_pass own_bid all_pass joker_suit joker_calls defenders_points deal_limit",
        ),
        (
            "american",
            "us-classic",
            "words open_misere misere_discard misere_joker misere_play misere_defence",
        ),
        (
            "quebec",
            "tasmanian",
            "words pack_size misere kitty_dealt auction after_pass joker_suit joker_calls "
            "open_misere_value",
        ),
    ],
)
def test_only_what_matters_at_the_new_table_is_listed(known, new, switches):
    found = differences(PRESETS[known], PRESETS[new])
    assert [difference.question.switch for difference in found] == switches.split()


def test_a_limit_on_defenders_changes_how_the_game_is_won():
    found = differences(
        PRESETS["american"], Rules(winning="first to 500", defenders_points="stop at 490")
    )
    assert ("First to 500", "500, on your own bid") in [(d.known, d.new) for d in found]


def test_an_old_habit_is_named_and_asked_again():
    page = at("tasmanian")
    page.press("quiz me")
    note = answer(page, "500")
    assert (note.tone, note.headline) == ("wrong", "That is your old rule.")
    assert "level with 10NT" in note.lines[0]
    for words in ("The others score its value", "Nothing", "First to 1,000", "520"):
        assert answer(page, words).tone == "right"
    end = page.frame()
    assert end.note.headline == "3 of 4 right first time."
    assert end.links[0].href == "play.ipynb?rules=tasmanian"


def test_it_speaks_in_the_new_tables_words_and_explains_a_new_idea():
    frame = at("minnesota").frame()
    assert frame.comparison[1] == ("Words", "Kitty and misère", "**Widow and nullo**")
    assert "Dealing the widow" in [row[0] for row in frame.comparison]
    assert "tells your partner" in frame.note.lines[0]


def test_any_two_presets_can_be_compared_and_quizzed():
    for known, new in permutations(PRESETS, 2):
        page = Sitting(Differences(Rules()))
        for key in ("i know other rules", known, new):
            page.press(key)
        rights = [row[2].strip("*") for row in page.frame().comparison[1:]]
        page.press("quiz me")
        assert {answer(page, right).tone for right in rights} == {"right"}
        assert page.frame().note.headline.startswith(f"{len(rights)} of {len(rights)}")


def test_rules_that_differ_only_where_it_cannot_matter_have_nothing_to_learn():
    page = Sitting(Differences(replace(PRESETS["american"], after_pass="may bid again")))
    page.press("american")
    assert page.frame().title == "They play just as you do."


def test_a_reload_keeps_the_quiz_and_back_leaves_it():
    page = Sitting(Differences(Rules.preset("quebec")))
    for key in ("i know other rules", "australian", "tasmanian"):
        page.press(key)
    table, at_the_table = page.frame(), page.address
    page.press("quiz me")
    answer(page, "500")
    answer(page, "The others score its value")
    reloaded = Sitting(Differences(Rules.preset("quebec")))
    reloaded.follow(page.address)
    for words in ("Nothing", "First to 1,000", "520"):
        assert answer(reloaded, words).tone == "right"
    assert reloaded.frame().note.headline == "3 of 4 right first time."
    reloaded.follow(at_the_table)
    assert reloaded.frame() == table
