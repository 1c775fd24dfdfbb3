"""One typed-in example of each misconception: the position, their answer, and the right one."""

from dataclasses import replace

import pytest

from five_hundred import Bid, Game, Hand, Rules, Suit, Trick
from five_hundred.engine.auction import Auction, Contract
from five_hundred.engine.bids import PASS, parse_call
from five_hundred.engine.order import CardOrder
from five_hundred.engine.seats import Seat
from five_hundred.progress.beliefs import Belief
from five_hundred.teaching.drills import (
    auctions,
    bids,
    deal_and_turns,
    following,
    game_over,
    kitty,
    misere,
    no_trumps,
    pack,
    scores,
    tricks,
)
from tests.tables import AUSTRALIAN as RULES
from tests.tables import REGIONAL

N, S = Seat("N"), Seat("S")
NEW_ZEALAND, US_CLASSIC, MINNESOTA, TASMANIAN, QUEBEC = REGIONAL.values()


def wins(trumps, cards):
    return tricks.WhoWins(RULES, Trick.parse(cards, trumps=trumps))


def follows(lead, hand):
    return following.MarkLegal(RULES, Trick.parse(lead, trumps="H", leader="E"), Hand.parse(hand))


def wins_no_trumps(cards, named=None):
    trick = replace(Trick.parse(cards), order=CardOrder(joker_suit=named))
    return no_trumps.WhoWinsNoTrumps(RULES, trick)


def holds_joker(lead, hand, misere=False):
    return no_trumps.FollowWithJoker(RULES, Trick.parse(lead, leader="E"), Hand.parse(hand), misere)


def leads_joker(led, rules=RULES):
    return no_trumps.LeadTheJoker(rules, tuple(map(Suit, led)))


def over(standing, *others, rules=RULES, partner=None):
    choices = tuple(map(Bid.parse, others))
    return bids.MarkBids(rules, Bid.parse(standing), choices, partner=partner)


def auction(calls, rules=RULES):
    called = Auction(rules, N)
    for call in calls.split():
        called = called.after(parse_call(call))
    return called


def scored(bid, *taken, rules=RULES):
    return scores.WriteScore(rules, Contract(Bid.parse(bid), N), taken)


def ends(total, side, bid, taken, rules=RULES, deal=1):
    before = Game(rules, totals={"NS": total})
    return game_over.IsItOver(rules, before, side, Bid.parse(bid), taken, deal)


def discards(*options):
    hand, middle = Hand.parse("AS KS QS JS 10S 9S 8S 7S 6S 5S"), Hand.parse("5C 6C 7C")
    return kitty.MayDiscard(RULES, hand, middle, tuple(map(Hand.parse, options)))


EXAMPLES = [
    ("KITTY_CARDS_ARE_KEPT", discards("5S 6S 7S", "5C 6C 5S"), "5S 6S 7S", "5C 6C 5S,5S 6S 7S"),
    ("HIGHEST_CARD_WINS", wins("S", "9D KD AC 10D"), "AC", "KD"),
    ("ACE_BEATS_SMALL_TRUMP", wins("H", "AS 4H KS 7S"), "AS", "4H"),
    ("SUITS_RANK_IN_PLAY", wins("C", "5S 8S 6H 7S"), "6H", "8S"),
    ("MUST_WIN", follows("KS", "AS 6S"), "AS", "6S,AS"),
    ("MUST_TRUMP", follows("KS", "5H 6C"), "5H", "5H,6C"),
    ("ACE_TOPS_TRUMPS", wins("H", "AH JH KH 5H"), "AH", "JH"),
    ("NO_LEFT_BOWER", wins("H", "AH JD KH 5H"), "AH", "JD"),
    ("BOWERS_SWAPPED", wins("H", "JD JH 5H 6H"), "JD", "JH"),
    ("BOWER_BEATS_JOKER", wins("H", "JH JK 5H 6H"), "JH", "JK"),
    ("ANY_JACK_IS_A_BOWER", wins("H", "AS JS 6S 7S"), "JS", "AS"),
    ("BOWER_FOLLOWS_PRINTED_SUIT", follows("AD", "JD 7D 9C"), "7D,JD", "7D"),
    ("BOWER_NEED_NOT_FOLLOW", follows("5H", "JD 8S"), "8S,JD", "JD"),
    ("BOWER_LEADS_PRINTED_SUIT", follows("JD", "KD 6H"), "KD", "6H"),
    ("JOKER_IS_WILD", follows("AS", "JK 6S"), "6S,JK", "6S"),
    ("ALWAYS_13_TRUMPS", pack.CountTrumps(RULES, Suit.SPADES, Hand()), "13", "12"),
    ("FOURS_ALL_ALIKE", pack.StripPack(RULES, Hand.parse("3H 4H 4S")), "3H", "3H,4S"),
    ("FOURS_ALL_ALIKE", pack.StripPack(RULES, Hand.parse("3H 4H 4S")), "3H,4H,4S", "3H,4S"),
    ("KITTY_IN_ONE_PACKET", deal_and_turns.HowMany(RULES, N, 4), "3", "1"),
    ("DEAL_STARTS_ELSEWHERE", deal_and_turns.WhereNext(RULES, N, 0), "N", "E"),
    ("DEAL_STARTS_ELSEWHERE", deal_and_turns.WhereNext(RULES, N, 0), "W", "E"),
    (
        "SOMEBODY_ELSE_LEADS",
        deal_and_turns.WhoseTurn(RULES, "leads to the first trick", N, S),
        "E",
        "S",
    ),
    (
        "SOMEBODY_ELSE_LEADS",
        deal_and_turns.WhoseTurn(RULES, "leads to the first trick", N, S),
        "W",
        "S",
    ),
    ("BRIDGE_SUIT_ORDER", over("7H", "7S", "8H"), "7S,8H", "8H"),
    ("SUIT_OUTRANKS_NUMBER", over("6NT", "7S", "7NT"), "7NT", "7NT,7S"),
    ("NO_TRUMPS_IS_LOWEST", over("7H", "7NT", "8H"), "8H", "7NT,8H"),
    ("MISERE_AT_ANY_TIME", over("6H", "misere", "7H"), "7H,misere", "7H"),
    ("BIDS_RANK_BY_POINTS", over("misere", "8S", "8H"), "8H", "8H,8S"),
    (
        "OPEN_MISERE_IS_TOP",
        bids.CheapestBid(RULES, Bid.parse("open misere"), Suit.HEARTS),
        "none",
        "10H",
    ),
    (
        "TRICKS_ABOVE_SIX",
        auctions.TricksNeeded(RULES, auction("6H pass pass pass"), Bid.parse("6H"), "EW"),
        "12",
        "6",
    ),
    ("PASS_IS_TEMPORARY", auctions.WhoCalls(RULES, auction("6S pass 6D 6H 7S")), "S", "W"),
    ("ONE_CALL_EACH", auctions.WhoCalls(RULES, auction("6H 7S pass pass")), "over", "E"),
    ("DEALER_IS_STUCK", auctions.AllPassed(RULES, auction("pass " * 4)), "stuck", "next dealer"),
    ("OWN_TRICKS_ONLY", scored("7D", 4, 2, 3, 1), "-180,30", "180,30"),
    ("EXTRA_TRICKS_SCORE", scored("7H", 7, 1, 2, 0), "220,10", "200,10"),
    ("EXTRA_TRICKS_SCORE", scored("7H", 7, 1, 2, 0), "400,10", "200,10"),
    ("FAILING_IS_CHEAP", scored("8D", 7, 3, 0, 0), "0,30", "-280,30"),
    ("FAILING_IS_CHEAP", scored("8D", 7, 3, 0, 0), "-10,30", "-280,30"),
    ("DEFENDERS_MUST_BEAT_YOU", scored("7S", 7, 3, 0, 0), "140,0", "140,30"),
    ("DEFENDERS_GET_THE_BID", scored("7S", 6, 4, 0, 0), "-140,140", "-140,40"),
    ("SLAM_MISSED_OR_ADDED", scored("6S", 10, 0, 0, 0), "40,0", "250,0"),
    ("SLAM_MISSED_OR_ADDED", scored("6S", 10, 0, 0, 0), "290,0", "250,0"),
    ("SLAM_IS_ALWAYS_250", scored("8C", 10, 0, 0, 0), "250,0", "260,0"),
    ("DEFENDERS_SCORE_IN_MISERE", scored("misere", 0, 6, 0, 4), "250,100", "250,0"),
    ("ANY_500_WINS", ends(490, "EW", "7S", 8), "NS", "play on"),
    ("MUST_PASS_500", ends(460, "NS", "6S", 6), "play on", "NS"),
    ("NO_BACK_DOOR", ends(-380, "NS", "7S", 6), "play on", "EW"),
    ("JOKER_AT_ANY_TIME", holds_joker("AS", "JK 6S"), "6S,JK", "6S"),
    ("JOKER_IS_WORTHLESS", wins_no_trumps("AS JK 6S 7S"), "AS", "JK"),
    ("BOWERS_IN_NO_TRUMPS", wins_no_trumps("JH QH JD 5H"), "JH", "QH"),
    ("JOKER_CALLS_ANY_SUIT", leads_joker("SH"), "C,D,H,S", "C,D"),
    ("JOKER_MAY_ALWAYS_LEAD", leads_joker("SHCDSHC"), "C,D,H,S", "not at all"),
    ("NAMED_JOKER_WINS_ANYWHERE", wins_no_trumps("AS JK 6S 7S", Suit.HEARTS), "JK", "AS"),
    ("JOKER_KEPT_IN_MISERE", holds_joker("9C", "JK KD", misere=True), "JK,KD", "JK"),
    (
        "PARTNER_PLAYS_MISERE",
        misere.WhoPlays(RULES, Contract(Bid.parse("misere"), N)),
        "E,N,S,W",
        "E,N,W",
    ),
    ("MISERE_MEANS_FEW", scored("misere", 1, 3, 0, 2), "250,0", "-250,0"),
    (
        "OPEN_FROM_THE_START",
        misere.WhenShown(RULES, Contract(Bid.parse("open misere"), N)),
        "before",
        "after",
    ),
]

BOTH_JOKERS = replace(Trick.parse("JK2 JK 5H 6H"), order=CardOrder.of(Suit.HEARTS, True))
JOKER_IN_NULLO = kitty.MayDiscard(
    US_CLASSIC,
    Hand.parse("JK KS 9S 8S 7S 6S 5S 6H 5H 4H"),
    Hand.parse("5C 6C 7C"),
    (Hand.parse("JK KS 9S"), Hand.parse("KS 9S 8S")),
    misere=True,
)
LEFT_LEADS = deal_and_turns.WhoseTurn(
    Rules(first_lead="left of dealer"), "leads to the first trick", N, S
)
INKLED = auctions.AllPassed(MINNESOTA, auction("6H pass pass pass", MINNESOTA))
BACK_IN = auctions.WhoCalls(NEW_ZEALAND, auction("pass 6S 6H pass", NEW_ZEALAND))
LEFT_IN = auctions.WhoCalls(NEW_ZEALAND, auction("6S 7S pass pass pass", NEW_ZEALAND))
GRAND = misere.WhoPlays(MINNESOTA, Contract(Bid.parse("grand nullo"), N))
EXAMPLES += [
    ("JOKERS_SWAPPED", tricks.WhoWins(QUEBEC, BOTH_JOKERS), "JK2", "JK"),
    ("ONE_JOKER_IS_A_TRUMP", pack.CountTrumps(QUEBEC, Suit.SPADES, Hand()), "13", "14"),
    ("CONTRACTOR_LEADS", LEFT_LEADS, "S", "E"),
    (
        "LEVEL_BID_GOES_OVER",
        bids.CheapestBid(TASMANIAN, Bid.parse("open misere"), None),
        "10NT",
        "none",
    ),
    ("ANYBODY_MAY_INKLE", over("6S", "6H", "7S", rules=MINNESOTA, partner=PASS), "6H,7S", "7S"),
    ("INKLE_IS_PLAYED", INKLED, "played", "same dealer"),
    ("DEAL_MOVES_ON", INKLED, "next dealer", "same dealer"),
    ("PASS_IS_FINAL", BACK_IN, "S", "E"),
    ("OWN_BID_STANDS", LEFT_IN, "over", "S"),
    ("FAILING_IS_SUBTRACTED", scored("7S", 6, 4, 0, 0, rules=TASMANIAN), "-140,140", "0,140"),
    ("FAILED_BID_GOES_TO_NOBODY", scored("7S", 6, 4, 0, 0, rules=TASMANIAN), "0,0", "0,140"),
    ("TRICKS_SCORE", scored("7S", 7, 3, 0, 0, rules=TASMANIAN), "140,30", "140,0"),
    (
        "DEFENDERS_ALWAYS_SCORE",
        scored("7S", 7, 3, 0, 0, rules=Rules(defenders_points="only if it fails")),
        "140,30",
        "140,0",
    ),
    (
        "SLAM_LIFTS_TO_250",
        scored("6S", 10, 0, 0, 0, rules=Rules(slam="nothing extra")),
        "250,0",
        "40,0",
    ),
    ("SLAM_BONUS_MISSED", scored("6S", 10, 0, 0, 0, rules=Rules(slam="100 more")), "40,0", "140,0"),
    (
        "MISERE_TRICKS_DO_NOT_SCORE",
        scored("misere", 2, 5, 0, 3, rules=US_CLASSIC),
        "-250,0",
        "-250,20",
    ),
    ("GAME_IS_500", ends(400, "NS", "7S", 7, TASMANIAN), "NS", "play on"),
    ("MUST_PASS_1000", ends(860, "NS", "7S", 7, TASMANIAN), "play on", "NS"),
    (
        "ANY_1000_WINS",
        ends(990, "EW", "7S", 8, Rules(winning="own contract to 1000")),
        "NS",
        "play on",
    ),
    ("NO_DEAL_LIMIT", ends(100, "NS", "7S", 7, NEW_ZEALAND, deal=4), "play on", "NS"),
    ("JOKER_CALLS_A_NEW_SUIT", leads_joker("SH", QUEBEC), "C,D,H,S", "H,S"),
    ("JOKER_MAY_OPEN", leads_joker("", QUEBEC), "C,D,H,S", "not at all"),
    ("JOKER_NEED_NOT_GO", JOKER_IN_NULLO, "JK KS 9S,KS 9S 8S", "JK KS 9S"),
    (
        "ANYBODY_MAY_BID_GRAND",
        over("9H", "grand nullo", "10S", rules=MINNESOTA, partner=PASS),
        "10S,grand nullo",
        "10S",
    ),
    ("PARTNER_SITS_OUT_GRAND", GRAND, "E,N,W", "E,N,S,W"),
]


@pytest.mark.parametrize(("belief", "question", "theirs", "right"), EXAMPLES)
def test_the_belief_is_named(belief, question, theirs, right):
    assert question.answers() == [tuple(right.split(","))]
    assert question.suspects(tuple(theirs.split(","))) == (Belief[belief],)


def test_every_belief_has_an_example():
    assert {belief for belief, *_ in EXAMPLES} == {belief.name for belief in Belief}


def test_a_slip_in_one_box_does_not_hide_the_belief_in_the_other():
    assert scored("7H", 7, 1, 2, 0).suspects(("220", "20")) == (Belief.EXTRA_TRICKS_SCORE,)


def test_a_misplaced_misere_is_not_blamed_on_the_order_of_the_suits():
    american = Rules.preset("american")
    for answer in (("7NT", "misere", "8S", "8H"), ("7H", "7NT", "8C", "misere")):
        question = bids.OrderBids(american, tuple(map(Bid.parse, answer)))
        assert answer not in question.answers()
        assert question.suspects(answer) == ()


def test_every_winning_card_is_accepted():
    question = tricks.WinTheTrick(RULES, Trick.parse("9D 5D 7D"), Hand.parse("AD 10D 8D AC"))
    assert question.answers() == [("AD",), ("10D",)]
