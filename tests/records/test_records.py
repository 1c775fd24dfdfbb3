import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from five_hundred import Deal
from five_hundred.engine.rules import PRESETS
from five_hundred.records.deals import GameRecord
from five_hundred.records.files import RecordError
from five_hundred.records.parse_record import read_record
from five_hundred.records.record_actions import read_actions
from five_hundred.records.write_record import write_record
from five_hundred_widgets.app.command import main
from tests.engine.test_play_outs import any_rules
from tests.formats.test_v1 import SAMPLES

CLEAN = (SAMPLES / "record.txt").read_text()


@settings(max_examples=40)
@given(any_rules, st.randoms(use_true_random=True), st.integers(0, 130))
def test_any_game_survives_being_written_and_read(rules, random, actions):
    start = {rules.table.sides[0]: random.choice([0, -120])}
    record = GameRecord.of(Deal.shuffled(rules, random.random().hex(), totals=start))
    for _ in range(actions):
        if options := record.last.now.legal_actions():
            bidding = record.last.now.phase == "auction"
            action = random.choice([options[0], options[0], *options[:6]] if bidding else options)
            record = record.with_last(record.last.after(action))
        elif not record.game.ending:
            record = record.dealing(Deal.shuffled(rules, 1, totals=record.game.totals))
    assert read_record(write_record(record)) == record


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.upper().replace("\n", "\r\n").encode("utf-16"),
        "Last night at Gran's\n" + CLEAN.partition("\n")[2].replace("Kitty: 5C 5D 4D\n", ""),
        CLEAN.replace("N:", "North :").replace("10H", "ten of hearts").replace("JK", "bird"),
        CLEAN.replace("6H, pass, pass, 7S, pass", "6 hearts pass pass\nAuction: 7♠ pass  # bold!"),
        re.sub(r"Trick \d", "Play", CLEAN).replace("Joker: none\n", "").replace("Dealer: N\n", ""),
        CLEAN.replace("misere = any time", "Misère: any-time").encode("cp1252"),
    ],
    ids=range(6),
)
def test_a_record_as_people_type_it_reads_as_a_clean_one(data):
    assert read_record(data) == read_record(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("QD, 9D", "QH, 9D", "Line 26: East may not play Q♥. Diamonds were led"),
        ("pass, 7S", "pass, 6S", "Line 24: North may not call 6♠. 6♠ is too low"),
        (", misere = any time", "", "Line 12: North may not call misère"),
        ("10H, 4H", "10H, 4H, AS", "Line 15: Nobody may play A♠. This deal is over"),
        ("10H, 4H", "10H", "The deal before this one is not over: West is to act"),
        ("Discard: 5C 5D 4D\nJoker", "Discrad: 5C\nJoker", "Line 13: .* Did you mean 'discard'"),
        ("Dealer: W\n", "", "has no dealer"),
        ("version 1", "version 2", "Line 1: It is version 2"),
        ("NS 120", "NS -400", "The game is over"),
        ("any time", "sometimes", "Line 2: misere cannot be 'sometimes'"),
        ("Trick 2: AH", "Trick 2: ZZ", "Line 27: 'ZZ' is not a card"),
    ],
)
def test_the_first_thing_wrong_is_named_with_its_line(old, new, message):
    with pytest.raises(RecordError, match=message):
        read_record(CLEAN.replace(old, new))


def test_the_command_referees_a_record(capsys, tmp_path):
    main(["replay", str(SAMPLES / "record.txt")])
    assert "South is to act.\nEvery action is legal. NS -130, EW -40." in capsys.readouterr().out
    (file := tmp_path / "revoke.txt").write_text(CLEAN.replace("QD, 9D", "QH, 9D"))
    with pytest.raises(SystemExit, match="Line 26: East may not play"):
        main(["replay", str(file)])


@pytest.mark.parametrize("preset", PRESETS)
def test_any_two_calls_in_a_row_read_back_as_two(preset):
    seven = GameRecord.of(Deal.shuffled(PRESETS[preset], 1)).last.after("7S")
    for first in seven.now.legal_actions():
        for second in seven.after(first).now.legal_actions():
            record = GameRecord((seven.after(first).after(second),))
            assert read_record(write_record(record)) == record


@pytest.mark.parametrize(
    ("line", "calls"),
    [
        ("nullo, open nullo", ["misere", "open misere"]),
        ("Misère ; open misère", ["misere", "open misere"]),
        ("mis, lay down misere", ["misere", "open misere"]),
        ("misere open, pass", ["open misere", "pass"]),
        ("7, hearts, pass", ["7H", "pass"]),
    ],
)
def test_a_comma_parts_two_calls_however_they_are_spelt(line, calls):
    assert [str(call) for _, call in read_actions(line, {}, bidding=True)] == calls
