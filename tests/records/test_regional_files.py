"""Score sheets, records and links under the regional rules, with totals worked out by hand."""

import json

import pytest

from five_hundred import Deal, Hand, Rules, SetupError
from five_hundred.records.files import RecordError
from five_hundred.records.hands import read_hand
from five_hundred.records.links import deal_query, read_link, rules_query
from five_hundred.records.parse_record import read_record
from five_hundred.records.rule_text import read_rules, write_rules
from five_hundred.records.sheet_writing import write_sheet
from five_hundred.records.spreadsheet import load_sheet
from five_hundred_widgets.app.command import main
from tests.formats.test_v2_regions import SAMPLE
from tests.tables import EVERY_PAIR, HANDS, REGIONAL

HEADINGS = "bidder,bid,tricks\n"
FOUR_DEALS = "NS,7H,7\nEW,7H,7\nNS,pass,5\nNS,pass,5\n"
DEAL = "Dealer: W\n" + "".join(f"{seat}: {cards}\n" for seat, cards in HANDS.items())


def totals(text, rules):
    return tuple(load_sheet(text, rules).sheet.games[-1].totals.values())


@pytest.mark.parametrize(
    ("name", "rows", "expected"),
    [
        ("new-zealand", FOUR_DEALS, (200 + 30 + 50 + 50, 30 + 200 + 50 + 50)),
        ("us-classic", "NS,nullo,2\nEW,Nullo,0\n", (-250, 20 + 250)),
        ("minnesota", "NS,inkle,\nNS,6H,\nNS,7S,8\nEW,double nullo,0\n", (140, 20 + 510)),
        ("tasmanian", "NS,8H,7\nNS,open misere,0\nEW,6S,10\n", (520, 300 + 250)),
        ("quebec", "NS,9H,9\nEW,8S,7\nNS,7S,7\n", (400 + 240 + 140, 0)),
    ],
)
def test_a_sheet_is_scored_by_each_game_and_carries_its_rules(name, rows, expected):
    assert totals(HEADINGS + rows, REGIONAL[name]) == expected
    written = write_sheet(load_sheet(HEADINGS + rows, REGIONAL[name]).sheet)
    assert totals(written, Rules()) == expected


@pytest.mark.parametrize(
    ("name", "rows", "cause"),
    [
        ("minnesota", "NS,6H,7\n", "Row 2: 6♥ is an inkle"),
        ("new-zealand", FOUR_DEALS + "NS,7H,7\n", "Row 6: .*draw"),
        ("us-classic", "NS,open nullo,0\n", "Row 2: .*open nullo"),
    ],
)
def test_what_a_game_does_not_allow_is_refused_with_its_row(name, rows, cause):
    with pytest.raises(RecordError, match=cause):
        load_sheet(HEADINGS + rows, REGIONAL[name])


def test_the_same_dealer_deals_again_after_an_inkle():
    sheet = load_sheet(HEADINGS + "NS,inkle,\nNS,7S,8\nEW,7S,8\n", REGIONAL["minnesota"]).sheet
    assert sheet.dealers("N") == ["N", "N", "E", "S"]


@pytest.mark.parametrize(
    "text",
    [
        "bidder,bid,made\nNS,8H,no\nNS,7S,yes\n",
        "bidder,bid,NS total,EW total\nNS,8H,0,300\nNS,7S,140,300\n",
    ],
)
def test_tricks_need_no_counting_where_they_score_nothing(text):
    assert totals(text, REGIONAL["quebec"]) == (140, 300)
    assert "counts no tricks" in load_sheet(text, REGIONAL["quebec"]).warnings[0]
    with pytest.raises(RecordError, match="tricks"):
        load_sheet(text, Rules())


def test_a_title_warns_of_a_regional_game_and_a_rules_line_chooses_it():
    rows = HEADINGS + "NS,8H,7\n"
    titled = load_sheet("Tasmanian rules\n" + rows, Rules())
    assert titled.sheet.games[-1].totals == {"NS": -300, "EW": 30}
    assert "put the line 'Rules: tasmanian'" in titled.warnings[0]
    assert totals("Rules: Tassie\n" + rows, Rules()) == (0, 300)
    assert load_sheet("Tasmania trip\n" + rows, Rules()).warnings == ()
    warnings = []
    assert read_record("New Zealand rules\n" + DEAL, warnings).rules == Rules()
    assert "Rules: new-zealand" in warnings[0]


def test_a_refusal_mentions_rules_that_were_misspelt():
    with pytest.raises(RecordError, match=r"no grand nullo.*Did you mean 'minnesota'"):
        load_sheet("bidder,bid,tricks,rules\nNS,grand nullo,0,Minesota\n", Rules())


def test_the_command_reports_a_draw(tmp_path, capsys):
    (file := tmp_path / "club.csv").write_text(HEADINGS + FOUR_DEALS)
    main(["score", str(file), "--rules", "New Zealand", "--json"])
    report = json.loads(capsys.readouterr().out)
    assert (report["winner"], report["draw"]) == (None, True)


def test_a_bidder_who_keeps_their_bid_need_not_pass():
    start = f"Rules: NZ\n{DEAL}Calls: 7S, pass, pass, pass"
    discard = "\nDiscard: 5C 5D 4D"
    assert read_record(start + discard) == read_record(f"{start}, pass{discard}")


def test_a_record_of_a_game_with_a_last_deal_starts_from_the_first():
    with pytest.raises(RecordError, match="every deal counts"):
        read_record(f"Rules: new-zealand\nDeal 3\n{DEAL}")


def test_the_jokers_may_be_named_in_words():
    clean = SAMPLE.read_text()
    spoken = clean.replace("JK2", "coloured joker").replace("JK", "white joker")
    assert read_record(spoken.replace("Kitty", "Widow")) == read_record(clean)


def test_jk2_after_a_suit_is_three_cards_unless_there_are_two_jokers():
    assert set(read_hand("♠A JK2")) == set(Hand.parse("AS JS KS 2S"))
    assert set(read_hand("♠A JK2", two_jokers=True)) == set(Hand.parse("AS JK2"))


def test_every_pair_of_switches_survives_a_link_and_a_rules_line():
    for rules in (*REGIONAL.values(), *EVERY_PAIR):
        deal = Deal.shuffled(rules, 1)
        assert read_link(rules_query(rules)).rules == read_rules(write_rules(rules)) == rules
        shared = read_link(deal_query(deal)).deal
        assert (shared.rules, shared.hands) == (rules, deal.hands)


def test_a_link_to_a_mix_that_makes_no_sense_gets_the_reason():
    with pytest.raises(SetupError, match="two jokers is for four players"):
        read_link("rules=quebec&players=5")
