cimport cython

from five_hundred.solver.layout cimport Cards, Layout

cdef int UNKNOWN, TRUMP_LANE


cdef class Bounds:
    cdef Layout layout
    cdef Cards ranks

    @cython.locals(contractors_lead=bint, to_beat=int, ours=int, theirs=int, made=int)
    cdef int verdict(self, int leader, int needed) noexcept nogil
    cdef inline int trump_count(self, int seat) noexcept nogil
    @cython.locals(held=Cards)
    cdef inline int joker_count(self, int seat) noexcept nogil
    @cython.locals(against=int)
    cdef inline bint has_trump_tricks(self, int seat, int wanted) noexcept nogil
    @cython.locals(count=int, mine=Cards, theirs=Cards, card=Cards)
    cdef inline bint trump_tricks(self, int seat, int wanted, int against) noexcept nogil
    @cython.locals(partner=int, left=int, right=int, drawn=int, room=int, cashed=int)
    cdef inline bint can_cash(self, int leader, int wanted) noexcept nogil
    @cython.locals(partner=int, spare=int, entry=bint, suit=int, top=Cards, room=int)
    cdef inline bint can_cross(
        self, int leader, int wanted, int drawn, int cashed, int left, int right
    ) noexcept nogil
    @cython.locals(found=int, suit=int, rounds=int)
    cdef inline int side_winners(self, int seat, int wanted, int left, int right) noexcept nogil
    @cython.locals(rounds=int)
    cdef inline int safe_rounds(self, int seat, int suit, int left, int right) noexcept nogil
    @cython.locals(longest=int, card=Cards, won=int)
    cdef inline int top_cards(self, int seat, int suit, int rounds) noexcept nogil


cdef class MisereBounds(Bounds):
    @cython.locals(suit=int)
    cdef int verdict(self, int leader, int needed) noexcept nogil
    @cython.locals(ours=Cards, theirs=Cards)
    cdef inline int joker_verdict(self, int needed) noexcept nogil
    @cython.locals(mine=Cards, theirs=Cards)
    cdef inline bint can_always_duck(self, int seat, int suit) noexcept nogil
