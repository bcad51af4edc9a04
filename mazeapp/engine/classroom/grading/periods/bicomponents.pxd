cimport cython
from mazeapp.engine.progress cimport Progress

cdef int NONE

@cython.final
cdef class Bicomponents:
    cdef int[::1] firsts, targets, order, rank, low, parent, next_arc, head
    cdef unsigned char[::1] free, on_chain, colour
    cdef Progress progress
    cdef int found

    @cython.locals(count=int)
    cdef int count_between(self, int source, int target) except -1 nogil
    @cython.locals(count=int)
    cpdef int split(self, int source, int target) except -1
    cdef int explore(self, int source) except -1 nogil
    cdef int enter(self, int node, int parent) except -1 nogil
