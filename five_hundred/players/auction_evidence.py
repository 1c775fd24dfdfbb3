"""What the auction and the discard suggest about the hidden cards.

Everything here is a leaning and never a certainty, because people do not all bid alike.
"""

from collections.abc import Callable
from math import inf

from five_hundred.engine.auction import Auction
from five_hundred.engine.bids import Bid
from five_hundred.engine.cards import JOKER, Card, Rank, Suit
from five_hundred.engine.ladder import ladder
from five_hundred.engine.order import CardOrder
from five_hundred.engine.seats import Seat
from five_hundred.engine.view import SeatView
from five_hundred.players.forecasts import column, outside_help
from five_hundred.players.hand_count import MISERE, TRUMPS, counter, packed

# The log of how well some packed cards fit what was heard.
Fit = Callable[[int], float]

# The fit falls this much for each trick by which a hand is too good or too poor for a call.
STRICTNESS = 3.5
# In tricks beyond a bid: what a bidder expects at least, when free and when pushed, and at most.
FREE_BID, PUSHED_BID, BEST_BID = 0.5, -0.2, 1.9
# In tricks beyond the cheapest bid: what a passer expects at most, over others and over partner.
PASSED, LEFT_PARTNER = 0.4, 1.3
# What the kitty adds to a count, and how much likelier each void makes a contractor's hand.
KITTY_GAIN, VOID_LEAN = 0.95, 2.3


def hand_fit(view: SeatView, seat: Seat) -> Fit:
    """For the ten cards that `seat` called with, or kept as contractor."""
    least, most = _limits(view, seat)
    count, signals_joker = counter(view.rules).count, (seat, Bid(6)) in view.calls
    joker = packed([JOKER]) * signals_joker
    side_suits: list[int] = []
    if view.play and view.contract and view.contract.contractor == seat:
        bid = view.contract.bid
        gain = KITTY_GAIN * (3 if bid.misere else 1)
        # Any other limit was on cards that may since have been discarded.
        place = column(bid)
        limits = [(place, least[place] + gain, most[place] + gain + 0.5)]
        if bid.trumps:
            order, pack = CardOrder.of(bid.trumps), view.rules.pack
            side_suits = [packed(order.in_suit(pack, s)) for s in Suit if s is not bid.trumps]
    else:
        limits = [
            (place, low, high)
            for place, (low, high) in enumerate(zip(least, most, strict=True))
            if (low, high) != (-inf, inf)
        ]

    def fit(hand: int) -> float:
        counted, total = count(hand), 1.5 if hand & joker else 0.0
        for place, low, high in limits:
            if (tricks := counted[place]) < low:
                total -= STRICTNESS * (low - tricks)
            elif tricks > high:
                total -= STRICTNESS * (tricks - high)
        for suit in side_suits:
            total += 0 if hand & suit else VOID_LEAN
        return total

    return fit if limits else lambda _: 0


def _limits(view: SeatView, seat: Seat) -> tuple[list[float], list[float]]:
    """The least and the most that each column of `seat`'s count is likely to be."""
    least, most = [-inf] * (MISERE + 1), [inf] * (MISERE + 1)
    partners = view.rules.table.partners(seat)
    for turn, (caller, call) in enumerate(view.calls):
        if caller != seat:
            continue
        before = Auction(view.rules, view.dealer, view.calls[:turn])
        standing = before.standing.contractor if before.standing else None
        legal = ladder(view.rules).over(before.standing.bid if before.standing else None)
        bids = [bid for bid in legal if not bid.misere]
        if isinstance(call, Bid):
            pushed = standing is not None and standing not in partners
            margin = PUSHED_BID if pushed else FREE_BID
            least[column(call)] = call.tricks + margin - outside_help(before, seat, call)
        for place, trumps in enumerate(TRUMPS):
            cheapest = next((bid for bid in bids if bid.trumps is trumps), None)
            if cheapest is None:
                continue
            ceiling = cheapest.tricks + (LEFT_PARTNER if standing in partners else PASSED)
            if isinstance(call, Bid):
                ceiling = max(ceiling, call.tricks + BEST_BID - 0.5 * (call.trumps is not trumps))
            most[place] = min(most[place], ceiling - outside_help(before, seat, cheapest))
    # A later bid outweighs an earlier limit.
    return least, [max(high, low + 1) for low, high in zip(least, most, strict=True)]


def discard_doubts(view: SeatView) -> dict[Card, float]:
    """How unlikely each card is to have been discarded."""
    contract = view.contract
    return {card: _reluctance(card, contract.bid) for card in view.rules.pack} if contract else {}


def _reluctance(card: Card, bid: Bid) -> float:
    if bid.misere:
        return -0.1 * card.rank
    if card is JOKER or CardOrder.of(bid.trumps).is_trump(card):
        return 7
    return {Rank.ACE: 6, Rank.KING: 1.3, Rank.QUEEN: 0.4}.get(card.rank, 0) * (
        1 if bid.trumps else 2
    )
