import re
from base64 import b64encode

import pytest

from five_hundred import Rules
from five_hundred.progress.learner import Learner
from five_hundred.score_pad import Pad
from five_hundred_widgets.scenes import frame_words
from tools.sitting import Sitting


def pad_under(rules):
    return Sitting(Pad(Learner(rules)))


def press(pad, keys, **typed):
    """Presses each of `keys`. "row 2" is the second in a list of deals."""
    for key in keys.split(", "):
        is_row = key.startswith("row ")
        pad.press(pad.frame().tiles[int(key[4:]) - 1].key if is_row else key, typed)
    return re.sub(r"\s+", " ", frame_words(pad.frame()))


def load(pad, text):
    return press(pad, "load a sheet", file=b64encode(text.encode()).decode(), size=str(len(text)))


@pytest.fixture
def pad():
    return pad_under(Rules())


def test_three_presses_score_a_deal_and_say_who_deals_and_what_is_needed(pad):
    words = press(pad, "NS, 8H, 9")
    assert "Deal 2 | East deals" in words
    assert "North–South 300 (200 to go 7♥ would win), East–West 10 (490 to go 10♥" in words
    assert "Extra tricks add nothing" in words
    assert pad.frame().chart == (("North–South", (0, 300)), ("East–West", (0, 10)))


def test_the_same_deal_twice_makes_two_rows_and_survives_a_reload(pad):
    press(pad, "EW, 6S, 6, EW, 6S, 6, all passed")
    again = Learner(Rules())
    again.progress.open(pad.learner.progress.unsaved)
    assert [row[2:] for row in Pad(again).frame().table[1:]] == [
        ("40", "40"),
        ("80", "80"),
        ("80", "80"),
    ]


def test_editing_recomputes_ends_and_reopens_the_game_and_loses_no_row(pad):
    assert "The game is over" in press(pad, "NS, 8H, 8, EW, 6S, 6, NS, 7H, 7")
    assert "Who won the bidding" in press(pad, "edit a deal, row 1, enter it again, NS, 6H, 8")
    assert "later deals do not count" in press(
        pad, "edit a deal, row 1, enter it again, NS, 10H, 10"
    )
    press(pad, "edit a deal, row 1, delete it")
    assert [row[2:] for row in pad.frame().table[1:]] == [("40", "40"), ("240", "70")]


def test_names_are_used_in_every_sentence_and_must_differ(pad):
    assert "Two of the names are the same" in press(pad, "names, done", NS="Al", EW=" al")
    press(pad, "done", NS="<b>", EW="=1+1")
    words = press(pad, "NS, 10H, 10")
    assert "<b> win: they made their own bid" in words
    assert "North" not in words
    other = pad_under(Rules())
    load(other, pad.press("save csv").text)
    assert press(other, "yes") == words


def test_two_partners_who_win_together_are_both_named():
    pad = pad_under(Rules(players=5))
    press(pad, "names, done", **{"1": "Al", "2": "Bo"})
    words = press(pad, "1, 10NT, 2, 10, 1, 10NT, 2, 10")
    assert "Al and Bo win: they made their own bid" in words
    assert "With Bo, Al bid 10NT" in words
    assert "Bo, the partner, takes half of Al’s 520: 260." in words


def test_five_players_are_asked_for_the_partner_and_each_defenders_tricks():
    pad = pad_under(Rules(players=5))
    assert "How many for Player 3" in press(pad, "1, 7H, 2, 7")
    press(pad, "1, 0")
    assert pad.frame().table[1][2:] == ("100", "100", "10", "0", "20")


def test_a_bad_file_changes_nothing_and_a_good_one_asks_first(pad):
    press(pad, "NS, 7H, 7")
    before = pad.frame().table
    assert "Row 3: '11X' is not a bid" in load(pad, "bidder,bid,tricks\nEW,6S,6\nEW,11X,6\n")
    assert "the limit is 200 kB" in press(pad, "load it again", size="900000")
    assert "Replace this sheet?" in load(pad, "bidder,bid,tricks\nEW,6S,6\n")
    press(pad, "cancel")
    assert pad.frame().table == before


def test_a_sheet_keeps_its_rules_until_asked(pad):
    press(pad, "NS, 7H, 7")
    pad.learner.rules = Rules(values="perfect")
    assert pad.frame().table[1][2] == "200"
    press(pad, "use my rules")
    assert pad.frame().table[1][2] == "180"


def reopened(pad, rules=None):
    """The pad as another tab, or the next visit, finds it."""
    learner = Learner(rules or pad.learner.rules)
    learner.progress.open(pad.learner.progress.unsaved)
    return Sitting(Pad(learner))


def deals(pad):
    return [deal.bid.label for deal in pad.scorer.saved.sheet.entries]


THREE_DEALS = "NS, 6S, 6, EW, 6C, 6, NS, 6D, 6"


@pytest.mark.parametrize(
    ("begin", "finish"),
    [
        ("edit a deal, row 2, enter it again, EW, 7H", "7"),
        ("edit a deal, row 2", "delete it"),
        ("edit a deal", "row 2, delete it"),
    ],
)
def test_a_deal_moved_by_another_tab_is_never_mistaken_for_its_neighbour(pad, begin, finish):
    press(pad, f"{THREE_DEALS}, {begin}")
    other = reopened(pad)
    press(other, "edit a deal, row 1, delete it")
    pad.learner.progress.absorb(other.learner.progress.unsaved)
    assert "changed in another tab" in press(pad, finish)
    assert deals(pad) == ["6♣", "6♦"]


def test_a_deal_added_by_another_tab_is_kept_when_an_earlier_one_is_mended(pad):
    press(pad, f"{THREE_DEALS}, edit a deal, row 2, enter it again, EW, 7H")
    other = reopened(pad)
    press(other, "EW, 6H, 6")
    pad.learner.progress.absorb(other.learner.progress.unsaved)
    press(pad, "7")
    assert deals(pad) == ["6♠", "7♥", "6♦", "6♥"]


@pytest.mark.parametrize(
    "change",
    [
        "edit a deal, row 2, delete it",
        "edit a deal, row 2, enter it again, NS, 7H, 7",
        "new game, yes",
        "use my rules",
    ],
)
def test_whatever_replaces_or_deletes_can_be_undone(pad, change):
    press(pad, THREE_DEALS)
    pad.learner.rules = Rules(values="perfect")
    before = pad.frame().table
    press(pad, change)
    assert pad.frame().table != before
    press(pad, "undo")
    assert reopened(pad).frame().table == before


def test_undo_takes_back_the_deal_just_entered_and_no_more(pad):
    press(pad, f"{THREE_DEALS}, edit a deal, row 1, delete it, EW, 6H, 6, undo")
    assert deals(pad) == ["6♣", "6♦"]
    assert "undo" not in pad.frame().actions


def test_undo_is_not_offered_once_it_would_lose_another_tabs_deal(pad):
    press(pad, THREE_DEALS)
    other = reopened(pad)
    press(other, "EW, 6H, 6")
    pad.learner.progress.absorb(other.learner.progress.unsaved)
    assert "undo" not in pad.frame().actions


def test_my_rules_are_not_put_on_another_tabs_sheet_for_another_number_of_players(pad):
    press(pad, "NS, 7H, 7")
    pad.learner.rules = Rules(values="perfect")
    shown, other = pad.frame(), reopened(pad, Rules(players=3))
    press(other, "new game, my rules, 1, 6S, 6, 2")
    pad.learner.progress.absorb(other.learner.progress.unsaved)
    pad.press("use my rules", shown=shown)
    assert "changed in another tab" in pad.frame().note.lines[0]
    assert pad.rules_in_use == Rules(players=3)


def test_the_deal_passes_on_into_a_new_game(pad):
    assert "Deal 1 | West deals" in press(pad, f"{THREE_DEALS}, new game, yes")


def test_names_are_kept_only_once_they_are_confirmed(pad):
    press(pad, "names, set the dealer, back", NS="Al")
    assert pad.frame().tiles[0].words == "Al"
    assert "Al " not in press(pad, "cancel")
    assert "South (Al) deals" in press(pad, "names, set the dealer, S", NS="Al", EW="\u200b")
    assert pad.scorer.saved.sheet.names == ("Al", "EW")


def test_a_file_is_shown_as_it_was_read_before_it_replaces_even_an_empty_sheet(pad):
    words = load(pad, "American rules\nBidder,Bid,Tricks,Zoë,Al\nZoë,7H,8,200,20\nAl,6S,7,230,160")
    assert "Zoë 230, Al 60" in words
    assert "The file names American rules. They differ from yours" in words
    assert "Row 4 says 160 under 'Al', but the deals make it 60." in words
    assert not pad.learner.progress.unsaved
    press(pad, "yes")
    assert deals(pad) == ["7♥", "6♠"]


def test_a_saved_sheet_brings_its_rules_and_dealer_to_a_pad_with_other_rules(pad):
    guide = pad_under(Rules.preset("quick-guide"))
    press(guide, "names, set the dealer, W, NS, 7S, 7")
    load(pad, guide.press("save csv").text)
    words = press(pad, "yes")
    assert "Deal 2 | North deals North–South 200" in words
    assert "This sheet keeps its own rules: Quick guide rules." in words
    assert (pad.learner.rules, pad.rules_in_use) == (Rules(), Rules.preset("quick-guide"))


def test_a_new_game_keeps_a_loaded_table_of_five_unless_asked_not_to(pad):
    load(pad, "bidder,bid,tricks,Al,Bo,Cy,Di,Ed\nAl,7H,8,8,2,0,0,0")
    press(pad, "yes, new game, yes")
    again = reopened(pad)
    assert (again.scorer.saved.sheet.names, deals(again)) == (("Al", "Bo", "Cy", "Di", "Ed"), [])
    press(again, "use my rules")
    assert again.scorer.saved.sheet.names == ("NS", "EW")
    press(pad, "undo, new game, my rules")
    assert pad.scorer.saved.sheet.rules == Rules()


def test_when_all_pass_and_the_deal_is_played_each_players_tricks_are_asked_for():
    pad = pad_under(Rules(players=3, all_pass="no trumps"))
    assert "How many tricks did Player 1 take?" in press(pad, "all passed")
    press(pad, "0, 7")
    assert pad.frame().table[1][2:] == ("0", "70", "30")
    other = pad_under(Rules())
    load(other, pad.press("save csv").text)
    assert other.frame().table == pad.frame().table


def test_a_very_long_sheet_shows_its_last_deals_and_lists_them_all(pad):
    load(pad, "bidder,bid,tricks\nNS,7H,8\n" + ",pass,\n" * 499)
    assert "The last 60 deals are below" in press(pad, "yes")
    assert [row[0] for row in pad.frame().table[1:]] == [str(n) for n in range(441, 501)]
    assert "at most 500 deals" in press(pad, "all passed")
    assert "1. North–South bid 7♥, took 8" in press(pad, "edit a deal")


def test_a_round_with_no_target_is_chosen_on_an_empty_pad_and_can_be_taken_back(pad):
    assert "Deal 1 of 4" in press(pad, "game length, 4 deals")
    assert "At 500 points" in press(pad, "game length")
    press(pad, "0 deals")
    assert pad.scorer.saved.sheet.rules == Rules()


def test_a_sheet_of_seats_does_not_take_the_last_games_names(pad):
    press(pad, "names, done", NS="Owls", EW="Cats")
    load(pad, "bidder,bid,tricks\nNS,7H,8")
    assert "no points to check" in press(pad, "read it another way")
    assert "Owls" not in press(pad, "use these totals, yes")
