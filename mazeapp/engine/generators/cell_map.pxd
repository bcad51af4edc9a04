cimport cython
from mazeapp.engine.containers.queue cimport Queue
from mazeapp.engine.containers.splitmix cimport Random

cdef int LEFT, NONE, RIGHT, UP

@cython.final
cdef class CellMap:
    cdef readonly int rows, cols, size, sides
    cdef readonly bint squares
    cdef int[:, ::1] table
    cdef Random random
    cdef unsigned char[::1] visited
    cdef int[::1] choices

    cdef inline int neighbour(self, int cell, int side) noexcept nogil
    @cython.locals(count=int, side=int)
    cdef int pick(self, int cell, bint visited) except -2 nogil
    cdef inline int shortlist(self, int cell, bint visited, int count) except -1 nogil
    cdef int wander(self, int cell) except -1 nogil
    cdef int visit(self, int cell) except -1 nogil

@cython.locals(cells=int, sides=int, order=int[::1], seen=cython.uchar[::1], queue=Queue)
cpdef spreading_order(int[:, ::1] table)
