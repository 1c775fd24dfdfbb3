cimport cython

from five_hundred.players.network.inputs cimport Inputs

cdef int PLACES, MOST


@cython.final
cdef class Layers:
    cdef int depth
    cdef int[8] sizes
    cdef short[::1] weights
    cdef long long[::1] scales, biases
    cdef short[1024] values
    cdef int[1024] sums
    cdef readonly int[32] scores

    @cython.locals(first_weight=Py_ssize_t, first_unit=Py_ssize_t, total=int, number=Py_ssize_t)
    cpdef int best(self, Inputs inputs) noexcept nogil
    @cython.locals(value=short, row=Py_ssize_t, unit=Py_ssize_t)
    cdef void pass_through(
        self, int width, Py_ssize_t units, Py_ssize_t first_weight, Py_ssize_t first_unit
    ) noexcept nogil
    cdef inline int scaled(self, long long total, Py_ssize_t unit) noexcept nogil
