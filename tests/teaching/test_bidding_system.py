"""The docs, the drills and the table all tell of the same bidding system."""

import re
from pathlib import Path
from random import Random

import pytest

from five_hundred import Deal, Hand, Rules, Suit
from five_hundred.engine.bids import PASS, Bid
from five_hundred.players import bidding_system as system
from five_hundred.players.call_meanings import meanings_of
from five_hundred.players.raising import CARDS_TO_RAISE
from five_hundred.screens.bidding import NOVICE_CALLS
from five_hundred.teaching.drills import DRILLS
from five_hundred.teaching.drills.hand_value import ReadSignal, the_count
from tests.table.playing import act, seated
from tests.teaching.judgement_oracle import has_what_it_shows
from tests.teaching.oracle import names

PAGE = (Path(__file__).parents[2] / "docs/bidding.md").read_text(encoding="utf-8")
COUNTING = "counting any joker or bower."
HELP = "a trump, and at least two more trumps or aces."


def after(calls, players=4):
    """A deal in which the table's first seat, such as North, has called first."""
    rules = Rules(players=players)
    deal = Deal.shuffled(rules, 1, dealer=rules.table.seats[-1])
    for call in calls.split():
        deal = deal.apply(call)
    return deal


def latest_meaning(deal, viewer="S"):
    auction = deal.seen_by(viewer).auction
    return meanings_of(auction, auction.calls[-1][0], viewer)[-1]


@pytest.mark.parametrize(
    ("row", "number"),
    [
        ("A suit", system.TRUMPS_FOR_A_SUIT),
        ("A new suit over partner's suit", system.TRUMPS_OVER_PARTNER),
        ("A raise of partner's suit", system.SUPPORT_FOR_A_RAISE),
        ("Higher no trumps", system.ACES_FOR_NO_TRUMPS),
        ("You call first", system.TRUMPS_FOR_A_SUIT),
        ("Partner has bid six of a suit", CARDS_TO_RAISE),
        ("You have too few to raise", system.TRUMPS_OVER_PARTNER),
    ],
)
def test_the_page_gives_the_numbers_of_the_code(row, number):
    assert re.findall(rf"(?m)^\| {row} \|.* (\d+) or more", PAGE) == [str(number)]


def test_the_beginners_raise_asks_for_no_less_than_a_raise_shows():
    assert CARDS_TO_RAISE >= system.SUPPORT_FOR_A_RAISE


@pytest.mark.parametrize("skill", ["choosing-a-bid", "raising-partner", "competing", "six-signal"])
def test_no_drill_accepts_a_broken_promise_or_forbids_a_legal_call(skill):
    bids = 0
    for seed in range(150):
        question = DRILLS[skill].exercise(Rules(), Random(seed), None)[-1]
        if isinstance(question, ReadSignal):
            continue
        view = question.view
        partners = "".join(str(call)[-1] for seat, call in view.calls if seat == "N")
        for (call,) in question.answers():
            assert has_what_it_shows(names(view.hand), call, partners)
            if call != "pass":
                bids += 1
                bid = Bid.parse(call)
                assert system.keeps_promise(view.hand, system.promise_of(view.auction, bid), bid)
        words = " ".join(question.explain((question.keys[seed % len(question.keys)],)).lines)
        assert not re.search("allowed|illegal|may not|must|against the rules", words)
    assert bids > 20


@pytest.mark.parametrize(
    ("calls", "meaning"),
    [
        ("6H", f"North’s 6♥ shows four or more hearts, {COUNTING}"),
        ("6H 7H", f"East’s 7♥ shows four or more hearts, {COUNTING}"),
        ("6H pass 7H", f"Your 7♥ shows help for North’s hearts: {HELP}"),
        ("pass pass 6H pass", "West’s pass shows only no wish to outbid your 6♥."),
        (
            "6H pass 7S",
            f"Your 7♠ changes partner’s suit, so it shows five or more spades, {COUNTING}",
        ),
        ("6NT", "North’s 6NT shows the joker."),
        ("6NT pass 7S", f"Your 7♠ shows four or more spades, {COUNTING}"),
        ("6NT pass 7NT", "Your 7NT shows help for North’s no trumps: an ace or the joker."),
        ("7NT", "North’s 7NT shows the joker, or at least three aces."),
        ("7S misere", "East’s misère shows low cards, and hopes to lose every trick."),
        ("pass", "North’s pass promises nothing, but often means a weak hand."),
        ("6H pass pass", "Your pass leaves North’s 6♥ alone, and may still hide some help."),
    ],
)
def test_a_call_says_whose_it_is_and_what_it_shows(calls, meaning):
    assert latest_meaning(after(calls)) == meaning


@pytest.mark.parametrize(("players", "partnered"), [(3, False), (4, True), (5, False), (6, True)])
def test_only_a_fixed_partner_is_raised_or_left_alone(players, partnered):
    viewer = Rules(players=players).table.seats[0]
    assert ("help for your" in latest_meaning(after("6H pass 7H", players), viewer)) == partnered
    assert ("leaves your" in latest_meaning(after("6H pass pass", players), viewer)) == partnered


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_every_call_of_any_auction_has_one_sentence(players):
    random = Random(players)
    for _ in range(40):
        auction = after("", players).seen_by(Rules(players=players).table.seats[0]).auction
        while auction.to_call:
            auction = auction.after(random.choice(auction.legal_calls()[:7]))
        seats = auction.rules.table.seats
        said = [words for seat in seats for words in meanings_of(auction, seat, seats[0])]
        assert [words.count(".") for words in said] == [1] * len(auction.calls)


@pytest.mark.parametrize("level", ["novice", "club"])
def test_the_table_explains_each_seats_calls_and_warns_of_a_novice(level):
    table = seated(after(""), level=level)
    for call in ("6H", "6NT", "7H", "pass", "8H"):
        act(table, PASS if call == "pass" else Bid.parse(call))
    you, _, north, _ = (place.call for place in table.frame().felt.places)
    warning = [NOVICE_CALLS] if level == "novice" else []
    assert north.meaning.splitlines() == [
        f"Galah’s 6♥ shows four or more hearts, {COUNTING}",
        f"Galah’s 8♥ shows four or more hearts, {COUNTING}",
        *warning,
    ]
    assert you.meaning == f"Your 7♥ shows help for Galah’s hearts: {HELP}"
    assert not north.key


def test_a_count_is_explained_in_the_words_of_the_rule():
    hand = Hand.parse("JS 10S QH 5H AC QC 7C 6C AD 10D")
    assert the_count(hand, Suit.CLUBS, Rules()) == (
        "With clubs as trumps, count 2 for J♠ and A♦, plus 2 for trumps after your third, "
        "plus 3 for partner and the kitty. That makes 7 tricks"
    )
