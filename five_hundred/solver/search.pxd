cimport cython

from five_hundred.solver.bounds cimport Bounds
from five_hundred.solver.layout cimport Cards, Layout
from five_hundred.solver.memory cimport Memory
from five_hundred.solver.ordering cimport Ordering

cdef int UNKNOWN, ALL_SUITS


@cython.final
cdef class Search:
    cdef Layout layout
    cdef Bounds bounds
    cdef Ordering ordering
    cdef Memory memory
    cdef bint stops_at_a_trick, joker_forced, joker_calls_unled, joker_calls_led
    cdef int suits_led
    cdef int[4] left_of, wants
    cdef readonly long long nodes
    cdef public long long limit

    @cython.locals(
        leader=int, seat=int, winner=int, led=int, table=Cards, least=int, most=int, needed=int,
        made=int,
    )
    cpdef int tricks(self, hands, trick, int guess) except -1
    @cython.locals(made=int, situation=int)
    cdef int new_trick(self, int leader, int needed) except -1 nogil
    cdef int give_up(self) except -1 with gil
    @cython.locals(held=Cards)
    cdef int suits_barred(self) noexcept nogil
    @cython.locals(
        hand=Cards, untried=Cards, mattered=Cards, card=Cards, suit=int, barred=int, made=int
    )
    cdef int lead(self, int seat, int needed) except -1 nogil
    @cython.locals(hand=Cards, untried=Cards, mattered=Cards, card=Cards, jokers=Cards)
    cdef int follow(
        self, int seat, int leader, int led, Cards table, int winner, int needed
    ) except -1 nogil
    @cython.locals(suit=int, touching=Cards)
    cdef inline Cards no_better_than(self, Cards card, Cards hand) noexcept nogil
    @cython.locals(counting=Cards, made=int)
    cdef inline int play(
        self, int seat, Cards card, int leader, int led, Cards table, int winner, int needed
    ) except -1 nogil
    @cython.locals(suit=int)
    cdef inline void move(self, int seat, Cards card, int change) noexcept nogil
    @cython.locals(made=int, suits_led=int, rivals=Cards)
    cdef int end_trick(self, int led, Cards table, int winner, int needed) except -1 nogil
    @cython.locals(higher=Cards, card=Cards, suit=int, made=int)
    cdef int gather(self, Cards cards, int winner, int needed) except -1 nogil


cdef int suit_of(Cards card) noexcept nogil
