cimport cython
from mazeapp.engine.containers.splitmix cimport Random
from mazeapp.engine.containers.stack cimport Stack
from mazeapp.engine.graph.graph cimport Graph
from mazeapp.engine.progress cimport Progress

cdef int NONE, UNSEEN, ARRIVED, LEFT_ONCE

@cython.final
cdef class Walker:
    cdef Graph graph
    cdef Progress progress
    cdef Random random
    cdef readonly Stack trail
    cdef readonly bint met_loop
    cdef unsigned char[::1] entered, from_end
    cdef int[::1] to_goal

    @cython.locals(ways_on=int)
    cdef int see_dead_ends(self, int distance) except -1
    @cython.locals(count=int)
    cpdef int walk(self, int pair, bint contrary) except -1
    @cython.locals(chosen=int, behind=int, best=cython.ulonglong)
    cdef int choose(self, int pair, bint contrary) except -2 nogil
    cdef unsigned long long lot(self, long long pair, int cell, int onward) noexcept nogil
