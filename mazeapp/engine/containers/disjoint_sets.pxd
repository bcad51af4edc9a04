cimport cython

cdef int CLIMB

@cython.final
cdef class DisjointSets:
    cdef int[::1] parents

    cpdef inline int find(self, int member) except -1 nogil
    cpdef inline bint join(self, int first, int second) except -1 nogil
    cpdef void find_nearly(self, int[::1] members, int[::1] ancestors, int count) noexcept nogil
