cimport cython
from mazeapp.engine.progress cimport Progress
from mazeapp.engine.containers.tape cimport Tape

cdef int EVENT_BITS

@cython.final
cdef class Recorder:
    cdef readonly Progress progress
    cdef bint recording
    cdef Py_ssize_t wanted
    cdef Tape words, costs

    cdef int note(self, int event, int vertex) except -1 nogil
    cdef int note_cost(self, int event, int vertex, int cost) except -1 nogil
