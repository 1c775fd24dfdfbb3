"""The kit, as a notebook's author uses it."""

import subprocess
import sys
from random import Random

import pytest
from ipywidgets import HBox, Layout, Tab, VBox, interactive, link

from five_hundred import Bid, Deal, Hand, IllegalAction, NotationError, Rules, SetupError, Suit
from five_hundred.engine.bids import PASS
from five_hundred.engine.rules import PRESETS
from five_hundred.records.deals import DealRecord
from five_hundred.teaching import explorers, questions
from five_hundred_widgets import BidPicker, CardPicker, DealViewer, Page, RulesPicker, TrumpPicker
from tests.widgets.test_page import press, send

FRESH = Deal.shuffled(Rules(), seed=7, dealer="N")
KIT = [lambda **k: CardPicker("AH KH", **k), BidPicker, TrumpPicker, RulesPicker, DealViewer]


def cards_shown(picker):
    return " ".join(tile["card"] for tile in picker.scene["rows"][0]["tiles"])


def played_out(rules, seed):
    random, record = Random(seed), DealRecord((Deal.shuffled(rules, seed),))
    while record.now.to_act:
        record = record.after(random.choice(record.now.legal_actions()))
    return record


def test_a_page_does_not_import_the_kit():
    code = "import sys, five_hundred_widgets; assert 'five_hundred_widgets.kit' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_linked_trumps_sort_the_hand_again():
    trumps, hand = TrumpPicker("hearts"), CardPicker("AH JS JD JH JK", value="JD")
    link((trumps, "value"), (hand, "trumps"))
    assert cards_shown(hand) == "JK JH JD AH JS"
    press(trumps, "C")
    assert cards_shown(hand) == "JK JS JD AH JH"
    hand.trumps = "no trumps"
    assert (trumps.value, str(hand.value)) == (None, "JD")
    hand.sort = False
    assert cards_shown(hand) == "AH JS JD JH JK"


def test_the_earliest_card_gives_way_and_a_second_press_takes_one_back():
    hand = CardPicker("AH KH QH", choose=2)
    for key, chosen in [("QH", "QH"), ("AH", "QH AH"), ("KH", "AH KH"), ("AH", "KH")]:
        press(hand, key)
        assert hand.value == Hand.parse(chosen)


def test_observers_hear_of_the_cause_first_and_find_every_trait_settled():
    hand, heard = CardPicker("AH KH QH", value="AH KH QH"), []
    hand.observe(lambda change: heard.append((change.name, str(hand.value))), ["cards", "value"])
    hand.cards = "KH QH"
    hand.choose = 1
    assert heard == [("cards", "KH QH"), ("value", "KH QH"), ("value", "QH")]


@pytest.mark.parametrize(
    ("make", "name", "bad", "error", "words"),
    [
        (KIT[0], "cards", "AH 1X", NotationError, "'1X' is not a card"),
        (KIT[0], "value", "QS", IllegalAction, "Q♠ is not in your hand"),
        (KIT[0], "trumps", "stars", NotationError, "not a suit"),
        (KIT[0], "choose", -1, SetupError, "whole number"),
        (lambda **k: KIT[0](choose=1, **k), "value", "AH KH", SetupError, "at most 1 card,"),
        (TrumpPicker, "value", 3, NotationError, "Expected text"),
        (BidPicker, "value", "5H", NotationError, "from 6 to 10"),
        (lambda **k: BidPicker(over="7H", **k), "value", "7S", IllegalAction, "7♠ is too low"),
        (lambda **k: BidPicker(rules="quebec", **k), "over", "misere", IllegalAction, "have no"),
        (
            lambda **k: BidPicker(rules="minnesota", **k),
            "value",
            "grand nullo",
            IllegalAction,
            "only after your partner",
        ),
        (RulesPicker, "value", "martian", SetupError, "no preset called"),
        (DealViewer, "value", "AH", SetupError, "Expected a Deal"),
        (DealViewer, "step", 16, SetupError, "steps 0 to 15"),
    ],
)
def test_a_bad_value_is_refused_and_changes_nothing(make, name, bad, error, words):
    widget = make()
    before = getattr(widget, name), widget.scene
    with pytest.raises(error, match=words):
        setattr(widget, name, bad)
    assert (getattr(widget, name), widget.scene) == before
    if name != "cards":
        with pytest.raises(error, match=words):
            make(**{name: bad})


def test_a_misspelt_trait_is_refused():
    with pytest.raises(TypeError, match=r"no trait called 'trump'.*trumps"):
        CardPicker("AH", trump="hearts")


def test_an_illegal_bid_says_why_and_a_call_that_becomes_illegal_is_dropped():
    call = BidPicker("misere", over="seven hearts")
    assert "hearts rank above spades" in press(call, "7S")["note"]["lines"][0]
    assert call.value == Bid.parse("misere")
    call.rules = "quebec"
    assert (call.value, call.scene["note"]) == (None, None)
    press(call, "7NT")
    call.over = "8S"
    assert call.value is None
    press(call, "pass")
    call.over = "10NT"
    assert call.value == PASS
    call.over, call.rules = "6S", Rules(lowest_bid="seven")
    assert call.over is None


def test_a_house_rule_that_clashes_says_what_gave_way():
    rules = RulesPicker()
    asked = {each["switch"]: each for each in send(rules, {"pack_size": 2})["questions"]}
    assert rules.value == Rules(pack_size=46, joker_suit="never")
    assert "is now “No”" in asked["pack_size"]["also"]
    send(rules, {"preset": "tasmanian"})
    assert rules.value == PRESETS["tasmanian"]


@pytest.mark.parametrize(
    ("make", "values"),
    list(
        zip(
            KIT,
            [
                ("AH", "KH"),
                ("7H", "pass"),
                ("S", "H"),
                ("quebec", "minnesota"),
                (FRESH, FRESH.apply("7H")),
            ],
            strict=True,
        )
    ),
)
def test_two_of_a_kind_link_both_ways(make, values):
    one, other = make(), make()
    for name in one.shown_traits:
        link((one, name), (other, name))
    for widget, value in zip((one, other), values, strict=True):
        widget.value = value
        assert one.value == other.value == make(value=value).value
        assert one.describe() == other.describe()


def test_interact_names_the_widget_and_is_given_its_value():
    given, trumps = [], TrumpPicker()
    interactive(lambda suit: given.append(suit), suit=trumps)
    assert press(trumps, "D")["title"] == "suit"
    assert given[-1] is Suit.DIAMONDS


def test_a_disabled_widget_ignores_presses_and_a_closed_one_still_holds_values():
    trumps = TrumpPicker("hearts", disabled=True)
    press(trumps, "S")
    assert trumps.value is Suit.HEARTS
    trumps.close()
    trumps.value = "clubs"
    assert trumps.value is Suit.CLUBS


def test_an_observers_mistake_is_shown():
    trumps = TrumpPicker()
    trumps.observe(lambda change: 1 / 0, "value")
    assert "ZeroDivisionError" in press(trumps, "S")["fault"]


def test_a_deal_is_dealt_in_threes_and_fours_with_one_to_the_kitty_each_round():
    viewer, piles = DealViewer(FRESH, step=0), []
    for _ in range(14):
        felt = press(viewer, "step on")["felt"]
        (you, *others), kitty = felt["places"], felt["middle"]["tiles"][1]
        piles.append([you["cards"][0]["pile"], *(p["face_down"] for p in others), kitty["pile"]])
    # South, West, North, East and the kitty.
    assert piles[0] == [0, 0, 0, 3, 0]
    assert piles[4] == [3, 3, 3, 3, 1]
    assert piles[9] == [7, 7, 7, 7, 2]
    south = press(viewer, "step on")["felt"]["places"][0]
    assert {tile["card"] for tile in south["cards"]} == set(map(str, FRESH.hands["S"]))


@pytest.mark.parametrize("rules", [*(Rules(players=n) for n in (3, 5, 6)), *PRESETS.values()])
def test_any_deal_gives_back_its_history(rules):
    for seed in range(3):
        record = played_out(rules, seed)
        for actions in (*range(9), len(record.actions)):
            part = record.first(actions)
            assert DealRecord.leading_to(part.now) == part
    viewer = DealViewer(record.now)
    assert str(record.now.score().lines[0]) in viewer.describe()
    for step, state in enumerate(reversed(record.states)):
        viewer.step = -1 - step
        assert (viewer.now, viewer.value) == (state, record.now)
        assert "fault" not in viewer.scene


def test_a_new_deal_keeps_the_step_or_stays_at_the_end():
    finished = played_out(Rules(), 1).now
    viewer = DealViewer(FRESH)
    viewer.value = finished
    assert viewer.now == finished
    viewer.step = 30
    viewer.value = FRESH
    assert viewer.step == viewer.last_step == 15
    viewer.step = 3
    viewer.value = finished
    assert viewer.step == 3


def test_a_page_and_its_panels_go_in_boxes_each_with_a_layout_that_is_made_when_wanted():
    page = Page()
    one, other = page.practise("pack"), page.show(explorers.Ladder)
    trumps = TrumpPicker(layout=Layout(width="10em"))
    Tab([VBox([page, HBox([one, other, trumps])])])
    assert not any("layout" in each.get_state() for each in (page, one, other))
    one.layout.width = "50%"
    assert one.get_state()["layout"] == f"IPY_MODEL_{one.layout.model_id}"
    assert (other.layout.width, trumps.layout.width) == (None, "10em")
    assert "layout" in trumps.get_state()


def test_a_question_can_be_observed_and_marked():
    page, heard = Page(), []
    question = page.question(questions.who_wins, "AH JD KH 5H", trumps="hearts")
    question.observe(lambda _: heard.append((question.value, question.correct)), "value")
    scene = question.scene
    marking = question.mark("AH")
    assert (marking.correct, question.mark("JD").correct) == (False, True)
    assert "left bower" in str(marking)
    assert question.scene is scene
    assert not page.visit.learner.progress.history()
    for key in ("AH", "try again", "JD"):
        press(question, key)
    page.rules = PRESETS["quebec"]
    assert heard == [("AH", False), (None, None), ("JD", True), (None, None)]


def test_marking_follows_the_rules_and_raises_why_a_position_cannot_be_asked():
    page = Page()
    question = page.question(questions.who_wins, "4S AH KH 5H", trumps="spades")
    with pytest.raises(SetupError, match="pack"):
        question.mark("4S")
    page.rules = PRESETS["minnesota"]
    assert question.mark("4S").correct


def test_an_ending_reports_each_try():
    hands = {"S": "AH AS", "W": "5H 6D", "N": "7S 8S", "E": "9S 7D"}
    question = Page().question(questions.ending, hands, trumps="hearts")
    results = []
    for first in ("AS", "AH"):
        assert (question.value, question.correct) == (None, None)
        scene = press(question, first)
        while scene["wait"]:
            scene = press(question, "go")
        results.append((question.value, question.correct))
        press(question, "retry")
    assert results == [("AS", False), ("AH AS", True)]
