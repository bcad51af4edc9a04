cimport cython
from mazeapp.engine.classroom.grading.periods.bicomponents cimport Bicomponents
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.containers.stack cimport Stack

cdef int NONE, COVERED, IMPOSSIBLE, OUT_OF_STEPS

@cython.final
cdef class Cover:
    cdef Bicomponents bicomponents
    cdef Progress progress
    cdef Stack path
    cdef unsigned char[::1] passable
    cdef int[::1] liberty
    cdef long long[::1] tried
    cdef long long steps_left
    cdef int way_out, size

    cpdef int search(self, members, int way_in, int way_out) except -1
    @cython.locals(retrying=bint)
    cdef int backtrack(self, int way_in) except -1 nogil
    @cython.locals(rank=cython.longlong, best=cython.longlong, untried=bint, choice=int, needy=int)
    cdef int choose(self, int node) except -2 nogil
    cdef bint may_enter(self, int node) noexcept nogil
    cdef int advance(self, int node) except -1 nogil
    cdef int set_free(self, int node, int free) except -1 nogil
