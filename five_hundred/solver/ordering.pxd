cimport cython

from five_hundred.solver.layout cimport Cards, Layout

cdef int TRUMP_LANE, NEVER


cdef class Ordering:
    cdef Layout layout
    cdef bint misere
    cdef Cards[44] leads
    cdef int[44] weights
    cdef Cards[11] worked

    @cython.locals(suit=int)
    cdef void weigh_leads(self, int seat) noexcept nogil
    @cython.locals(best=Cards, best_weight=int, suit=int, cards=Cards, card=Cards, weight=int)
    cdef Cards next_lead(self, Cards untried) noexcept nogil
    cdef void lead_worked(self, Cards card) noexcept nogil
    @cython.locals(hand=Cards)
    cdef inline Cards threat(self, int seat, int suit) noexcept nogil
    @cython.locals(
        lane=Cards, second=int, fourth=int, mine=Cards, partner=Cards, before=Cards, after=Cards,
        theirs=Cards, card=Cards, weight=int,
    )
    cdef void weigh_suit(self, int seat, int suit) noexcept nogil
    @cython.locals(weight=int)
    cdef inline int weigh_winner(self, int seat, int suit) noexcept nogil
    @cython.locals(ours=int, left=int, right=int, weight=int)
    cdef inline int weigh_trump_lead(self, int seat) noexcept nogil
    @cython.locals(weight=int)
    cdef inline int weigh_side_lead(self, int seat, int suit) noexcept nogil
    cdef inline int choices(self, int seat, int suit) noexcept nogil
    @cython.locals(
        counting=Cards, best=Cards, place=int, next_hand=Cards, partner=Cards, following=Cards,
        card=Cards,
    )
    cdef Cards next_card(
        self, int seat, Cards untried, int leader, int led, Cards table, int winner
    ) noexcept nogil
    @cython.locals(best=Cards, best_weight=int, suit=int, card=Cards, weight=int)
    cdef Cards discard(self, int seat, Cards untried) noexcept nogil
    @cython.locals(length=int, top=Cards, hand=Cards, theirs=Cards, longest=int, weight=int)
    cdef inline int weigh_discard(self, int seat, int suit, Cards card) noexcept nogil


cdef class MisereOrdering(Ordering):
    @cython.locals(lane=Cards, card=Cards, contractor=Cards, forced=Cards, weight=int)
    cdef void weigh_suit(self, int seat, int suit) noexcept nogil
    @cython.locals(lane=Cards, best=Cards, under=Cards)
    cdef Cards next_card(
        self, int seat, Cards untried, int leader, int led, Cards table, int winner
    ) noexcept nogil
    @cython.locals(
        best=Cards, best_weight=int, suit=int, lane=Cards, card=Cards, theirs=Cards, mine=Cards,
        weight=int,
    )
    cdef Cards discard(self, int seat, Cards untried) noexcept nogil


cdef Cards lowest(Cards cards) noexcept nogil
cdef Cards highest(Cards cards) noexcept nogil
cdef bint touching_top(Cards cards) noexcept nogil
cdef Cards cheapest_over(Cards cards, Cards rivals) noexcept nogil
