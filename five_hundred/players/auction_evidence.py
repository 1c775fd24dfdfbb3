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
from five_hundred.players.hand_count import MISERE, TRUMPS, hand_counter, packed
from five_hundred.players.hidden_cards import suits_of

# The log of how well some packed cards fit what was heard.
Fit = Callable[[int], float]

# The fit falls this much for each trick by which a hand is too good or too poor for a call.
STRICTNESS = 3.5
# In tricks beyond a bid: what a bidder expects at least, when free and when pushed, and at most.
FREE_BID = 0.5
PUSHED_BID = -0.2
BEST_BID = 1.9
# In tricks beyond the cheapest bid: what a passer expects at most, over others and over partner.
PASSED = 0.4
LEFT_PARTNER = 1.3
# What the kitty adds to a count.
KITTY_GAIN = 0.95
# What the fit gains from each of a contractor's voids, and from the joker after a bid of 6NT.
VOID_LEAN = 2.3
JOKER_LEAN = 1.5
# How far the log of the odds falls that a contractor discarded such a card.
TRUMP_RELUCTANCE = 7
HIGH_CARD_RELUCTANCE = {Rank.ACE: 6, Rank.KING: 1.3, Rank.QUEEN: 0.4}


def hand_fit(view: SeatView, seat: Seat) -> Fit:
    """A function that says how well ten cards fit the calls that `seat` made.

    They are the cards that it called with or, for a contractor in play, those that it kept.
    """
    least, most = _limits(view, seat)
    count = hand_counter(view.rules).count
    signalled_joker = packed([JOKER]) if (seat, Bid(6)) in view.calls else 0
    side_suits: list[int] = []
    if view.play and view.contract and view.contract.contractor == seat:
        bid = view.contract.bid
        gain = 3 * KITTY_GAIN if bid.misere else KITTY_GAIN
        # Any other limit was on cards that may since have been discarded.
        place = column(bid)
        limits = [(place, least[place] + gain, most[place] + gain + 0.5)]
        if bid.trumps:
            suits = suits_of(CardOrder.of(bid.trumps), view.rules.pack)
            side_suits = [packed(suits[suit]) for suit in Suit if suit is not bid.trumps]
    else:
        limits = [
            (place, low, high)
            for place, (low, high) in enumerate(zip(least, most, strict=True))
            if (low, high) != (-inf, inf)
        ]

    def fit(hand: int) -> float:
        counted = count(hand)
        total = JOKER_LEAN if hand & signalled_joker else 0.0
        for place, low, high in limits:
            tricks = counted[place]
            if tricks < low:
                total -= STRICTNESS * (low - tricks)
            elif tricks > high:
                total -= STRICTNESS * (tricks - high)
        for suit in side_suits:
            if not hand & suit:
                total += VOID_LEAN
        return total

    return fit if limits else lambda _: 0


def _limits(view: SeatView, seat: Seat) -> tuple[list[float], list[float]]:
    """The least and the most that each column of `seat`'s count is likely to be."""
    least = [-inf] * (MISERE + 1)
    most = [inf] * (MISERE + 1)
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
                # A bidder's other suits are probably worse than the one that was bid.
                shortfall = 0 if call.trumps is trumps else 0.5
                ceiling = max(ceiling, call.tricks + BEST_BID - shortfall)
            most[place] = min(most[place], ceiling - outside_help(before, seat, cheapest))
    # A later bid outweighs an earlier limit.
    return least, [max(high, low + 1) for low, high in zip(least, most, strict=True)]


def discard_doubts(view: SeatView) -> dict[Card, float]:
    """How unlikely each card is to have been discarded."""
    if not (view.play and view.contract):
        return {}
    return {card: _reluctance(card, view.contract.bid) for card in view.rules.pack}


def _reluctance(card: Card, bid: Bid) -> float:
    if bid.misere:
        return -0.1 * card.rank
    if card is JOKER or CardOrder.of(bid.trumps).is_trump(card):
        return TRUMP_RELUCTANCE
    reluctance = HIGH_CARD_RELUCTANCE.get(card.rank, 0)
    return reluctance if bid.trumps else 2 * reluctance
