cimport cython
from mazeapp.engine.containers.stack cimport Stack

cdef int NONE

@cython.final
cdef class SearchTree:
    cdef int[::1] parents

    cdef bint has(self, int vertex) except -1 nogil
    cdef int attach(self, int vertex, int parent) except -1 nogil
    cpdef route_to(self, int vertex)
