cimport cython
from mazeapp.engine.progress cimport Progress

cdef int DOOR, GOAL, LINKED, NONE, PLAIN
cdef double DIAGONAL

@cython.final
cdef class Graph:
    cdef readonly object dungeon, layout, goals, order_names
    cdef readonly int size, start, sides, ways_on_foot
    cdef readonly bint on_squares, diagonal, has_terrain
    cdef int[:, ::1] table, corners
    cdef unsigned char[::1] exits
    cdef const unsigned char[::1] costs
    cdef int[::1] order, widths, level_ends, link_sources, link_targets
    cdef int common_width
    cdef Progress progress
    cdef object turn

    cpdef bint is_goal(self, int vertex) except -1 nogil
    cpdef inline bint is_linked(self, int vertex) except -1 nogil
    cpdef int ways(self, int vertex) except -1 nogil
    cpdef int neighbour(self, int vertex, int way) except -2 nogil
    cdef int other_neighbour(self, int vertex, int way) except -2 nogil
    cpdef double move_cost(self, int way, int neighbour) except -1 nogil
    cpdef inline int move(self, int vertex, int side) except -2 nogil
    cdef int side_back(self, int vertex, int side) except -1 nogil
    cdef inline int width_at(self, int vertex) except -1 nogil
    cdef int first_link(self, int vertex) except -1 nogil

cdef int count_below(int[::1] ascending, int value) except -1 nogil
