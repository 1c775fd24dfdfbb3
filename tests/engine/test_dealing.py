from random import Random
from xml.etree import ElementTree

import pytest

from five_hundred import Card, Deal, Game, Hand, Trick
from five_hundred.engine.dealing import packets
from tests.tables import AUSTRALIAN, QUICK, playing

PACK = """JK AS KS QS JS 10S 9S 8S 7S 6S 5S AH KH QH JH 10H 9H 8H 7H 6H 5H 4H
          AC KC QC JC 10C 9C 8C 7C 6C 5C AD KD QD JD 10D 9D 8D 7D 6D 5D 4D"""


def test_the_pack_has_red_fours_and_no_black_ones():
    assert [str(card) for card in AUSTRALIAN.pack] == PACK.split()
    assert len(QUICK.pack) == 43


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (AUSTRALIAN, "E3 S3 W3 N3 k1 E4 S4 W4 N4 k1 E3 S3 W3 N3 k1"),
        (QUICK, "E3 S3 W3 N3 k3 E4 S4 W4 N4 E3 S3 W3 N3"),
    ],
)
def test_packets_start_on_the_dealers_left(rules, expected):
    assert " ".join(f"{p.to or 'k'}{p.size}" for p in packets(rules, "N")) == expected


def test_a_seed_gives_the_same_deal_in_every_release():
    # The documented method, worked through by another route.
    random = Random(7)
    pack = [card for _, card in sorted((random.random(), card) for card in PACK.split())]
    dealer = "NESW"[int(random.random() * 4)]
    deal = Deal.shuffled(AUSTRALIAN, seed=7)
    assert deal.dealer == dealer == "S"
    assert set(map(str, deal.hands["W"])) == {*pack[0:3], *pack[13:17], *pack[30:33]}
    assert set(map(str, deal.kitty)) == {pack[12], pack[29], pack[42]} == {"5H", "8C", "AD"}


def test_the_first_dealer_is_random():
    assert {Deal.shuffled(AUSTRALIAN, seed).dealer for seed in range(40)} == set("NESW")


def test_values_draw_themselves_and_print_readably():
    deal = playing("6S", "AS")
    pictures = {
        Card.parse("JD"): ("JD", "Jack of diamonds"),
        Hand.parse("JK 10H"): ("JK 10H", "Joker, ten of hearts"),
        Trick.parse("9H AH JD KH", trumps="H"): ("W 9H, N AH, E JD, S KH", "East wins"),
        deal: ("W dealt; 6S by N; trick 1: N AS; E to act (play)", "West dealt. 6♠ by North"),
        deal.seen_by("W"): ("W: 5S 6H 5H 4H 8C 7C 6C 8D 7D 6D", "West: five of spades"),
        Game(AUSTRALIAN).record("NS", "7H", tricks=8).scores[0]: ("took 2 tricks at 10", "+200"),
    }
    for value, (printed, drawn) in pictures.items():
        assert printed in str(value)
        assert drawn in "".join(ElementTree.fromstring(value._repr_svg_()).itertext())
