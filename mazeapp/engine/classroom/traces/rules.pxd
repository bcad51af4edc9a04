cimport cython
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.solvers.search_tree cimport SearchTree

cdef int NONE, EVENT_BITS, EVENT_MASK, UNNAMED, OFF_MAP, POP, VISIT
cdef int LEGAL, OUTSIDE, WALL, JUMP, EMPTY, OUT_OF_TURN

@cython.final
cdef class Walk:
    cdef readonly Graph graph
    cdef readonly object container
    cdef readonly SearchTree came_from
    cdef readonly int[::1] words, pushes
    cdef readonly unsigned char[::1] seen
    cdef readonly int legal_steps, broken, goal, last_taken
    cdef int[::1] pops, held
    cdef unsigned char[::1] is_open
    cdef bint is_stack, is_queue
    cdef int trusted, front, back

    cpdef follow(self, Progress progress)
    cpdef int next_out(self) except -2 nogil
    cdef int step(self, int index) except -1 nogil
    cdef int take(self, int index, int vertex, int verb) except -1 nogil
    cdef int see(self, int vertex) except -1 nogil
