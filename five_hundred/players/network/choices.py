# cython: infer_types=True
"""A seat's choices, each with the output of the network that scores it.

Cards that touch are one choice, made as people make it: the highest is led or shed in a misère,
and otherwise the lowest goes. A call is a choice only if it keeps its promise.
"""

from five_hundred.players.network.codes import (
    AUCTION,
    BID,
    DECLINE,
    DISCARD,
    JOKER,
    LEAD_JOKER,
    MISERE,
    NAME_JOKER,
    NO_SUIT,
    NO_TRUMPS,
    OUTPUTS_A_SUIT,
    PARTNER,
    PLAY,
)
from five_hundred.players.network.fast_deal import FastDeal
from five_hundred.players.network.promises import Promises
from five_hundred.players.network.sight import Sight

# Each suit has outputs for playing a card of so many ranks, for discarding one, and for these.
RANKS = 14
CALL_FOR, CALLABLE, JOKER_LEADS, JOKER_IS = 28, 2, 30, 32
# The outputs that follow the four suits'.
NOTHING, PLAY_JOKER, DISCARD_JOKER = 0, 1, 3


class Choices:
    """After `find`, the first `count` of `actions`, `outputs` and `equals` go together.

    `equals` has the cards for which an action stands.
    """

    def __init__(self) -> None:
        self.sight, self.promises = Sight(), Promises()
        self.actions, self.outputs, self.count = [0] * 32, [0] * 32, 0
        self.equals = [0] * 32

    def find(self, deal: FastDeal) -> int:
        """Returns the `count`."""
        self.sight.look(deal)
        self.count = 0
        if deal.phase == AUCTION:
            self.find_calls(deal)
            return self.count
        if deal.phase in (PARTNER, JOKER):
            self.offer(DECLINE, 4 * OUTPUTS_A_SUIT + NOTHING)
        for place in range(4):
            self.find_in_suit(deal, self.sight.suits[place], place * OUTPUTS_A_SUIT)
        if deal.phase != JOKER:
            first = 4 * OUTPUTS_A_SUIT + (DISCARD_JOKER if deal.phase == DISCARD else PLAY_JOKER)
            jokers = deal.cards_allowed() & deal.tables.in_suit[deal.order][NO_SUIT]
            for which in range(deal.tables.count(deal.tables.jokers)):
                if jokers & deal.tables.bit[deal.tables.joker[which]]:
                    self.offer(deal.tables.joker[which], first + which)
        return self.count

    def find_calls(self, deal: FastDeal) -> None:
        """The layers for calls have their own outputs: a pass, the numbered bids, the misères."""
        self.offer(DECLINE, 0)
        honest = self.promises.honest_bids(deal)
        for bid in range(deal.tables.bid_count):
            if not honest >> bid & 1:
                continue
            strain, place = deal.tables.strain[bid], 0
            while place < NO_TRUMPS and self.sight.suits[place] != strain:
                place += 1
            if strain >= MISERE:
                self.offer(BID + bid, 26 + strain - MISERE)
            else:
                self.offer(BID + bid, 1 + 5 * place + deal.tables.tricks[bid] - 6)

    def find_in_suit(self, deal: FastDeal, suit: int, first: int) -> None:
        if deal.phase == JOKER:
            self.offer(NAME_JOKER + suit, first + JOKER_IS)
            return
        for which in range(deal.tables.count(deal.tables.jokers)):
            is_held = self.sight.hand & deal.tables.bit[deal.tables.joker[which]]
            if is_held and deal.joker_calls_allowed() >> suit & 1:
                self.offer(LEAD_JOKER + 4 * which + suit, first + JOKER_LEADS + which)
        allowed, found, touches = deal.cards_allowed(), 0, False
        leads_high = deal.phase == PLAY and not deal.table and deal.strain < MISERE
        self.sight.line_up_as_played(deal, suit)
        for rank in range(self.sight.length):
            card = self.sight.line[rank]
            is_allowed = allowed & deal.tables.bit[card] != 0
            if is_allowed and deal.phase == PARTNER:
                if found < CALLABLE:
                    self.offer(card, first + CALL_FOR + found)
                found += 1
            elif is_allowed:
                if not touches:
                    output = min(rank, RANKS - 1) + (RANKS if deal.phase == DISCARD else 0)
                    self.offer(card, first + output)
                elif not leads_high:
                    self.actions[self.count - 1] = card
                self.equals[self.count - 1] |= deal.tables.bit[card]
            touches = is_allowed

    def offer(self, action: int, output: int) -> None:
        # In the largest packs, a suit's last few cards share an output. The very last takes it.
        if self.count and self.outputs[self.count - 1] == output:
            self.count -= 1
        else:
            self.equals[self.count] = 0
        self.actions[self.count], self.outputs[self.count] = action, output
        self.count += 1
