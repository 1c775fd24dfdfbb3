cimport cython

from five_hundred.players.network.fast_deal cimport FastDeal
from five_hundred.players.network.tables cimport Cards

cdef int AUCTION, MISERE, NOBODY, OPEN_MISERE


@cython.final
cdef class Sight:
    cdef int[7][6] slots
    cdef int[6] seats
    cdef int[4] suits, keys
    cdef int[18] line
    cdef int length, me, contractors, allies, rivals
    cdef Cards hand, out, shown, unseen
    cdef bint is_partner_hidden

    cdef void look(self, FastDeal deal) noexcept nogil
    cdef void take_sides(self, FastDeal deal) noexcept nogil
    @cython.locals(key=int, place=int, suit=int)
    cdef void sort_suits(self, FastDeal deal) noexcept nogil
    cdef int order_for(self, FastDeal deal, int suit) noexcept nogil
    @cython.locals(from_bottom=bint)
    cdef void line_up_as_played(self, FastDeal deal, int suit) noexcept nogil
    cdef void line_up(self, FastDeal deal, int order, int suit, bint from_bottom) noexcept nogil
