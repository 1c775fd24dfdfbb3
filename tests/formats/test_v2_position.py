"""Every later version must open this sample. Add a sample for a new format; never edit this one."""

from pathlib import Path

from five_hundred.records.links import read_link

SAMPLE = Path(__file__).parent / "v2" / "position-link.txt"


def test_a_position_keeps_its_score_view_and_side_line():
    position = read_link(SAMPLE.read_text().strip()).position
    assert list(map(str, position.deal.actions)) == ["7NT", "pass", "pass", "pass"]
    assert [(seat, str(call)) for seat, call in position.now.calls] == [("N", "7NT"), ("E", "8H")]
    assert position.now.totals == {"NS": 120, "EW": -40}
    assert (position.seat, position.all_cards) == ("S", False)
