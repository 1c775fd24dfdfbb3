"""What a call is worth in points, for grading the drills on bidding.

Take JK J♥ A♥ K♥ 7♥ A♠ 9♠ 8♣ 6♣ 5♦. With hearts as trumps, its cards add up to 5.6 tricks, and
partner and the kitty should bring 2.4 more. Seven tricks then come nine times in ten, and eight
only two times in three. So 7♥ gains 146 points on average, and 8♥ gains 83.

The numbers were taken from a fit of the club player, and are fixed here. Changing one changes which
answers are right, and which hand a saved seed deals. They suit only the drills' two auctions: four
players, no score, and either the first call or a reply to partner's six. A bid over the other
side's is valued as a first call. Under rules that `has_values` rejects, the drills grade by the
lessons' rule alone.
"""

from functools import lru_cache
from itertools import pairwise
from math import tanh
from statistics import NormalDist

from five_hundred.engine.bids import TRICKS, Bid, Call
from five_hundred.engine.cards import Card, Hand, Rank, Suit
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.scoring import score_deal

# How far the tricks taken stray from the count, as a standard deviation.
SPREAD = 1.15
# Points count for less as they near this lead, which is as good as the game.
WINNING_LEAD = 900
# In points: passing first gives the others a free run, and partner's bid should not be taken over
# for a small gain.
PASSING_FIRST = -20
LEAVING_PARTNER_IN = 30


def has_values(rules: Rules) -> bool:
    """Whether the numbers suit these rules.

    Any way of scoring does, since the engine works out the points. But the fit had one joker, sixes
    that are played, and a contractor who leads.
    """
    return not rules.two_jokers and rules.lowest_bid != "inkle" and rules.first_lead == "contractor"


def call_value(rules: Rules, hand: Hand, call: Call, partners_suit: Suit | None) -> float:
    """The lead that `call` gains on average. `partners_suit` is that of partner's six, if any."""
    if isinstance(call, Bid):
        assert call.trumps
        tricks = _own_tricks(hand, call.trumps) + _outside_help(call.trumps, partners_suit)
        return _average_lead(rules, call, tricks)
    if partners_suit is None:
        return PASSING_FIRST
    # Partner's six is good for about five tricks, and for more with help from this hand.
    tricks = 5.08 + 0.56 * _own_tricks(hand, partners_suit)
    return _average_lead(rules, Bid(6, partners_suit), tricks) + LEAVING_PARTNER_IN


def _own_tricks(hand: Hand, trumps: Suit) -> float:
    order = CardOrder.of(trumps)
    joker, right_bower, left_bower = order.top
    extra_for = {
        joker: 0.98,
        right_bower: 0.47,
        left_bower: 0.38,
        Card(Rank.ACE, trumps): 0.16,
        Card(Rank.KING, trumps): 0.08,
    }
    held = order.in_suit(hand, trumps)
    tricks = sum(0.61 + extra_for.get(card, 0) for card in held)
    tricks += 0.1 * max(0, len(held.without(joker, left_bower)) - 5)
    side_suits = (order.in_suit(hand, suit) for suit in Suit if suit is not trumps)
    return tricks + sum(map(_side_suit_tricks, side_suits))


def _side_suit_tricks(cards: Hand) -> float:
    """For the cards of one suit that is not trumps, highest first."""
    ranks = [card.rank for card in cards]
    ace, king, queen = (rank in ranks for rank in (Rank.ACE, Rank.KING, Rank.QUEEN))
    holdings = [
        (0.44, ace),
        (0.38, king and ace),
        (0.11, king and not ace and len(ranks) > 1),
        (0.15, king and len(ranks) == 1),
        (0.16, queen and (ace or king)),
        (0.17, queen and not (ace or king) and len(ranks) > 2),
        # A short suit can be trumped.
        (0.34, len(ranks) == 0),
        (0.11, len(ranks) == 1),
    ]
    for_holdings = sum(tricks for tricks, applies in holdings if applies)
    for_length = 0.2 * max(0, len(ranks) - 3)
    for_height = 0.011 * sum(min(rank, Rank.JACK) - Rank.TWO for rank in ranks[:2])
    return for_holdings + for_length + for_height


def _outside_help(trumps: Suit, partners_suit: Suit | None) -> float:
    """The tricks that partner and the kitty should add."""
    if partners_suit is None:
        return 2.38
    if partners_suit is trumps:
        return 3.17
    # Partner's bower is a bower in the other suit of its colour too.
    return 3.13 if partners_suit.red == trumps.red else 2.64


def _average_lead(rules: Rules, bid: Bid, likely_tricks: float) -> float:
    """The bidders' points less the defenders', over a bell curve of the tricks taken."""
    bell = NormalDist(likely_tricks, SPREAD)
    edges = [0, *(bell.cdf(tricks + 0.5) for tricks in range(TRICKS)), 1]
    chances = (high - low for low, high in pairwise(edges))
    return sum(chance * lead for chance, lead in zip(chances, _leads(rules, bid), strict=True))


@lru_cache(maxsize=64)
def _leads(rules: Rules, bid: Bid) -> tuple[float, ...]:
    """The bidders' lead after each number of tricks, from none to ten."""
    scores = (score_deal(rules, "NS", bid, tricks).points for tricks in range(TRICKS + 1))
    return tuple(WINNING_LEAD * tanh((each["NS"] - each["EW"]) / WINNING_LEAD) for each in scores)
