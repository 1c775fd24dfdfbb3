# C types for tables.py. The first index of a card's table is the order, as codes.py has it.
cimport cython

ctypedef unsigned long long Cards


@cython.final
cdef class Tables:
    cdef readonly object rules, cards, bids
    cdef bint one_call_each, any_bid_reopens, new_suit_reopens, may_raise_own, all_pass_is_played
    cdef bint calls_a_partner, may_name_joker, contractor_leads
    cdef bint misere_discards_jokers, misere_forces_jokers, misere_stops
    cdef int goal, rules_seen, players, kitty_size, bid_count, inkles, grand
    cdef Cards seen_rules, pack, aces, jokers
    cdef int[6] side
    cdef Cards[64] bit
    cdef int[2] joker
    cdef Cards[9][5] in_suit
    cdef int[9][5] length
    cdef int[9][5][18] ranked
    cdef int[9][64] suit_of
    cdef int[9][5][64] power
    cdef Cards[9] callable
    cdef int[16][2] joker_calls
    cdef int[28] tricks, strain, value, same_suit
    cdef int[29] over
    cdef int[4] suit_rank

    @cython.locals(total=int)
    cdef int count(self, Cards members) noexcept nogil
