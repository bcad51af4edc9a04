cimport cython

cdef int ZERO, MANHATTAN, MOVES, LENGTHS
cdef double FINENESS

@cython.final
cdef class Estimate:
    cdef int kind, width, goal_row, goal_col
    cdef double weight
    cdef int[::1] moves
    cdef double[::1] lengths

    @cython.locals(length=double, grains="unsigned long long")
    cpdef double at(self, int cell) except -1 nogil
