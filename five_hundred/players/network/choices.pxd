cimport cython

from five_hundred.players.network.fast_deal cimport FastDeal
from five_hundred.players.network.promises cimport Promises
from five_hundred.players.network.sight cimport Sight
from five_hundred.players.network.tables cimport Cards

cdef int AUCTION, BID, DECLINE, DISCARD, JOKER, LEAD_JOKER, MISERE, NAME_JOKER, NO_SUIT, NO_TRUMPS
cdef int PARTNER, PLAY, OUTPUTS_A_SUIT, RANKS, CALL_FOR, CALLABLE, JOKER_LEADS, JOKER_IS
cdef int NOTHING, PLAY_JOKER, DISCARD_JOKER


@cython.final
cdef class Choices:
    cdef Sight sight
    cdef Promises promises
    cdef readonly int[32] actions, outputs
    cdef readonly Cards[32] equals
    cdef readonly int count

    cpdef int find(self, FastDeal deal) noexcept nogil
    cdef void find_calls(self, FastDeal deal) noexcept nogil
    @cython.locals(touches=bint, is_allowed=bint, leads_high=bint)
    cdef void find_in_suit(self, FastDeal deal, int suit, int first) noexcept nogil
    cdef void offer(self, int action, int output) noexcept nogil
