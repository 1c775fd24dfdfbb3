"""Each switch alone, with typed-in answers. test_play_outs.py mixes them at random."""

import pytest

from five_hundred import Deal, Game, Rules, SetupError
from five_hundred.engine.dealing import packets
from five_hundred.engine.ladder import ladder
from five_hundred.engine.rules import settled
from tests.engine.test_play import FOUR_SUITS
from tests.tables import after, dealt, legal, playing, why


def rungs(rules):
    return " ".join(map(str, ladder(rules).rungs))


@pytest.mark.parametrize(
    ("switches", "stretch"),
    [
        ({"suit_order": "CDHS"}, "7C 7D 7H 7S 7NT misere 8C"),
        ({"suit_order": "CDHS"}, "10H open misere 10S 10NT"),
        ({"misere": "never"}, "7NT 8S"),
        ({"misere": "never"}, "10D 10H"),
        ({"misere_rank": "by points"}, "8S misere 8C"),
        ({"misere_rank": "by points", "values": "perfect"}, "8C misere 8D"),
        ({"open_misere_rank": "second"}, "10H open misere 10NT"),
        ({"open_misere_rank": "top"}, "10H 10NT open misere"),
    ],
)
def test_the_ladder(switches, stretch):
    assert stretch in rungs(Rules(**switches))


def test_misere_at_any_time_may_open_or_go_over_a_six():
    rules = Rules(misere="any time")
    assert "misere" in legal(dealt("", rules)) & legal(dealt("6H", rules))
    assert why(dealt("8S", rules), "misere") == "TooLow"


@pytest.mark.parametrize("after_pass", ["out", "may bid again"])
def test_one_call_each_ends_with_the_dealer(after_pass):
    deal = dealt("6H, 7S, pass, pass", Rules(auction="one call each", after_pass=after_pass))
    assert str(deal.contract) == "7S by E"


def test_a_player_who_passed_may_bid_again_until_three_pass_in_a_row():
    rules = Rules(after_pass="may bid again")
    assert dealt("pass, 6S, pass, pass", rules).to_act == "N"
    assert str(dealt("pass, 6S, pass, pass, 6H, pass, pass, pass", rules).contract) == "6H by N"
    assert dealt("pass, pass, pass, pass", rules).to_act is None


def test_an_all_pass_deal_is_played_at_no_trumps_for_ten_a_trick():
    deal = dealt("pass, pass, pass, pass", Rules(all_pass="no trumps"))
    assert (deal.phase, deal.to_act, deal.contract, len(deal.hands["N"])) == ("play", "N", None, 10)
    assert "JK calls S" in legal(deal)
    deal = after(deal, FOUR_SUITS)
    while deal.to_act:
        deal = deal.apply(deal.legal_actions()[0])
    assert deal.score().points == {"NS": 100, "EW": 0}


def test_the_joker_switches():
    assert playing("6NT", rules=Rules(joker_suit="never")).phase == "play"
    any_suit = playing("6NT", f"joker is none, {FOUR_SUITS}", Rules(joker_calls="any suit"))
    assert "JK calls S" in legal(any_suit)
    assert len(legal(playing("misere", "AS, 8S", Rules(misere_joker="may keep"), "JK 5S"))) == 10


@pytest.mark.parametrize(
    ("switches", "expected"),
    [
        ({"kitty_dealt": "one packet"}, [3]),
        ({"pack_size": 45}, [2, 2, 1]),
        ({"pack_size": 45, "kitty_dealt": "one packet"}, [5]),
    ],
)
def test_the_kittys_packets(switches, expected):
    assert [p.size for p in packets(Rules(**switches), "N") if p.to is None] == expected


def test_the_45_card_pack_has_black_fours_and_five_discards():
    rules = Rules(pack_size=45)
    assert set(map(str, rules.pack)) - set(map(str, Rules().pack)) == {"4S", "4C"}
    deal = after(Deal.shuffled(rules, 1), "6S, pass, pass, pass")
    assert {len(action.split()) - 1 for action in legal(deal)} == {5}


@pytest.mark.parametrize(("bid", "worth"), [("6S", 20), ("8H", 280), ("10NT", 500)])
def test_the_perfect_table_is_20_less(bid, worth):
    assert Game(Rules(values="perfect")).record("NS", bid, 5).totals["NS"] == -worth


def test_the_perfect_table_leaves_misere_alone_and_moves_the_slam():
    game = Game(Rules(values="perfect"))
    assert (
        game.record("NS", "misere", 0).totals["NS"]
        == game.record("NS", "8C", 10).totals["NS"]
        == 250
    )


@pytest.mark.parametrize(("before", "then"), [(440, 480), (470, 490), (490, 490), (520, 520)])
def test_defenders_stop_at_490_and_never_lose_by_it(before, then):
    rules = Rules(defenders_points="stop at 490")
    assert Game(rules, totals={"EW": before}).record("NS", "6S", 6).totals["EW"] == then


def test_a_deal_applies_that_limit_to_the_totals_it_was_given():
    rules = Rules(defenders_points="stop at 490", all_pass="no trumps")
    deal = dealt("pass, pass, pass, pass", rules, totals={"NS": 450})
    while deal.to_act:
        deal = deal.apply(deal.legal_actions()[-1])
    assert deal.score().points["NS"] == 40


@pytest.mark.parametrize(("tricks", "winner"), [(6, "NS"), (4, "EW"), (5, None)])
def test_first_to_500_goes_to_the_higher_score_and_a_tie_plays_on(tricks, winner):
    rules = Rules(winning="first to 500", all_pass="no trumps")
    assert Game(rules, totals={"NS": 480, "EW": 480}).record("NS", "pass", tricks).winner == winner


def test_the_american_preset():
    rules = Rules.preset("american")
    assert "8S misere 8C" in rungs(rules)
    assert rungs(rules).endswith("10NT open misere")
    assert str(dealt("misere, pass, 8C, pass", rules).contract) == "8C by S"
    assert [p.size for p in packets(rules, "N") if p.to is None] == [3]
    assert "JK calls S" in legal(playing("6NT", FOUR_SUITS, rules))
    assert Game(rules, totals={"EW": 490}).record("NS", "6S", 6).winner == "EW"


def test_with_no_target_only_the_last_deal_ends_the_game():
    game = Game(Rules(winning="no target", deal_limit=4))
    game = game.record("NS", "10NT", 10).record("EW", "10H", 9)
    assert (game.totals, game.ending) == ({"NS": 530, "EW": -500}, None)
    game = game.record(None, "pass").record("EW", "6S", 6)
    assert str(game.ending) == "North–South win on 570, the best score after all 4 deals."


def test_no_target_needs_a_last_deal():
    with pytest.raises(SetupError, match="no target must stop after so many deals"):
        Rules(winning="no target")
    round_of_four = settled(Rules(), {"winning": "no target"})
    assert round_of_four == Rules(winning="no target", deal_limit=4)
    assert settled(round_of_four, {"deal_limit": 0}) == Rules()


def test_an_adjustment_is_part_of_the_last_deal():
    won = Game(Rules()).record("NS", "10NT", 10)
    docked = won.adjust("North", -100)
    assert (docked.totals, docked.ending, len(docked.scores)) == ({"NS": 420, "EW": 0}, None, 1)
    assert docked != won
    assert Game(Rules()).record("NS", "9H", 8).adjust("NS", -100).winner == "EW"
    with pytest.raises(SetupError, match="whole number"):
        won.adjust("NS", 1.5)
