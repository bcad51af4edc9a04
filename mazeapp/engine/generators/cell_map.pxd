cimport cython
from mazeapp.engine.containers.queue cimport Queue
from mazeapp.engine.containers.splitmix cimport Random

cdef int NONE

@cython.final
cdef class CellMap:
    cdef readonly int rows, cols, size, sides
    cdef readonly bint squares
    cdef int[:, ::1] table, steps_in
    cdef Random random
    cdef unsigned char[::1] visited
    cdef int[::1] choices, steps, col_steps, counts

    @cython.locals(beyond=int, col=int)
    cdef inline int neighbour(self, int cell, int side) noexcept nogil
    @cython.locals(col=int, bits=int)
    cdef inline int pick(self, int cell, bint visited) except -2 nogil
    @cython.locals(count=int, side=int, neighbour=int)
    cdef int pick_by_table(self, int cell, bint visited) except -2 nogil
    cdef inline int wander(self, int cell) except -1 nogil
    cdef inline int visit(self, int cell) except -1 nogil

@cython.locals(cells=int, sides=int, order=int[::1], seen=cython.uchar[::1], queue=Queue)
cpdef spreading_order(int[:, ::1] table)
