"""Bounds on the model, for hands and bids that its self-play judges badly."""

from functools import lru_cache
from math import exp

from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import Hand, Suit, jokers_in
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.engine.view import SeatView
from five_hundred.players.bidding_system import Promise, promise_of
from five_hundred.players.calls.features import column, run_from_top
from five_hundred.players.hand_count import MISERE, hand_counter, packed
from five_hundred.players.hidden_cards import suits_of

# In log odds: the most by which a misère may be likelier than the hand's count says.
MISERE_LEEWAY = 4
# The least count for each misère, also in log odds. People defend better than `club` does.
LOW_FOR_MISERE, LOW_FOR_OPEN_MISERE = -1.7, -0.6
# In tricks: how far a count may fall short of a bid that takes partner's suit away.
SHORT_OVER_PARTNER = 1.2


@lru_cache(maxsize=64)
def sure_tricks(rules: Rules, hand: Hand, trumps: Suit | None) -> int:
    """The tricks that a contractor can cash however the other cards lie.

    >>> sure_tricks(Rules(), Hand.parse("JK JH JD AH KH QH 10H AS KS 5C"), Suit.HEARTS)
    9
    >>> sure_tricks(Rules(), Hand.parse("JK JH JD 9H 8H AS KS AC KC AD"), Suit.HEARTS)
    3
    """
    order = CardOrder.of(trumps, rules.two_jokers)
    if rules.first_lead != "contractor":
        # The defenders may take their tricks first, and only top trumps are safe from that.
        return run_from_top(order, rules, hand, trumps) if trumps else 0
    side_winners = sum(run_from_top(order, rules, hand, s) for s in Suit if s is not trumps)
    if not trumps:
        # Anybody else's joker could take the lead away. Ours can always be led first.
        jokers = jokers_in(hand)
        return side_winners + len(jokers) if jokers == jokers_in(rules.pack) else 0
    top, held = run_from_top(order, rules, hand, trumps), sum(map(order.is_trump, hand))
    can_draw_them_all = top >= len(suits_of(order, rules.pack)[trumps]) - held
    return held + side_winners if can_draw_them_all else top


def best_misere_chance(rules: Rules, hand: Hand) -> float:
    """The most that a misère on these cards can be given."""
    return 1 / (1 + exp(-hand_counter(rules).count(packed(hand))[MISERE] - MISERE_LEEWAY))


def has_the_cards_for(view: SeatView, bid: Bid) -> bool:
    """Whether a person would bid this. The model also likes some bids that only `club` lets pay."""
    count = hand_counter(view.rules).count(packed(view.hand))[column(bid)]
    if bid.misere:
        return count >= (LOW_FOR_OPEN_MISERE if bid.open or bid.grand else LOW_FOR_MISERE)
    if promise_of(view.auction, bid) is Promise.SUIT_OVER_PARTNER:
        return count >= bid.tricks - SHORT_OVER_PARTNER
    return True
