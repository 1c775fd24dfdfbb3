# cython: infer_types=True
"""The bids that keep the bidding system's promises. The tests hold it to `bidding_system.py`."""

from five_hundred.players.bidding_system import (
    ACES_FOR_NO_TRUMPS,
    SUPPORT_FOR_A_RAISE,
    TRUMPS_FOR_A_SUIT,
    TRUMPS_OVER_PARTNER,
)
from five_hundred.players.network.codes import GRAND_NULLO, MISERE, NO_TRUMPS, NOBODY
from five_hundred.players.network.fast_deal import FastDeal

# The most `height` that each may be bid with. Left to itself, self-play bids far more misères
# than any club does.
HEIGHT_FOR_MISERE = 10
HEIGHT_FOR_GRAND_NULLO = 6
HEIGHT_FOR_OPEN_MISERE = 2


class Promises:
    """It is a class because Cython shares only those between modules of plain Python."""

    def honest_bids(self, deal: FastDeal) -> int:
        """Those of the allowed bids whose promise the caller's hand keeps."""
        allowed = deal.bids_allowed(deal.turn)
        for bid in range(deal.tables.bid_count):
            if allowed >> bid & 1 and not self.keeps_promise(deal, bid):
                allowed &= ~(1 << bid)
        return allowed

    def keeps_promise(self, deal: FastDeal, bid: int) -> bool:
        seat, strain = deal.turn, deal.tables.strain[bid]
        hand = deal.hands[seat]
        if strain == MISERE:
            return self.height(deal, hand) <= HEIGHT_FOR_MISERE
        if strain > MISERE:
            most = HEIGHT_FOR_GRAND_NULLO if strain == GRAND_NULLO else HEIGHT_FOR_OPEN_MISERE
            return self.height(deal, hand) <= most
        partners = deal.tables.side[seat] & ~(1 << seat)
        is_a_raise = deal.named[strain] & partners != 0
        if strain == NO_TRUMPS:
            if hand & deal.tables.jokers:
                return True
            aces_needed = 1 if is_a_raise else ACES_FOR_NO_TRUMPS
            return (
                deal.tables.tricks[bid] > 6
                and deal.tables.count(hand & deal.tables.aces) >= aces_needed
            )
        suit = deal.tables.in_suit[strain][strain]
        trumps = deal.tables.count(hand & suit)
        if is_a_raise:
            return (
                trumps > 0
                and trumps + deal.tables.count(hand & deal.tables.aces & ~suit)
                >= SUPPORT_FOR_A_RAISE
            )
        partner_stands = deal.bid != NOBODY and partners >> deal.contractor & 1 != 0
        if partner_stands and deal.strain < NO_TRUMPS and not deal.named[strain] >> seat & 1:
            return trumps >= TRUMPS_OVER_PARTNER
        return trumps >= TRUMPS_FOR_A_SUIT

    def height(self, deal: FastDeal, hand: int) -> int:
        """How far a hand is from safe in a misère, in ranks of a suit of eleven cards or fewer.

        A suit's lowest card is safe if it is one of the pack's lowest two there, the next if it is
        one of the lowest four, and so on.
        """
        total = 0
        for suit in range(4):
            length, safe = deal.tables.length[NO_TRUMPS][suit], 1
            for rank in range(length):
                if hand & deal.tables.bit[deal.tables.ranked[NO_TRUMPS][suit][length - 1 - rank]]:
                    total += max(0, rank * 11 // max(11, length) - safe)
                    safe += 2
        return total
