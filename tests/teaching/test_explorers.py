import re
from dataclasses import replace
from random import Random

import pytest

from five_hundred.engine.rules import PRESETS
from five_hundred.screens.frame import GO
from five_hundred.teaching import examples, explorers, judgement, rulebook
from tests.tables import AUSTRALIAN, QUICK
from tools.sitting import Sitting

HAND = "JK JD AH 9H 6H AS 8S 7S 10C 9D"
ENDING = {"S": "JK JH AS KS", "W": "9H 6H 8C 7C", "N": "9S 8S 9D 8D", "E": "7H QS KD QD"}
ACTIVITIES = {
    "count": lambda rules: judgement.count(rules, HAND, trumps="H D"),
    "ending": lambda rules: judgement.ending(rules, ENDING, trumps="H"),
    "Ending": lambda rules: judgement.Ending(rules, ENDING, trumps="H"),
    "trick": lambda rules: examples.trick(rules, "JD AH JS JK", trumps="H"),
    "following": lambda rules: examples.following(rules, "JK JD 7D", leads="AD 9H", trumps="H"),
    "pack": examples.pack,
    "deal": examples.deal,
    "auction": lambda rules: examples.auction(rules, "6D, pass, 6H, 7C, pass, 7H"),
    "score": lambda rules: examples.score(rules, "7H", tricks=8),
    "PlayACard": lambda rules: explorers.PlayACard(rules, "AD", hand="JK JD 7D", trumps="H"),
    "NoTrumps": lambda rules: explorers.NoTrumps(rules, "AS 9S", hand="JK 6S 8D"),
    **{
        name: getattr(explorers, name)
        for name in ("BidForEveryone", "Dealers", "Ladder", "ScoreTable", "Trumps")
    },
}


def said(activity, *keys):
    for key in keys:
        Sitting(activity).press(key)
    note = activity.frame().note
    return " ".join([note.headline, *note.lines])


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
@pytest.mark.parametrize("name", ACTIVITIES)
def test_no_run_of_presses_leads_to_a_dead_end_or_shows_python(name, rules):
    activity, random = ACTIVITIES[name](rules), Random(0)
    notes = set()
    for _ in range(150):
        notes.add(said(activity, random.choice(sorted(activity.frame().actions))))
    assert len(notes) > 1
    assert not [note for note in notes if re.search(r"\bNone\b|[<>{}_]|\w\(", note)]


def marked(activity, mark):
    return " ".join(
        tile.key or str(tile.shows) for tile in activity.frame().tiles if tile.mark == mark
    )


@pytest.mark.parametrize(
    ("trumps", "keys", "top"),
    [("hearts", "", "JK JH JD"), ("hearts", "S", "JK JS JC"), ("C", "D", "JK JD JH")],
)
def test_the_joker_and_both_bowers_are_lit(trumps, keys, top):
    table = explorers.Trumps(AUSTRALIAN, trumps)
    said(table, *keys)
    assert marked(table, "lit") == top


def test_the_dealers_left_goes_first():
    table = explorers.Dealers(AUSTRALIAN)
    for dealer, words in [("E", "East deals. South gets"), ("W", "West deals. North gets")]:
        assert said(table, dealer).startswith(words)
        assert [tile.key for tile in table.frame().tiles if tile.chosen] == [dealer]


def test_the_ladder_dims_what_is_too_low_and_names_the_next_bid():
    table = explorers.Ladder(AUSTRALIAN)
    assert said(table, "6H") == (
        "6♥: take 6 tricks, with hearts as trumps. The next bid up is 6NT (no trumps)."
    )
    # Misère is higher, but may be bid only over a seven.
    assert marked(table, "dim") == "6S 6C 6D misere"
    assert said(table, "10NT") == "10NT: take 10 tricks, with no trumps. Nothing beats it."
    assert said(explorers.Ladder(QUICK), "6H").endswith("The next bid up is 6♠.")


def test_the_score_table_has_the_avondale_values_and_scores_each_result():
    table = explorers.ScoreTable(AUSTRALIAN)
    values = {tile.key: tile.below for tile in table.frame().tiles}
    bids = ["6S", "7H", "10NT", "misere", "open misere"]
    assert [values[bid] for bid in bids] == ["40", "200", "520", "250", "500"]
    assert said(table, "8C", "one trick fewer") == (
        "8♣ with 7 tricks North–South bid 8♣ but took 7 tricks, so they lose its value, 260. "
        "East–West took 3 tricks at 10 a trick: 30."
    )
    assert "They score 250 in place of the 40" in said(table, "6S", *["one more"] * 4)
    assert "one more" not in table.frame().actions


@pytest.mark.parametrize(("players", "cards"), [("3", 33), ("4", 43), ("5", 53), ("6", 63)])
def test_each_pack_has_ten_cards_a_player_and_a_kitty(players, cards):
    table = explorers.Packs(AUSTRALIAN)
    assert f"**{cards} cards**" in said(table, players)
    assert len({tile.shows for tile in table.frame().rows[-1].tiles}) == cards


def test_an_auction_for_everyone_ends_after_three_passes_and_can_start_again():
    table = explorers.BidForEveryone(AUSTRALIAN, dealer="E")
    said(table, "7H", "pass", "pass")
    assert table.frame().title == "Make East's call"
    said(table, "pass")
    assert (table.frame().title, *table.frame().actions) == ("The bidding is over", "start again")
    said(table, "start again")
    assert table.frame().title == "Make South's call"


def test_a_card_that_was_tried_can_be_taken_back():
    table = explorers.PlayACard(AUSTRALIAN, "AD 5D 9D", hand="JD 7C", trumps="H")
    assert said(table, "7C").startswith("West wins the trick.")
    assert said(table, "7C").startswith("Your turn.")


def test_the_spread_of_tricks_adds_up_and_favours_the_long_suit():
    spread, means = judgement.Spread(AUSTRALIAN, HAND), {}
    for suit in "HC":
        assert said(spread, suit).strip() == "Playing it out…"
        said(spread, GO)
        heights = [tile.height for tile in spread.frame().rows[-1].tiles]
        assert sum(heights) == pytest.approx(100, abs=3)
        means[suit] = sum(tricks * height for tricks, height in enumerate(heights, start=4)) / 100
    assert means["H"] > means["C"] + 1


@pytest.mark.parametrize("size", [43, 45])
def test_throwing_trumps_does_worse_than_the_coachs_discard(size):
    rules = replace(AUSTRALIAN, pack_size=size)
    table = judgement.TryDiscards(rules, HAND, kitty="8C 5D 6S", bid="8H")
    assert "instead, and you make it" in said(table, *HAND.split()[: size - 40], "try it", GO)


def test_a_reload_keeps_the_cards_marked_for_a_discard():
    def opened():
        return Sitting(judgement.TryDiscards(AUSTRALIAN, HAND, kitty="8C 5D 6S", bid="8H"))

    table, reloaded = opened(), opened()
    said(table, "8C", "5D")
    reloaded.follow(table.address)
    assert {tile.key for tile in reloaded.frame().tiles if tile.chosen} == {"8C", "5D"}
    for address, marked in [(";no+cards", ""), (";8C+AC", "8C")]:
        linked = opened()
        linked.follow(address)
        assert str(linked.marked) == marked


def test_an_illegal_card_can_be_pressed_and_says_why():
    table = ACTIVITIES["PlayACard"](AUSTRALIAN)
    assert "you must play 7♦. J♦ is the left bower" in said(table, "JD")
    assert "You are winning. J♦ is the right bower" in said(table, "D", "JD")


def test_an_illegal_bid_can_be_pressed_and_says_why():
    assert "7♠ is too low" in said(explorers.BidForEveryone(AUSTRALIAN), "7H", "7S")
    assert "North is next" in said(explorers.BidForEveryone(QUICK), "7H", "7S")


def test_the_joker_wins_only_in_the_suit_that_it_is_given():
    table = explorers.NoTrumps(AUSTRALIAN, "AS 9S KS", hand="JK 8D", naming=True)
    assert "You win" in said(table, "JK")
    assert "West wins" in said(table, "H", "JK")
    assert "you must play the joker" in said(table, "S", "8D")


def test_a_misere_forces_the_joker_unless_the_house_rules_say_not():
    def keeps_it(rules):
        return said(explorers.NoTrumps(rules, "9C QC", hand="JK KD", misere=True), "KD")

    assert "must then play the joker" in keeps_it(AUSTRALIAN)
    assert "Safe" in keeps_it(replace(AUSTRALIAN, misere_joker="may keep"))
    assert "misère has failed" in said(
        examples.misere(AUSTRALIAN, "5C 9C 7C", "KH 8H AH"), "next trick"
    )


def test_the_left_bower_changes_sides():
    trumps = explorers.Trumps(AUSTRALIAN)
    assert "J♦ leaves the diamonds" in said(trumps)
    assert "J♣ leaves the clubs" in said(trumps, "S")


@pytest.mark.parametrize(
    ("words", "australian", "quick"),
    [
        (rulebook.dealing, "**one** card after each round", "all **three** of its cards at once"),
        (rulebook.suits, "♠ spades, ♣ clubs, ♦ diamonds", "♣ clubs, ♦ diamonds, ♥ hearts, ♠"),
        (rulebook.values, "**40** in spades", "**40** in clubs"),
        (rulebook.winning, "make its own bid", "even with points from defending"),
    ],
)
def test_prose_follows_the_rules(words, australian, quick):
    assert australian in words(AUSTRALIAN)
    assert quick in words(QUICK)
    assert australian not in words(QUICK)


def test_the_miseres_are_placed_on_the_ladder_where_there_are_any():
    places = "between 7NT and 8♠, and open misère between 10♦ and 10♥"
    assert places in rulebook.misere_ladder(AUSTRALIAN)
    assert rulebook.misere_ladder(QUICK) == ""
