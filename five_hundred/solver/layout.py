"""The cards in play, as one 64-bit number a hand.

Each suit has a lane of 16 bits. Its highest card still in play is the lane's top bit and the rest
follow with no gaps, so positions that differ only in the cards already played are the same number.
Trumps have the highest lane, and jokers with no suit are a little trump suit above them all, whose
two bits never move. So of two sets of cards that could take a trick, the greater holds the winner.

The contractor sits at 0, and the seats run clockwise.
"""

TOP_CARD = 13
TRUMP_LANE = 3
SUITLESS_JOKER = 1 << 63
SUITLESS_COLOURED_JOKER = 1 << 62
TOPS = [1 << TOP_CARD << 16 * suit for suit in range(4)]
# With two jokers there are 14 trumps, which fill a lane.
LANES = [(2 << TOP_CARD) - 1 << 16 * suit for suit in range(4)]
# What a card adds to the shape, by suit and then by seat.
UNITS = [1 << 4 * place for place in range(16)]


class Layout:
    """The four hands as the search holds them, changed in place as it tries each card."""

    def __init__(self, trumps: bool) -> None:
        self.lanes, self.tops, self.units = LANES, TOPS, UNITS
        self.jokers = SUITLESS_JOKER | SUITLESS_COLOURED_JOKER
        self.trumps = self.lanes[TRUMP_LANE] if trumps else self.jokers
        self.top_trump = self.tops[TRUMP_LANE] if trumps else SUITLESS_JOKER
        self.hands = [0, 0, 0, 0]
        self.lengths = [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]
        # All sixteen lengths in one number.
        self.shape = 0
        self.tricks_left = 0
        # The top cards whose ranks the last verdict rests on. The others could be anybody's.
        self.mattered = 0

    def deal(self, hands: list[int], table: int) -> int:
        """Takes up hands whose lanes have gaps. Returns the cards on the table, moved likewise."""
        self.hands = list(hands)
        self.shape = 0
        in_play = self.hands[0] | self.hands[1] | self.hands[2] | self.hands[3] | table
        for suit in range(4):
            for seat in range(4):
                self.lengths[seat][suit] = 0
            card = self.lanes[suit] & ~(self.lanes[suit] << 1)
            while card & self.lanes[suit]:
                if not card & in_play:
                    self.close_gap(card, suit)
                    table += table & (card - 1) & self.lanes[suit]
                for seat in range(4):
                    if card & in_play & self.hands[seat]:
                        self.lengths[seat][suit] += 1
                        self.shape += self.units[4 * suit + seat]
                card <<= 1
        return table

    def close_gap(self, card: int, suit: int) -> None:
        """Moves the suit's lower cards up, into the place of a card that is out of play."""
        lower = (card - 1) & self.lanes[suit]
        for seat in range(4):
            # Adding a bit to itself carries it one place up.
            self.hands[seat] += self.hands[seat] & lower

    def open_gap(self, card: int, suit: int) -> None:
        """Undoes `close_gap`."""
        moved = (card | (card - 1)) & self.lanes[suit]
        for seat in range(4):
            self.hands[seat] -= (self.hands[seat] & moved) >> 1
        if self.mattered & card:
            self.mattered |= (self.mattered & moved) >> 1
