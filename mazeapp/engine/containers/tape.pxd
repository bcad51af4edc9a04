cimport cython
from mazeapp.engine.progress cimport Progress

cdef int CHUNK

@cython.final
cdef class Tape:
    cdef Progress progress
    cdef object stored, advice
    cdef int[::1] buffer
    cdef int buffered, length, limit

    cpdef int append(self, int value) except -1 nogil
    cdef int flush(self) except -1 with gil
