cimport cython

from five_hundred.solver.layout cimport Cards, Layout

cdef int UNKNOWN, WORDS


@cython.final
cdef class Memory:
    cdef unsigned int[::1] heads
    cdef Cards[::1] words
    cdef Py_ssize_t used

    cdef int forget(self) except -1
    @cython.locals(
        defenders=Cards, far_side=Cards, entry=Py_ssize_t, rest=Cards, made=int, tricks=int,
        moved=Cards, same=bint,
    )
    cdef int recall(self, Layout layout, int situation, int needed) noexcept nogil
    @cython.locals(entry=Py_ssize_t, chain=int)
    cdef int remember(self, Layout layout, int situation, int needed, int made) except -1 nogil
    cdef int chain(self, Cards shape, int situation) noexcept nogil
    cdef int make_room(self) except -1 with gil
