"""The regional rules as they are stored. Every later version must open these."""

from pathlib import Path

import pytest

from five_hundred import Rules
from five_hundred.records.links import read_link
from five_hundred.records.parse_record import read_record
from five_hundred.records.write_record import write_record

SAMPLE = Path(__file__).parent / "v2" / "quebec-record.txt"


def test_a_record_with_two_jokers_opens_and_is_what_is_written_today():
    record = read_record(SAMPLE.read_bytes())
    deal = record.last.now
    assert (record.rules, deal.totals) == (Rules.preset("quebec"), {"NS": 600, "EW": 0})
    # East must follow the coloured joker with a spade, and can use the white one only when void.
    assert [trick.winner for trick in deal.tricks] == ["N", "N", "E"]
    assert write_record(record).splitlines() == SAMPLE.read_text().splitlines()


@pytest.mark.parametrize(
    ("query", "switch", "value"),
    [
        ("rules=new-zealand", "after_pass", "back on a new suit"),
        ("rules=us-classic", "misere_defence", "10 a trick"),
        ("rules=minnesota", "lowest_bid", "inkle"),
        ("rules=tasmanian", "open_misere_value", 520),
        ("rules=quebec", "pack_size", 46),
        ("rules=australian&slam=100-more", "slam", "100 more"),
        ("rules=australian&deal_limit=8", "deal_limit", 8),
        ("rules=australian&first_lead=left-of-dealer", "first_lead", "left of dealer"),
        ("rules=australian&words=widow-and-nullo", "words", "widow and nullo"),
    ],
)
def test_a_link_names_the_same_rules(query, switch, value):
    assert getattr(read_link(query).rules, switch) == value
