"""The page for asking about a hand, worked by its keys."""

from random import Random

import pytest

from five_hundred import Hand, Rules
from five_hundred.players.judge import layouts
from five_hundred.progress.learner import Learner
from five_hundred.progress.store import SAVED, Progress
from five_hundred.saved_copies import load_copy, read_copy, write_copy
from five_hundred.screens.frame import GO
from five_hundred.teaching.asking import answer_screen, ask
from five_hundred.teaching.asking.ask_page import AskPage
from tests.teaching.test_asking import HAND, HOPELESS, PERFECT
from tools.sitting import Sitting


def opened(learner):
    return Sitting(AskPage(learner))


def press(page, *keys, **typed):
    for key in keys:
        page.press(key, typed)
    return page.frame()


def cards(text):
    return [f"card {card}" for card in text.split()]


def holding(hand, rules=None):
    page = opened(Learner(rules or Rules()))
    press(page, *cards(hand))
    return page


def settled(page):
    while page.frame().wait:
        page.press(GO)
    return page.showing.answer


def reloaded(page, rules=None):
    progress = Progress()
    progress.open(page.learner.progress.unsaved)
    progress.unsaved = dict(page.learner.progress.unsaved)
    return opened(Learner(rules or page.learner.rules, progress))


def on_show(page):
    return page.showing if page.top is page.first else page.top


def said(frame):
    return " ".join(frame.note.lines)


@pytest.mark.parametrize(("players", "size"), [(3, 33), (4, 43), (5, 53), (6, 63)])
def test_every_card_of_the_learners_pack_is_a_marking_press(players, size):
    frame = AskPage(Learner(Rules(players=players))).frame()
    assert [tile.chosen for tile in frame.tiles if tile.key] == [False] * size


@pytest.mark.slow
def test_ten_presses_give_an_answer_which_sharpens_into_that_of_the_terminal():
    page = holding(HAND)
    assert page.frame().title.startswith("Bid ")
    press(page, "calls", "N", "call pass", "call 6S", "score")
    press(page, "done", NS="−40", EW="120")
    assert settled(page) == ask(HAND, calls="pass, 6S", score="-40, 120")
    press(page, "other", "call 9H", "kitty", *cards("KH 6C 8D"))
    assert page.frame().count == "Checking…"
    assert settled(page) == ask(HAND, calls="pass 6S", score="-40 120", bid="9H", kitty="KH 6C 8D")


def test_each_choice_shows_its_own_reason():
    page = holding(HOPELESS)
    press(page, "other", "call 6NT")
    assert "shows the joker" in said(page.frame())
    assert "shows the joker" not in said(press(page, "option pass"))
    assert press(page, "kitty").title == "Which bid won you the kitty?"
    assert press(page, "call 6S").title == "You bid 6♠. Press the kitty."
    assert "card 9S" not in page.frame().actions


def test_an_eleventh_card_is_refused_and_a_swap_is_answered_at_once():
    page = holding(HAND)
    assert "eleven cards" in said(press(page, "cards", "card KS"))
    press(page, "card 4D", "card KS")
    assert set(page.showing.answer.view.hand) == set(Hand.parse(HAND.replace("4D", "KS")))


def test_typing_is_checked_and_stays_text():
    page = opened(Learner(Rules()))
    press(page, "type them")
    assert "\ue000'**AS**' is not a card" in said(press(page, "done", cards="**as**"))
    assert "has 11 cards" in said(press(page, "done", cards=HAND + " KS"))
    press(page, "done", cards="joker ♥AJ97 ♦J4 ♠A6 ♣5")
    assert set(page.showing.answer.view.hand) == set(Hand.parse(HAND))


def test_calls_that_cannot_be_or_leave_nothing_to_ask_are_refused():
    page = holding(HAND)
    assert press(page, "calls", "N", "call 7S").title == "What did East call?"
    assert "too low" in said(press(page, "call 6H"))
    assert "no more turns" in said(press(page, "call pass", "calls", "call pass"))
    # A round that is left half entered is dropped.
    press(page, "call 7H", "call pass", "back")
    assert [str(call) for _, call in page.showing.answer.view.calls] == ["7S", "pass"]


def test_winning_the_bidding_leads_to_the_kitty():
    page = holding(PERFECT, Rules(players=3))
    press(page, "calls", "3", "call 6S", "calls", "call 8H", "call pass", "call pass")
    frame = press(page, *cards("7S 7C 7D"))
    assert frame.title == "Discard 7♠, 7♣ and 7♦."
    assert "That keeps your ten trumps." in said(frame)
    assert frame.rows[-1].tiles[0].below.startswith("100%")


def test_a_finished_game_is_refused_and_the_old_score_stays():
    page = holding(HAND)
    press(page, "score")
    press(page, "done", NS="120")
    press(page, "score")
    assert "already over" in said(press(page, "done", EW="-500"))
    assert "'lots' is not a score" in said(press(page, "done", EW="lots"))
    assert "Score: you 120, them 0" in press(page, "back").facts


def test_a_cleared_hand_can_be_had_back():
    page = holding(HAND)
    before = page.frame()
    assert press(page, "new hand").count == "0 of 10"
    assert press(page, "back to the last hand") == before


@pytest.mark.parametrize(
    ("hand", "keys"),
    [
        (HAND, ["score"]),
        (HAND, ["other"]),
        (HAND, ["cards", "type them"]),
        (HAND, ["cards", "card JK"]),
        (HAND, ["calls", "N", "call 6S"]),
        (HAND, ["kitty", "card KS"]),
        (HOPELESS, ["kitty", "call 6S"]),
    ],
)
def test_a_reload_keeps_the_screen_and_back_leaves_it_for_the_answer(hand, keys):
    page = holding(hand)
    settled(page)
    answer = page.frame()
    frame = press(page, *keys)
    again = reloaded(page)
    again.follow(page.address)
    assert again.frame() == frame
    page.follow("")
    assert page.frame() == answer


def test_a_reload_asks_for_the_kitty_of_the_bid_that_was_picked_out():
    page = holding(PERFECT)
    press(page, "other", "call 6S")
    assert press(page, "option 10H", "kitty").title == "You bid 10♥. Press the kitty."
    again = reloaded(page)
    again.follow(page.address)
    assert again.frame() == page.frame()


@pytest.mark.parametrize(
    "address",
    ["/new+hand", "/cards/clear", "/cards/card+JK", "/other/call+9H", ";6S/kitty/back", ";%/x"],
)
def test_no_address_changes_the_stored_question(address):
    page = holding(HAND)
    press(page, "calls", "E", "call 7S")
    stored = page.learner.progress.records(SAVED)
    page.follow(address)
    assert page.learner.progress.records(SAVED) == stored
    assert "6♠" not in page.frame().title


def test_the_page_says_widow_and_nullo_where_the_table_does():
    page = holding(HOPELESS, Rules.preset("us-classic"))
    assert page.frame().buttons[0].label == "Add the widow"
    frame = press(page, "other", "call misere", "kitty")
    assert (frame.title, frame.rows[-1].label) == ("You bid nullo. Press the widow.", "Widow")


def test_the_question_is_stored_as_documented_and_is_in_the_saved_copy():
    page = holding(PERFECT)
    press(page, "calls", "E", "call 6S", "other", "call 10H", "kitty", *cards("5S 5C 4D"))
    assert page.learner.progress.records(SAVED)["ask"] == {
        "rules": {},
        "hand": "JK AH KH QH JH 10H 9H 8H 7H JD",
        "first": "E",
        "calls": ["6S"],
        "score": [],
        "bid": "10H",
        "kitty": "5S 5C 4D",
    }
    elsewhere = Learner(Rules())
    load_copy(elsewhere.progress, read_copy(write_copy(page.learner.progress).encode()))
    assert AskPage(elsewhere).frame() == page.frame()


def test_other_rules_keep_what_fits_and_going_back_loses_nothing():
    page = holding(HAND)
    press(page, "calls", "E", "call 6S")
    three = reloaded(page, Rules(players=3))
    assert three.frame().count == "7 of 10"
    assert "6♠, 5♣, 4♦ and the calls had to go" in said(three.frame())
    assert reloaded(three, Rules()).frame() == page.frame()


@pytest.mark.parametrize(
    "damage",
    [{"hand": "ZZ"}, {"hand": "2S"}, {"first": "9"}, {"calls": ["7H", "6S"]}, {"kitty": "KS"}],
)
def test_a_damaged_question_is_left_alone(damage):
    learner = holding(HAND).learner
    learner.progress.save("ask", learner.progress.records(SAVED)["ask"] | damage)
    assert AskPage(learner).frame().count == "0 of 10"
    assert learner.progress.damaged == {"v1/saved/ask"}


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules.preset("american"),
        Rules(after_pass="may bid again", pack_size=45),
        Rules(players=3, misere="never"),
        Rules(players=5),
        Rules(players=6),
    ],
    ids=repr,
)
@pytest.mark.slow
def test_any_presses_leave_a_page_that_works_and_reloads(rules, monkeypatch):
    monkeypatch.setattr(answer_screen, "EFFORTS", (0.001, 0.002))
    # How good the advice is does not matter here.
    monkeypatch.setattr(layouts, "SETTLING", (10, 10))
    random, page = Random(1), opened(Learner(rules))
    titles = set()
    for _ in range(250):
        frame = page.frame()
        assert sum(button.main for button in frame.buttons) <= 1
        titles.add(frame.title.split()[0])
        keys = sorted(set(frame.actions) - {"new hand", "clear"})
        weights = [20 if key in ("call pass", "kitty") else 1 for key in keys]
        page.press(random.choices(keys, weights)[0], {})
        again = reloaded(page)
        again.follow(page.address)
        assert on_show(again).draft == on_show(page).draft
        assert again.learner.progress.unsaved == page.learner.progress.unsaved
    assert {"Press", "You", "Discard"} <= titles
