cimport cython

from five_hundred.players.network.choices cimport Choices
from five_hundred.players.network.fast_deal cimport FastDeal
from five_hundred.players.network.inputs cimport Inputs
from five_hundred.players.network.layers cimport Layers

cdef int CALLING, OVER, WINNING_TRICKS


@cython.final
cdef class Network:
    cdef Layers calling, winning, losing
    cdef Inputs inputs
    cdef readonly Choices choices
    cdef readonly int[32] scores
    cdef readonly long long looks

    @cython.locals(layers=Layers)
    cpdef int choose(self, FastDeal deal) noexcept
    cpdef void play_out(self, FastDeal deal) noexcept
