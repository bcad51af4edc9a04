cimport cython

@cython.final
cdef class Estimate:
    cdef bint tabulated
    cdef int[::1] table
    cdef int width, goal_row, goal_col

    cdef int moves_from(self, int cell) except -1 nogil
