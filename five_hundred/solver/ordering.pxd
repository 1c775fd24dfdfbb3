cimport cython

from five_hundred.solver.layout cimport Cards, Layout

cdef int TRUMP_LANE, NEVER


cdef class Ordering:
    cdef Layout layout
    cdef int[4][4] side_leads, trump_leads, no_trump_leads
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
    @cython.locals(odd=int, far=int)
    cdef inline int holder(self, Cards card, int leader) noexcept nogil
    @cython.locals(lane=Cards, top=Cards, first=int, second=int, weight=int)
    cdef void weigh_suit(self, int seat, int suit) noexcept nogil
    @cython.locals(lane=Cards, mine=Cards, partner=Cards, theirs=Cards, longer=int, high=bint)
    cdef inline Cards card_to_lead(self, int seat, int suit) noexcept nogil
    @cython.locals(mine=int, partner=int, left=int, right=int, weight=int)
    cdef inline int weigh_trump_lead(self, int seat) noexcept nogil
    @cython.locals(
        lane=Cards, second=int, fourth=int, mine=Cards, partner=Cards, before=Cards, after=Cards,
        weight=int,
    )
    cdef inline int weigh_side_lead(self, int seat, int suit) noexcept nogil
    @cython.locals(
        lane=Cards, second=int, fourth=int, mine=int, partner=int, left=int, right=int, ours=Cards,
        weight=int,
    )
    cdef inline int weigh_no_trump_lead(self, int seat, int suit) noexcept nogil
    cdef inline int choices(self, int seat, int suit) noexcept nogil
    @cython.locals(
        counting=Cards, best=Cards, place=int, next_hand=Cards, partner=Cards, following=Cards,
        sure=Cards, card=Cards,
    )
    cdef Cards next_card(
        self, int seat, Cards untried, int leader, int led, Cards table, int winner
    ) noexcept nogil
    cdef inline bint can_push(
        self, int place, int led, Cards following, Cards next_hand, bint alone
    ) noexcept nogil
    @cython.locals(partner=int)
    cdef inline bint is_shorter(self, int seat, int suit) noexcept nogil
    @cython.locals(best=Cards, best_weight=int, suit=int, card=Cards, weight=int)
    cdef Cards discard(self, int seat, Cards untried) noexcept nogil
    @cython.locals(length=int, top=Cards, hand=Cards, lane=Cards, theirs=Cards, longest=int, weight=int)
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
