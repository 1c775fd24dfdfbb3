"""Deals as people post them, each beside the same deal written cleanly."""

import pytest

from five_hundred import Rules
from five_hundred.records.files import RecordError
from five_hundred.records.parse_record import read_record

NORTH = "N: JK AS KS QS JS AH KH AC KC AD"
CALLS = "Calls: 7NT, pass, pass, pass"
CLEAN = f"""Dealer: W
{NORTH}
E: 10S 9S 8S QH JH 10H QC JC KD QD
S: 7S 6S 9H 8H 7H 10C 9C JD 10D 9D
W: 5S 6H 5H 4H 8C 7C 6C 8D 7D 6D
Kitty: 5C 5D 4D
{CALLS}
Discard: 5C 5D 4D
Trick 1: AS 8S 6S 5S
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (NORTH, "North (Mia): ♠AKQJ ♥AK ♣AK ♦A joker"),
        (NORTH, "Mia (N): JK, S: A K Q J, H: A K, C: A K, D: A"),
        (NORTH, "North - Mia: Bird, Spades A-K-Q-J; Hearts AK; Clubs AK; Diamonds A"),
        (NORTH, "North's hand: AKQJ♠ AK♥ AK♣ A♦ + Joker"),
        (NORTH, "**North:** Joker ♠️AKQJ ♥️AK ♣️AK ♦️A"),
        (NORTH, "North Joker ♠AKQJ ♥AK ♣AK ♦A"),
        (NORTH, "North (Mia)\nJoker\n♠ A K Q J\n♥ A K\n♣ A K\n♦ A"),
        (NORTH, "North:\nS: AKQJ\nH: AK\nC: AK\nD: A\nJoker"),
        ("E: 10S 9S 8S QH JH 10H", "East: ♠T98 ♥QJ10 ♣QJ ♦KQ #"),
        ("Kitty: 5C 5D 4D", "Widow: ♠- ♥ void ♣5 ♦54"),
        ("Discard: 5C 5D 4D", "Discards: ♣5 ♦54"),
        ("Dealer: W", "North Sydney club\nDealer: West (Lee)"),
        ("Dealer: W", "Club night (South)\nDealer West"),
        (f"Dealer: W\n{NORTH}\nE:", f"Dealer: W\n{NORTH}\nEast (Jo):"),
        (CALLS, "Bidding: North 7NT, East P, all pass"),
        (CALLS, "Auction: N: 7 no, E: no bid, S: pass, W: pass"),
        (CALLS, "Bids: 7NT - P - P - P"),
        (CALLS, "Calls: North bids seven no-trumps, East passes, all pass."),
        ("AS 8S 6S 5S", "N ♠A, E ♠8, S 6S, West 5S"),
    ],
)
def test_a_posted_deal_reads_as_a_clean_one(old, new):
    assert read_record(CLEAN.replace(old, new)) == read_record(CLEAN)


@pytest.mark.parametrize(
    "calls",
    [
        "Misère 7NT, Nullo pass, Kitty pass, Joker pass",
        "Misère: 7NT Nullo: pass Kitty: pass Joker: pass",
        "Misère bids 7NT, pass, pass, pass",
        "Misere 7NT, all pass",
    ],
)
def test_a_player_may_have_the_name_of_a_call_or_a_card(calls):
    text = CLEAN.replace(CALLS, f"Calls: {calls}").replace("Dealer: W", "Dealer: Joker")
    for seat, name in zip("NESW", ["Misère", "Nullo", "Kitty", "Joker"], strict=True):
        text = text.replace(f"\n{seat}:", f"\n{name} ({seat}):")
    text = text.replace("AS 8S 6S 5S", "Misère AS, Nullo 8S, Kitty 6S, Joker 5S")
    assert read_record(text) == read_record(CLEAN)


@pytest.mark.parametrize(
    "calls",
    [
        "7S, nullo, pass, pass, pass",
        "7S nullo pass pass pass",
        "N 7S, Nullo nullo, S pass, W pass, N pass",
    ],
)
def test_a_player_called_nullo_may_bid_it(calls):
    hands = CLEAN.partition("Calls")[0].replace("\nE:", "\nEast (Nullo):")
    assert str(read_record(f"{hands}Calls: {calls}").last.now.contract) == "misere by E"


def test_a_name_given_to_a_seat_stands_for_it():
    named = CLEAN.replace("Dealer: W", "Dealer: Lee").replace("W: 5S", "West (Lee): 5S")
    assert read_record(named.replace("pass\n", "Lee pass\n")) == read_record(CLEAN)
    marked = CLEAN.replace("Dealer: W\n", "").replace("W: 5S", "West (dealer): 5S")
    assert read_record(marked) == read_record(CLEAN)


@pytest.mark.parametrize(
    ("heading", "preset"),
    [
        ("American rules", "american"),
        ("# American 500", "american"),
        ("Last night's deal, quick guide rules", "quick-guide"),
        ("Rules: American rules", "american"),
        ("American rules\nRules: australian", "australian"),
        ("From an American friend", "australian"),
    ],
)
def test_a_heading_may_name_the_rules(heading, preset):
    assert read_record(f"{heading}\n{CLEAN}").rules == Rules.preset(preset)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (CALLS, "Calls: East 7NT, all pass", "Line 7: It is North's turn, not East's"),
        (CALLS, "Calls: 6NT, all pass, 7NT", "Line 7: Nothing can follow 'all pass'"),
        (CALLS, "Calls: 7NT (North)", "Line 7: Nothing follows North"),
        (NORTH, "N: AKQJ.AK.A.AK", "Line 2: Dots do not say which suit is which"),
        (NORTH, "N: Joker ♠AKQJ ♥AK ♣AK ♦x", "Line 2: .* is not a card"),
        (NORTH, "N: Joker ♠AKQJ ♥AK ♣AK", "which has 9 cards"),
        ("Dealer", "American rules or Australian rules?\nDealer", "Line 1: The title names both"),
    ],
)
def test_what_is_unclear_is_refused_with_the_cause(old, new, message):
    with pytest.raises(RecordError, match=message):
        read_record(CLEAN.replace(old, new))
