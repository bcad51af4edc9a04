cimport cython

@cython.final
cdef class DisjointSets:
    cdef int[::1] parents

    cpdef int find(self, int member) except -1 nogil
    cpdef bint join(self, int first, int second) except -1 nogil
