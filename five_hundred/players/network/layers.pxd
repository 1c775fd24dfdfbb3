cimport cython

from five_hundred.players.network.inputs cimport Inputs

cdef int BRIGHTEST, PLACES


@cython.final
cdef class Layers:
    cdef int depth
    cdef Py_ssize_t lit
    cdef int[8] sizes
    cdef short[::1] weights
    cdef long long[::1] scales, biases
    cdef short[1024] units, values
    cdef int[1024] sums
    cdef readonly int[32] scores

    @cython.locals(
        first_weight=Py_ssize_t, first_unit=Py_ssize_t, total=int, unit=Py_ssize_t, row=Py_ssize_t
    )
    cpdef int best(self, Inputs inputs) noexcept nogil
    cdef inline void light(self, Py_ssize_t unit, int value) noexcept nogil
    @cython.locals(
        a=short, b=short, c=short, d=short, four=short, unit=Py_ssize_t, place=Py_ssize_t,
        row_a=Py_ssize_t, row_b=Py_ssize_t, row_c=Py_ssize_t, row_d=Py_ssize_t,
    )
    cdef void add_up(self, Py_ssize_t first_weight, Py_ssize_t size) noexcept nogil
    cdef inline int scaled(self, long long total, Py_ssize_t unit) noexcept nogil
