"""The pad's questions about a file, and its adjustments."""

import pytest

from five_hundred import Rules
from five_hundred.saved_copies import load_copy, read_copy, write_copy
from tests.score_pad.test_score_pad import load, pad_under, press, reopened


@pytest.fixture
def pad():
    return pad_under(Rules())


def choose(pad, label, words):
    def bare(text):
        return text.replace("\ue000", "").replace("\ue001", "")

    sheet = pad.frame().marked_sheet
    chooser = [each for each in (*sheet.columns, *sheet.others) if bare(each.label) == label][-1]
    return press(pad, next(one.key for one in chooser.options if bare(one.words) == words))


def test_three_names_are_asked_about_and_the_totals_follow(pad):
    words = load(pad, "Who,Bid,Tricks\nMia,8D,8\nRaj,6H,7\nTom,6S,6")
    assert "which side 'Tom' is on" in words
    assert "Mia & Tom 350, Raj 160" in words
    assert "Mia 350, Raj & Tom 160" in choose(pad, "Tom", "Side 2")
    assert not pad.learner.progress.unsaved
    assert "Use this file?" in press(pad, "use these totals")
    press(pad, "yes")
    assert pad.scorer.saved.sheet.names == ("Mia", "Raj & Tom")


def test_columns_with_unknown_headings_are_given_their_uses(pad):
    assert "No column clearly holds" in load(pad, "Qui;Mise;Levées\nNous;8D;8\nEux;6H;7")
    assert "use these totals" not in pad.frame().actions
    choose(pad, "Qui", "Bidder")
    choose(pad, "Mise", "Bid")
    assert "Nous 310, Eux 120" in choose(pad, "Levées", "Tricks won")


def test_two_names_that_were_taken_for_two_sides_can_be_made_partners(pad):
    assert "Mia 310, Tom 120" in load(pad, "Who,Bid,Tricks\nMia,8D,8\nTom,6H,7")
    press(pad, "read it another way")
    assert "Mia & Tom 380, East–West 50" in choose(pad, "Tom", "Side 1")


def test_one_player_against_three_is_warned_of(pad):
    load(pad, "Who,Bid,Tricks\nMia,6S,6\nRaj,6S,6\nSue,6S,6\nTom,6S,6")
    for name, side in {"Mia": 1, "Raj": 2, "Sue": 2, "Tom": 2}.items():
        choose(pad, name, f"Side {side}")
    assert "too many players for one side" in pad.frame().note.lines[0]


@pytest.mark.parametrize(
    ("label", "words", "rules"),
    [
        ("How a game ends", "At 500 points", Rules()),
        ("How many play", "3 players", Rules(players=3, winning="no target", deal_limit=4)),
    ],
)
def test_a_sheet_of_four_deals_can_be_read_under_other_rules(pad, label, words, rules):
    load(pad, "Rules: four deals, no target\nWho,Bid,Tricks\nMia,8D,10")
    press(pad, "read it another way")
    choose(pad, label, words)
    assert pad.rules_in_use == rules


def test_deals_after_a_win_are_another_game_or_a_round_with_no_target(pad):
    text = "Who,Bid,Tricks\nOwls,8D,8\nOwls,8D,9\nCats,7C,7\nCats,6S,5"
    assert "Row 4: The game is over" in load(pad, text)
    assert "1. Owls 560, Cats 30, 2. Owls 80, Cats 120" in press(pad, "use these totals")
    assert "Owls 560 (won, lit)" in press(pad, "game 1")
    press(pad, "read it another way")
    choose(pad, "How a game ends", "After 4 deals, with no target")
    assert "Owls win on 640, the best score after all 4 deals" in press(
        pad, "use these totals, yes"
    )


def test_a_penalty_with_no_sign_is_asked_about(pad):
    assert "Row 3 could give" in load(pad, "Who,Bid,Tricks\nOwls,8D,8\nOwls fined 50")
    assert "Owls 230" in choose(pad, "A penalty row gives", "Points to take off")


def test_an_adjustment_survives_a_reload_a_file_and_a_saved_copy(pad):
    press(pad, "NS, 8D, 8, adjust, NS")
    assert "such as 100" in press(pad, "take them off", points="lots")
    assert "Deal 2 | East deals" in press(pad, "take them off", points="50", reason="=Revoke, 7H")
    press(pad, "EW, 6H, 7")
    table = pad.frame().table
    assert [(row[0], *row[2:]) for row in table[1:]] == [
        ("1", "280", "20"),
        ("±", "230", "20"),
        ("2", "260", "120"),
    ]
    from_file, from_copy = pad_under(Rules()), pad_under(Rules())
    load(from_file, pad.press("save csv").text)
    press(from_file, "yes")
    load_copy(from_copy.learner.progress, read_copy(write_copy(pad.learner.progress).encode()))
    assert [each.frame().table for each in (reopened(pad), from_file, from_copy)] == [table] * 3


def test_an_adjustment_can_be_entered_again_or_deleted(pad):
    press(pad, "adjust, EW, add them, NS, 8D, 8", points="100")
    assert "North–South 310" in press(
        pad, "edit a deal, row 1, enter it again, NS, add them", points="30"
    )
    assert "North–South 280" in press(pad, "edit a deal, row 1, delete it")
