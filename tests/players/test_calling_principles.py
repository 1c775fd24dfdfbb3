"""The principles of calls, discards and misère: what each points to, and the truth of its words."""

import re
from dataclasses import replace
from random import Random

import pytest

from five_hundred import Bid, Card, Deal, Game, Phase, Rules
from five_hundred.engine.actions import Discard, parse_action
from five_hundred.engine.cards import Rank, Suit
from five_hundred.engine.rules import PRESETS
from five_hundred.engine.words import NUMBERS
from five_hundred.players import player
from five_hundred.players.coach.hints import explained, filled, hint_from, why_not
from five_hundred.players.judge.ranking import Ranking
from five_hundred.players.principles import PRINCIPLES, pointers
from five_hundred.players.principles.calls import CALLS
from five_hundred.players.principles.discards import DISCARDS
from five_hundred.players.principles.misere import MISERE_PLAYS
from tests.players.test_bidding import first_to_call, is_trump
from tests.players.test_judgement import holding
from tests.tables import after
from tools.endings import contracts
from tools.positions import opening

SEVEN_HEARTS = "JK JH AH 9H 7H AS 8S 8C 6C 5D"
SIX_HEARTS = "JH AH 9H 7H 5H 9S 8S QC 6C KD"
WEAK = "QS 9S 7S 10H 8H QH 8C QC 9D KD"
HELP = "KH 9H 7H 5H AS 9S 8S QC 6C KD"

# The principle, North's hand, the dealer, the calls, the score, the choice and its reason.
CALLED = [
    ("bid-your-count", SEVEN_HEARTS, "W", "", {}, "7H",
     "The joker, J♥, A♠ and two long hearts make five tricks. "
     "Partner and the kitty should bring two more."),
    ("pass-when-short", SIX_HEARTS, "S", "8D", {}, "pass",
     "J♥ and two long hearts, plus help from partner and the kitty, make six in hearts. "
     "You would have to bid eight."),
    ("compete", SIX_HEARTS, "S", "7D", {}, "7H",
     "J♥ and two long hearts, plus help from partner and the kitty, make six in hearts. "
     "Risk one more, rather than give in to West’s 7♦."),
    ("trust-partner", SIX_HEARTS, "E", "6NT, pass", {}, "7H",
     "J♥ and two long hearts, plus help from partner and the kitty, make six in hearts. "
     "Partner’s 6NT shows good cards, so expect one more."),
    ("raise-partner", HELP, "E", "6H, pass", {}, "7H",
     "Partner bid hearts, and you have four trumps and one other ace. "
     "Five or more in all are worth a raise."),
    ("leave-partner", WEAK, "E", "6H, pass", {}, "pass",
     "For partner’s 6♥ you have three trumps and no other aces. A raise wants five in all."),
    ("leave-partner", SIX_HEARTS, "W", "6H, pass, 7H, pass", {}, "pass",
     "Partner’s 7♥ has allowed for the cards that you showed. Don’t count them twice."),
    ("tell-partner", "JK QS 9S 7S 10H 8H QC 8C 9D KD", "W", "", {}, "6NT",
     "6NT shows the joker, a top trump in any suit. Partner can then choose the suit."),
    ("just-enough", SEVEN_HEARTS, "E", "pass, pass", {"NS": 400}, "6H",
     "The joker, J♥, A♠ and two long hearts, plus help from partner and the kitty, make seven "
     "in hearts. Making 6♥ would win the game."),
    ("just-enough", HELP, "E", "7H, pass", {"NS": 300}, "pass",
     "Partner’s 7♥ wins the game if it is made. A higher bid wins nothing more."),
    ("sacrifice", HELP, "S", "7D", {"EW": 320}, "7H",
     "West’s 7♦ would win them the game. 7♥ may well fail, but it takes the contract from them."),
    ("back-door", SIX_HEARTS, "S", "7D", {"NS": -300}, "pass",
     "You are on −300. If you bid 7♥ and failed, you would go out the back door, "
     "and lose the game."),
    ("stoppers", "AS 9S 8S AH 8H 7H AC 6C KD 5D", "S", "7C", {}, "7NT",
     "A♠, A♣, K♦ and A♥ can stop four suits. "
     "Those should win the lead back before they can run a suit."),
    ("judge-a-misere", "5S 6S 8S 4H 5H 7H 5C 7C 4D KD", "S", "7C", {}, "misere",
     "K♦ is your only danger, and you can throw it once you have the kitty."),
]  # fmt: skip

# The principle, the bid, North's hand and the kitty, the choice and its reason.
THROWN = [
    ("empty-a-suit", "7H", "JK JH AH 9H 7H AS 8S 7S 10C 9C", "QC 6S 5S", "QC 10C 9C",
     "That leaves you no clubs, so you can trump the first one that is led."),
    ("keep-winners", "7H", "JK JH 5H 4H AS 9S 6S AC 9C 5C", "AD 9D 4D", "6S 5C 4D",
     "That keeps your four trumps, A♦, A♣ and A♠. The cards that go are less likely to win."),
    ("throw-danger", "open misere", "5S 6S 7S KS 4H 5H 6H 7H 9C 10D", "JK 8H 8S", "JK 9C 10D",
     "The joker, 10♦ and 9♣ could be made to win a trick. "
     "What is left is low, or has low cards to guard it."),
]  # fmt: skip

MISERE_HANDS = {
    "N": "QS 9S 5S 9H 6H 4H 7C 6C 7D 4D",
    "E": "KS 10S 6S AH KH 7H AC KC AD 5D",
    "S": "JK AS JS QH JH QC JC KD QD JD",
    "W": "7S 10H 8H 5H 10C 9C 10D 9D 8D 6D",
}
# The principle, the cards so far in North's misère, the choice and its reason.
PLAYED = [
    ("highest-loser", "4D, AD, 10D, 10S, 7S", "9S",
     "9♠ gets under 10♠. Keep your lower spades for lower leads."),
    ("get-under", "9H, 7H", "8H",
     "North’s 9♥ is winning, which is what you want. 8♥ leaves it that way."),
    ("shed-highest", "4H", "AH",
     "You cannot get under North, so get rid of A♥. It takes low cards to trap them."),
    ("weak-suit", "4D, AD, 10D, 5D, 9D, 7D, 8D, 9S, AH", "5H",
     "North has no diamonds, but may still hold hearts. They could have to go over 5♥."),
]  # fmt: skip


def said(view, id):
    """A principle's first choice, and its reason."""
    pointer = pointers(view)[PRINCIPLES[id]]
    return pointer.choices[0], filled(pointer.why, pointer.choices[0], view)


@pytest.mark.parametrize(("id", "hand", "dealer", "calls", "totals", "call", "why"), CALLED)
def test_a_call(id, hand, dealer, calls, totals, call, why):
    view = holding(hand, 0, calls, dealer=dealer, totals=totals).seen_by("N")
    assert said(view, id) == (parse_action(call, bidding=True), why)


@pytest.mark.parametrize(("id", "bid", "hand", "kitty", "thrown", "why"), THROWN)
def test_a_discard(id, bid, hand, kitty, thrown, why):
    view = holding(hand, 0, f"{bid}, pass, pass, pass", kitty=kitty).seen_by("N")
    choice, words = said(view, id)
    assert (set(map(str, choice.cards)), words) == (set(thrown.split()), why)


@pytest.mark.parametrize(("id", "played", "card", "why"), PLAYED)
def test_a_card_in_a_misere(id, played, card, why):
    deal = Deal.from_hands(Rules(misere="any time"), MISERE_HANDS, dealer="W")
    deal = after(deal, f"misere, pass, pass, pass, discard 8C 5C 8S, {played}")
    assert said(deal.seen_by(deal.to_act), id) == (Card.parse(card), why)


def test_every_principle_has_a_position_and_an_id_of_its_own():
    ours = (*CALLS, *DISCARDS, *MISERE_PLAYS)
    assert {case[0] for case in (*CALLED, *THROWN, *PLAYED)} == {each.id for each in ours}
    assert all(PRINCIPLES[each.id] is each for each in ours)


@pytest.mark.parametrize(
    ("players", "call", "help"),
    [
        (3, "6H", "The kitty should bring one more."),
        (5, "6H", "A called partner and the kitty should bring one more."),
        (6, "7H", "Your partners and the kitty should bring two more."),
    ],
)
def test_the_count_allows_for_the_help_at_each_table(players, call, help):
    view = first_to_call("JK JH AH 9H 7H AS 8S 8C 7C 7D", players)
    choice, words = said(view, "bid-your-count")
    assert str(choice) == call
    assert words.endswith(help)


def test_a_bid_beyond_the_count_gives_the_count_and_then_the_reason():
    view = holding(SIX_HEARTS, 0, "8D", dealer="S", totals={"NS": 200}).seen_by("N")
    assert str(explained(view, Bid.parse("8H"), pointers(view))) == (
        "Bid 8♥. J♥ and two long hearts, plus help from partner and the kitty, make six in hearts. "
        "But making 8♥ would win the game."
    )


def test_a_bid_that_the_hand_cannot_honestly_make_is_never_about_as_good():
    ranking = Ranking(holding(SEVEN_HEARTS, 0, "7S", dealer="S").seen_by("N"), Random(0), 0.05)
    assert str(why_not(ranking, Bid.parse("8C"))).startswith(
        "8♣ does not fit your hand. Your 8♣ shows four or more clubs"
    )
    assert "lower cards than you hold" in why_not(ranking, Bid.parse("misere")).plan
    assert hint_from(ranking).action in (Bid.parse("7H"), Bid.parse("8H"))


def lesson_count(hand, suit, rules):
    """Lesson 7's count, worked afresh."""
    trumps = [card for card in hand if is_trump(card, suit)]
    tops = sum(card.rank in (Rank.JOKER, Rank.JACK) for card in trumps)
    own = tops + sum(c.rank is Rank.ACE for c in hand if c not in trumps) + max(0, len(trumps) - 3)
    return min(10, own + (3 if own < 5 else 2 if own < 8 else 1) - (rules.players in (3, 5)))


def winners_after(view, seat, bid, tricks):
    game = Game(view.rules, totals=view.totals)
    return game.record(view.rules.table.side_of(seat), bid, tricks).winners


def check(deal, action, words):
    """Holds each kind of claim in `words` to the real hands, or to the score sheet."""
    view, rules = deal.seen_by(deal.to_act), deal.rules
    assert re.fullmatch(r"[A-Z0-9][^{}]*\.", words)
    assert not re.search(r"None|  |odds|points|sampl|in 10", words)
    assert rules.terms.kitty == "kitty" or not re.search("kitty|misère", words.lower())
    assert rules.players != 3 or deal.play or "partner" not in words.lower()
    for number, suit in re.findall(
        r"(?:makes?|only) (\w+) in (spades|clubs|diamonds|hearts)", words
    ):
        assert NUMBERS.index(number) == lesson_count(view.hand, Suit.parse(suit), rules)
    seats = {seat.name: seat for seat in rules.table.seats} | {"You": view.seat}
    for name, suit in re.findall(rf"({'|'.join(seats)}) ha(?:s|ve) no (\w+s), ", words):
        assert not deal.play.trick.order.in_suit(deal.hands[seats[name]], Suit.parse(suit))
    if isinstance(action, Discard) and (
        gone := re.search(r"(?:you|With) no ([\w ,]+?)(, [sy]| left)", words)
    ):
        kept = view.hand.without(*action.cards)
        for suit in map(Suit.parse, re.findall(r"\w+s\b", gone[1])):
            trumps = deal.contract.bid.trumps
            assert not [c for c in kept if c.suit is suit and not is_trump(c, trumps)]
    if len(rules.table.sides) != 2:
        return
    ours, standing = rules.table.side_of(view.seat), view.auction.standing
    if re.search(r"aking \S+ would win the game", words):
        assert ours in winners_after(view, view.seat, action, action.tricks)
    if "would win them the game" in words or "wins the game if it is made" in words:
        side = rules.table.side_of(standing.contractor)
        assert side in winners_after(view, standing.contractor, standing.bid, standing.bid.tricks)
        assert (side == ours) == ("if it is made" in words)
    if lost := re.search(r"(?:If you bid|If|failing in) (\d+\S+) .*lose the game", words):
        bid = Bid.parse(lost[1])
        assert winners_after(view, view.seat, bid, bid.tricks - 1) not in ((), (ours,))


TABLES = [*PRESETS.values(), *(replace(Rules(), players=players) for players in (3, 5, 6))]


@pytest.mark.parametrize("number", range(len(TABLES)))
def test_every_sentence_is_true_at_every_table(number):
    rules, random, club, checked = TABLES[number], Random(number), player("club"), 0
    scores = ({s: random.randrange(-440, 480, 20) for s in rules.table.sides} for _ in range(8))
    deals = [Deal.shuffled(rules, f"true {n}", totals=totals) for n, totals in enumerate(scores)]
    if rules.players == 4:
        deals += [
            opening(rules, bid, random)
            for bid in contracts(rules)
            if re.search("mis|nullo", str(bid))
        ]
    for deal in deals:
        while deal.to_act and (deal.phase is not Phase.PLAY or deal.play.misere):
            view = deal.seen_by(deal.to_act)
            choice = club(view, random)
            for pointer in pointers(view, [choice]).values():
                assert not set(pointer.choices) & set(pointer.against)
                for words, actions in (
                    (pointer.why, pointer.choices),
                    (pointer.harm, pointer.against),
                ):
                    for action in actions[:4]:
                        assert deal.objection(action) is None
                        check(deal, action, filled(words, action, view))
                        checked += 1
            for action in (choice, *view.legal_actions()[:3]):
                check(deal, action, explained(view, action, {}).plan)
            deal = deal.apply(choice)
    assert checked > 50
