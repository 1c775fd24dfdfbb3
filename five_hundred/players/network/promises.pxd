cimport cython

from five_hundred.players.network.fast_deal cimport FastDeal
from five_hundred.players.network.tables cimport Cards

cdef int ACES_FOR_NO_TRUMPS, SUPPORT_FOR_A_RAISE, TRUMPS_FOR_A_SUIT, TRUMPS_OVER_PARTNER
cdef int HEIGHT_FOR_MISERE, HEIGHT_FOR_GRAND_NULLO, HEIGHT_FOR_OPEN_MISERE
cdef int GRAND_NULLO, MISERE, NO_TRUMPS, NOBODY


@cython.final
cdef class Promises:
    cpdef int honest_bids(self, FastDeal deal) noexcept nogil
    @cython.locals(is_a_raise=bint, partner_stands=bint)
    cdef bint keeps_promise(self, FastDeal deal, int bid) noexcept nogil
    cpdef int height(self, FastDeal deal, Cards hand) noexcept nogil
