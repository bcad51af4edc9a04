cimport cython
from mazeapp.engine.containers.splitmix cimport Random

@cython.final
cdef class Bag:
    cdef int[::1] items
    cdef Random random
    cdef int first, end

    cpdef inline int add(self, int item) except -1 nogil
    cpdef inline bint is_empty(self) noexcept nogil
    cpdef inline int size(self) noexcept nogil
    cdef inline int any_slot(self) noexcept nogil
    cdef inline int newest_slot(self) noexcept nogil
    cdef inline int remove(self, int slot) except -1 nogil
    cpdef inline int draw(self) except -1 nogil
    @cython.locals(place=int, moved=int, slot=int)
    cpdef int line_up(self, int count) except -1 nogil
