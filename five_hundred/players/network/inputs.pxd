cimport cython

from five_hundred.players.network.choices cimport Choices
from five_hundred.players.network.fast_deal cimport FastDeal
from five_hundred.players.network.sight cimport Sight
from five_hundred.players.network.tables cimport Cards

cdef int AUCTION, DISCARD, PLAY, OVER, NOBODY, NO_SUIT, NO_TRUMPS, MISERE, OPEN_MISERE, GRAND_NULLO
cdef int JOKER_GIVEN, WASTEFUL, YES, INPUTS, HIDDEN_INPUTS, OUTPUTS


@cython.final
cdef class Inputs:
    cdef readonly Choices choices
    cdef Sight sight
    cdef readonly unsigned char[::1] numbers, actions
    cdef readonly signed char[::1] seats
    cdef readonly Py_ssize_t width, at

    cpdef int write(self, FastDeal deal, Py_ssize_t row) noexcept nogil
    @cython.locals(is_awaited=bint)
    cdef void write_suit(self, FastDeal deal, int suit) noexcept nogil
    cdef void write_seat_in_suit(self, FastDeal deal, int seat, int suit) noexcept nogil
    cdef void write_seat(self, FastDeal deal, int seat) noexcept nogil
    cdef void write_contract(self, FastDeal deal) noexcept nogil
    cdef void write_play(self, FastDeal deal) noexcept nogil
    cdef void write_score(self, FastDeal deal) noexcept nogil
    cdef void write_for_training(self, FastDeal deal, Py_ssize_t row) noexcept nogil
    cdef bint is_wasteful(self, FastDeal deal, int card) noexcept nogil
    cdef Cards hidden_in(self, FastDeal deal, int slot, Cards aside) noexcept nogil
    cdef int winners(self, FastDeal deal, Cards cards) noexcept nogil
    cdef inline void ranks(self, FastDeal deal, Cards cards, int width) noexcept nogil
    cdef inline void steps(self, int amount, int width) noexcept nogil
    cdef inline void within(self, int points) noexcept nogil
    cdef inline void flag(self, Cards is_so) noexcept nogil
    cdef inline void blank(self, Py_ssize_t width) noexcept nogil
    cdef inline void put(self, int number) noexcept nogil
