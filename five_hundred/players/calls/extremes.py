"""Bounds on a forecast, for hands so good or so bad that the model has seen few like them."""

from functools import lru_cache
from math import exp

from five_hundred.engine.cards import JOKER, Hand, Suit
from five_hundred.engine.order import CardOrder
from five_hundred.engine.rules import Rules
from five_hundred.players.calls.features import run_from_top
from five_hundred.players.hand_count import MISERE, hand_counter, packed
from five_hundred.players.hidden_cards import suits_of

# In log odds: the most by which a misère may be likelier than the hand's count says.
MISERE_LEEWAY = 4


@lru_cache(maxsize=64)
def sure_tricks(rules: Rules, hand: Hand, trumps: Suit | None) -> int:
    """The tricks that a contractor, who leads, can cash however the other cards lie.

    >>> sure_tricks(Rules(), Hand.parse("JK JH JD AH KH QH 10H AS KS 5C"), Suit.HEARTS)
    9
    >>> sure_tricks(Rules(), Hand.parse("JK JH JD 9H 8H AS KS AC KC AD"), Suit.HEARTS)
    3
    """
    order = CardOrder.of(trumps)
    side_winners = sum(run_from_top(order, rules, hand, s) for s in Suit if s is not trumps)
    if not trumps:
        # Anybody else's joker could take the lead away. Ours can always be led first.
        return side_winners + 1 if JOKER in hand else 0
    top, held = run_from_top(order, rules, hand, trumps), sum(map(order.is_trump, hand))
    can_draw_them_all = top >= len(suits_of(order, rules.pack)[trumps]) - held
    return held + side_winners if can_draw_them_all else top


def best_misere_chance(rules: Rules, hand: Hand) -> float:
    """The most that a misère on these cards can be given."""
    return 1 / (1 + exp(-hand_counter(rules).count(packed(hand))[MISERE] - MISERE_LEEWAY))
