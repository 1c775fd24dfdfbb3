# C types for layout.py. `nogil` turns a local that is missing here into a compile error.
cimport cython

ctypedef unsigned long long Cards


@cython.final
cdef class Layout:
    cdef Cards[4] lanes, tops, hands
    cdef Cards[16] units
    cdef Cards jokers, trumps, top_trump, shape, mattered
    cdef int[4][4] lengths
    cdef int tricks_left

    @cython.locals(in_play=Cards, card=Cards, suit=int, seat=int)
    cdef Cards deal(self, hands, Cards table) except? 0
    @cython.locals(lower=Cards, seat=int)
    cdef inline void close_gap(self, Cards card, int suit) noexcept nogil
    @cython.locals(moved=Cards, seat=int)
    cdef inline void open_gap(self, Cards card, int suit) noexcept nogil
