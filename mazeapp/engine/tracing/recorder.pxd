cimport cython
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.containers.tape cimport Tape

cdef int EVENT_BITS
cdef double FINENESS, MOST_RECORDED_COST

@cython.final
cdef class Recorder:
    cdef readonly Progress progress
    cdef bint recording
    cdef Py_ssize_t wanted
    cdef Tape words, costs, fractions

    cdef int note(self, int event, int vertex) except -1 nogil
    @cython.locals(whole=int)
    cdef int note_cost(self, int event, int vertex, double cost) except -1 nogil
