cimport cython

from five_hundred.players.network.tables cimport Cards, Tables

cdef int AUCTION, DISCARD, PARTNER, JOKER, PLAY, OVER, NOBODY, NO_SUIT
cdef int NO_TRUMPS, MISERE, GRAND_NULLO, JOKER_GIVEN, LEAD_JOKER, NAME_JOKER, DECLINE, BID
cdef int CALLING, WINNING_TRICKS, LOSING_TRICKS


@cython.final
cdef class FastDeal:
    cdef readonly Tables tables
    cdef readonly Cards[6] hands
    cdef readonly int[6] totals, won
    cdef readonly int phase, turn, dealer, bid, contractor, partner
    cdef Cards kitty, discards, gone, table
    cdef int called, strain, order, calls, callers, bidders, passed, raised, passed_at_first
    cdef int to_discard, playing, yet_to_play, led, winner, best, suits_led, tricks_done
    cdef int[8] named
    cdef int[6] voids
    cdef int[6][8] levels, leads, follows, throws, last_card

    cdef void begin(self, Cards kitty) noexcept nogil
    cpdef int stage(self) noexcept nogil
    cpdef int bids_allowed(self, int seat) noexcept nogil
    @cython.locals(is_misere=bint)
    cpdef Cards cards_allowed(self) noexcept nogil
    cpdef int joker_calls_allowed(self) noexcept nogil
    cdef int contractors_known_to(self, int seat) noexcept nogil
    @cython.locals(tricks=int)
    cdef int tricks_of(self, int seats) noexcept nogil
    cpdef void apply(self, int action) noexcept nogil
    cdef void call(self, int action) noexcept nogil
    @cython.locals(is_new_suit=bint)
    cdef void make_bid(self, int bid) noexcept nogil
    @cython.locals(is_last=bint)
    cdef int out_of_auction(self) noexcept nogil
    cdef void end_auction(self) noexcept nogil
    cdef void discard(self, int card) noexcept nogil
    cdef void offer_joker(self) noexcept nogil
    cdef void begin_play(self) noexcept nogil
    cdef void play(self, int card, int counts_as) noexcept nogil
    @cython.locals(can_stop=bint)
    cdef void end_trick(self) noexcept nogil
    cdef int next_of(self, int seats, int start) noexcept nogil
