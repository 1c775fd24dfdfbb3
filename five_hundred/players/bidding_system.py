"""What each call promises. `club` and `expert` bid by it, and docs/bidding.md sets it out."""

from enum import Enum

from five_hundred.engine.auction import Auction
from five_hundred.engine.bids import Bid, Call
from five_hundred.engine.cards import Hand, Rank, jokers_in
from five_hundred.engine.ladder import ladder
from five_hundred.engine.order import CardOrder

# Trumps always include any joker and both bowers.
TRUMPS_FOR_A_SUIT = 4
TRUMPS_OVER_PARTNER = 5
# Trumps and other aces, added together.
SUPPORT_FOR_A_RAISE = 3
ACES_FOR_NO_TRUMPS = 3


class Promise(Enum):
    """What a call tells the table about the caller's cards."""

    NOTHING = "nothing"
    SUIT = "suit"
    SUIT_OVER_PARTNER = "suit over partner"
    SUPPORT = "support"
    JOKER = "joker"
    JOKER_OR_ACES = "joker or aces"
    HIGH_CARDS = "high cards"
    LOW_CARDS = "low cards"


def bids_allowed(auction: Auction) -> list[Bid]:
    """The bids that may be made next, lowest first."""
    standing = auction.standing
    higher = ladder(auction.rules).over(standing.bid if standing else None)
    return [bid for bid in higher if not auction.objection(bid)]


def promise_of(auction: Auction, call: Call) -> Promise:
    """What `call` would promise as the next call of `auction`."""
    if not isinstance(call, Bid):
        return Promise.NOTHING
    if call.misere:
        return Promise.LOW_CARDS
    caller = auction.to_call
    assert caller
    partners = auction.rules.table.partners(caller)
    bids = [(s, bid) for s, bid in auction.calls if isinstance(bid, Bid) and not bid.misere]
    ours = [s for s, bid in bids if bid.trumps is call.trumps and s in (caller, *partners)]
    partner_named_it = bool(ours) and ours[0] in partners
    if call.trumps is None:
        if call.tricks == 6:
            return Promise.JOKER
        return Promise.HIGH_CARDS if partner_named_it else Promise.JOKER_OR_ACES
    if partner_named_it:
        return Promise.SUPPORT
    standing = auction.standing
    # Over partner's 6NT a suit is just what was asked for.
    if standing and standing.contractor in partners and standing.bid.trumps and not ours:
        return Promise.SUIT_OVER_PARTNER
    return Promise.SUIT


def keeps_promise(hand: Hand, promise: Promise, bid: Bid) -> bool:
    """Whether `hand` has what `bid` promises. Low cards are a matter of odds, and always pass."""
    order = CardOrder.of(bid.trumps)
    trumps = sum(map(order.is_trump, hand)) if bid.trumps else 0
    aces = sum(card.rank is Rank.ACE and not order.is_trump(card) for card in hand)
    has_joker = bool(jokers_in(hand))
    match promise:
        case Promise.SUIT:
            return trumps >= TRUMPS_FOR_A_SUIT
        case Promise.SUIT_OVER_PARTNER:
            return trumps >= TRUMPS_OVER_PARTNER
        case Promise.SUPPORT:
            return trumps > 0 and trumps + aces >= SUPPORT_FOR_A_RAISE
        case Promise.JOKER:
            return has_joker
        case Promise.JOKER_OR_ACES:
            return has_joker or aces >= ACES_FOR_NO_TRUMPS
        case Promise.HIGH_CARDS:
            return has_joker or aces > 0
    return True
