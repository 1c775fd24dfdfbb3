cimport cython

from five_hundred.players.network.choices cimport Choices
from five_hundred.players.network.fast_deal cimport FastDeal
from five_hundred.players.network.policy cimport Network
from five_hundred.players.network.tables cimport Cards

cdef int ASIDE, DISCARD, JOKER, LEAD_JOKER, NOBODY
cdef double UNUSUAL


@cython.final
cdef class Guesser:
    cdef Network network
    cdef FastDeal deal
    cdef public Cards[7] held
    cdef public Cards kitty
    cdef Cards[7] possible, before
    cdef Cards hidden, likeliest, state
    cdef int watched, steps, contractor, joker_choice
    cdef int[256] history
    cdef double[256] slips
    cdef double[512] odds
    cdef double[6] fits, new_fits
    cdef double slip

    cpdef void wander(self, int looks, int swaps) noexcept
    cpdef FastDeal dealt(self)
    @cython.locals(
        kitty=Cards, rest=Cards, first=Cards, changed=int, is_possible=bint, place=int
    )
    cdef void try_a_swap(self) noexcept
    cdef void swap(self, Cards one, Cards other) noexcept
    @cython.locals(least=double, seat=int)
    cdef bint is_accepted(self, int seats) noexcept
    cdef void keep_fits(self, int seats) noexcept
    @cython.locals(
        deal=FastDeal, fit=double, slip=double, chance=double, cards=Cards, taken=Cards,
        step=int, action=int, seat=int,
    )
    cdef bint replay(self, int seats, double least) noexcept
    @cython.locals(network=Network, choices=Choices, total=double, found=double, most=double, top=int, step=int)
    cdef double chance_of(self, int action, Cards cards) noexcept
    cdef int lowest_of(self, Cards cards) noexcept
    cdef Cards one_of(self, Cards cards) noexcept
    cdef int draw(self, Cards below) noexcept
