cimport cython
from mazeapp.engine.containers.splitmix cimport Random

@cython.final
cdef class Bag:
    cdef int[::1] items
    cdef Random random
    cdef int first, end

    cpdef int add(self, int item) except -1 nogil
    cpdef bint is_empty(self) noexcept nogil
    cpdef int size(self) noexcept nogil
    cdef int any_slot(self) noexcept nogil
    cdef int newest_slot(self) noexcept nogil
    cdef int remove(self, int slot) except -1 nogil
    cpdef int draw(self) except -1 nogil
