# cython: infer_types=True
"""A deal that is changed in place, and checks nothing. The tests hold it to the engine's `Deal`.

It leaves the scoring to the engine. It also keeps what a player would remember of each seat.
"""

from five_hundred.players.network.codes import (
    AUCTION,
    BID,
    CALLING,
    DECLINE,
    DISCARD,
    GRAND_NULLO,
    JOKER,
    JOKER_GIVEN,
    LEAD_JOKER,
    LOSING_TRICKS,
    MISERE,
    NAME_JOKER,
    NO_SUIT,
    NO_TRUMPS,
    NOBODY,
    OVER,
    PARTNER,
    PLAY,
    WINNING_TRICKS,
)
from five_hundred.players.network.tables import Tables


class FastDeal:
    """`hands` and `totals` have six items, by seat. A seat's total is its side's.

    During the auction, `bid` and `contractor` are the standing bid and who made it.
    """

    def __init__(
        self, tables: Tables, hands: list[int], kitty: int, dealer: int, totals: list[int]
    ) -> None:
        self.tables, self.dealer = tables, dealer
        self.hands, self.totals = list(hands), list(totals)
        self.won = [0] * 6
        # By what was bid: the seats that named it first for their side, and the seats' highest.
        self.named = [0] * 8
        self.levels = [[0] * 8 for _ in range(6)]
        # By seat, and then by suit. They are as long as `levels`, for the reason in tables.py.
        self.voids = [0] * 6
        self.leads = [[0] * 8 for _ in range(6)]
        self.follows = [[0] * 8 for _ in range(6)]
        self.throws = [[0] * 8 for _ in range(6)]
        self.last_card = [[0] * 8 for _ in range(6)]
        self.begin(kitty)

    def begin(self, kitty: int) -> None:
        """Goes back to the first call, with whatever is in `hands`."""
        self.kitty = kitty
        self.phase, self.turn = AUCTION, (self.dealer + 1) % self.tables.players
        self.bid = self.contractor = self.called = self.partner = NOBODY
        self.strain = self.order = NO_TRUMPS
        self.calls = self.callers = self.bidders = self.passed = self.raised = 0
        self.passed_at_first = 0
        self.discards = self.gone = self.table = 0
        self.to_discard = self.tables.kitty_size
        self.playing = self.yet_to_play = (1 << self.tables.players) - 1
        self.led, self.winner, self.best = NO_SUIT, NOBODY, 0
        self.suits_led = self.tricks_done = 0
        for seat in range(self.tables.players):
            self.won[seat] = self.voids[seat] = 0
            for suit in range(8):
                self.named[suit] = self.levels[seat][suit] = 0
                self.leads[seat][suit] = self.follows[seat][suit] = self.throws[seat][suit] = 0
                self.last_card[seat][suit] = NOBODY

    def stage(self) -> int:
        """Which of the network's sets of layers is to choose."""
        if self.phase == AUCTION:
            return CALLING
        return LOSING_TRICKS if self.strain >= MISERE else WINNING_TRICKS

    def bids_allowed(self, seat: int) -> int:
        """The bids that `seat` may make, by their places on the ladder."""
        allowed = self.tables.over[self.bid + 1]
        if self.calls >= 2:
            allowed &= ~self.tables.inkles
        if not self.levels[(seat + 2) % self.tables.players][MISERE]:
            allowed &= ~self.tables.grand
        if self.contractor == seat and self.bidders == 1 << seat:
            allowed &= self.tables.same_suit[self.bid]
        return allowed

    def cards_allowed(self) -> int:
        """The cards that may be discarded, called for or played now, with no suit to be called."""
        hand = self.hands[self.turn]
        suitless = hand & self.tables.in_suit[self.order][NO_SUIT]
        is_misere = self.strain >= MISERE
        if self.phase == DISCARD:
            # Those that must go are put down first.
            if is_misere and self.tables.misere_discards_jokers and suitless:
                return suitless
            return hand
        if self.phase == PARTNER:
            return self.tables.callable[self.order] & ~hand & ~self.discards
        if not self.table:
            return hand if self.tricks_done == 9 else hand & ~suitless
        if self.led == NO_SUIT:
            return hand
        following = hand & self.tables.in_suit[self.order][self.led]
        if following:
            return following
        return suitless if is_misere and self.tables.misere_forces_jokers and suitless else hand

    def joker_calls_allowed(self) -> int:
        """The suits that a joker may call, if one with no suit can be led now."""
        hand = self.hands[self.turn]
        suitless = hand & self.tables.in_suit[self.order][NO_SUIT]
        if self.phase != PLAY or self.table or self.tricks_done == 9 or not suitless:
            return 0
        return self.tables.joker_calls[self.suits_led][1 if hand == suitless else 0]

    def contractors_known_to(self, seat: int) -> int:
        """The seats that `seat` knows to be playing for the contract."""
        if self.contractor == NOBODY:
            return 0
        known = self.tables.side[self.contractor]
        if self.partner != NOBODY:
            known |= 1 << self.partner
        elif self.called != NOBODY and self.hands[seat] & self.tables.bit[self.called]:
            known |= 1 << seat
        return known

    def tricks_of(self, seats: int) -> int:
        tricks = 0
        for seat in range(self.tables.players):
            if seats >> seat & 1:
                tricks += self.won[seat]
        return tricks

    def apply(self, action: int) -> None:
        """Takes an action for the seat whose turn it is. A discard is one action a card."""
        if self.phase == AUCTION:
            self.call(action)
        elif self.phase == DISCARD:
            self.discard(action)
        elif self.phase == PARTNER:
            self.called = NOBODY if action == DECLINE else action
            self.offer_joker()
        elif self.phase == JOKER:
            self.order = NO_TRUMPS if action == DECLINE else JOKER_GIVEN + action - NAME_JOKER
            self.begin_play()
        elif action >= LEAD_JOKER:
            self.play(self.tables.joker[(action - LEAD_JOKER) // 4], (action - LEAD_JOKER) % 4)
        else:
            self.play(action, self.tables.suit_of[self.order][action])

    def award(self, seat: int, bid: int) -> None:
        """Skips the auction, and gives `seat` this contract."""
        self.turn = seat
        self.make_bid(bid)
        self.passed = self.passed_at_first = self.playing & ~(1 << seat)
        self.end_auction()

    def let_it_stand(self) -> None:
        """Has everybody pass who is still to call."""
        while self.phase == AUCTION:
            self.call(DECLINE)

    def call(self, action: int) -> None:
        me = 1 << self.turn
        if action == DECLINE:
            self.passed |= me
            self.passed_at_first |= me & ~self.callers
        else:
            self.make_bid(action - BID)
        self.calls += 1
        self.callers |= me
        waiting = self.playing & ~self.out_of_auction()
        if waiting:
            self.turn = self.next_of(waiting, self.turn + 1)
        else:
            self.end_auction()

    def make_bid(self, bid: int) -> None:
        seat, strain = self.turn, self.tables.strain[bid]
        is_new_suit = self.bid != NOBODY and not self.tables.same_suit[self.bid] >> bid & 1
        if self.contractor == seat:
            self.raised |= 1 << seat
            self.passed = 0
        elif self.tables.any_bid_reopens or (self.tables.new_suit_reopens and is_new_suit):
            self.passed = 0
        if not self.named[strain] & self.tables.side[seat]:
            self.named[strain] |= 1 << seat
        self.levels[seat][strain] = max(1, self.tables.tricks[bid] - 5)
        self.bidders |= 1 << seat
        self.bid, self.contractor, self.strain = bid, seat, strain

    def out_of_auction(self) -> int:
        if self.tables.one_call_each:
            return self.callers
        if self.bid == NOBODY:
            return self.passed
        bidder = 1 << self.contractor
        is_last = self.passed == self.playing & ~bidder and not self.raised & bidder
        if self.tables.may_raise_own and is_last and self.bids_allowed(self.contractor):
            return self.passed
        return self.passed | bidder

    def end_auction(self) -> None:
        if self.bid == NOBODY or self.tables.inkles >> self.bid & 1:
            self.bid = self.contractor = NOBODY
            self.strain = NO_TRUMPS
            self.phase = OVER
            if self.tables.all_pass_is_played:
                self.begin_play()
            return
        self.phase, self.turn = DISCARD, self.contractor
        self.order = min(self.strain, NO_TRUMPS)
        self.hands[self.turn] |= self.kitty
        self.kitty = 0
        if MISERE <= self.strain < GRAND_NULLO:
            self.playing &= ~self.tables.side[self.turn] | 1 << self.turn

    def discard(self, card: int) -> None:
        self.hands[self.turn] &= ~self.tables.bit[card]
        self.discards |= self.tables.bit[card]
        self.to_discard -= 1
        if self.to_discard:
            return
        if self.tables.calls_a_partner and self.strain < MISERE:
            self.phase = PARTNER
        else:
            self.offer_joker()

    def offer_joker(self) -> None:
        has_joker = self.hands[self.turn] & self.tables.jokers
        if self.tables.may_name_joker and self.order == NO_TRUMPS and has_joker:
            self.phase = JOKER
        else:
            self.begin_play()

    def begin_play(self) -> None:
        leader = self.dealer + 1
        if self.contractor != NOBODY and self.tables.contractor_leads:
            leader = self.contractor
        self.phase, self.turn = PLAY, self.next_of(self.playing, leader)
        self.yet_to_play = self.playing

    def play(self, card: int, counts_as: int) -> None:
        """`counts_as` is the suit to follow, should this be a lead."""
        seat, suit = self.turn, self.tables.suit_of[self.order][card]
        if not self.table:
            self.led = counts_as
            self.suits_led |= 1 << counts_as & 15
            self.leads[seat][counts_as] += 1
        elif suit == self.led:
            self.follows[seat][suit] += 1
        else:
            self.voids[seat] |= 1 << self.led
            self.throws[seat][suit] += 1
        self.last_card[seat][suit] = card
        if card == self.called:
            self.partner = seat
        power = self.tables.power[self.order][self.led][card]
        if not self.table or power > self.best:
            self.best, self.winner = power, seat
        self.hands[seat] &= ~self.tables.bit[card]
        self.table |= self.tables.bit[card]
        self.yet_to_play &= ~(1 << seat)
        if self.yet_to_play:
            self.turn = self.next_of(self.yet_to_play, seat)
        else:
            self.end_trick()

    def end_trick(self) -> None:
        self.won[self.winner] += 1
        self.tricks_done += 1
        self.gone |= self.table
        self.table, self.turn, self.yet_to_play = 0, self.winner, self.playing
        self.led, self.winner = NO_SUIT, NOBODY
        can_stop = self.strain >= MISERE and self.tables.misere_stops
        if self.tricks_done == 10 or (
            can_stop and self.tables.side[self.contractor] >> self.turn & 1
        ):
            self.phase = OVER

    def next_of(self, seats: int, start: int) -> int:
        """The first of some seats, going clockwise from `start`."""
        while not seats >> start % self.tables.players & 1:
            start += 1
        return start % self.tables.players
