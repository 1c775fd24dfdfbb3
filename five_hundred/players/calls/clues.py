"""What somebody's calls say about their cards: the clues, and the features that each weighs."""

from five_hundred.engine.auction import Auction
from five_hundred.engine.bids import OPEN_MISERE, PASS, Bid
from five_hundred.engine.cards import JOKERS, Suit
from five_hundred.engine.order import CardOrder
from five_hundred.engine.seats import Seat
from five_hundred.players.bidding_system import Promise, bids_allowed, promise_of
from five_hundred.players.calls.features import column, kind
from five_hundred.players.hand_count import packed
from five_hundred.players.hidden_cards import suits_of

JOKER_BITS = packed(JOKERS)
# Bids above this say about as much as it does.
HIGHEST_LEVEL = 9


def dealt_clues(auction: Auction, seat: Seat) -> list[tuple[int, str]]:
    """A clue to each column of `seat`'s count of which its calls say anything.

    Each weighs three features of the hand: that count, its square, and the joker.
    """
    clues: dict[int, str] = {}
    bid_columns = set()
    partners = auction.rules.table.partners(seat)
    for turn, (caller, call) in enumerate(auction.calls):
        if caller != seat:
            continue
        before = Auction(auction.rules, auction.dealer, auction.calls[:turn])
        if call == PASS and before.raising:
            continue
        standing = before.standing
        if standing is None:
            over = "nobody"
        else:
            over = "partner" if standing.contractor in partners else "them"
        legal = bids_allowed(before)
        cheapest = {column(bid): bid for bid in reversed(legal)}
        ours = {column(b) for s, b in before.calls if s in partners and isinstance(b, Bid)}
        for place, bid in cheapest.items():
            if isinstance(call, Bid) and column(call) == place:
                verb = "raised" if promise_of(before, call) is Promise.SUPPORT else "bid"
                clues[place] = f"{verb} {_named(call)} over {over}"
                bid_columns.add(place)
            elif place not in bid_columns and (place not in clues or place in ours):
                did = "bid another, not" if isinstance(call, Bid) else "passed, not"
                whose = "partner's " if place in ours else ""
                clues[place] = f"{did} {whose}{_named(bid)} over {over}"
    return list(clues.items())


def kept_clue(auction: Auction) -> str:
    """The clue to the ten cards that a contractor kept.

    It weighs their count, its square, the joker, their trumps and their voids.
    """
    assert auction.contract
    bid, contractor = auction.contract.bid, auction.contract.contractor
    partners = auction.rules.table.partners(contractor)
    same = [s for s, call in auction.calls if isinstance(call, Bid) and column(call) == column(bid)]
    helped = " with partner" if any(seat in partners for seat in same) else ""
    showed = " after 6NT" if (contractor, Bid(6)) in auction.calls else ""
    return f"kept for {_named(bid)}{helped}{showed}"


def suit_masks(auction: Auction) -> tuple[int, list[int]]:
    """The contract's trumps, and each of its other suits, as packed cards."""
    assert auction.contract
    trumps = auction.contract.bid.trumps
    suits = suits_of(CardOrder.of(trumps, auction.rules.two_jokers), auction.rules.pack)
    side_suits = [packed(suits[suit]) for suit in Suit if suit is not trumps]
    return (packed(suits[trumps]) if trumps else 0), side_suits


def _named(bid: Bid) -> str:
    if bid.misere:
        # The clues were not fitted to grand nullo, which needs cards as low as an open misère does.
        return (OPEN_MISERE if bid.grand else bid).label
    return f"{min(bid.tricks, HIGHEST_LEVEL)} in {kind(bid)}"
