# cython: infer_types=True
"""What the seat to act can see, arranged so that like positions look alike.

A suit is its cards still in play, from the top, or from the bottom in a misère. So a king is the
same as an ace once the ace has gone. Suits come in a fixed order: trumps, the suit led, and then
the longest. Seats come in slots, in which partner and the seats on either side keep their places
at every size of table.
"""

from five_hundred.players.network.codes import (
    AUCTION,
    MISERE,
    NOBODY,
    OPEN_MISERE,
)
from five_hundred.players.network.fast_deal import FastDeal

# By the number of players: for each slot, how many seats to the left its player sits.
SLOTS = {
    3: [0, 1, -1, -1, -1, 2],
    4: [0, 1, -1, 2, -1, 3],
    5: [0, 1, 2, -1, 3, 4],
    6: [0, 1, 3, 2, 4, 5],
}


class Sight:
    """`look` fills in the rest. Nothing that it works out rests on a hidden card."""

    def __init__(self) -> None:
        self.slots = [SLOTS[max(3, players)] for players in range(7)]
        self.seats, self.suits, self.keys = [0] * 6, [0] * 4, [0] * 4
        self.line, self.length = [0] * 18, 0
        self.me = self.hand = self.out = self.shown = self.unseen = 0
        self.contractors = self.allies = self.rivals = 0
        self.is_partner_hidden = False

    def look(self, deal: FastDeal) -> None:
        self.me, self.hand = deal.turn, deal.hands[deal.turn]
        self.out, self.shown = deal.gone, 0
        if self.me == deal.contractor:
            self.out |= deal.discards
        elif deal.strain == OPEN_MISERE and deal.tricks_done:
            self.shown = deal.hands[deal.contractor]
        self.unseen = deal.tables.pack & ~(self.hand | self.out | self.shown | deal.table)
        for slot in range(6):
            left = self.slots[deal.tables.players][slot]
            self.seats[slot] = NOBODY if left < 0 else (self.me + left) % deal.tables.players
        self.take_sides(deal)
        self.sort_suits(deal)

    def take_sides(self, deal: FastDeal) -> None:
        """While a called partner is secret, the other seats are neither allies nor rivals."""
        me, everybody = 1 << self.me, (1 << deal.tables.players) - 1
        self.contractors = deal.contractors_known_to(self.me)
        self.is_partner_hidden = deal.called != NOBODY and self.contractors == 1 << deal.contractor
        if deal.phase == AUCTION or deal.contractor == NOBODY:
            self.allies = deal.tables.side[self.me] & ~me
            self.rivals = everybody & ~deal.tables.side[self.me]
        elif self.contractors & me:
            self.allies = self.contractors & ~me
            self.rivals = 0 if self.is_partner_hidden else everybody & ~self.contractors
        else:
            self.allies = 0 if self.is_partner_hidden else everybody & ~self.contractors & ~me
            self.rivals = self.contractors

    def sort_suits(self, deal: FastDeal) -> None:
        for suit in range(4):
            self.line_up(deal, self.order_for(deal, suit), suit, False)
            key = 0
            for place in range(self.length):
                if self.hand & deal.tables.bit[self.line[place]]:
                    # A card counts for more than any rank.
                    key += (1 << 18) + (1 << 17 - place)
            if deal.phase != AUCTION and suit == deal.order:
                key += 1 << 25
            if suit == deal.led:
                key += 1 << 24
            place = suit
            while place and self.keys[place - 1] < key:
                self.keys[place], self.suits[place] = self.keys[place - 1], self.suits[place - 1]
                place -= 1
            self.keys[place], self.suits[place] = key, suit

    def order_for(self, deal: FastDeal, suit: int) -> int:
        """During the auction, each suit is seen as it would be if it were trumps."""
        return suit if deal.phase == AUCTION else deal.order

    def line_up_as_played(self, deal: FastDeal, suit: int) -> None:
        from_bottom = deal.phase != AUCTION and deal.strain >= MISERE
        self.line_up(deal, self.order_for(deal, suit), suit, from_bottom)

    def line_up(self, deal: FastDeal, order: int, suit: int, from_bottom: bool) -> None:
        """Puts a suit's cards that are still in play in `line`, and their number in `length`."""
        self.length, length = 0, deal.tables.length[order][suit]
        for rank in range(length):
            card = deal.tables.ranked[order][suit][length - 1 - rank if from_bottom else rank]
            if not self.out & deal.tables.bit[card]:
                self.line[self.length] = card
                self.length += 1
